"""Creating, editing, searching, importing and exporting glossaries."""

import re
import uuid
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, cast

import sqlalchemy as sql

from collocant.approvals.queries import Approvals
from collocant.approvals.tables import (
    Glossary,
    Query,
    entries,
    glossaries,
    no_glossary,
    read_entries,
    record_change,
    select_entries,
)
from collocant.declarations.annotations import LARGEST_NUMBER, PageRequest
from collocant.declarations.operations import operation
from collocant.errors import ConflictError, InvalidInputError, NotFoundError
from collocant.formats.entries import IDENTITY, Entry
from collocant.formats.glossary_files import EXPORTS, read_glossary
from collocant.glossaries.merging import merge
from collocant.glossaries.requests import (
    EntryChangesRequest,
    EntryRemovalRequest,
    EntrySearchRequest,
    ExportRequest,
    GlossaryChangesRequest,
    ImportRequest,
    NewEntryRequest,
    NewGlossaryRequest,
)
from collocant.glossaries.results import EntriesResult, EntryResult, GlossariesResult, GlossaryResult, Imported
from collocant.parsing.cleaning import folded
from collocant.settings import Settings
from collocant.storage.database import Database

Row = dict[str, Any]

_NAME = re.compile(r"\w[\w .-]{0,99}(?<! )")
_SIZE = sql.select(sql.func.count()).where(entries.c.glossary == glossaries.c.name).scalar_subquery()
_SUMMARIES = sql.select(
    glossaries.c.name, glossaries.c.lang, glossaries.c.to, glossaries.c.shared, _SIZE.label("entries")
)


