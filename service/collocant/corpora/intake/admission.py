"""Deciding which incoming documents go in: not the unreadable, the foreign, or those that the corpus already has."""

import tempfile
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path
from typing import TypedDict

from collocant.corpora.intake.contents import Contents, Sides, languages_of, translations_dropped
from collocant.corpora.intake.spool import Arrival, Held, hold
from collocant.corpora.storing.catalogue import DocumentRow
from collocant.corpora.storing.parts import Part, parts_of
from collocant.formats.document import NO_TEXT, Unreadable
from collocant.languages import LANGUAGES
from collocant.parsing.detection import detect_language

_ENOUGH_TO_TELL = 20  # words, for a language to be told surely


class Skipped(TypedDict):
    name: str
    reason: str


class Intake:
    """Read its attributes once `admit` has run out."""

    def __init__(self, lang: str, existing: Iterable[DocumentRow], scratch: Path) -> None:
        self._lang, self._scratch = lang, scratch
        self._contents = Contents({row["name"]: frozenset(row["digest"].split()) for row in existing})
        self._arrived: set[str] = set()
        self.added: dict[str, DocumentRow] = {}
        self.replaced: list[str] = []
        self.skipped: list[Skipped] = []
        self.duplicates = 0

    def admit(self, arrivals: Iterable[Arrival]) -> Iterator[tuple[Part, float]]:
        with tempfile.TemporaryFile(dir=self._scratch) as spool:
            copies = []  # of stored documents, which a later arrival may yet replace
            for held in hold(arrivals, spool):
                if isinstance(held, Unreadable):
                    self.skip(held.name, held.cause)
                    continue
                if fault := self._fault(held):
                    self.skip(held.name, fault)
                else:
                    self._retire_namesake(held)
                    if self._contents.holder_of(held.sides) not in (None, held.name):
                        copies.append(held)
                        continue
                    yield from self._take(held)
                held.discard()
            for held in copies:
                yield from self._take(held)

    def skip(self, name: str, reason: str) -> None:
        self.skipped.append(Skipped(name=name, reason=reason))

    def _namesake(self, held: Held) -> Sides:
        """The stored document that this one stands in for. Only the first arrival of a name does."""
        is_first = held.name not in self._arrived and held.name not in self.added
        return self._contents.sides.get(held.name, frozenset()) if is_first else frozenset()

    def _retire_namesake(self, held: Held) -> None:
        if (stored := self._namesake(held)) and not held.sides <= stored:
            self._retire(held.name)
        self._arrived.add(held.name)

    def _retire(self, name: str) -> None:
        self._contents.remove(name)
        self.replaced.append(name)

    def _take(self, held: Held) -> Iterator[tuple[Part, float]]:
        name, sides = held.name, held.sides
        if twin := self._contents.holder_of(sides):
            self.duplicates += 1
            return self.skip(name, f"The corpus already has this text, as {twin}.")
        for lesser in self._contents.within(sides):  # the same text with fewer translations
            if lesser not in self.added:
                self._retire(lesser)
        if name in self._contents.sides:  # two files of one name in one upload are two documents
            name = next(it for number in count(2) if (it := f"{name} ({number})") not in self._contents.sides)
        self._contents.add(name, sides)
        languages = [self._lang, *held.to] if held.words else list(held.to)  # a translation may lack its original
        self.added[name] = DocumentRow(
            name=name, digest=" ".join(sorted(sides)), words=held.words or held.translated_words, languages=languages
        )
        for part in parts_of(held.pieces(name), self._lang):
            yield part, held.progress
        return None

    def _fault(self, held: Held) -> str | None:
        if not held.sides:
            return NO_TEXT
        lang = sure_language(held.sample)
        if lang and lang != self._lang and not held.to:
            found, own = LANGUAGES[lang].name, LANGUAGES[self._lang].name
            return f"It is in {found} and the corpus in {own}. Send a translation with its original and `to={lang}`."
        if dropped := translations_dropped(self._namesake(held), held.sides):
            names = _names(dropped)
            return f"It would drop this text's stored {names}. Send it with all its translations, or remove it first."
        return None if self._contents.holder_of(held.sides) else self._counted_twice(held)

    def _counted_twice(self, held: Held) -> str | None:
        """A document cannot give way if it has other translations, or if this build is already writing it."""
        for name in self._contents.joinable_with(held.sides):
            others = languages_of(self._contents.sides[name] - held.sides)
            if others and held.aligned:
                continue  # most memories hold two languages, so this one could never be sent with the others
            if others or name in self.added:
                stored = f"{name}, with its {_names(others)}" if others else name
                return f"The corpus already has this text, as {stored}. Send it again with all its translations."
        return None


def _names(languages: Iterable[str]) -> str:
    return " and ".join(LANGUAGES[lang].name for lang in sorted(languages))


def sure_language(text: str) -> str | None:
    return detect_language(text) if len(text.split(maxsplit=_ENOUGH_TO_TELL)) > _ENOUGH_TO_TELL else None
