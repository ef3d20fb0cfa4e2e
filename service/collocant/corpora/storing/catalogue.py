"""Which corpora and documents there are, and which shards make up each corpus's current revision."""

import re
import shutil
from collections import Counter
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypedDict

import sqlalchemy as sql

from collocant.corpora.storing.shards import Shard
from collocant.corpora.storing.tables import keep_tables_of
from collocant.errors import ConflictError, InvalidInputError, NotFoundError
from collocant.storage.database import Database, metadata
from collocant.storage.jobs import is_open, jobs, new_id

corpora = sql.Table(
    "corpora",
    metadata,
    sql.Column("id", sql.Text, primary_key=True),
    sql.Column("name", sql.Text, nullable=False, unique=True),
    sql.Column("lang", sql.Text, nullable=False),
    sql.Column("starter", sql.Boolean, nullable=False),
    sql.Column("revision", sql.Integer, nullable=False),
    sql.Column("shards", sql.JSON, nullable=False),
    sql.Column("shared", sql.Boolean, nullable=False),
)
documents = sql.Table(
    "documents",
    metadata,
    sql.Column("corpus_id", sql.Text, sql.ForeignKey("corpora.id", ondelete="CASCADE"), primary_key=True),
    sql.Column("name", sql.Text, primary_key=True),
    sql.Column("digest", sql.Text, nullable=False),
    sql.Column("words", sql.BigInteger, nullable=False),
    sql.Column("languages", sql.JSON, nullable=False),
)

NAME = re.compile(r"\w[\w.-]{0,63}\Z")
_DELETED = "deleted"  # a file that marks what is left of a deleted corpus's folder
_STATE = sql.select(corpora.c.id, corpora.c.revision, sql.exists().where(jobs.c.corpus == corpora.c.name, is_open))

State = tuple[tuple[str, int, bool], ...]  # each corpus's id and revision, and whether a job is at work on it


class Corpus(NamedTuple):
    id: str  # names its folder, so a corpus made again under an old name shares nothing with the old one
    name: str
    lang: str
    starter: bool
    revision: int
    shards: list[Shard]
    shared: bool  # with callers who may only read

    def statistics(self) -> dict[str, dict[str, Any]]:
        """By language."""
        totals: dict[str, Counter[str]] = {}
        for shard in self.shards:
            for lang, counts in shard["languages"].items():
                totals.setdefault(lang, Counter()).update(dict[str, Any](counts))
        return {lang: dict(counts) for lang, counts in totals.items()}


class DocumentRow(TypedDict):
    name: str
    digest: str
    words: int
    languages: list[str]


