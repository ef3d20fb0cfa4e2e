"""Serving with waitress, since gunicorn does not run on Windows: one process with many threads."""

import threading
import time
from collections.abc import Callable

import waitress

from collocant.api.workload import server_threads
from collocant.serving.processes import RESTART_SECONDS, RunnerProcess, load_app
from collocant.settings import MEGABYTE, Settings


def run(settings: Settings, address: str, exposed: bool, runner: RunnerProcess, announce: Callable[[], None]) -> None:
    # waitress takes in a whole body before the application sees it, and past these sizes puts a body or a reply in a
    # temporary file. Only an upload to a corpus may be so large, so posted text stays off the disk.
    server = waitress.create_server(
        load_app(settings, exposed),
        listen=address,
        threads=server_threads(settings),
        channel_request_lookahead=1,  # With this, waitress notices a caller who hangs up.
        inbuf_overflow=settings.max_body_bytes + 1,
        outbuf_overflow=1000 * MEGABYTE,
        max_request_body_size=max(settings.max_upload_bytes, settings.max_body_bytes) + MEGABYTE,
        channel_timeout=max(round(settings.max_stall_seconds), 1),
        cleanup_interval=1,
        clear_untrusted_proxy_headers=False,  # The application decides, by COLLOCANT_PROXIES.
    )

    def supervise() -> None:
        while True:
            runner.keep_alive()
            time.sleep(RESTART_SECONDS)

    threading.Thread(target=supervise, daemon=True).start()
    announce()
    try:
        server.run()
    finally:
        runner.stop()
