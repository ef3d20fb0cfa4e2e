"""Creating, editing, searching, importing and exporting glossaries."""

import re
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, BinaryIO

import sqlalchemy as sql

from collocant.approvals.queries import Approvals
from collocant.approvals.tables import (
    IDENTITY,
    Glossary,
    Query,
    entries,
    glossaries,
    no_glossary,
    read_entries,
    select_entries,
)
from collocant.errors import ConflictError, InvalidInputError, NotFoundError, UnknownChoiceError
from collocant.formats.entries import Entry, entry_type
from collocant.formats.glossary_files import EXPORTS, export_format, read_glossary
from collocant.formats.language_tags import language_tag
from collocant.glossaries.merging import merge
from collocant.languages import language_code
from collocant.parsing.cleaning import folded

Record = dict[str, Any]

_LARGEST_ID = 2**31 - 1
_NAME = re.compile(r"\w[\w .-]{0,99}(?<! )")
_SIZE = sql.select(sql.func.count()).where(entries.c.glossary == glossaries.c.name).scalar_subquery()
_SUMMARIES = sql.select(
    glossaries.c.name, glossaries.c.lang, glossaries.c.to, glossaries.c.shared, _SIZE.label("entries")
)


class Glossaries(Approvals):
    """A glossary's phrases are in a language served, `lang`. Its translations, if any, are in any language, `to`."""

    def create(self, name: str, lang: str, to: str | None = None, shared: bool = False) -> Record:
        if not _NAME.fullmatch(name):
            raise InvalidInputError("A glossary's name has up to 100 letters and digits, with - _ . or space between.")
        lang = language_code(lang)
        glossary = Glossary(name, lang, _second_language(lang, to), uuid.uuid4().hex, shared)
        with self._database.write() as connection:
            if connection.scalar(sql.select(glossaries.c.name).where(glossaries.c.name == name)):
                raise ConflictError(f"There is already a glossary {name!r}. Choose another name.")
            connection.execute(glossaries.insert(), glossary._asdict())
        return self.describe(name)

    def update(self, name: str, *, to: str | None = None, shared: bool | None = None) -> Record:
        """Changes what is given. `to` can be replaced, or cleared with "", only while no entry has a translation."""
        with self._changing(name) as (connection, glossary):
            if to is not None:
                _set_second_language(connection, glossary, _second_language(glossary.lang, to))
            if shared is not None:
                connection.execute(glossaries.update().where(glossaries.c.name == name).values(shared=shared))
        return self.describe(name)

    def describe(self, name: str) -> Record:
        with self._database.read() as connection:
            self._find(connection, name)
            return _first_row(connection, _SUMMARIES.where(glossaries.c.name == name), no_glossary(name))

    def list_all(self, limit: int | None = None, offset: int = 0) -> Record:
        with self._database.read() as connection:
            visible = _SUMMARIES.where(self._is_visible).order_by(glossaries.c.name)
            return _page(connection, "glossaries", visible, limit, offset)

    def delete(self, name: str) -> None:
        with self._changing(name) as (connection, _):
            connection.execute(glossaries.delete().where(glossaries.c.name == name))
            self._database.mark_for_scrubbing(connection)
        self._database.scrub()

    def search(self, name: str, q: str = "", type: str = "", limit: int | None = None, offset: int = 0) -> Record:
        """The entries that have each word of `q` in their phrase, translation or note, case and accents aside."""
        query = select_entries(name)
        for word in folded(q).split():
            query = query.where(entries.c.searchable.contains(word, autoescape=True))
        if type:
            query = query.where(entries.c.type == entry_type(type))
        with self._database.read() as connection:
            self._find(connection, name)
            return _page(connection, "entries", query, limit, offset)

    def entry(self, name: str, entry_id: int) -> Record:
        with self._database.read() as connection:
            self._find(connection, name)
            return _entry(connection, name, entry_id)

    def add(self, name: str, phrase: str, **fields: str) -> Record:
        with self._changing(name) as (connection, glossary):
            row = _row(glossary, Entry(phrase, **fields).cleaned())
            _refuse_duplicate(connection, row)
            return _entry(connection, name, connection.execute(entries.insert().returning(entries.c.id), row).one().id)

    def edit(self, name: str, entry_id: int, expected: Mapping[str, str] | None = None, **changes: str) -> Record:
        """Changes the fields given, and clears an empty one.

        `expected` holds fields as the caller last saw them. If one has changed since, the edit is refused, unless it
        would leave that field as it is now.
        """
        with self._changing(name) as (connection, glossary):
            present = _entry(connection, name, entry_id)
            edited = Entry(**{field: present[field] for field in Entry._fields} | changes).cleaned()
            agreed = {field for field in changes if getattr(edited, field) == present[field]}
            _refuse_stale(present, {field: seen for field, seen in (expected or {}).items() if field not in agreed})
            row = _row(glossary, edited)
            _refuse_duplicate(connection, row, entry_id)
            connection.execute(entries.update().where(entries.c.id == entry_id).values(row))
            self._database.mark_for_scrubbing(connection)
            return _entry(connection, name, entry_id)

    def remove(self, name: str, entry_id: int, expected: Mapping[str, str] | None = None) -> None:
        """Deletes an entry, unless one of the `expected` fields has changed since the caller saw it."""
        with self._changing(name) as (connection, _):
            _refuse_stale(_entry(connection, name, entry_id), expected or {})
            connection.execute(entries.delete().where(entries.c.id == entry_id))
            self._database.mark_for_scrubbing(connection)  # Scrubbing is slow, so a server's upkeep does it later.

    def import_file(self, name: str, filename: str, file: BinaryIO, max_entries: int, to: str | None = None) -> Record:
        """Adds all of a file's entries or none, and reports what it left out.

        A glossary in one language gains `to` as its second or, if that is not given, the one that the file names.
        """
        with self._database.read() as connection:
            before = self._find(connection, name)
        to = _second_language(before.lang, to) or before.to
        if before.to not in (None, to):
            raise InvalidInputError(f"The glossary {name!r} translates into {before.to}. Import {to} into another one.")
        contents = read_glossary(filename, file, before.lang, to, max_entries)
        with self._changing(name) as (connection, glossary):
            if glossary.lang != before.lang or glossary.to not in (before.to, contents.to):
                raise ConflictError(f"The languages of {name!r} changed during the import. Send the file again.")
            glossary = _set_second_language(connection, glossary, contents.to)
            new, completed = merge(read_entries(connection, name, self._is_visible), contents)
            if new:
                connection.execute(entries.insert(), [_row(glossary, entry) for entry in new])
            if completed:
                rows = [_row(glossary, entry) | {"entry_id": entry_id} for entry_id, entry in completed.items()]
                connection.execute(entries.update().where(entries.c.id == sql.bindparam("entry_id")), rows)
        counts: Record = {"added": len(new), "duplicates": len(contents.entries) - len(new)}
        remarks = {
            "completed": len(completed),
            "to": None if before.to else glossary.to,
            "left_out": contents.left_out.report(),
        }
        return counts | {key: remark for key, remark in remarks.items() if remark}

    def export(self, name: str, format: str) -> Iterator[bytes]:
        with self._database.read() as connection:
            glossary = self._find(connection, name)
            stored = read_entries(connection, name, self._is_visible)
        return EXPORTS[export_format(format)].write(stored.values(), glossary.lang, glossary.to)

    @contextmanager
    def _changing(self, name: str) -> Iterator[tuple[sql.Connection, Glossary]]:
        """Opens a transaction that gives the glossary a new revision, so that every worker reads it again."""
        with self._database.write() as connection:
            glossary = self._find(connection, name)
            connection.execute(glossaries.update().where(glossaries.c.name == name).values(revision=uuid.uuid4().hex))
            yield connection, glossary

    def _find(self, connection: sql.Connection, name: str) -> Glossary:
        if not _NAME.fullmatch(name):  # PostgreSQL would fail on a NUL in the name.
            raise no_glossary(name)
        named = sql.select(glossaries).where(glossaries.c.name == name, self._is_visible)
        return Glossary(**_first_row(connection, named, no_glossary(name)))


