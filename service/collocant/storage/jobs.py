"""Background jobs as rows in the catalogue. A runner leases a job, so one that a crash leaves behind starts again."""

import time
import uuid
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args

import sqlalchemy as sql

from collocant.errors import ConflictError, NotFoundError
from collocant.settings import Settings
from collocant.storage.database import Database, metadata

jobs = sql.Table(
    "jobs",
    metadata,
    sql.Column("number", sql.Integer, primary_key=True),
    sql.Column("id", sql.Text, nullable=False, unique=True),
    sql.Column("corpus", sql.Text, nullable=False),
    sql.Column("request", sql.JSON, nullable=False),
    # Nobody waits for a background job, so such jobs run in a thread of their own.
    sql.Column("background", sql.Boolean, nullable=False),
    sql.Column("state", sql.Text, nullable=False, index=True),
    sql.Column("progress", sql.Float, nullable=False),
    sql.Column("error", sql.Text),
    sql.Column("report", sql.JSON, nullable=False),
    sql.Column("attempts", sql.Integer, nullable=False),
    sql.Column("owner", sql.Text),
    sql.Column("leased_until", sql.Double, nullable=False),
)

JobState = Literal["queued", "running", "done", "failed", "cancelled"]
STATES = get_args(JobState)
OPEN_STATES = STATES[:2]
is_open = jobs.c.state.in_(OPEN_STATES)

EXPORT = ""  # This stands for the corpus of a job that changes none, and writes a file instead.

_MOST_ATTEMPTS = 3  # A job that takes its runner down every time must not do so for ever.


class Job(NamedTuple):
    id: str
    corpus: str
    request: dict[str, Any]
    background: bool
    state: JobState
    progress: float
    error: str | None
    report: dict[str, Any]


class LostJobError(Exception):
    """The job was cancelled, or its lease went to another runner."""


_JOBS = sql.select(*(jobs.c[name] for name in Job._fields))


def exports_folder(settings: Settings) -> Path:
    """Gives the folder that holds each export's file under its job's id."""
    return settings.data_dir / "exports"


def new_id() -> str:
    return uuid.uuid4().hex


