"""Whether a corpus or a glossary is shared with callers who may only read."""

import sqlalchemy as sql
from alembic import op

revision = "sharing"
down_revision = "glossaries"

corpora = sql.table(
    "corpora", sql.column("name"), sql.column("starter", sql.Boolean), sql.column("shared", sql.Boolean)
)
jobs = sql.table(
    "jobs", sql.column("corpus"), sql.column("request", sql.JSON), sql.column("report", sql.JSON), sql.column("error")
)


def upgrade() -> None:
    for table in ("corpora", "glossaries"):
        op.add_column(table, sql.Column("shared", sql.Boolean, nullable=False, server_default=sql.false()))
    _share_public_text()
    # The names of deleted corpora, and of their documents, were left in their jobs.
    is_private = sql.func.coalesce(jobs.c.request["ready"].as_string(), "") != jobs.c.corpus
    anonymous = jobs.update().values(corpus="(deleted)", request={}, report={}, error=None)
    op.execute(anonymous.where(jobs.c.corpus.not_in(sql.select(corpora.c.name)), is_private))


def _share_public_text() -> None:
    """Shares the corpora that were downloaded, unless the user has added documents to them."""

    def has_job_with(*keys: str) -> sql.Exists:
        has_key = (jobs.c.request[key].as_string().is_not(None) for key in keys)
        return sql.exists().where(jobs.c.corpus == corpora.c.name, sql.or_(*has_key))

    is_public = (corpora.c.starter | has_job_with("ready")) & ~has_job_with("files", "documents")
    op.execute(corpora.update().where(is_public).values(shared=True))
