"""Pending documents: those that a job has read but not yet stored.

They wait in a temporary file, since what becomes of one may depend on any other, and all may not fit in memory.
"""

import os
from collections.abc import Iterable, Iterator
from typing import IO

import orjson
from xxhash import xxh3_128

from collocant.corpora.storing.documents import ORIGINAL, CorpusDocument
from collocant.formats.document import Document, Unreadable
from collocant.parsing.sentence import Sentence

# A piece of a document, and how much of the whole input has been read with it, from 0 to 1.
IncomingPiece = tuple[Document | Unreadable, float]

_SAMPLE_CHARACTERS = 20_000


class PendingDocument(CorpusDocument):
    def __init__(self, name: str, file: IO[bytes]) -> None:
        super().__init__(name, {}, 0)
        self.is_memory = False  # A memory's lines match those of its translations.
        self.translated_words = 0
        self._file = file
        self._places: list[int] = []
        self._running_hashes: dict[str, xxh3_128] = {}

    def append(self, piece: Document) -> None:
        self._places.append(self._file.seek(0, os.SEEK_END))
        self._file.write(orjson.dumps(piece, option=orjson.OPT_APPEND_NEWLINE))
        self.is_memory = piece.aligned
        for lang, text in {ORIGINAL: piece.text, **piece.translations}.items():
            if words := text.split():
                # Copies of one text differ in line ends and wrapping. Stored digests were made in just this way.
                running = self._running_hashes.setdefault(lang, xxh3_128())
                running.update(" ".join([*words, ""]).encode())
                self.hashes[lang] = running.hexdigest()
                if lang == ORIGINAL:
                    self.words += len(words)
                else:
                    self.translated_words += len(words)

    def pieces(self) -> Iterator[Document]:
        for place in self._places:
            self._file.seek(place)
            fields = orjson.loads(self._file.readline())
            sentences = fields["sentences"] and [Sentence(**sentence) for sentence in fields["sentences"]]
            yield Document(**fields | {"sentences": sentences})

    def opening(self) -> str:
        """Gives enough of the original to tell its language by."""
        return next(self.pieces()).text[:_SAMPLE_CHARACTERS]


class PendingFile:
    def __init__(self, file: IO[bytes]) -> None:
        self._file = file

    def add(self, document: Document) -> PendingDocument:
        pending = PendingDocument(document.name, self._file)
        pending.append(document)
        return pending

    def collect(self, pieces: Iterable[Document | Unreadable]) -> Iterator[PendingDocument | Unreadable]:
        """Gives each document once its last piece is in. A fault in a later piece withdraws the earlier ones."""
        current: PendingDocument | None = None
        for piece in pieces:
            if current and (piece.name != current.name or (isinstance(piece, Document) and piece.start == 0)):
                yield current
                current = None
            if isinstance(piece, Unreadable):
                current = None
                yield piece
            else:
                current = current or PendingDocument(piece.name, self._file)
                current.append(piece)
        if current:
            yield current
