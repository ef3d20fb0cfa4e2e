"""The terms that a user has rejected. They are kept with their corpus, and go when it does."""

import sqlalchemy as sql

from collocant.corpora.storing.catalogue import Corpus, corpora
from collocant.storage.database import Database, metadata

rejections = sql.Table(
    "rejected_terms",
    metadata,
    sql.Column("id", sql.Integer, primary_key=True),
    sql.Column("corpus_id", sql.Text, sql.ForeignKey("corpora.id", ondelete="CASCADE"), nullable=False),
    sql.Column("lang", sql.Text, nullable=False),
    sql.Column("term", sql.Text, nullable=False),
    sql.UniqueConstraint("corpus_id", "lang", "term", name="rejected_terms_identity"),
)


class Rejections:
    """Holds those of one corpus in one language."""

    def __init__(self, database: Database, corpus: Corpus, lang: str) -> None:
        self._database, self._corpus, self._own = database, corpus, {"corpus_id": corpus.id, "lang": lang}

    def all(self) -> list[str]:
        """Gives the newest first."""
        query = sql.select(rejections.c.term).filter_by(**self._own).order_by(rejections.c.id.desc())
        with self._database.read() as connection:
            return list(connection.scalars(query))

    def add(self, term: str) -> None:
        with self._database.write() as connection:
            connection.execute(rejections.delete().filter_by(term=term, **self._own))
            if connection.scalar(sql.select(corpora.c.id).filter_by(id=self._corpus.id)):  # It may just have gone.
                connection.execute(rejections.insert().values(term=term, **self._own))

    def remove(self, terms: list[str]) -> None:
        with self._database.write() as connection:
            connection.execute(rejections.delete().filter_by(**self._own).where(rejections.c.term.in_(terms)))
