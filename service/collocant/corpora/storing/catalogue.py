"""Which corpora and documents there are, and which shards make up each corpus's current revision."""

import re
import shutil
import time
from collections import Counter
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, NamedTuple, TypedDict, cast

import sqlalchemy as sql

from collocant.corpora.storing.shards import Shard, Statistics
from collocant.corpora.storing.tables import keep_tables_of
from collocant.declarations.annotations import About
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

_ABANDONED_SECONDS = 600  # An upload's folder is written a moment before its job is queued.
NAME = re.compile(r"\w[\w.-]{0,63}\Z")
_DELETED = "deleted"  # This is a file that marks what is left of a deleted corpus's folder.
_DELETED_CORPUS = "(deleted)"  # A deleted corpus's jobs have this in place of its name.
SHARED_NAMES = sql.select(corpora.c.name).where(corpora.c.shared.is_(True))
_STATE = sql.select(corpora.c.id, corpora.c.revision, sql.exists().where(jobs.c.corpus == corpora.c.name, is_open))

State = tuple[tuple[str, int, bool], ...]  # Each row is a corpus's id and revision, and whether a job is at work on it.


class Corpus(NamedTuple):
    id: str  # The id names the folder, so a corpus made again under an old name shares nothing with the old one.
    name: str
    lang: str
    starter: bool
    revision: int
    shards: list[Shard]
    shared: bool  # Callers who may only read see a corpus only if it is shared.

    def statistics(self) -> dict[str, Statistics]:
        """Gives the counts of characters, sentences, words and pairs in each language."""
        totals: dict[str, Counter[str]] = {}
        for shard in self.shards:
            for lang, counts in shard["languages"].items():
                totals.setdefault(lang, Counter()).update(dict[str, Any](counts))
        return {lang: cast(Statistics, dict(counts)) for lang, counts in totals.items()}

    def size(self, lang: str) -> Statistics:
        return self.statistics().get(lang) or Statistics(characters=0, sentences=0, words=0, pairs=0)


class DocumentRow(TypedDict):
    name: str
    digest: Annotated[str, About("Equal for equal texts.")]
    words: int
    languages: list[str]


