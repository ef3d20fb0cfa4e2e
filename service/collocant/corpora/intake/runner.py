"""Taking jobs from the queue and running them."""

import errno
import logging
import shutil
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from pathlib import Path

import sqlalchemy as sql

from collocant.corpora.intake.store import Corpora
from collocant.corpora.intake.tasks import run_job
from collocant.corpora.intake.tidying import Tidier
from collocant.corpora.intake.upkeep import Upkeep
from collocant.corpora.reading.library import Library
from collocant.corpora.storing.catalogue import OvertakenError
from collocant.errors import CollocantError
from collocant.parsing.parsers import Parsers
from collocant.settings import MEGABYTE, Settings
from collocant.storage.database import OutageError
from collocant.storage.files import atomic_write
from collocant.storage.jobs import EXPORT, OPEN_STATES, Job, Jobs, LostJobError, exports_folder, jobs

log = logging.getLogger(__name__)

_POLL_SECONDS = 0.1
_UPKEEP_SECONDS = 3.0
_TIDYING_SECONDS = 1.0
_TABLES_AT_ONCE = 3  # A table that takes minutes must not hold up the others.
_EAGER_SECONDS = 1.0
_STOP_SECONDS = 5.0
_LEAST_ROOM = MEGABYTE
_EXPORT_SECONDS = 24 * 3600

Export = Callable[[Job, Jobs, Path], None]


