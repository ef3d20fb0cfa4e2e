"""Polite HTTP to one provider: one search at a time, a deadline, a rate limit, few retries and `Retry-After`."""

import math
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import partial
from http import HTTPStatus
from importlib.metadata import version
from typing import Any, NamedTuple, Protocol, TypeVar
from urllib.parse import quote

import orjson
import requests
import urllib3

from collocant.errors import UnavailableError
from collocant.settings import Settings
from collocant.storage.cache import Cache

ATTEMPTS = 3
BACKOFF_SECONDS = 0.1
MAX_REPLY_BYTES = 10_000_000
MAX_PAUSE_SECONDS = 3600
FAILURE_MEMORY_SECONDS = 60
MINUTE = 60
SILENCE = "No reply in time. Try again, or raise COLLOCANT_SEARCH_SECONDS."
OUT_OF_TIME = "The time for searching ran out. Try again, or raise COLLOCANT_SEARCH_SECONDS."
BUSY = "Still busy with other words. Try again shortly."

T = TypeVar("T")


class ProviderError(UnavailableError):
    """The message is shown to callers, so it never holds an address or a key."""


class TransientError(ProviderError):
    """The request is worth another try, after `pause` seconds at least."""

    def __init__(self, message: str, pause: float = 0) -> None:
        super().__init__(message)
        self.pause = pause


class RateLimit(NamedTuple):
    per_minute: int  # It holds for all workers and languages together.
    advice: str  # Callers are told this when the limit holds a search back.


class Reply(NamedTuple):
    status: int
    headers: Mapping[str, str]
    body: bytes

    @property
    def retry_after(self) -> float:
        try:
            return urllib3.Retry().parse_retry_after(self.headers.get("Retry-After", "0"))
        except urllib3.exceptions.InvalidHeader:
            return 0

    def check(self, detail: str = "", pause: float = 0) -> None:
        """Only 200 is an answer: throttled engines have been seen to send 202 with no results."""
        if self.status == HTTPStatus.OK:
            return
        message = f"HTTP {self.status}: {detail[:200]}" if detail else f"HTTP {self.status}."
        if self.status >= HTTPStatus.INTERNAL_SERVER_ERROR or self.status in (202, 408, 429):
            raise TransientError(message, max(pause, self.retry_after))
        raise ProviderError(message)


class Ask(Protocol):
    """Sends a GET and returns what `read` makes of the reply. It tries again if `read` raises TransientError."""

    def __call__(self, url: str, params: Mapping[str, Any], read: Callable[[Reply], T]) -> T: ...


def user_agent(contact: str | None) -> str:
    about = "collocation look-up" + (f"; {quote(contact, safe=' @:/+~%?=&#<>,')}" if contact else "")
    return f"Collocant/{version('collocant')} ({about}) python-requests/{requests.__version__}"


