"""Sharing a worker among calls, so that heavy ones neither run without end nor keep cheap ones waiting.

Each call gets a `Budget`. A heavy call also needs one of a fixed number of places, and the server has more threads than
places, so some are always free for cheap calls. A look-up counts as heavy only once it has proved to be long.
"""

import socket
import threading
import time
from collections.abc import Iterator
from functools import partial
from http import HTTPStatus
from itertools import islice, takewhile
from typing import Any

import flask
from werkzeug.exceptions import ServiceUnavailable

from collocant.api import errors
from collocant.api.access import is_open
from collocant.budget import Budget, current_budget, reply_too_large
from collocant.settings import Settings, variable

_CHEAP_BLUEPRINTS = ("collocates", "jobs", "status")
_LARGE_BYTES = 100_000
_RETRY_SECONDS = 5

_LONG_CALLS_AT_ONCE = 2  # more would only share the interpreter, and fill the memory side by side
_PAUSE_SECONDS = 0.01  # times the square of the number of calls ahead, so that all who wait do one call's work
_LONGEST_PAUSE_SECONDS = 5
_IDLE_SECONDS = 1  # a call that passes no checkpoint for this long is taken to be waiting for something else


class Queue:
    """Lets its oldest calls run freely, and pauses the others. None is halted, since it may hold a lock."""

    def __init__(self, at_once: int) -> None:
        self._at_once, self._lock = at_once, threading.Lock()
        self._idle_after: dict[object, float] = {}  # oldest first
        self._paused: dict[object, threading.Event] = {}

    def take_turn(self, call: object) -> None:
        with self._lock:
            ahead = sum(1 for _ in takewhile(lambda other: other is not call, self._active()))
            pause = min(_PAUSE_SECONDS * ahead**2, _LONGEST_PAUSE_SECONDS) if ahead >= self._at_once else 0
            self._idle_after[call] = time.monotonic() + pause + _IDLE_SECONDS
            if not pause:
                return
            woken = self._paused[call] = threading.Event()
        woken.wait(pause)
        with self._lock:
            del self._paused[call]
            self._idle_after[call] = time.monotonic() + _IDLE_SECONDS

    def leave(self, call: object) -> None:
        if call not in self._idle_after:
            return
        with self._lock:
            del self._idle_after[call]
            for first in islice(self._active(), self._at_once):
                if first in self._paused:
                    self._paused[first].set()

    def _active(self) -> Iterator[object]:
        now = time.monotonic()
        return (call for call, idle_after in self._idle_after.items() if idle_after > now)


class Workload:
    """The heavy calls that one worker has in hand, each known by an object of its own.

    Long calls have a queue to themselves, so that a short text is checked at once however many of them there are.
    """

    def __init__(self, settings: Settings) -> None:
        self._settings, self._lock = settings, threading.Lock()
        self._heavy: set[object] = set()
        self._with_large_body: set[object] = set()
        self._starting, self._long = Queue(settings.threads), Queue(_LONG_CALLS_AT_ONCE)

    def start(self, call: object, *, large_body: bool = False) -> None:
        self._admit(call, large_body)
        self._starting.take_turn(call)

    def give_way(self, call: object) -> None:
        self._admit(call, large_body=False)
        self._starting.leave(call)
        self._long.take_turn(call)

    def release(self, call: object) -> None:
        if call in self._heavy:
            self._starting.leave(call)
            self._long.leave(call)
            self._with_large_body.discard(call)
            self._heavy.discard(call)

    def _admit(self, call: object, large_body: bool) -> None:
        places, bodies = self._settings.heavy_calls, self._settings.threads // 2
        with self._lock:
            if call not in self._heavy and len(self._heavy) >= places:
                raise _busy(f"{places} heavy calls at once ({variable('heavy_calls')})")
            if large_body:
                if len(self._with_large_body) >= bodies:
                    raise _busy(f"{bodies} large requests at once (half of {variable('threads')})")
                self._with_large_body.add(call)
            self._heavy.add(call)


def register(app: flask.Flask, settings: Settings) -> None:
    workload = Workload(settings)
    app.before_request(partial(_begin, workload, settings))
    app.after_request(partial(_finish, workload, settings))
    app.teardown_request(partial(_end, workload))


def server_threads(settings: Settings) -> int:
    """Gives the number of threads that a worker needs."""
    return settings.threads + settings.heavy_calls


def is_large(length: int, *, chunked: bool) -> bool:
    return chunked or length > _LARGE_BYTES


def _begin(workload: Workload, settings: Settings) -> None:
    if is_open():
        return
    request, call = flask.request, object()
    flask.g.call, environ = call, request.environ
    if request.blueprint not in _CHEAP_BLUEPRINTS:
        large_body = is_large(request.content_length or 0, chunked="HTTP_TRANSFER_ENCODING" in environ)
        workload.start(call, large_body=large_body)
    current_budget.set(Budget(settings, partial(_has_gone, environ), partial(workload.give_way, call)))


def _finish(workload: Workload, settings: Settings, reply: flask.Response) -> flask.Response:
    """A streamed export may have any size, and keeps its place until it is sent."""
    current_budget.set(None)
    if "call" not in flask.g or reply.direct_passthrough:
        return reply
    if reply.is_streamed:
        reply.call_on_close(partial(workload.release, flask.g.pop("call")))
    elif reply.status_code == HTTPStatus.OK and (reply.calculate_content_length() or 0) > settings.max_reply_bytes:
        return errors.handle(reply_too_large(settings))  # checkpoints count only the bulk of a reply
    return reply


def _end(workload: Workload, _error: BaseException | None) -> None:
    current_budget.set(None)
    workload.release(flask.g.pop("call", None))


def _has_gone(environ: dict[str, Any]) -> bool:
    """Waitress can tell whether the caller has hung up. Under gunicorn, the connection then reads as ended."""
    if "gunicorn.socket" not in environ:
        return bool(environ.get("waitress.client_disconnected", lambda: False)())
    try:
        return not environ["gunicorn.socket"].recv(1, socket.MSG_PEEK | socket.MSG_DONTWAIT)
    except OSError as error:
        return not isinstance(error, BlockingIOError)


def _busy(limit: str) -> ServiceUnavailable:
    return ServiceUnavailable(f"A worker takes {limit}. Try again shortly.", retry_after=_RETRY_SECONDS)