class Runner:
    """`export` writes the file of a job that changes no corpus. A runner without it leaves those jobs to others."""

    def __init__(self, settings: Settings, parsers: Parsers, corpora: Corpora, export: Export | None = None) -> None:
        self._settings, self._parsers, self._corpora, self._export = settings, parsers, corpora, export
        self._leased: set[str] = set()
        self._stopping = threading.Event()
        self.job_ended = threading.Event()
        self._is_server = False
        self._threads: list[threading.Thread] = []

    def start(self) -> None:
        """Runs every corpus's jobs in the background, and looks after the starter corpora."""
        self._is_server = True
        upkeep = Upkeep(self._settings, self._parsers, self._corpora)
        upkeep.queue_starters()  # one that is already queued is seen before it can fail, and so is not tried twice
        self._repeat(self._renew, self._corpora.jobs.lease_seconds / 4)
        self._repeat(upkeep.run, _UPKEEP_SECONDS)
        is_small = jobs.c.request["small"].as_boolean()
        self._repeat(
            lambda: self._drain(~jobs.c.background, jobs.c.corpus != EXPORT, is_small.is_(None)), _POLL_SECONDS
        )
        self._repeat(lambda: self._drain_eagerly(is_small.is_not(None)), _POLL_SECONDS)
        catalogue = self._corpora.catalogue
        tidier = Tidier(self._settings, self._parsers, catalogue, Library(self._settings, catalogue), standing=True)
        self._after_changes(tidier.run, _TIDYING_SECONDS)
        self._after_changes(tidier.merge_what_is_new, _TIDYING_SECONDS)
        for _ in range(_TABLES_AT_ONCE):
            self._repeat(tidier.fill_orders, _POLL_SECONDS)
        self._repeat(lambda: self._drain(jobs.c.background.is_(True)), _POLL_SECONDS * 5)
        self._repeat(self._delete_old_exports, _UPKEEP_SECONDS)
        if self._export:  # An export may take hours, so it has a lane of its own.
            self._repeat(lambda: self._drain(jobs.c.corpus == EXPORT), _POLL_SECONDS * 5)

    def start_for(self, job: Job) -> None:
        """Runs one job in the background, after any that its corpus has waiting."""
        self._leased.add(job.id)
        its_number = sql.select(jobs.c.number).where(jobs.c.id == job.id).correlate(None).scalar_subquery()
        self._repeat(self._renew, self._corpora.jobs.lease_seconds / 4)
        self._repeat(lambda: self._drain(jobs.c.corpus == job.corpus, jobs.c.number <= its_number), _POLL_SECONDS)

    def stop(self) -> None:
        """Hands the jobs under way back to the queue, and gives them a moment to clear their files away."""
        self._stopping.set()
        self._corpora.jobs.release(*self._leased.copy())
        deadline = time.monotonic() + _STOP_SECONDS
        for thread in self._threads:
            thread.join(max(deadline - time.monotonic(), 0))
        with suppress(OutageError, OSError):  # A cancelled build may still be waiting for its last batches.
            self._corpora.catalogue.clear_retired()

    def _repeat(self, step: Callable[[], object], seconds: float) -> None:
        def loop() -> None:
            while not self._stopping.is_set():
                try:
                    step()
                except (OutageError, OSError) as error:  # the database or the disk may be back in a moment
                    log.error("The job runner must wait: %s", error)
                    self._stopping.wait(1)
                except Exception:
                    log.exception("The job runner failed, and will try again.")
                    self._stopping.wait(1)
                self._stopping.wait(seconds)

        self._threads.append(threading.Thread(target=loop, daemon=True))
        self._threads[-1].start()

    def _after_changes(self, step: Callable[[], bool], seconds: float) -> None:
        """Repeats a step until it has once run to its end since any corpus last changed."""
        done: object = None

        def step_if_due() -> None:
            nonlocal done
            if (now := [corpus[:2] for corpus in self._corpora.catalogue.state().corpora]) != done:
                try:
                    done = now if step() else None
                except Exception:
                    self._stopping.wait(_UPKEEP_SECONDS * 10)  # A long step must not fail over and over without a rest.
                    raise

        self._repeat(step_if_due, seconds)

    def _drain_eagerly(self, *which: sql.ColumnElement[bool]) -> None:
        """Looks out for the next job for a moment, since a caller who sends many small ones may wait for each."""
        until = 0.0
        while (has_run := self._drain(*which)) or time.monotonic() < until:
            until = time.monotonic() + _EAGER_SECONDS if has_run else until
            time.sleep(_POLL_SECONDS / 10)

    def _renew(self) -> None:
        if leased := self._leased.copy():
            self._corpora.jobs.renew(*leased)

    def _drain(self, *which: sql.ColumnElement[bool]) -> bool:
        """Tells whether there was any job."""
        has_run = False
        while not (self._stopping.is_set() or self._waits_for_room()) and (job := self._corpora.jobs.claim(*which)):
            self._leased.add(job.id)
            try:
                if self._stopping.is_set():  # It was claimed too late for `stop` to hand it back.
                    self._corpora.jobs.release(job.id)
                else:
                    self._run(job)
            finally:
                self._leased.discard(job.id)
                self.job_ended.set()
            has_run = True
        return has_run

    def _write_export(self, job: Job, export: Export) -> None:
        (folder := exports_folder(self._settings)).mkdir(exist_ok=True)
        with atomic_write(folder / job.id) as draft:
            export(job, self._corpora.jobs, draft)
        self._corpora.jobs.finish_export(job.id)

    def _delete_old_exports(self) -> None:
        for path in exports_folder(self._settings).glob("*"):
            with suppress(FileNotFoundError):  # A draft may have been renamed meanwhile.
                if path.stat().st_mtime < time.time() - _EXPORT_SECONDS:
                    path.unlink()

    def _waits_for_room(self) -> bool:
        """An accepted job outlasts a disk that something else has filled. A command fails at once instead."""
        return self._is_server and shutil.disk_usage(self._settings.data_dir).free < _LEAST_ROOM

    def _run(self, job: Job) -> None:
        queue, started = self._corpora.jobs, time.monotonic()
        log.info("job", extra={"fields": {"job": job.id, "state": "running"}})
        try:
            if job.corpus == EXPORT and self._export:
                self._write_export(job, self._export)
            else:
                run_job(job, self._settings, self._parsers, self._corpora.catalogue, queue)
        except LostJobError:
            pass
        except (BrokenExecutor, OutageError, OvertakenError):  # none is the job's own fault
            queue.retry(job.id)
        except Exception as error:
            # Once the runner is stopping, Python may be shutting down under the job, which is no fault of the job's.
            if self._stopping.is_set() or (isinstance(error, OSError) and self._waits_for_room()):
                queue.release(job.id)
            elif queue.get(job.id).state in OPEN_STATES:  # Deleting a corpus pulls the files from under its build.
                queue.fail(job.id, _explain(error))
        state = queue.get(job.id).state
        log.info("job", extra={"fields": {"job": job.id, "state": state, "seconds": round(time.monotonic() - started)}})
        if state not in OPEN_STATES:  # or else whoever runs it next needs the upload
            shutil.rmtree(self._corpora.uploads / job.id, ignore_errors=True)


def _explain(error: Exception) -> str:
    if isinstance(error, CollocantError):
        return str(error)
    if isinstance(error, OSError):
        cause = "The disk is full" if error.errno == errno.ENOSPC else f"A file failed: {error.strerror}"
        return f"{cause}. The corpus is as it was; mend that and send the documents again."
    log.error("A job failed.", exc_info=error)
    return f"A fault in the service ({type(error).__name__}); its log has the details. The corpus is as it was."
