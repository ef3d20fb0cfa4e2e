"""What either web server runs: the application, and the job runner's process."""

import gc
import subprocess
import sys
import threading
import time
from contextlib import suppress

import flask

from collocant.errors import CollocantError
from collocant.parsing.detection import detect_language
from collocant.service import Collocant
from collocant.settings import Settings

RESTART_SECONDS = 1.0


class RunnerProcess:
    """Keeps the job runner's process alive.

    That process stops when its standard input ends, so it never outlives this one.
    """

    def __init__(self, *, wanted: bool) -> None:
        self._wanted = wanted
        self._process: subprocess.Popen[bytes] | None = None
        self._started = -RESTART_SECONDS

    def keep_alive(self) -> None:
        alive = self._process and self._process.poll() is None
        if self._wanted and not alive and time.monotonic() - self._started >= RESTART_SECONDS:
            command = [sys.executable, "-m", "collocant", "worker", "--attached"]
            self._process, self._started = subprocess.Popen(command, stdin=subprocess.PIPE), time.monotonic()

    def stop(self) -> None:
        self._wanted = False
        if self._process:
            self._process.communicate()


def load_app(settings: Settings, exposed: bool) -> flask.Flask:
    """Makes a web worker's application. It is `exposed` if other machines can reach its address."""
    from collocant.api.app import create_app  # This import must wait until the server has said where metrics are kept.

    app = create_app(settings, exposed=exposed)
    app.extensions["collocant"].library.orders.are_taken = True
    threading.Thread(target=_warm_up, args=[app.extensions["collocant"]], daemon=True).start()
    return app


def _warm_up(service: Collocant) -> None:
    """Loads what the first request would otherwise wait for. If something is amiss, that request will say so."""
    with suppress(CollocantError, OSError):
        service.language_models.fetch(service.settings.default_lang)
        service.extract("Schools play a role.", lang=service.settings.default_lang)
        detect_language("Schools play a role.")
        service.collocates("role", source="corpus", measure="frequency")
    gc.freeze()  # Walking all that is loaded would halt a request for a tenth of a second at each full collection.
