"""The database tables of glossaries. Nothing here refers to a corpus, so no change to a corpus can touch them."""

from collections.abc import Collection
from typing import Any, NamedTuple, TypeAlias

import sqlalchemy as sql

from collocant.errors import NotFoundError
from collocant.formats.entries import IDENTITY, Entry
from collocant.storage.database import metadata

Query: TypeAlias = "sql.Select[*tuple[Any, ...]]"

_CHANGES_KEPT = 200
_MOST_CHANGED = 5_000  # After more entries than these have changed, a glossary is read whole.

glossaries = sql.Table(
    "glossaries",
    metadata,
    sql.Column("name", sql.Text, primary_key=True),
    sql.Column("lang", sql.Text, nullable=False),
    sql.Column("to", sql.Text),
    sql.Column("revision", sql.Text, nullable=False),  # It is new at every change, so other workers notice.
    sql.Column("shared", sql.Boolean, nullable=False),
)

entries = sql.Table(
    "glossary_entries",
    metadata,
    sql.Column("id", sql.Integer, primary_key=True),
    sql.Column("glossary", sql.Text, sql.ForeignKey("glossaries.name", ondelete="CASCADE"), nullable=False),
    *(sql.Column(field, sql.Text, nullable=False) for field in Entry._fields),
    sql.Column("searchable", sql.Text, nullable=False),  # SQLite cannot ignore case and accents itself.
    sql.UniqueConstraint("glossary", *IDENTITY, name="glossary_entries_identity"),
    sqlite_autoincrement=True,  # A deleted entry's number is never given again.
)

# Each row names the entries that one change touched, so that a worker need not read the whole glossary again.
changes = sql.Table(
    "glossary_changes",
    metadata,
    sql.Column("id", sql.Integer, primary_key=True),
    sql.Column("glossary", sql.Text, sql.ForeignKey("glossaries.name", ondelete="CASCADE"), nullable=False),
    sql.Column("after", sql.Text, nullable=False),  # The glossary had this revision before the change.
    sql.Column("entries", sql.JSON, nullable=False),
)

_ENTRIES = sql.select(*(entries.c[field] for field in ("id", *Entry._fields))).order_by(entries.c.id)


class Glossary(NamedTuple):
    name: str
    lang: str
    to: str | None
    revision: str
    shared: bool = False  # Callers who may only read see no other glossary.


def no_glossary(name: str) -> NotFoundError:
    return NotFoundError(f"There is no glossary {name[:60]!r}. Create it first.", "no_glossary", glossary=name[:60])


def select_entries(name: str) -> Query:
    """Selects the id and the `Entry` fields of each of a glossary's entries, oldest first."""
    return _ENTRIES.where(entries.c.glossary == name)


def read_entries(
    connection: sql.Connection, name: str, is_visible: sql.ColumnElement[bool], ids: Collection[int] | None = None
) -> dict[int, Entry]:
    """A glossary's entries by id. One statement also checks `is_visible`, since sharing may end at any moment."""
    chosen = select_entries(name) if ids is None else _ENTRIES.where(entries.c.id.in_(ids))
    query = chosen.where(sql.exists().where(glossaries.c.name == name, is_visible))
    return {row[0]: Entry._make(row[1:]) for row in connection.execute(query).all()}


def record_change(connection: sql.Connection, before: Glossary, ids: Collection[int] | None) -> None:
    """Notes which entries a change touched. With None, every worker will read the glossary whole."""
    outdated = changes.delete().where(changes.c.glossary == before.name)
    if ids is not None and len(ids) <= _MOST_CHANGED:
        connection.execute(changes.insert(), {"glossary": before.name, "after": before.revision, "entries": list(ids)})
        latest = sql.select(changes.c.id).where(changes.c.glossary == before.name).order_by(changes.c.id.desc())
        outdated = outdated.where(changes.c.id.not_in(latest.limit(_CHANGES_KEPT)))
    connection.execute(outdated)


def changed_since(connection: sql.Connection, known: Glossary) -> set[int] | None:
    """The ids of the entries that were added, edited or removed since a revision, or None if that is not on record."""
    of_glossary = changes.c.glossary == known.name
    first = sql.select(changes.c.id).where(of_glossary, changes.c.after == known.revision).scalar_subquery()
    touched = connection.scalars(sql.select(changes.c.entries).where(of_glossary, changes.c.id >= first)).all()
    ids = {entry_id for listed in touched for entry_id in listed}
    return ids if touched and len(ids) <= _MOST_CHANGED else None
