"""Whole documents set aside on disk, since a reader gives them piece by piece and may find a fault in the last."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import IO

import orjson
from xxhash import xxh3_128

from collocant.formats.document import Document, Unreadable
from collocant.parsing.sentence import Sentence

# A piece of a document, and how much of the whole input has been read with it, from 0 to 1.
Arrival = tuple[Document | Unreadable, float]

_SAMPLE_CHARACTERS = 20_000


@dataclass
class Held:
    """A document in the spool."""

    name: str
    sample: str  # its opening
    spool: IO[bytes]
    start: int
    stop: int = 0
    words: int = 0
    translated_words: int = 0
    to: tuple[str, ...] = ()  # the languages of its translations
    aligned: bool = False  # line by line
    progress: float = 0.0  # that of the piece last read back
    _hashes: dict[str, xxh3_128] = field(default_factory=dict)

    @property
    def sides(self) -> frozenset[str]:
        """A hash of each text that is not blank: "fr:..." for a translation, and ":..." for the original."""
        return frozenset(f"{lang}:{running.hexdigest()}" for lang, running in self._hashes.items())

    def pieces(self, name: str) -> Iterator[Document]:
        place = self.start
        while place < self.stop:
            self.spool.seek(place)
            fields, self.progress = orjson.loads(self.spool.readline())
            place = self.spool.tell()
            sentences = fields["sentences"] and [Sentence(**sentence) for sentence in fields["sentences"]]
            yield Document(**fields | {"name": name, "sentences": sentences})

    def discard(self) -> None:
        """Frees its room. Only for the document last held."""
        self.spool.truncate(self.start)

    def add(self, piece: Document, progress: float) -> None:
        self.spool.write(orjson.dumps([piece, progress], option=orjson.OPT_APPEND_NEWLINE))
        self.stop, self.aligned = self.spool.tell(), piece.aligned
        words = {lang: text.split() for lang, text in {"": piece.text, **piece.translations}.items()}
        for lang in filter(words.get, words):  # line ends and wrapping differ between copies of one text
            self._hashes.setdefault(lang, xxh3_128()).update(" ".join([*words[lang], ""]).encode())
        self.words += len(words.pop(""))
        self.translated_words += sum(map(len, words.values()))
        self.to = tuple(dict.fromkeys([*self.to, *sorted(filter(words.get, words))]))


def hold(arrivals: Iterable[Arrival], spool: IO[bytes]) -> Iterator[Held | Unreadable]:
    """Each document once its last piece is in."""
    held: Held | None = None
    for piece, progress in arrivals:
        if held and (piece.name != held.name or (isinstance(piece, Document) and piece.start == 0)):
            yield held
            held = None
        if isinstance(piece, Unreadable):
            held = None
            yield piece
        else:
            held = held or Held(piece.name, piece.text[:_SAMPLE_CHARACTERS], spool, spool.seek(0, os.SEEK_END))
            held.add(piece, progress)
    if held:
        yield held
