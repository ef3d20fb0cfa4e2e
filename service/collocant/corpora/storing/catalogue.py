"""Which corpora and documents there are, and which shards make up each corpus's current revision."""

import re
import shutil
import time
from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, NamedTuple, TypedDict, cast

import sqlalchemy as sql
from filelock import FileLock, Timeout

from collocant.corpora.storing.shards import Shard, Statistics, is_outdated, with_marks
from collocant.corpora.storing.tables import Tables, Version
from collocant.declarations.annotations import About
from collocant.errors import ConflictError, InvalidInputError, NotFoundError
from collocant.ranking.index import text_key
from collocant.storage.database import Database, changes, metadata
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
    sql.Column("generation", sql.Integer, nullable=False),
    sql.Column("purge", sql.Text, nullable=False),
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
_STATE = sql.select(corpora.c.id, corpora.c.generation, sql.exists().where(jobs.c.corpus == corpora.c.name, is_open))

DRAFT_PREFIX = "t"  # The id of a shard that tidying writes starts with it. Jobs leave such a folder alone meanwhile.


class State(NamedTuple):
    corpora: tuple[tuple[str, int, bool], ...]  # Each has its id and generation, and whether a job is at work on it.
    tables: int  # This counts the derived tables that have been announced.


class Replacement(NamedTuple):
    old: list[Shard]  # They are as they were when the new ones were made of them.
    new: list[Shard]


class OvertakenError(Exception):
    """A shard that was to be replaced is no longer there."""


