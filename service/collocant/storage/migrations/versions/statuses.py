"""The status of a glossary's entry, and a record of which entries changed lately."""

import sqlalchemy as sql
from alembic import op

revision = "statuses"
down_revision = "rejected_terms"


def upgrade() -> None:
    op.add_column("glossary_entries", sql.Column("status", sql.Text, nullable=False, server_default="admitted"))
    op.create_table(
        "glossary_changes",
        sql.Column("id", sql.Integer, primary_key=True),
        sql.Column("glossary", sql.Text, sql.ForeignKey("glossaries.name", ondelete="CASCADE"), nullable=False),
        sql.Column("after", sql.Text, nullable=False),
        sql.Column("entries", sql.JSON, nullable=False),
    )