class Glossaries(Approvals):
    """A glossary's phrases are in a language served, `lang`. Its translations, if any, are in any language, `to`."""

    def __init__(
        self, settings: Settings, database: Database, *, shared_only: bool = False, has_upkeep: bool = False
    ) -> None:
        """Scrubbing a changed entry's old text from the disk is slow, so a server leaves it to its upkeep."""
        super().__init__(database, shared_only=shared_only)
        self._settings, self._has_upkeep = settings, has_upkeep

    @operation(NewGlossaryRequest)
    def create(self, request: NewGlossaryRequest) -> GlossaryResult:
        """Creates an empty glossary, in one language or two."""
        name, lang = request.name, request.lang
        if not _NAME.fullmatch(name):
            raise InvalidInputError("A glossary's name has up to 100 letters and digits, with - _ . or space between.")
        glossary = Glossary(name, lang, _second_language(lang, request.to), uuid.uuid4().hex, request.shared)
        with self._database.write() as connection:
            if connection.scalar(sql.select(glossaries.c.name).where(glossaries.c.name == name)):
                raise ConflictError(
                    f"There is already a glossary {name!r}. Choose another name.", "name_taken", name=name
                )
            connection.execute(glossaries.insert(), glossary._asdict())
        return self.describe(name)

    @operation(GlossaryChangesRequest)
    def update(self, request: GlossaryChangesRequest) -> GlossaryResult:
        """Shares a glossary, makes it private, or gives it a second language."""
        name = request.glossary
        with self._changing(name) as (connection, glossary):
            if request.to is not None:
                _set_second_language(connection, glossary, _second_language(glossary.lang, request.to))
            if request.shared is not None:
                connection.execute(glossaries.update().where(glossaries.c.name == name).values(shared=request.shared))
            record_change(connection, glossary, None)
        return self.describe(name)

    def describe(self, name: str) -> GlossaryResult:
        with self._database.read() as connection:
            self._find(connection, name)
            row = _first_row(connection, _SUMMARIES.where(glossaries.c.name == name), no_glossary(name))
        return cast(GlossaryResult, row)

    @operation(PageRequest)
    def list_all(self, request: PageRequest) -> GlossariesResult:
        """Lists the glossaries by name."""
        with self._database.read() as connection:
            rows, total = _page(connection, _SUMMARIES.where(self._is_visible).order_by(glossaries.c.name), request)
        return {"glossaries": rows, "total": total}

    def delete(self, name: str) -> None:
        with self._changing(name) as (connection, _):
            connection.execute(glossaries.delete().where(glossaries.c.name == name))
            self._database.mark_for_scrubbing(connection)
        self._database.scrub()

    @operation(EntrySearchRequest)
    def search(self, request: EntrySearchRequest) -> EntriesResult:
        """Lists or searches a glossary's entries, oldest first."""
        query = select_entries(request.glossary)
        for word in folded(request.q).split():
            query = query.where(entries.c.searchable.contains(word, autoescape=True))
        if request.type:
            query = query.where(entries.c.type == request.type)
        if request.status:
            query = query.where(entries.c.status == request.status)
        with self._database.read() as connection:
            self._find(connection, request.glossary)
            rows, total = _page(connection, query, request)
        return {"entries": rows, "total": total}

    def entry(self, name: str, entry_id: int) -> EntryResult:
        with self._database.read() as connection:
            self._find(connection, name)
            return _entry(connection, name, entry_id)

    @operation(NewEntryRequest)
    def add(self, request: NewEntryRequest) -> EntryResult:
        """Approves a collocation, with or without a translation."""
        with self._changing(request.glossary) as (connection, glossary):
            entry = Entry(**_entry_fields(vars(request))).cleaned()
            _refuse_duplicate(connection, glossary, entry)
            [entry_id] = _insert(connection, glossary, [entry])
            record_change(connection, glossary, [entry_id])
            return _entry(connection, glossary.name, entry_id)

    @operation(EntryChangesRequest)
    def edit(self, request: EntryChangesRequest) -> EntryResult:
        """Changes the fields given, and clears an empty one.

        `expected` holds fields as the caller last saw them. If one has changed since, the edit is refused, unless it
        would leave that field as it is now.
        """
        entry_id, changes, expected = request.entry_id, _entry_fields(vars(request)), request.expected or {}
        with self._overwriting(request.glossary) as (connection, glossary):
            present = _entry_fields(_entry(connection, glossary.name, entry_id))
            edited = Entry(**present | changes).cleaned()
            agreed = {field for field in changes if getattr(edited, field) == present[field]}
            _refuse_stale(present, {field: seen for field, seen in expected.items() if field not in agreed})
            _refuse_duplicate(connection, glossary, edited, entry_id)
            connection.execute(entries.update().where(entries.c.id == entry_id).values(_row(glossary, edited)))
            record_change(connection, glossary, [entry_id])
            return _entry(connection, glossary.name, entry_id)

    @operation(EntryRemovalRequest)
    def remove(self, request: EntryRemovalRequest) -> None:
        """Deletes an entry, unless one of the `expected` fields has changed since the caller saw it."""
        with self._overwriting(request.glossary) as (connection, glossary):
            _refuse_stale(_entry(connection, glossary.name, request.entry_id), request.expected or {})
            connection.execute(entries.delete().where(entries.c.id == request.entry_id))
            record_change(connection, glossary, [request.entry_id])

    @operation(ImportRequest)
    def import_file(self, request: ImportRequest) -> Imported:
        """Adds all of a file's entries or none, and reports what it left out.

        A glossary in one language gains `to` as its second or, if that is not given, the one that the file names.
        """
        name = request.glossary
        with self._database.read() as connection:
            before = self._find(connection, name)
        to = _second_language(before.lang, request.to) or before.to
        if before.to not in (None, to):
            raise InvalidInputError(f"The glossary {name!r} translates into {before.to}. Import {to} into another one.")
        contents = read_glossary(request.filename, request.file, before.lang, to, self._settings)
        with self._changing(name) as (connection, glossary):
            if glossary.lang != before.lang or glossary.to not in (before.to, contents.to):
                raise ConflictError(f"The languages of {name!r} changed during the import. Send the file again.")
            glossary = _set_second_language(connection, glossary, contents.to)
            new, completed = merge(read_entries(connection, name, self._is_visible), contents)
            record_change(connection, glossary, [*_insert(connection, glossary, new), *completed])
            if completed:
                rows = [_row(glossary, entry) | {"entry_id": entry_id} for entry_id, entry in completed.items()]
                connection.execute(entries.update().where(entries.c.id == sql.bindparam("entry_id")), rows)
        report = Imported(added=len(new), duplicates=len(contents.entries) - len(new))
        if completed:
            report["completed"] = len(completed)
        if glossary.to and not before.to:
            report["to"] = glossary.to
        if contents.guesses:
            report["guesses"] = contents.guesses
        if left_out := contents.left_out.report():
            report["left_out"] = left_out
        return report

    @operation(ExportRequest)
    def export(self, request: ExportRequest) -> Iterator[bytes]:
        """Gives a glossary as a file, in pieces."""
        with self._database.read() as connection:
            glossary = self._find(connection, request.glossary)
            stored = read_entries(connection, glossary.name, self._is_visible)
        return EXPORTS[request.format].write(stored.values(), glossary.lang, glossary.to)

    @contextmanager
    def _changing(self, name: str) -> Iterator[tuple[sql.Connection, Glossary]]:
        """Opens a transaction that gives the glossary a new revision, so that every worker notices the change."""
        with self._database.write() as connection:
            glossary = self._find(connection, name)
            connection.execute(glossaries.update().where(glossaries.c.name == name).values(revision=uuid.uuid4().hex))
            yield connection, glossary

    @contextmanager
    def _overwriting(self, name: str) -> Iterator[tuple[sql.Connection, Glossary]]:
        """Like `_changing`, for a change whose old text must not stay readable on the disk."""
        with self._changing(name) as (connection, glossary):
            yield connection, glossary
            self._database.mark_for_scrubbing(connection)
        if not self._has_upkeep:
            self._database.scrub()

    def _find(self, connection: sql.Connection, name: str) -> Glossary:
        if not _NAME.fullmatch(name):  # PostgreSQL would fail on a NUL in the name.
            raise no_glossary(name)
        named = sql.select(glossaries).where(glossaries.c.name == name, self._is_visible)
        return Glossary(**_first_row(connection, named, no_glossary(name)))