class Corpus(NamedTuple):
    id: str  # The id names the folder, so a corpus made again under an old name shares nothing with the old one.
    name: str
    lang: str
    starter: bool
    revision: int
    shards: list[Shard]
    shared: bool  # Callers who may only read see a corpus only if it is shared.
    generation: int = 0  # It counts every change of `shards`. The revision counts only those that jobs make.
    # It changes when text leaves the shards or is analysed anew. A table that has another must go.
    purge: str = ""

    def statistics(self) -> dict[str, Statistics]:
        """Gives the counts of characters, sentences, words and pairs in each language."""
        totals: dict[str, Counter[str]] = {}
        for shard in self.shards:
            for lang, counts in shard["languages"].items():
                totals.setdefault(lang, Counter()).update(dict[str, Any](counts))
        return {lang: cast(Statistics, dict(counts)) for lang, counts in totals.items()}

    def size(self, lang: str) -> Statistics:
        sizes: list[Any] = [shard["languages"][lang] for shard in self.shards if lang in shard["languages"]]
        return cast(Statistics, {name: sum([size[name] for size in sizes]) for name in Statistics.__annotations__})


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
        self.tables = Tables(self.root / "tables")
        self.tidying_lock = data_dir / "tidying.lock"
        self._poll_changes, self._poll_corpora = map(
            database.poller, (changes.select(), _STATE.where(self._is_visible))
        )
        self._polled: tuple[object, State] = None, State((), 0)
        self._known: dict[tuple[Any, ...], Corpus] = {}

    def state(self) -> State:
        """Tells whether anything has changed. While nothing has, the cost does not grow with the number of corpora."""
        [counters], (before, state) = self._poll_changes(), self._polled
        if counters != before:
            self._polled = counters, (state := State(self._poll_corpora(), counters[1]))
        return state

    def announce_tables(self) -> None:
        """Makes every process look again for derived tables."""
        with self.database.write() as connection:
            connection.execute(changes.update().values(tables=changes.c.tables + 1))

    def folder(self, corpus: Corpus) -> Path:
        return self.root / corpus.id

    def all(self) -> list[Corpus]:
        """Lists the corpora, the user's own before the starters."""
        listed = sql.select(corpora.c.id, corpora.c.generation, corpora.c.shared).where(self._is_visible)
        with self.database.read() as connection:
            rows, known = connection.execute(listed.order_by("starter", "name")).all(), self._known
            # Only the rows that have changed are read whole, since their lists of shards are long.
            if changed := [row[0] for row in rows if tuple(row) not in known]:
                wanted = corpora.select().where(self._is_visible, corpora.c.id.in_(changed))
                known = known | {(it.id, it.generation, it.shared): Corpus(*it) for it in connection.execute(wanted)}
        if not all(tuple(row) in known for row in rows):  # One has changed again meanwhile.
            return self.all()
        self._known = current = {key: known[key] for key in map(tuple, rows)}
        return list(current.values())

    def get(self, name: str) -> Corpus:
        with self.database.read() as connection:
            wanted = corpora.select().where(self._is_visible, corpora.c.name == name)
            row = connection.execute(wanted).first() if NAME.match(name) else None
        return Corpus(*row) if row else named(self.all(), name)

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

    def clear_retired(self, *, is_tidier: bool = False) -> None:
        """Deletes every trace of purged text, also where a crash or a reader on Windows was in the way before.

        A corpus's folder that the catalogue merely does not know is left alone: it may be another catalogue's.
        """
        # In this order, a shard that is being written is either not listed, or at work, or published.
        listed = []
        with suppress(FileNotFoundError):  # Another process is deleting too.
            listed = [path for path in self.root.glob("*/*") if path.parent != self.root / "tables"]
        tables = {version.path for name in self.tables.names() for version in self.tables.versions(name)}
        spares_drafts = not is_tidier and self.is_being_tidied()
        has_job = {corpus_id: is_busy for corpus_id, _, is_busy in self.state().corpora}
        stored = self.all()
        shard_ids, purges = {shard["id"] for it in stored for shard in it.shards}, {it.id: it.purge for it in stored}
        for path in listed:
            if path.parent.name not in has_job:
                if path.name == _DELETED:
                    _erase(path.parent)
            elif spares_drafts and path.name.startswith(DRAFT_PREFIX):
                shard_ids.add(path.name)
            elif not has_job[path.parent.name] and path.name not in shard_ids:
                shutil.rmtree(path, ignore_errors=True)

        def is_wanted(version: Version) -> bool:
            if version.path not in tables:  # It may be of text that is newer than `stored`.
                return True
            if shard_ids.issuperset(version.origin["shards"]):
                return True
            if not (made_from := version.origin.get("purges")):
                return False
            return made_from.keys() <= purges.keys() if spares_drafts else made_from.items() <= purges.items()

        self.tables.keep(is_wanted)
        self._clear_uploads()
        self.database.scrub()

    def is_being_tidied(self) -> bool:
        with suppress(Timeout), FileLock(self.tidying_lock, timeout=0):
            return False
        return True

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

    def has_kin(self, corpus: Corpus, names: Collection[str], hashes: Collection[str]) -> bool:
        """Tells whether any document has one of the names, numbered or not, or a text with one of the hashes."""
        numbered = [documents.c.name.startswith(f"{name} (", autoescape=True) for name in names]
        is_kin = sql.or_(documents.c.name.in_(names), *numbered, *map(documents.c.digest.contains, hashes))
        with self.database.read() as connection:
            return bool(connection.scalar(sql.select(sql.exists().where(documents.c.corpus_id == corpus.id, is_kin))))

    def document_count(self, corpus: Corpus) -> int:
        with self.database.read() as connection:
            return connection.execute(
                sql.select(sql.func.count()).where(documents.c.corpus_id == corpus.id)
            ).scalar_one()

    def following(self, corpus: Corpus, replacements: Sequence[Replacement]) -> Corpus:
        """Gives the corpus's next generation. Marks that the old shards have had meanwhile go to the new ones."""
        shards, purge = list(corpus.shards), corpus.purge
        for old, new in replacements:
            seen = {shard["id"]: shard.get("removed", []) for shard in old}
            places = [place for place, shard in enumerate(shards) if shard["id"] in seen]
            if len(places) < len(old):
                raise OvertakenError
            current = [shards[place] for place in places]
            marks = {mark for it in current for mark in {*it.get("removed", [])}.difference(seen[it["id"]])}
            last = places[-1] + 1 if places else len(shards)
            shards[last:last] = self._marked(corpus, new, marks)
            shards = [shard for shard in shards if shard["id"] not in seen]
            if any(seen.values()) or any(map(is_outdated, old)):
                purge = new_id()
        return corpus._replace(generation=corpus.generation + 1, shards=shards, purge=purge)

    def _marked(self, corpus: Corpus, shards: list[Shard], marks: Collection[int]) -> list[Shard]:
        return [with_marks(it, self.folder(corpus) / it["id"], marks) for it in shards] if marks else shards

    def switch(self, corpus: Corpus, replacements: Sequence[Replacement], purge: str) -> None:
        """Puts tidied shards in place of others with the same text. Their tables have been made under `purge`."""
        with self.database.write() as connection:
            now = _current(connection, corpus)
            after = self.following(now, replacements)
            _save(connection, after._replace(purge=purge) if now.purge == corpus.purge else after)

    def publish(
        self,
        connection: sql.Connection,
        corpus: Corpus,
        replacement: Replacement,
        dropped: Collection[str],
        added: Sequence[DocumentRow],
    ) -> None:
        """Switches the corpus to its next revision. The dropped documents are marked, for tidying to purge."""
        now = _current(connection, corpus)
        shards = self._marked(now, now.shards, set(map(text_key, dropped)))
        after = self.following(now._replace(shards=shards), [replacement])
        _save(connection, after._replace(revision=now.revision + 1))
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


def _current(connection: sql.Connection, corpus: Corpus) -> Corpus:
    if not (row := connection.execute(corpora.select().where(corpora.c.id == corpus.id)).first()):
        raise OvertakenError
    return Corpus(*row)


def _save(connection: sql.Connection, corpus: Corpus) -> None:
    values = {name: getattr(corpus, name) for name in ("revision", "generation", "shards", "purge")}
    connection.execute(corpora.update().where(corpora.c.id == corpus.id).values(values))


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
