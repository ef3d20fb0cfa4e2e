"""What the glossaries approve, answered from memory. Each call checks their revisions, so edits show at once."""

from dataclasses import dataclass, field
from typing import NamedTuple

import sqlalchemy as sql

from collocant.approvals.tables import Glossary, glossaries, no_glossary, read_entries
from collocant.formats.entries import Entry
from collocant.grammar.phrases import PhraseIndex, typed_phrase
from collocant.storage.database import Database

_GLOSSARIES = sql.select(glossaries).order_by(glossaries.c.name)


class Approved(NamedTuple):
    glossary: str
    phrase: str  # This is in the language asked for, whichever side of the entry that is.
    entry: Entry


@dataclass
class _CachedGlossary:
    glossary: Glossary
    entries: list[Entry]
    sides: dict[str | None, tuple[str, ...]]  # For each language, this has every entry's wording in it.
    indexes: dict[str, PhraseIndex] = field(default_factory=dict)

    def index(self, lang: str) -> PhraseIndex:
        if lang not in self.indexes:
            self.indexes[lang] = PhraseIndex(self.sides[lang], lang)
        return self.indexes[lang]


class Approvals:
    """Every query consults all glossaries, or only the one named by `glossary`.

    With `shared_only`, a glossary that is not shared is treated as if it did not exist.
    """

    def __init__(self, database: Database, *, shared_only: bool = False) -> None:
        self._is_visible: sql.ColumnElement[bool] = glossaries.c.shared.is_(True) if shared_only else sql.true()
        self._database, self._poll_glossaries = database, database.poller(_GLOSSARIES.where(self._is_visible))
        self._loaded: dict[str, _CachedGlossary] = {}
        self._phrases: dict[str, tuple[list[Glossary], tuple[str, ...]]] = {}

    def glossary(self, name: str) -> Glossary:
        return self._current(name)[0].glossary

    def entries(self, name: str) -> list[Entry]:
        return self._current(name)[0].entries

    def phrases(self, lang: str, glossary: str | None = None) -> tuple[str, ...]:
        """The distinct phrases in a language, from either side of the entries."""
        chosen = self._current(glossary, lang)
        state = [loaded.glossary for loaded in chosen]
        made_from, phrases = self._phrases.get(lang, ([], ()))
        if made_from != state:
            phrases = tuple(dict.fromkeys(phrase for loaded in chosen for phrase in loaded.sides[lang] if phrase))
            self._phrases[lang] = state, phrases
        return phrases

    def approves(self, phrase: str, lang: str, glossary: str | None = None) -> bool:
        """Whether an entry has this collocation, however it is inflected."""
        return bool(_matches(self._current(glossary, lang), phrase, lang))

    def translations(self, phrase: str, lang: str, to: str, glossary: str | None = None) -> list[Approved]:
        """The translations in the entries closest to the typed wording, whichever way their glossaries run."""
        matches = [
            (distance, Approved(loaded.glossary.name, loaded.sides[to][position], loaded.entries[position]))
            for loaded, position, distance in _matches(self._current(glossary, lang, to), phrase, lang)
            if loaded.sides[to][position]
        ]
        closest = min((distance for distance, _ in matches), default=0)
        distinct: dict[str, Approved] = {}
        for distance, approved in matches:
            if distance == closest:
                distinct.setdefault(approved.phrase, approved)
        return list(distinct.values())

    def _current(self, name: str | None, *languages: str) -> list[_CachedGlossary]:
        """The visible glossaries that have all these languages, as they are now. A `name` keeps only that one."""
        listed = {row[0]: Glossary._make(row) for row in self._poll_glossaries()}
        if name is not None and name not in listed:
            raise no_glossary(name)
        for gone in self._loaded.keys() - listed.keys():
            self._loaded.pop(gone, None)
        return [
            self._load(glossary)
            for glossary in listed.values()
            if name in (None, glossary.name) and {glossary.lang, glossary.to}.issuperset(languages)
        ]

    def _load(self, glossary: Glossary) -> _CachedGlossary:
        loaded = self._loaded.get(glossary.name)
        if loaded is None or loaded.glossary != glossary:
            with self._database.read() as connection:
                entries = list(read_entries(connection, glossary.name, self._is_visible).values())
            sides = {
                glossary.lang: tuple(entry.phrase for entry in entries),
                glossary.to: tuple(entry.translation for entry in entries),
            }
            loaded = self._loaded[glossary.name] = _CachedGlossary(glossary, entries, sides)
        return loaded


def _matches(chosen: list[_CachedGlossary], phrase: str, lang: str) -> list[tuple[_CachedGlossary, int, int]]:
    """Each entry that has the phrase, as its glossary, its position there and its distance from the typed wording."""
    if not chosen:
        return []
    typed = typed_phrase(phrase, lang)
    return [(loaded, *match) for loaded in chosen for match in loaded.index(lang).find(typed)]
