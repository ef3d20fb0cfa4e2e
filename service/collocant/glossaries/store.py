"""Creating, editing, searching, importing and exporting glossaries."""

import re
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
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
from collocant.errors import ConflictError, InvalidInputError, LimitError, NotFoundError
from collocant.formats.entries import Entry, entry_type
from collocant.formats.glossary_files import EXPORTS, export_format, read_glossary
from collocant.languages import language_code
from collocant.parsing.cleaning import folded

Record = dict[str, Any]

_LARGEST_ID = 2**31 - 1
_NAME = re.compile(r"\w[\w .-]{0,99}(?<! )")
_SIZE = sql.select(sql.func.count()).where(entries.c.glossary == glossaries.c.name).scalar_subquery()
_SUMMARIES = sql.select(glossaries.c.name, glossaries.c.lang, glossaries.c.to, _SIZE.label("entries"))


class Glossaries(Approvals):
    """A glossary has one language, or a second one, `to`, for its entries' translations."""

    def create(self, name: str, lang: str, to: str | None = None) -> Record:
        if not _NAME.fullmatch(name):
            raise InvalidInputError("A glossary's name has up to 100 letters and digits, with - _ . or space between.")
        glossary = Glossary(name, language_code(lang), language_code(to) if to else None, uuid.uuid4().hex)
        if glossary.lang == glossary.to:
            raise InvalidInputError("`to` is the same as `lang`. Leave it out for a glossary in one language.")
        with self._database.write() as connection:
            if connection.scalar(sql.select(glossaries.c.name).where(glossaries.c.name == name)):
                raise ConflictError(f"There is already a glossary {name!r}. Choose another name.")
            connection.execute(glossaries.insert(), glossary._asdict())
        return self.describe(name)

    def describe(self, name: str) -> Record:
        with self._database.read() as connection:
            self._find(connection, name)
            return _only(connection, _SUMMARIES.where(glossaries.c.name == name), no_glossary(name))

    def list_all(self, limit: int | None = None, offset: int = 0) -> Record:
        with self._database.read() as connection:
            visible = _SUMMARIES.where(self._is_visible).order_by(glossaries.c.name)
            return _page(connection, "glossaries", visible, limit, offset)

    def delete(self, name: str) -> None:
        with self._changing(name) as (connection, _):
            connection.execute(glossaries.delete().where(glossaries.c.name == name))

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

    def edit(self, name: str, entry_id: int, **changes: str) -> Record:
        """Change the fields given; an empty one is cleared."""
        with self._changing(name) as (connection, glossary):
            fields = _entry(connection, name, entry_id) | changes
            del fields["id"]
            row = _row(glossary, Entry(**fields).cleaned())
            _refuse_duplicate(connection, row, entry_id)
            connection.execute(entries.update().where(entries.c.id == entry_id).values(row))
            return _entry(connection, name, entry_id)

    def remove(self, name: str, entry_id: int) -> None:
        with self._changing(name) as (connection, _):
            _entry(connection, name, entry_id)
            connection.execute(entries.delete().where(entries.c.id == entry_id))

    def import_file(self, name: str, filename: str, file: BinaryIO, max_entries: int) -> Record:
        """Add all of a file's entries or none. One that the glossary already has is left as it is."""
        with self._database.read() as connection:
            target = self._find(connection, name)
        incoming = list(islice(read_glossary(filename, file, target.lang, target.to), max_entries + 1))
        if len(incoming) > max_entries:
            raise LimitError(f"The file has more than {max_entries:,} entries (COLLOCANT_MAX_LIST_ITEMS). Split it.")
        rows = [_row(target, entry) for entry in incoming]
        with self._changing(name) as (connection, glossary):
            if (glossary.lang, glossary.to) != (target.lang, target.to):
                raise ConflictError(f"The glossary {name!r} was replaced during the import. Send the file again.")
            present = {_identity(row._asdict()) for row in connection.execute(select_entries(name))}
            new: dict[tuple[str, ...], Record] = {}
            for row in rows:
                if _identity(row) not in present:
                    new.setdefault(_identity(row), row)
            if new:
                connection.execute(entries.insert(), list(new.values()))
        return {"added": len(new), "duplicates": len(rows) - len(new)}

    def export(self, name: str, format: str) -> Iterator[bytes]:
        with self._database.read() as connection:
            glossary = self._find(connection, name)
            return EXPORTS[export_format(format)].write(read_entries(connection, name), glossary.lang, glossary.to)

    @contextmanager
    def _changing(self, name: str) -> Iterator[tuple[sql.Connection, Glossary]]:
        with self._database.write() as connection:
            glossary = self._find(connection, name)
            connection.execute(glossaries.update().where(glossaries.c.name == name).values(revision=uuid.uuid4().hex))
            yield connection, glossary

    def _find(self, connection: sql.Connection, name: str) -> Glossary:
        if not _NAME.fullmatch(name):  # PostgreSQL fails on a NUL
            raise no_glossary(name)
        named = sql.select(glossaries).where(glossaries.c.name == name, self._is_visible)
        return Glossary(**_only(connection, named, no_glossary(name)))


def _entry(connection: sql.Connection, name: str, entry_id: int) -> Record:
    missing = NotFoundError(f"The glossary {name!r} has no entry {entry_id}.")
    if not 0 < entry_id <= _LARGEST_ID:
        raise missing
    return _only(connection, select_entries(name).where(entries.c.id == entry_id), missing)


def _only(connection: sql.Connection, query: Query, missing: NotFoundError) -> Record:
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
            "Create one with `to`."
        )
    searchable = folded(f"{entry.phrase} {entry.translation} {entry.note}")
    return {**entry._asdict(), "glossary": glossary.name, "searchable": searchable}


def _identity(row: Record) -> tuple[str, ...]:
    return tuple(row[field] for field in IDENTITY)


def _refuse_duplicate(connection: sql.Connection, row: Record, own_id: int | None = None) -> None:
    same = sql.select(entries.c.id).filter_by(**{field: row[field] for field in ("glossary", *IDENTITY)})
    if (other := connection.scalar(same)) not in (None, own_id):
        raise ConflictError(f"Entry {other} already has this phrase, translation and type. Edit that one.")