class Catalogue:
    def __init__(self, database: Database, data_dir: Path, *, shared_only: bool = False) -> None:
        self.database = database
        self._is_visible = corpora.c.shared.is_(True) if shared_only else sql.true()
        self.root = data_dir / "corpora"
        self.uploads = data_dir.absolute() / "uploads"  # It holds a folder for each job that has files to read.
        # This function tells quickly whether anything has changed.
        self.state: Callable[[], State] = database.poller(_STATE.where(self._is_visible))

    def folder(self, corpus: Corpus) -> Path:
        return self.root / corpus.id

    def all(self) -> list[Corpus]:
        """Lists the corpora, the user's own before the starters."""
        visible = corpora.select().where(self._is_visible).order_by("starter", "name")
        with self.database.read() as connection:
            return [Corpus(*row) for row in connection.execute(visible)]

    def get(self, name: str) -> Corpus:
        return named(self.all(), name)

    def create(self, name: str, lang: str, *, starter: bool = False, shared: bool = False) -> Corpus:
        if not NAME.match(name):
            raise InvalidInputError("A corpus's name is up to 64 letters, digits, dots, hyphens and underscores.")
        corpus = Corpus(new_id(), name, lang, starter, 0, [], shared=shared or starter)
        with self.database.write() as connection:
            for taken in connection.scalars(sql.select(corpora.c.name)).all():
                if taken.casefold() == name.casefold():
                    raise ConflictError(
                        f"There is already a corpus named {taken!r}. Add to it, or delete it.", "name_taken", name=taken
                    )
            connection.execute(corpora.insert().values(corpus._asdict()))
            if not starter:  # A starter's jobs tell whether it has been tried.
                connection.execute(jobs.update().where(jobs.c.corpus == name).values(corpus=_DELETED_CORPUS))
        return corpus

    def share(self, name: str, shared: bool) -> Corpus:
        corpus = self.get(name)
        with self.database.write() as connection:
            connection.execute(corpora.update().where(corpora.c.id == corpus.id).values(shared=shared))
        return corpus._replace(shared=shared)

    def delete(self, name: str) -> None:
        corpus = self.get(name)
        with self.database.write() as connection:
            connection.execute(jobs.update().where(jobs.c.corpus == name, is_open).values(state="cancelled"))
            connection.execute(corpora.delete().where(corpora.c.id == corpus.id))
            # A starter's download tells that it has been had, or why it failed, and holds nothing of the user's.
            is_private = sql.func.coalesce(jobs.c.request["ready"].as_string(), "") != name
            anonymous = jobs.update().values(corpus=_DELETED_CORPUS, request={}, report={}, error=None)
            connection.execute(anonymous.where(jobs.c.corpus == name, is_private))
            self.database.mark_for_scrubbing(connection)
        _erase(self.folder(corpus))
        self.clear_retired()

    def clear_retired(self) -> None:
        """Deletes every trace of removed text, also where a crash or a reader on Windows was in the way before.

        A corpus's folder that the catalogue merely does not know is left alone: it may be another catalogue's.
        """
        # In this order, a shard that is being built is either not listed, or its job is open, or it is published.
        listed = []
        with suppress(FileNotFoundError):  # Another process is deleting too.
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
        self._clear_uploads()
        self.database.scrub()

    def _clear_uploads(self) -> None:
        for folder in self.uploads.glob("*"):
            with self.database.read() as connection:
                is_needed = connection.scalar(sql.select(is_open).where(jobs.c.id == folder.name))
            with suppress(FileNotFoundError):  # Another process is deleting too.
                is_arriving = is_needed is None and time.time() - folder.stat().st_mtime < _ABANDONED_SECONDS
                if not (is_needed or is_arriving):
                    shutil.rmtree(folder, ignore_errors=True)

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
            f"Corpus {corpus.name!r} has no document {name[:200]!r}. List its documents to see their names.",
            "no_document",
            document=name[:200],
        )

    def document_count(self, corpus: Corpus) -> int:
        with self.database.read() as connection:
            return connection.execute(
                sql.select(sql.func.count()).where(documents.c.corpus_id == corpus.id)
            ).scalar_one()

    def publish(
        self,
        connection: sql.Connection,
        corpus: Corpus,
        shards: list[Shard],
        dropped: Collection[str],
        added: list[DocumentRow],
    ) -> None:
        """Switches the corpus to its next revision."""
        connection.execute(
            corpora.update().where(corpora.c.id == corpus.id).values(revision=corpus.revision + 1, shards=shards)
        )
        if dropped:
            is_gone = documents.c.corpus_id == corpus.id, documents.c.name == sql.bindparam("gone")
            connection.execute(documents.delete().where(*is_gone), [{"gone": name} for name in dropped])
        if added:
            connection.execute(documents.insert().values(corpus_id=corpus.id), [dict(row) for row in added])

    def forget_documents(self, connection: sql.Connection, corpus: Corpus, names: Collection[str]) -> None:
        """Takes the names of removed documents out of the corpus's finished jobs."""
        mention = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, names))})(?!\w)")

        def is_clean(entry: str | dict[str, str]) -> bool:
            return not any(map(mention.search, [entry] if isinstance(entry, str) else entry.values()))

        finished = sql.select(jobs.c.id, jobs.c.request, jobs.c.report, jobs.c.error)
        for job in connection.execute(finished.where(jobs.c.corpus == corpus.name, ~is_open)).all():
            cleaned = {
                "request": {key: value for key, value in job.request.items() if key == "ready"},
                "report": {
                    key: [*filter(is_clean, it)] if isinstance(it, list) else it for key, it in job.report.items()
                },
                "error": job.error if is_clean(job.error or "") else "It failed over a document that has been removed.",
            }
            if cleaned != {key: getattr(job, key) for key in cleaned}:
                connection.execute(jobs.update().where(jobs.c.id == job.id).values(cleaned))
        self.database.mark_for_scrubbing(connection)


def _erase(corpus_folder: Path) -> None:
    shutil.rmtree(corpus_folder, ignore_errors=True)
    with suppress(OSError):  # As a rule, the folder is gone.
        (corpus_folder / _DELETED).touch()


def named(known: Collection[Corpus], name: str) -> Corpus:
    for corpus in known:
        if corpus.name == name:
            return corpus
    names = ", ".join(corpus.name for corpus in list(known)[:30]) or "none yet"
    raise NotFoundError(
        f"There is no corpus named {name[:64]!r}. Stored corpora: {names}.", "no_corpus", corpus=name[:64]
    )
