"""Serving with gunicorn: several processes with several threads each."""

import logging
import os
import re
import shutil
import socket
import struct
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable
from pathlib import Path
from typing import Any

import flask
from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter

from collocant.api.workload import is_large, server_threads
from collocant.errors import UnavailableError
from collocant.serving.processes import RESTART_SECONDS, RunnerProcess, load_app
from collocant.serving.unix_worker import LONGEST_REQUEST_LINE, Worker
from collocant.settings import Settings

log = logging.getLogger(__name__)

_SILENT_WORKER_SECONDS = 300  # A long extraction can keep a worker from reporting in.
_KEEP_ALIVE_SECONDS = 30
_GRACE_SECONDS = 30
_MEMORY_FOLDER = Path("/dev/shm")


def run(settings: Settings, address: str, exposed: bool, runner: RunnerProcess, announce: Callable[[], None]) -> None:
    if sys.platform == "darwin":
        read_system_proxies_once()
    _Supervisor(_Application(settings, address, exposed, runner, announce)).run()


def read_system_proxies_once() -> None:
    """Has urllib, and so `requests`, use the proxy settings that macOS gives now.

    Asking the system for them can crash a forked process (gunicorn's issue 2761), so workers must inherit the answers.
    """
    for name in ("_get_proxies", "_get_proxy_settings"):
        setattr(urllib.request, name, getattr(urllib.request, name)().copy)


class _Application(BaseApplication):  # type: ignore[misc]
    def __init__(
        self, settings: Settings, address: str, exposed: bool, runner: RunnerProcess, announce: Callable[[], None]
    ) -> None:
        self._settings, self._address, self._exposed = settings, address, exposed
        self.runner, self._announce = runner, announce
        super().__init__()

    def load_config(self) -> None:
        options = {
            "bind": self._address,
            "worker_class": Worker,
            "workers": self._settings.workers,
            "threads": server_threads(self._settings),
            "timeout": _SILENT_WORKER_SECONDS,
            "graceful_timeout": _GRACE_SECONDS,
            "keepalive": _KEEP_ALIVE_SECONDS,
            "limit_request_line": LONGEST_REQUEST_LINE,
            "http_parser": "python",  # `Worker` extends this parser.
            "loglevel": "warning",
            "control_socket_disable": True,
            "worker_tmp_dir": str(_scratch_root()),
            "on_starting": _use_own_log,
            "on_reload": _use_own_log,
            "when_ready": self._when_ready,
            "pre_request": _close_after_large_body,
            "on_exit": self._on_exit,
        }
        for name, value in options.items():
            self.cfg.set(name, value)

    def load(self) -> flask.Flask:
        try:
            return load_app(self._settings, self._exposed)
        except (UnavailableError, OSError) as error:
            # gunicorn would take this for a fault in the program and stop the other workers too.
            log.error("A worker could not start, and will try again: %s", error)
            time.sleep(RESTART_SECONDS)
            sys.exit(1)

    def _when_ready(self, server: Arbiter) -> None:
        """Runs once the address is ours, and before any worker starts."""
        for listener in server.LISTENERS:
            _limit_stalls(listener, self._settings.max_stall_seconds)
        self._metrics = _new_metrics_folder(self._address)
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = self._metrics  # A worker reads it when it imports prometheus_client.
        self._announce()

    def _on_exit(self, _server: Arbiter) -> None:
        self.runner.stop()
        shutil.rmtree(self._metrics, ignore_errors=True)


class _Supervisor(Arbiter):  # type: ignore[misc]
    """Restarts the job runner as well as the workers.

    No hook runs at intervals, and a thread of our own would make forking unsafe.
    """

    def manage_workers(self) -> None:
        super().manage_workers()
        self.app.runner.keep_alive()


def _use_own_log(_server: Arbiter) -> None:
    """Sends gunicorn's messages to the service's log.

    The setting `logconfig_dict` could do this too, but it turns on gunicorn's costly access log.
    """
    messages = logging.getLogger("gunicorn.error")
    messages.handlers.clear()
    messages.propagate = True


def _limit_stalls(listener: socket.socket, seconds: float) -> None:
    """Connections inherit these options. Unlike Python's timeouts, they last when gunicorn makes a socket blocking."""
    limit = struct.pack("ll", int(seconds), int(seconds % 1 * 1e6))
    for option in (socket.SO_RCVTIMEO, socket.SO_SNDTIMEO):
        listener.setsockopt(socket.SOL_SOCKET, option, limit)


def _close_after_large_body(_worker: Worker, request: Any) -> None:
    """Closes a connection after a large body.

    To keep a connection, gunicorn would have the thread wait for the rest of a body that was refused.
    """
    headers = dict(request.headers)
    if is_large(int(headers.get("CONTENT-LENGTH", 0)), chunked="TRANSFER-ENCODING" in headers):
        request.force_close()


def _scratch_root() -> Path:
    """Workers map their metrics into memory, and the system kills one that writes to a map on a full disk."""
    return _MEMORY_FOLDER if os.access(_MEMORY_FOLDER, os.W_OK) else Path(tempfile.gettempdir())


def _new_metrics_folder(address: str) -> str:
    """Makes a folder for the workers' metrics.

    The address is ours by now, so any other folder named after it is from a service that was killed.
    """
    prefix = re.sub(r"\W", "-", f"collocant-{address}-")
    for stale in _scratch_root().glob(f"{prefix}*"):
        shutil.rmtree(stale, ignore_errors=True)
    return tempfile.mkdtemp(prefix=prefix, dir=_scratch_root())
