"""One glossary in a worker's memory. An edit changes only the entries that it touched."""

import threading
from collections.abc import Iterable
from typing import NamedTuple

import sqlalchemy as sql

from collocant.approvals.tables import Glossary, changed_since, read_entries
from collocant.formats.entries import Entry, Status
from collocant.grammar.phrases import PhraseIndex, TypedPhrase
from collocant.storage.database import Database


class Side(NamedTuple):
    """An entry, read from one of its two languages."""

    glossary: str
    entry: Entry
    is_translation: bool

    @property
    def phrase(self) -> str:
        return self.entry.translation if self.is_translation else self.entry.phrase

    @property
    def type(self) -> str:
        """An entry tells only the type of its phrase."""
        return "" if self.is_translation else self.entry.type

    @property
    def status(self) -> Status:
        """A ban on a translation says nothing against the phrase that it translates."""
        is_spared = self.entry.status == "forbidden" and self.entry.translation and not self.is_translation
        return "admitted" if is_spared else self.entry.status

    @property
    def is_banned_outright(self) -> bool:
        """Whether the wording is forbidden wherever it stands, and not only as one phrase's translation."""
        return self.status == "forbidden" and not self.is_translation

    @property
    def opposite(self) -> "Side":
        return self._replace(is_translation=not self.is_translation)


class LoadedGlossary:
    """Threads may share it."""

    def __init__(self, database: Database, is_visible: sql.ColumnElement[bool], glossary: Glossary) -> None:
        self._database, self._is_visible, self._lock = database, is_visible, threading.Lock()
        self.glossary = glossary._replace(revision="")  # No glossary has this revision, so all of it will be read.
        self._entries: dict[int, Entry] = {}
        self._indexes: dict[str, PhraseIndex] = {}

    def catch_up(self, glossary: Glossary) -> None:
        """Reads what has changed. A later change may be read too, and reading it again does no harm."""
        with self._lock:
            if glossary == self.glossary:
                return
            with self._database.read() as connection:
                ids = changed_since(connection, self.glossary) if glossary.to == self.glossary.to else None
                read = read_entries(connection, glossary.name, self._is_visible, ids)
            self.glossary = glossary
            if ids is None:
                self._entries, self._indexes = read, {}
                return
            self._entries.update(read)
            for removed in ids - read.keys():
                self._entries.pop(removed, None)
            for lang, index in self._indexes.items():
                index.update((it, self._side(read[it], lang).phrase if it in read else "") for it in ids)

    def sides(self, lang: str) -> list[Side]:
        """All the entries, oldest first."""
        with self._lock:
            return [self._side(entry, lang) for entry in self._entries.values()]

    def find(self, typed: TypedPhrase, lang: str) -> list[tuple[Side, int]]:
        """The entries that have the typed phrase, each with its distance from that wording."""
        with self._lock:
            return [(self._side(self._entries[it], lang), distance) for it, distance in self._index(lang).find(typed)]

    def among(self, stems: Iterable[str], lang: str) -> list[Side]:
        """The entries that words with these stems could make up, and a few others."""
        with self._lock:
            return [self._side(self._entries[it], lang) for it in self._index(lang).among(stems)]

    def _side(self, entry: Entry, lang: str) -> Side:
        return Side(self.glossary.name, entry, lang != self.glossary.lang)

    def _index(self, lang: str) -> PhraseIndex:
        if lang not in self._indexes:
            index = PhraseIndex((), lang)
            index.update((it, self._side(entry, lang).phrase) for it, entry in self._entries.items())
            self._indexes[lang] = index
        return self._indexes[lang]