class Jobs:
    """Shows the queue to one process, which is the owner of the jobs that it claims.

    With `visible_corpora`, a query for names, it shows only those corpora's jobs, and of them only the progress.
    """

    def __init__(
        self, database: Database, lease_seconds: float, visible_corpora: sql.Select[Any] | None = None
    ) -> None:
        self._database = database
        self._owner = new_id()
        self._is_restricted = visible_corpora is not None
        self._is_visible = sql.true() if visible_corpora is None else jobs.c.corpus.in_(visible_corpora)
        self._visible = _JOBS.where(self._is_visible)
        self.lease_seconds = lease_seconds

    def submit(
        self, corpus: str, request: dict[str, Any], *, job_id: str = "", background: bool = False, keep: bool = False
    ) -> Job:
        """Queues a job. With `keep`, other runners leave the job alone for as long as this one renews its lease."""
        job = Job(job_id or new_id(), corpus, request, background, "queued", 0.0, None, {})
        lease = self._lease() if keep else {"leased_until": 0}
        with self._database.write() as connection:
            connection.execute(jobs.insert().values(**job._asdict(), attempts=0, **lease))
        return job

    def get(self, job_id: str) -> Job:
        with self._database.read() as connection:
            if job_id.isalnum() and (row := connection.execute(self._visible.where(jobs.c.id == job_id)).first()):
                return self._shown(Job(*row))
        raise NotFoundError("There is no such job. `GET /jobs` lists them.")

    def page(self, corpus: str | None, limit: int, offset: int) -> tuple[list[Job], int]:
        """Gives some jobs, the newest first, and how many there are."""
        wanted = self._visible.where(jobs.c.corpus == corpus) if corpus else self._visible
        with self._database.read() as connection:
            rows = connection.execute(wanted.order_by(jobs.c.number.desc()).limit(limit).offset(offset)).all()
            total = connection.execute(sql.select(sql.func.count()).select_from(wanted.subquery())).scalar_one()
        return [self._shown(Job(*row)) for row in rows], total

    def _shown(self, job: Job) -> Job:
        """Hides a job's details from readers, since they may name files that never went in and so are not shared."""
        if not self._is_restricted:
            return job
        counts = {name: value for name, value in job.report.items() if isinstance(value, int)}
        return job._replace(request={}, error=job.error and "It failed. A key that may write shows why.", report=counts)

    def counts(self) -> dict[str, int]:
        """Counts the jobs in each state."""
        with self._database.read() as connection:
            rows = connection.execute(
                sql.select(jobs.c.state, sql.func.count()).where(self._is_visible).group_by(jobs.c.state)
            )
            return dict.fromkeys(STATES, 0) | dict(rows.all())

    def unfinished(self) -> list[Job]:
        with self._database.read() as connection:
            rows = connection.execute(self._visible.where(is_open).order_by(jobs.c.number))
            return [self._shown(Job(*row)) for row in rows]

    def cancel(self, job_id: str) -> Job:
        self.get(job_id)
        with self._database.write() as connection:
            connection.execute(jobs.update().where(jobs.c.id == job_id, is_open).values(state="cancelled"))
        job = self.get(job_id)
        if job.state != "cancelled":
            raise ConflictError(f"The job has already ended: it is {job.state}.")
        return job

    def claim(self, *which: sql.ColumnElement[bool]) -> Job | None:
        """Leases the oldest free job that meets the conditions. A corpus's jobs run one at a time, in order."""
        firsts = sql.select(sql.func.min(jobs.c.number)).where(is_open).group_by(jobs.c.corpus).correlate(None)
        kept = (jobs.c.owner == self._owner) & (jobs.c.state == "queued")
        free = _JOBS.where(jobs.c.number.in_(firsts), (jobs.c.leased_until < time.time()) | kept, *which)
        with self._database.read() as connection:
            if not connection.execute(free).first():
                return None
        with self._database.write() as connection:
            error = f"The job's processes died {_MOST_ATTEMPTS} times, perhaps for want of memory. Nothing was changed."
            hopeless = is_open, jobs.c.leased_until < time.time(), jobs.c.attempts >= _MOST_ATTEMPTS
            connection.execute(jobs.update().where(*hopeless).values(state="failed", error=error))
            if not (row := connection.execute(free.order_by(jobs.c.number)).first()):
                return None
            start = {"state": "running", "progress": 0, "attempts": jobs.c.attempts + 1, **self._lease()}
            connection.execute(jobs.update().where(jobs.c.id == row.id).values(start))
        return Job(*row)

    def renew(self, *job_ids: str) -> None:
        self._update_own(jobs.c.id.in_(job_ids), **self._lease())

    def release(self, *job_ids: str) -> None:
        """Hands jobs back, for the next runner to start at once."""
        self._update_own(jobs.c.id.in_(job_ids), state="queued", owner=None, leased_until=0, attempts=0, progress=0)

    def retry(self, job_id: str) -> None:
        """Hands a job back as `release` does, but the attempt counts."""
        self._update_own(jobs.c.id == job_id, state="queued", owner=None, leased_until=0, progress=0)

    def fail(self, job_id: str, error: str) -> None:
        self._update_own(jobs.c.id == job_id, state="failed", error=error.replace("\0", "\ufffd"))

    def advance(self, job_id: str, progress: float) -> None:
        """Records progress from 0 to 1, and raises if the job should stop. Call it outside any transaction."""
        if not self._update_own(jobs.c.id == job_id, progress=progress):
            raise LostJobError

    def finish_export(self, job_id: str) -> None:
        self._update_own(jobs.c.id == job_id, state="done", progress=1.0)

    def finish(self, connection: sql.Connection, job_id: str, report: dict[str, Any]) -> None:
        """Marks a job done. Call it in the transaction that publishes the work, so a lost job publishes nothing."""
        done = self._own(jobs.c.id == job_id).values(state="done", progress=1.0, report=report)
        if not connection.execute(done).rowcount:
            raise LostJobError

    def _lease(self) -> dict[str, Any]:
        return {"owner": self._owner, "leased_until": time.time() + self.lease_seconds}

    def _own(self, which: sql.ColumnElement[bool]) -> sql.Update:
        return jobs.update().where(which, is_open, jobs.c.owner == self._owner)

    def _update_own(self, which: sql.ColumnElement[bool], **values: Any) -> int:
        with self._database.write() as connection:
            return connection.execute(self._own(which).values(values)).rowcount
