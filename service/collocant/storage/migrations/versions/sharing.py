"""Whether a corpus or a glossary is shared with callers who may only read."""

import sqlalchemy as sql
from alembic import op

revision = "sharing"
down_revision = "glossaries"


def upgrade() -> None:
    for table in ("corpora", "glossaries"):
        op.add_column(table, sql.Column("shared", sql.Boolean, nullable=False, server_default=sql.false()))
    op.execute("UPDATE corpora SET shared = starter")
