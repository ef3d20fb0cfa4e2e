"""The database tables of glossaries. Nothing here refers to a corpus, so no change to a corpus can touch them."""

from typing import Any, NamedTuple, TypeAlias

import sqlalchemy as sql

from collocant.errors import NotFoundError
from collocant.formats.entries import Entry
from collocant.storage.database import metadata

Query: TypeAlias = "sql.Select[*tuple[Any, ...]]"

IDENTITY = ("phrase", "translation", "type")  # No two entries of a glossary agree in all of these.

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
    columns = [entries.c[field] for field in ("id", *Entry._fields)]
    return sql.select(*columns).where(entries.c.glossary == name).order_by(entries.c.id)


def read_entries(connection: sql.Connection, name: str, is_visible: sql.ColumnElement[bool]) -> dict[int, Entry]:
    """A glossary's entries by id. One statement also checks `is_visible`, since sharing may end at any moment."""
    query = select_entries(name).where(sql.exists().where(glossaries.c.name == name, is_visible))
    return {row[0]: Entry._make(row[1:]) for row in connection.execute(query)}