class Client:
    """Keeps turns, pauses, the times of requests and the last failure in the cache, so that all workers heed them."""

    def __init__(
        self,
        identity: str,
        settings: Settings,
        cache: Cache,
        headers: Mapping[str, str],
        secret_headers: Mapping[str, str],
        rate_limit: RateLimit | None,
    ) -> None:
        self._identity = identity
        self._pause_key = f"paused:{identity}"
        self._failure_key = f"last-failure:{identity}"
        self._sent_key = f"sent:{identity}"
        self._cache = cache
        self._headers = {"User-Agent": user_agent(settings.contact), **headers, **secret_headers}
        self._rate_limit = rate_limit
        self._sent: list[float] = []  # This copy keeps the worker within the limit if the cache forgets.
        self._slow_seconds = min(1, settings.search_seconds / 2)
        self._follows_redirects = not secret_headers  # A redirect would take the key along.
        self._turn = threading.Lock()

    def slow_failure(self) -> str:
        """Gives the cause if a request lately kept us waiting only to fail, and none has been answered since."""
        return (self._cache.get(self._failure_key) or b"").decode()

    @contextmanager
    def turn(self, deadline: float) -> Iterator[Ask]:
        """Waits for sole use of the provider. A turn lasts a whole search, so that queued words finish one by one."""
        with ExitStack() as stack:
            if not self._turn.acquire(timeout=max(0, deadline - time.monotonic())):
                raise self._no_turn()
            stack.callback(self._turn.release)
            try:
                stack.enter_context(self._cache.lock(self._identity, deadline))
            except TimeoutError:
                raise self._no_turn() from None
            session = stack.enter_context(requests.Session())
            session.headers.update(self._headers)
            yield partial(self._ask, session, deadline)

    def _no_turn(self) -> ProviderError:
        return ProviderError(self.slow_failure() or BUSY)

    def _ask(
        self,
        session: requests.Session,
        deadline: float,
        url: str,
        params: Mapping[str, Any],
        read: Callable[[Reply], T],
    ) -> T:
        failed_before = self._cache.get(self._failure_key) is not None
        retries = 0 if failed_before else ATTEMPTS - 1
        backoff, waited = BACKOFF_SECONDS, 0.0
        while True:
            self._sit_out_pause(deadline)
            if self._rate_limit:
                self._keep_to(self._rate_limit, deadline)
            sent = time.monotonic()
            try:
                result = read(self._fetch(session, deadline, url, params))
            except TransientError as error:
                waited += time.monotonic() - sent
                if pause := min(error.pause, MAX_PAUSE_SECONDS):
                    self._cache.set(self._pause_key, orjson.dumps([time.time() + pause, str(error)]), pause)
                if not retries or time.monotonic() + max(pause, backoff) >= deadline:
                    self._note_failure(error, waited)
                    raise ProviderError(_asked_to_wait(str(error), pause) if pause else str(error)) from None
                time.sleep(backoff)
                retries, backoff = retries - 1, backoff * 2
            else:
                if failed_before:
                    self._cache.delete(self._failure_key)
                return result

    def _note_failure(self, error: TransientError, seconds: float) -> None:
        """A quick failure holds nobody up, so it is noted without a cause and only stops retries."""
        cause = str(error) if seconds >= self._slow_seconds else self.slow_failure()
        self._cache.set(self._failure_key, cause.encode(), FAILURE_MEMORY_SECONDS)

    def _sit_out_pause(self, deadline: float) -> None:
        until, cause = orjson.loads(self._cache.get(self._pause_key) or b'[0, ""]')
        pause = max(0, until - time.time())
        if time.monotonic() + pause >= deadline:
            raise ProviderError(_asked_to_wait(cause, pause) if pause else OUT_OF_TIME)
        time.sleep(pause)

    def _keep_to(self, limit: RateLimit, deadline: float) -> None:
        """Waits until the last minute has room for a request, and records it. Only the holder of the turn calls it."""
        shared = orjson.loads(self._cache.get(self._sent_key) or b"[]")
        sent = sorted({*self._sent, *shared})[-limit.per_minute :]
        wait = max(0, sent[0] + MINUTE - time.time()) if len(sent) == limit.per_minute else 0
        # A scarce request is not spent when its reply would hardly have time to come.
        if time.monotonic() + wait + self._slow_seconds >= deadline:
            raise ProviderError(f"{limit.advice} Try again in {math.ceil(wait)} s." if wait else OUT_OF_TIME)
        time.sleep(wait)
        self._sent = [*sent, time.time()]
        self._cache.set(self._sent_key, orjson.dumps(self._sent), MINUTE)

    def _fetch(self, session: requests.Session, deadline: float, url: str, params: Mapping[str, Any]) -> Reply:
        """Sends one request. The libraries' own messages are not passed on: they quote addresses and headers."""
        try:
            with session.get(
                url,
                params=params,
                timeout=max(0.001, deadline - time.monotonic()),
                stream=True,
                allow_redirects=self._follows_redirects,
            ) as response:
                return Reply(response.status_code, response.headers, _body(response, deadline))
        except (requests.Timeout, urllib3.exceptions.ReadTimeoutError):
            raise TransientError(SILENCE) from None
        except requests.exceptions.SSLError:
            raise ProviderError("No secure connection could be made. Check the address and certificates.") from None
        except (requests.ConnectionError, urllib3.exceptions.HTTPError):
            raise TransientError("Cannot connect, or the connection broke. Check the network and address.") from None
        except (requests.RequestException, UnicodeError) as error:
            raise ProviderError(f"Cannot send the request ({type(error).__name__}). Check its settings.") from None


def _body(response: requests.Response, deadline: float) -> bytes:
    """Reads piece by piece, as the socket's timeout would let a trickle go on for ever."""
    body = bytearray()
    while piece := response.raw.read1(65536, decode_content=True):
        body += piece
        if time.monotonic() > deadline:
            raise requests.Timeout
        if len(body) > MAX_REPLY_BYTES:
            raise ProviderError(f"The reply is larger than {MAX_REPLY_BYTES:,} bytes.")
    return bytes(body)


def _asked_to_wait(cause: str, seconds: float) -> str:
    return f"{cause} The provider asked for a pause; try again in {math.ceil(seconds)} s."
