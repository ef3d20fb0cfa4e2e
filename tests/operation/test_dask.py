"""Builds on a real Dask scheduler with two worker processes."""

import subprocess
import sys
from contextlib import ExitStack

import pytest
from distributed import Client

from collocant import Collocant
from collocant.corpora.reading.layers import MERGED
from collocant.settings import Settings
from tests.operation.support import documents, prose, stray_folders, until
from tests.servers.process import PATIENCE, free_port, listening

MANY = documents(5)
DASK = [sys.executable, "-m", "dask"]
ON_LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture
def scheduler(tmp_path):
    port = free_port()
    with listening([*DASK, "scheduler", *ON_LOOPBACK, "--port", str(port)], port, tmp_path / "scheduler.log"):
        yield f"tcp://127.0.0.1:{port}"


@pytest.fixture
def workers(scheduler, tmp_path):
    command = [*DASK, "worker", scheduler, *ON_LOOPBACK, "--nthreads=1", "--no-nanny", f"--local-directory={tmp_path}"]
    with ExitStack() as stack:
        processes = [stack.enter_context(subprocess.Popen(command)) for _ in range(2)]
        for process in processes:
            stack.callback(process.kill)
        with Client(scheduler, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=PATIENCE)
        yield processes


def queued(folder, **settings):
    service = Collocant(Settings(data_dir=folder, **settings))
    service.corpora.ensure("own", "en")
    return service, service.corpora.add_documents("own", MANY)


def built(folder, on_progress=float, **settings):
    """The content of every file of the corpus."""
    service, job = queued(folder, **settings)
    job = service.finish(job, on_progress)
    assert job.state == "done", job.error
    return {path.name: path.read_bytes() for path in folder.glob("corpora/*/*/*")}


@pytest.mark.long
def test_a_cluster_builds_the_same_files_also_when_a_worker_is_killed(scheduler, workers, tmp_path):
    local = built(tmp_path / "local", build_processes=1)
    assert len(local) > len(MANY)
    assert built(tmp_path / "whole", dask_address=scheduler) == local
    assert built(tmp_path / "hurt", lambda progress: progress and workers[0].kill(), dask_address=scheduler) == local
    assert workers[0].wait(PATIENCE) < 0


@pytest.mark.long
def test_a_cluster_indexes_and_merges_as_one_process_does(scheduler, workers, tmp_path, monkeypatch):
    def merged(folder, **settings):
        service = Collocant(Settings(data_dir=folder, **settings))
        for seed, name in enumerate(["one", "other"]):
            service.corpora.ensure(name, "en")
            service.finish(service.corpora.add_documents(name, [{"name": "a", "text": prose(seed, 1000)}]))
        [version] = service.library.tables.versions(MERGED)
        return {name: getattr(it, "codes", it).tobytes() for name, it in version.columns.items()}

    monkeypatch.setattr("collocant.corpora.storing.workspace._ROWS_AT_ONCE", 2000)
    with Client(scheduler, set_as_default=False) as client:
        assert merged(tmp_path / "cluster", dask_address=scheduler) == merged(tmp_path / "local")
        kinds = client.run_on_scheduler(lambda dask_scheduler: list(dask_scheduler.task_prefixes))
    assert {"process", "file_of", "sorted_block"} <= set(kinds)


@pytest.mark.long
def test_a_build_that_waits_for_workers_can_be_cancelled(scheduler, tmp_path):
    service, job = queued(tmp_path / "data", dask_address=scheduler)
    with Client(scheduler, set_as_default=False) as client:

        def tasks():
            return client.run_on_scheduler(lambda dask_scheduler: len(dask_scheduler.tasks))

        assert service.finish(job, lambda _: tasks() and service.corpora.jobs.cancel(job.id)).state == "cancelled"
        until(lambda: not tasks() and not stray_folders(service))


def test_a_missing_scheduler_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr("collocant.corpora.storing.executors._CONNECT_SECONDS", 0.2)
    service, job = queued(tmp_path, dask_address=f"tcp://127.0.0.1:{free_port()}")
    assert "COLLOCANT_DASK_ADDRESS" in service.finish(job).error