class Catalogue:
    def __init__(self, database: Database, data_dir: Path, *, shared_only: bool = False) -> None:
        self.database = database
        self._is_visible = corpora.c.shared.is_(True) if shared_only else sql.true()
        self.root = data_dir / "corpora"
        # Tells quickly whether anything has changed.
        self.state: Callable[[], State] = database.poller(_STATE.where(self._is_visible))

    def folder(self, corpus: Corpus) -> Path:
        return self.root / corpus.id

    def all(self) -> list[Corpus]:
        """The user's own first."""
        visible = corpora.select().where(self._is_visible).order_by("starter", "name")
        with self.database.read() as connection:
            return [Corpus(*row) for row in connection.execute(visible)]

    def get(self, name: str) -> Corpus:
        return named(self.all(), name)

    def create(self, name: str, lang: str, *, starter: bool = False) -> Corpus:
        if not NAME.match(name):
            raise InvalidInputError("A corpus's name is up to 64 letters, digits, dots, hyphens and underscores.")
        corpus = Corpus(new_id(), name, lang, starter, 0, [], shared=starter)
        with self.database.write() as connection:
            for taken in connection.scalars(sql.select(corpora.c.name)).all():
                if taken.casefold() == name.casefold():
                    raise ConflictError(f"There is already a corpus named {taken!r}. Add to it, or delete it.")
            connection.execute(corpora.insert().values(corpus._asdict()))
            if not starter:  # a starter's jobs tell whether it has been tried
                connection.execute(jobs.update().where(jobs.c.corpus == name).values(corpus=f"{name} (deleted)"))
        return corpus

    def delete(self, name: str) -> None:
        corpus = self.get(name)
        with self.database.write() as connection:
            connection.execute(jobs.update().where(jobs.c.corpus == name, is_open).values(state="cancelled"))
            connection.execute(corpora.delete().where(corpora.c.id == corpus.id))
        _erase(self.folder(corpus))
        self.clear_retired()

    def clear_retired(self) -> None:
        """Deletes the tables of retired shards, and whatever a crash or a reader on Windows kept from being deleted.

        A corpus's folder that the catalogue merely does not know is left alone: it may be another catalogue's.
        """
        # In this order, a shard that is being built is either not listed, or its job is open, or it is published.
        listed = []
        with suppress(FileNotFoundError):  # another process is deleting too
            listed = list(self.root.glob("*/*"))
        has_job = {corpus_id: is_busy for corpus_id, _, is_busy in self.state()}
        shard_ids = {shard["id"] for corpus in self.all() for shard in corpus.shards}
        for path in listed:
            if path.parent.name not in has_job:
                if path.name == _DELETED:
                    _erase(path.parent)
            elif not has_job[path.parent.name] and path.name not in shard_ids:
                shutil.rmtree(path, ignore_errors=True)
        keep_tables_of(shard_ids, self.root)

    def documents(
        self, corpus: Corpus, *, name: str | None = None, limit: int | None = None, offset: int = 0
    ) -> list[DocumentRow]:
        wanted = sql.select(*(documents.c[column] for column in DocumentRow.__annotations__))
        wanted = wanted.where(
            documents.c.corpus_id == corpus.id, sql.true() if name is None else documents.c.name == name
        )
        with self.database.read() as connection:
            rows = connection.execute(wanted.order_by("name").limit(limit).offset(offset))
            return [DocumentRow(name=r.name, digest=r.digest, words=r.words, languages=r.languages) for r in rows]

    def document(self, corpus: Corpus, name: str) -> DocumentRow:
        if "\0" not in name and (found := self.documents(corpus, name=name)):
            return found[0]
        raise NotFoundError(
            f"Corpus {corpus.name!r} has no document {name[:200]!r}. List its documents to see their names."
        )

    def document_count(self, corpus: Corpus) -> int:
        with self.database.read() as connection:
            return connection.execute(
                sql.select(sql.func.count()).where(documents.c.corpus_id == corpus.id)
            ).scalar_one()


def _erase(corpus_folder: Path) -> None:
    shutil.rmtree(corpus_folder, ignore_errors=True)
    with suppress(OSError):  # as a rule, the folder is gone
        (corpus_folder / _DELETED).touch()


def named(known: Collection[Corpus], name: str) -> Corpus:
    for corpus in known:
        if corpus.name == name:
            return corpus
    names = ", ".join(corpus.name for corpus in list(known)[:30]) or "none yet"
    raise NotFoundError(f"There is no corpus named {name[:64]!r}. Stored corpora: {names}.")


def publish(
    connection: sql.Connection, corpus: Corpus, shards: list[Shard], dropped: Collection[str], added: list[DocumentRow]
) -> None:
    """Switches the corpus to its next revision."""
    connection.execute(
        corpora.update().where(corpora.c.id == corpus.id).values(revision=corpus.revision + 1, shards=shards)
    )
    if dropped:
        one = documents.delete().where(documents.c.corpus_id == corpus.id, documents.c.name == sql.bindparam("gone"))
        connection.execute(one, [{"gone": name} for name in dropped])
    if added:
        connection.execute(documents.insert().values(corpus_id=corpus.id), [dict(row) for row in added])
