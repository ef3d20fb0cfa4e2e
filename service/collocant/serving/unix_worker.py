"""gunicorn's threaded worker, with the three changes that no setting or hook can make."""

import logging
import socket
import threading
from concurrent.futures import Future
from contextlib import suppress
from http import HTTPStatus
from typing import Any
from urllib.parse import quote_from_bytes

import orjson
from gunicorn.http.errors import LimitRequestHeaders, LimitRequestLine, ParseException
from gunicorn.http.message import Request
from gunicorn.http.parser import RequestParser
from gunicorn.util import close_graceful
from gunicorn.workers.gthread import ThreadWorker

from collocant.api.errors import FAULT, error_body

log = logging.getLogger(__name__)

LONGEST_REQUEST_LINE = 8190

_ASCII = bytes(range(128))
_REFUSALS = {
    LimitRequestLine: (
        HTTPStatus.REQUEST_URI_TOO_LONG,
        f"The request line is past the limit of {LONGEST_REQUEST_LINE:,} bytes. Ask for less at once.",
    ),
    LimitRequestHeaders: (
        HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE,
        "The headers are past the limit of 100, or one is past that of 8,190 bytes.",
    ),
    ParseException: (
        HTTPStatus.BAD_REQUEST,
        "The request is not valid HTTP. In an address, a space is written as %20.",
    ),
}


class _Request(Request):  # type: ignore[misc]
    def parse_request_line(self, line_bytes: bytes) -> None:
        """curl sends the accents in `?word=décision` as they were typed, which gunicorn would refuse."""
        super().parse_request_line(quote_from_bytes(line_bytes, safe=_ASCII).encode())


class Worker(ThreadWorker):  # type: ignore[misc]
    def init_process(self) -> None:
        RequestParser.mesg_class = _Request
        super().init_process()

    def finish_request(self, conn: Any, fs: Future[object]) -> None:
        """Closes a connection in a thread of its own.

        gunicorn waits up to two seconds for a caller to hang up, in the thread that takes in everyone else.
        """
        if fs.cancelled() or fs.exception() or fs.result():
            super().finish_request(conn, fs)
        else:
            self.nr_conns -= 1
            threading.Thread(target=close_graceful, args=[conn.sock]).start()

    def handle_error(self, req: Any, client: socket.socket, addr: Any, exc: Exception) -> None:
        """Answers a request that never reached the application. gunicorn would send HTML, and log what was sent."""
        refusals = (refusal for kind, refusal in _REFUSALS.items() if isinstance(exc, kind))
        status, message = next(refusals, (HTTPStatus.INTERNAL_SERVER_ERROR, FAULT))
        if message == FAULT:
            log.error("A request failed.", exc_info=exc)
        else:
            log.info("request", extra={"fields": {"route": "none", "status": status.value}})
        body = orjson.dumps(error_body(status, message))
        head = f"HTTP/1.1 {status.value} {status.phrase}\r\nConnection: close\r\nContent-Type: application/json\r\n"
        with suppress(OSError):
            client.sendall(f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body)
