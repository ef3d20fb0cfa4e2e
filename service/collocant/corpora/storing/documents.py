"""A corpus's documents, each known by the hashes of its texts, and reading one back whole."""

import io
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from collocant.corpora.storing.catalogue import DocumentRow
from collocant.corpora.storing.shards import segment_paths
from collocant.formats.document import Document

ORIGINAL = ""  # In a digest, this stands for the original's language.


@dataclass(eq=False)
class CorpusDocument(ABC):
    """Holds an original with its translations, stored or about to be. Either may be missing."""

    name: str
    hashes: dict[str, str]  # Each text that is not blank has a hash under its language.
    words: int

    @property
    def original_hash(self) -> str | None:
        return self.hashes.get(ORIGINAL)

    @property
    def translated_into(self) -> list[str]:
        return sorted(self.hashes.keys() - {ORIGINAL})

    @property
    def digest(self) -> str:
        return " ".join(sorted(map(":".join, self.hashes.items())))

    @abstractmethod
    def pieces(self) -> Iterator[Document]:
        """Reads the document in order, in pieces of bounded size."""

    def whole(self) -> Document:
        pieces = list(self.pieces())
        text = rejoin((piece.start, piece.text) for piece in pieces)
        if aligned := pieces[0].aligned:
            translations = {
                lang: "\n".join(it.translations.get(lang, "\n" * it.text.count("\n")) for it in pieces)
                for lang in self.translated_into
            }
        else:
            translations = {
                lang: "".join(it.translations.get(lang, "") for it in pieces) for lang in self.translated_into
            }
        parses = [replace(it, offset=piece.start + it.offset) for piece in pieces for it in piece.sentences or ()]
        return Document(self.name, text, translations, aligned, parses or None)


class StoredDocument(CorpusDocument):
    def __init__(self, row: DocumentRow, segments_by_document: Callable[[], dict[str, list[Path]]]) -> None:
        super().__init__(row["name"], dict(it.split(":") for it in row["digest"].split()), row["words"])
        self._segments_by_document = segments_by_document

    def pieces(self) -> Iterator[Document]:
        from collocant.corpora.storing.segments import read_pieces  # Polars is slow to import.

        pieces = (piece for path in self._segments_by_document()[self.name] for piece in read_pieces(path, self.name))
        return iter(sorted(pieces, key=lambda piece: piece.start))


def stored_documents(rows: Iterable[DocumentRow], shard_folders: Sequence[Path]) -> list[StoredDocument]:
    """Makes documents of the catalogue's rows. No segment is opened until some document's text is asked for."""

    @cache
    def segments_by_document() -> dict[str, list[Path]]:
        from collocant.corpora.storing.segments import document_names

        found = defaultdict(list)
        for path in (path for folder in shard_folders for path in segment_paths(folder)):
            for name in document_names(path):
                found[name].append(path)
        return found

    return [StoredDocument(row, segments_by_document) for row in rows]


def rejoin(pieces: Iterable[tuple[int, str]]) -> str:
    """Puts a text together from its pieces, each with its start. Line breaks are all that lies between them."""
    whole = io.StringIO(newline="")
    for start, text in pieces:
        whole.write("\n" * (start - whole.tell()) + text)
    return whole.getvalue()
