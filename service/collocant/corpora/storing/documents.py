"""A corpus's documents, each known by the hashes of its texts, and reading one back whole."""

import io
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from collocant.corpora.storing.catalogue import Corpus, DocumentRow
from collocant.corpora.storing.contents import contents_of, segment_path
from collocant.formats.document import Document
from collocant.ranking.index import text_key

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
    def __init__(self, row: DocumentRow, segments: "DocumentSegments") -> None:
        super().__init__(row["name"], dict(it.split(":") for it in row["digest"].split()), row["words"])
        self._segments = segments

    def pieces(self) -> Iterator[Document]:
        from collocant.corpora.storing.segments import read_pieces  # Polars is slow to import.

        paths = dict.fromkeys(path for path, _, _ in self._segments.parts(self.name))
        pieces = (piece for path in paths for piece in read_pieces(path, self.name))
        return iter(sorted(pieces, key=lambda piece: piece.start))


class DocumentSegments:
    """Finds the segments that hold a corpus's documents. No file is opened until one is asked for."""

    def __init__(self, corpus: Corpus, folder: Path) -> None:
        self._corpus, self._folder, self._contents = corpus, folder, cache(contents_of)

    def parts(self, document: str, lang: str | None = None) -> Iterator[tuple[Path, int, int]]:
        """Gives each part's segment, and its stretch of the document's text."""
        key = text_key(document)
        for shard in self._corpus.shards:
            if key not in shard.get("removed", ()):
                contents = self._contents(folder := self._folder / shard["id"])
                for row in contents.rows_of([key], lang).tolist():
                    yield (
                        segment_path(folder, contents.segment.item(row)),
                        contents.start.item(row),
                        contents.stop.item(row),
                    )


def rejoin(pieces: Iterable[tuple[int, str]]) -> str:
    """Puts a text together from its pieces, each with its start. Line breaks are all that lies between them."""
    whole = io.StringIO(newline="")
    for start, text in pieces:
        whole.write("\n" * (start - whole.tell()) + text)
    return whole.getvalue()