def _entry(connection: sql.Connection, name: str, entry_id: int) -> Record:
    missing = NotFoundError(f"The glossary {name!r} has no entry {entry_id}.")
    if not 0 < entry_id <= _LARGEST_ID:
        raise missing
    return _first_row(connection, select_entries(name).where(entries.c.id == entry_id), missing)


def _first_row(connection: sql.Connection, query: Query, missing: NotFoundError) -> Record:
    if row := connection.execute(query).mappings().first():
        return {str(column): value for column, value in row.items()}
    raise missing


def _page(connection: sql.Connection, key: str, query: Query, limit: int | None, offset: int) -> Record:
    rows = connection.execute(query.limit(limit).offset(offset)).mappings()
    found = [{str(column): value for column, value in row.items()} for row in rows]
    return {key: found, "total": connection.scalar(sql.select(sql.func.count()).select_from(query.subquery()))}


def _row(glossary: Glossary, entry: Entry) -> Record:
    if entry.translation and not glossary.to:
        raise InvalidInputError(
            f"The glossary {glossary.name!r} has one language, so {entry.phrase!r} cannot have a translation. "
            "Give it a second language (`to`) first."
        )
    searchable = folded(f"{entry.phrase} {entry.translation} {entry.note}")
    return {**entry._asdict(), "glossary": glossary.name, "searchable": searchable}


def _second_language(lang: str, to: str | None) -> str | None:
    tag = language_tag(to) if to else None
    if tag == lang:
        raise InvalidInputError("`to` is the same as `lang`. Leave it out for a glossary in one language.")
    return tag


def _set_second_language(connection: sql.Connection, glossary: Glossary, to: str | None) -> Glossary:
    if to != glossary.to:
        if connection.scalar(select_entries(glossary.name).where(entries.c.translation != "").limit(1)):
            raise ConflictError(
                f"The glossary {glossary.name!r} has translations in {glossary.to}, so it keeps that language. "
                "Create another glossary."
            )
        connection.execute(glossaries.update().where(glossaries.c.name == glossary.name).values(to=to))
    return glossary._replace(to=to)


def _refuse_stale(present: Record, expected: Mapping[str, str]) -> None:
    for field in expected.keys() - Entry._fields:
        raise UnknownChoiceError("field", field, Entry._fields)
    if changed := [field for field, seen in expected.items() if present[field] != seen]:
        values = (f"Its {field} is now {f'“{present[field]}”' if present[field] else 'empty'}." for field in changed)
        raise ConflictError(f"Someone changed this entry after you read it, so nothing was done. {' '.join(values)}")


def _refuse_duplicate(connection: sql.Connection, row: Record, own_id: int | None = None) -> None:
    same = sql.select(entries.c.id).filter_by(**{field: row[field] for field in ("glossary", *IDENTITY)})
    if (other := connection.scalar(same)) not in (None, own_id):
        raise ConflictError(f"Entry {other} already has this phrase, translation and type. Edit that one.")
