"""Builds cut short in every way: the earlier revision answers, the job resumes, and nothing is left behind."""

import os
import signal
import subprocess
import sys

import pytest

from collocant import Collocant
from collocant.corpora.intake.runner import Runner
from collocant.storage.jobs import Jobs
from tests.operation.support import (
    documents,
    family,
    in_mid_build,
    is_gone,
    job_runner,
    stored_files,
    stray_folders,
    until,
)
from tests.servers.gunicorn import gunicorn
from tests.servers.process import PATIENCE
from tests.texts import DOCUMENTS, frequencies

MANY = documents(6)
BUILDING = {"job_lease_seconds": 3, "build_processes": 2}


@pytest.fixture
def service(settings):
    """Shares its data folder with the servers and commands that a test starts."""
    service = Collocant(settings)
    service.corpora.ensure("own", "en")
    service.finish(service.corpora.add_documents("own", DOCUMENTS))
    return service


def arguments(service):
    return frequencies(service.collocates("argument", corpus="own"))


def start_build(server, data_dir):
    before = stored_files(data_dir)
    job = server.post("/corpora/own/documents", {"documents": MANY}).json()
    in_mid_build(data_dir, before)
    return job


def assert_built_once(service):
    assert service.corpora.describe("own")["documents"] == len(DOCUMENTS + MANY)
    assert arguments(service)["modest argument"] == sum(it["text"].count("modest argument") for it in MANY)
    until(lambda: not stray_folders(service))


@pytest.mark.long
def test_a_build_outlives_its_runner_and_then_the_whole_service(service, tmp_path):
    data_dir, earlier = service.settings.data_dir, arguments(service)
    with gunicorn(tmp_path, workers=1, **BUILDING) as server:
        job = start_build(server, data_dir)
        builders = family(job_runner(server))
        builders[0].kill()
        until(lambda: all(map(is_gone, builders)))
        assert frequencies(server.get("/collocates", word="argument", corpus="own").json()) == earlier
        in_mid_build(data_dir, stored_files(data_dir))
        for process in family(server.process):
            process.kill()
    assert arguments(service) == earlier
    with gunicorn(tmp_path, workers=1, **BUILDING) as server:
        assert server.wait(job)["state"] == "done"
        assert_built_once(service)


@pytest.mark.long
def test_a_build_outlives_a_parsing_process_and_can_be_cancelled(service, tmp_path):
    data_dir, earlier = service.settings.data_dir, arguments(service)
    with gunicorn(tmp_path, workers=1, **BUILDING) as server:
        job = start_build(server, data_dir)
        runner, *helpers = family(job_runner(server))
        next(it for it in helpers if "--multiprocessing-fork" in it.cmdline()).kill()
        until(lambda: "queued" in server.log.read_text())
        in_mid_build(data_dir, stored_files(data_dir))
        assert service.corpora.jobs.cancel(job["id"]).state == "cancelled"
        until(lambda: not stray_folders(service))
        assert arguments(service) == earlier
        assert not is_gone(runner)

        everyone = family(server.process)
        server.process.kill()
        until(lambda: all(map(is_gone, everyone)))


def is_importing(process):
    return "--multiprocessing-fork" in process.cmdline() and sum(process.cpu_times()[:2]) > 0.05


@pytest.fixture
def adding(service, tmp_path, request):
    """Gives `collocant corpus add` and its processes, in mid-build or while its first parsing process starts."""
    (tmp_path / "texts").mkdir()
    for document in MANY:
        (tmp_path / "texts" / document["name"]).write_text(document["text"])
    settings = BUILDING | {"data_dir": service.settings.data_dir}
    before = stored_files(service.settings.data_dir)
    with subprocess.Popen(
        [sys.executable, "-m", "collocant", "corpus", "add", "own", tmp_path / "texts"],
        env=os.environ | {f"COLLOCANT_{name.upper()}": str(value) for name, value in settings.items()},
        stderr=subprocess.PIPE,
        process_group=0,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a shell's background jobs ignore it
    ) as command:
        try:
            if getattr(request, "param", None) == "starting":
                until(lambda: any(map(is_importing, family(command)[1:])))
            else:
                in_mid_build(service.settings.data_dir, before)
            yield command, family(command)
        finally:
            command.kill()


@pytest.mark.long
def test_a_killed_command_leaves_its_job_to_the_next_runner(service, adding):
    (command, processes), earlier = adding, arguments(service)
    command.kill()
    until(lambda: all(map(is_gone, processes)))
    assert arguments(service) == earlier
    [job] = service.corpora.jobs.unfinished()
    assert service.finish(job).state == "done"
    assert_built_once(service)


@pytest.mark.long
@pytest.mark.parametrize("adding", ["starting", "in mid-build"], indirect=True)
def test_ctrl_c_cancels_a_command_quietly(service, adding):
    (command, processes), earlier = adding, arguments(service)
    os.killpg(command.pid, signal.SIGINT)
    assert command.communicate(timeout=PATIENCE)[1].strip() == b"Aborted!"
    until(lambda: all(map(is_gone, processes)))
    assert service.corpora.jobs.counts()["cancelled"] == 1
    assert (arguments(service), stray_folders(service)) == (earlier, set())


def test_a_job_that_fails_while_its_runner_stops_goes_back_quietly(service, monkeypatch, caplog):
    runner = Runner(service.settings, service.parsers, service.corpora)
    job = service.corpora.rebuild("own")

    def outlive_the_runner(*_):
        runner.stop()
        raise RuntimeError("cannot schedule new futures after interpreter shutdown")

    monkeypatch.setattr("collocant.corpora.intake.runner.run_job", outlive_the_runner)
    runner._drain()
    assert service.corpora.jobs.get(job.id).state == "queued"
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


def test_a_runner_that_lost_its_lease_spares_the_upload_and_the_work_of_the_next(settings):
    slow = Collocant(settings.model_copy(update={"job_lease_seconds": -1}), runs_own_jobs=False)
    corpus = slow.corpora.ensure("own", "en")
    slow.corpora.add_documents("own", DOCUMENTS)
    job = slow.corpora.jobs.claim()
    assert Jobs(slow.database, 60).claim().id == job.id
    (work := slow.corpora.catalogue.folder(corpus) / "shard").mkdir(parents=True)
    Runner(settings, slow.parsers, slow.corpora)._run(job)
    assert stray_folders(slow) == {work, slow.corpora.uploads / job.id}