def _entry(connection: sql.Connection, name: str, entry_id: int) -> EntryResult:
    missing = NotFoundError(f"The glossary {name!r} has no such entry. Someone may have removed it.", "no_entry")
    if not 0 < entry_id <= LARGEST_NUMBER:
        raise missing
    return cast(EntryResult, _first_row(connection, select_entries(name).where(entries.c.id == entry_id), missing))


def _insert(connection: sql.Connection, glossary: Glossary, new: list[Entry]) -> Sequence[int]:
    """Gives the new entries' ids, which are the highest, since writers take turns."""
    if new:
        connection.execute(entries.insert(), [_row(glossary, entry) for entry in new])
    return connection.scalars(sql.select(entries.c.id).order_by(entries.c.id.desc()).limit(len(new))).all()


def _entry_fields(given: Mapping[str, Any]) -> dict[str, Any]:
    """Picks out the fields that an `Entry` has, where they are set."""
    return {field: given[field] for field in Entry._fields if given[field] is not None}


def _first_row(connection: sql.Connection, query: Query, missing: NotFoundError) -> Row:
    if row := connection.execute(query).mappings().first():
        return {str(column): value for column, value in row.items()}
    raise missing


def _page(connection: sql.Connection, query: Query, page: PageRequest) -> tuple[list[Any], int]:
    """Gives the rows of one page as dictionaries, and the number of rows on all pages."""
    rows = connection.execute(query.limit(page.limit).offset(page.offset)).mappings()
    found = [{str(column): value for column, value in row.items()} for row in rows]
    return found, connection.execute(sql.select(sql.func.count()).select_from(query.subquery())).scalar_one()


def _row(glossary: Glossary, entry: Entry) -> Row:
    if entry.translation and not glossary.to:
        raise InvalidInputError(
            f"The glossary {glossary.name!r} has one language, so {entry.phrase!r} cannot have a translation. "
            "Give it a second language (`to`) first.",
            "no_second_language",
        )
    searchable = folded(f"{entry.phrase} {entry.translation} {entry.note}")
    return {**entry._asdict(), "glossary": glossary.name, "searchable": searchable}


def _second_language(lang: str, to: str | None) -> str | None:
    if to == lang:
        raise InvalidInputError(
            "`to` is the same as `lang`. Leave it out for a glossary in one language.", "same_language"
        )
    return to or None


def _set_second_language(connection: sql.Connection, glossary: Glossary, to: str | None) -> Glossary:
    if to != glossary.to:
        if connection.scalar(select_entries(glossary.name).where(entries.c.translation != "").limit(1)):
            raise ConflictError(
                f"The glossary {glossary.name!r} has translations in {glossary.to}, so it keeps that language. "
                "Create another glossary."
            )
        connection.execute(glossaries.update().where(glossaries.c.name == glossary.name).values(to=to))
    return glossary._replace(to=to)


def _refuse_stale(present: Mapping[str, object], expected: Mapping[str, object]) -> None:
    if changed := [field for field, seen in expected.items() if present[field] != seen]:
        values = (f"Its {field} is now {f'“{present[field]}”' if present[field] else 'empty'}." for field in changed)
        raise ConflictError(
            f"Someone changed “{present['phrase']}” after you read it, so nothing was done. {' '.join(values)}",
            "entry_changed",
            phrase=present["phrase"],
        )


def _refuse_duplicate(connection: sql.Connection, glossary: Glossary, entry: Entry, own_id: int | None = None) -> None:
    identity = {field: getattr(entry, field) for field in IDENTITY}
    other = connection.scalar(sql.select(entries.c.id).filter_by(glossary=glossary.name, **identity))
    if other not in (None, own_id):
        message = f"The glossary already has {entry.name}. Edit that entry."
        raise ConflictError(message, "duplicate_entry", id=other, **identity)
