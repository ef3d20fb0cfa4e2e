"""The product as users run it: its command, and its server behind a `requests` session."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import psutil
import requests

from collocant.settings import Settings
from collocant.storage.jobs import OPEN_STATES
from tests.servers.gunicorn import gunicorn


class Cost(NamedTuple):
    seconds: float
    peak_bytes: int  # resident, summed over the command's processes


@contextmanager
def scratch():
    """A folder to work in. The product then uses the installed models, but no web and none of the user's data."""
    os.environ.update(
        COLLOCANT_MODELS_DIR=str(Settings().models_dir), COLLOCANT_PROVIDERS="none", COLLOCANT_STARTER_CORPUS="off"
    )
    with tempfile.TemporaryDirectory() as folder:
        os.environ["COLLOCANT_DATA_DIR"] = str(Path(folder, "data"))
        yield Path(folder)


def command(*words, cwd=None, **settings) -> Cost:
    variables = {f"COLLOCANT_{name.upper()}": str(value) for name, value in settings.items()}
    start, peak = time.perf_counter(), 0
    with tempfile.TemporaryFile() as errors:
        line = [sys.executable, "-m", "collocant", *map(str, words)]
        process = psutil.Popen(line, cwd=cwd, env=os.environ | variables, stdout=subprocess.DEVNULL, stderr=errors)
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, sum(it.memory_info().rss for it in (process, *process.children(recursive=True))))
            with suppress(psutil.TimeoutExpired):
                process.wait(0.25)
        errors.seek(0)
        assert b"Error" not in (said := errors.read()), said.decode()
    return Cost(time.perf_counter() - start, peak)


class Caller:
    def __init__(self, url):
        self.url, self.session = url, requests.Session()

    def get(self, path, **query):
        return self.send("GET", path, params=query)

    def post(self, path, **body):
        return self.send("POST", path, json=body)

    def send(self, method, path, **options):
        reply = self.session.request(method, self.url + path, **options)
        assert reply.ok, reply.text
        return reply

    def finish(self, accepted, every=0.01):
        """Waits for the job that a reply announced."""
        while (job := self.get(accepted.headers["Location"]).json())["state"] in OPEN_STATES:
            time.sleep(every)
        assert job["state"] == "done", job


@contextmanager
def service(folder, **settings):
    """One worker, so that each call meets the same caches."""
    with gunicorn(folder, workers=1, **settings) as server:
        caller = Caller(server.url)
        caller.post("/extract", text="The service is ready.", lang="en")
        yield caller
