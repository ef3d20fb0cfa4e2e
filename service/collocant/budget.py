"""What one HTTP call may spend, and the checkpoints at which its work can be stopped or made to wait.

Any loop that can run long calls `checkpoint`. Outside the web service no budget is in force, and it does nothing.
Work that is kept for later calls, such as loading a model or deriving a table, should have no checkpoint inside it.
"""

import time
from collections.abc import Callable
from contextvars import ContextVar

from collocant.errors import CallerGoneError, LimitError, UnavailableError
from collocant.settings import Settings, variable

REVIEW_SECONDS = 0.02  # checkpoints that come sooner after a review cost only a look at the clock

_LONG_SECONDS = 0.06  # of processor time, after which a call gives way to others
# One step between checkpoints counts for at most this share of the time limit. So a call is never refused for
# the time that an upload, a download or the loading of a model took.
_STEP_SHARE = 0.1


class Budget:
    """`has_gone` tells whether the caller has hung up. `give_way` is called at each review once the call is long."""

    def __init__(self, settings: Settings, has_gone: Callable[[], bool], give_way: Callable[[], None]) -> None:
        self._settings, self._has_gone, self._give_way = settings, has_gone, give_way
        self._reviewed, self._processor_time = time.monotonic(), time.thread_time()
        self._seconds, self._worked, self._bytes_left = 0.0, 0.0, settings.max_reply_bytes
        self._next_review = self._reviewed + REVIEW_SECONDS

    def spend(self, reply_bytes: int) -> None:
        self._bytes_left -= reply_bytes
        if self._bytes_left < 0:
            raise reply_too_large(self._settings)
        if time.monotonic() >= self._next_review:
            self._review()
            self._next_review = time.monotonic() + REVIEW_SECONDS

    def _review(self) -> None:
        if self._has_gone():
            raise CallerGoneError("The caller closed the connection, so the work was stopped.")
        now, processor_time, limit = time.monotonic(), time.thread_time(), self._settings.max_request_seconds
        self._seconds += min(now - self._reviewed, _STEP_SHARE * limit)
        self._worked += min(processor_time - self._processor_time, REVIEW_SECONDS)
        self._reviewed, self._processor_time = now, processor_time
        if self._seconds > limit:
            raise UnavailableError(
                f"The call is past the limit of {limit:g} seconds ({variable('max_request_seconds')}). "
                "Ask for less at once, or use the `collocant` command, which has no such limit.",
                "too_slow",
                seconds=limit,
            )
        if self._worked > _LONG_SECONDS:
            self._give_way()


current_budget: ContextVar[Budget | None] = ContextVar("current_budget", default=None)


def checkpoint(reply_bytes: int = 0) -> None:
    """Raises if the call is past a limit or its caller has gone. `reply_bytes` have just been added to its reply."""
    if budget := current_budget.get():
        budget.spend(reply_bytes)


def reply_too_large(settings: Settings) -> LimitError:
    return LimitError(
        f"The reply would be past the limit of {settings.max_reply_bytes:,} bytes ({variable('max_reply_bytes')}). "
        "Lower `limit` or `examples`, or send less text.",
        "reply_too_large",
    )
