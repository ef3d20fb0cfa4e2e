"""The terms that users have rejected."""

import sqlalchemy as sql
from alembic import op

revision = "rejected_terms"
down_revision = "sharing"


def upgrade() -> None:
    op.create_table(
        "rejected_terms",
        sql.Column("id", sql.Integer, primary_key=True),
        sql.Column("corpus_id", sql.Text, sql.ForeignKey("corpora.id", ondelete="CASCADE"), nullable=False),
        sql.Column("lang", sql.Text, nullable=False),
        sql.Column("term", sql.Text, nullable=False),
        sql.UniqueConstraint("corpus_id", "lang", "term", name="rejected_terms_identity"),
    )
