"""Counters that tell a process whether anything has changed, and what tidying does to each corpus."""

import sqlalchemy as sql
from alembic import op

revision = "changes"
down_revision = "statuses"


def upgrade() -> None:
    op.add_column("corpora", sql.Column("generation", sql.Integer, nullable=False, server_default="0"))
    op.add_column("corpora", sql.Column("purge", sql.Text, nullable=False, server_default=""))
    counters = (sql.Column(name, sql.BigInteger, nullable=False) for name in ("writes", "tables"))
    op.bulk_insert(op.create_table("changes", *counters), [{"writes": 0, "tables": 0}])
