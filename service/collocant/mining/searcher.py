"""One provider's searches: run in the background, shared by those who ask the same, and cached."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

import xxhash

from collocant.errors import CollocantError
from collocant.mining.client import Ask, Client, ProviderError
from collocant.mining.providers.base import Provider, Query, Snippet
from collocant.settings import Settings
from collocant.storage.cache import Cache, CacheItem

THREADS = 8
FETCHING_SHARE = 0.8  # The rest of a search's time is left for parsing.
GRACE_SECONDS = 0.25  # A provider that lately kept us waiting only to fail is waited for this long.

logger = logging.getLogger(__name__)


class Search(NamedTuple):
    future: Future[bytes]
    started: float


def digest(*parts: object) -> str:
    """Keys hold digests, since an address may hold a password."""
    return xxhash.xxh3_128_hexdigest(ascii(parts).encode())


class Searcher:
    def __init__(self, provider: Provider, settings: Settings, cache: Cache) -> None:
        self.provider = provider
        self.identity = f"{provider.name}:{digest(provider.address, provider.secret_headers)}"
        self._settings = settings
        self._cache = cache
        self._client = Client(
            self.identity, settings, cache, provider.headers, provider.secret_headers, provider.rate_limit
        )
        self._pool = ThreadPoolExecutor(THREADS, thread_name_prefix=provider.name)
        self._running: dict[str, Search] = {}
        self._lock = threading.Lock()

    def start(self, key: str, compute: Callable[[float], CacheItem], seconds: float) -> Search:
        """Joins or begins the search for `key`. `compute` is given the time by which to stop fetching."""
        # A search may outlive its caller's `seconds` only if the cache can keep the result for the next caller.
        allowed = self._settings.search_seconds if self.provider.storable else seconds
        with self._lock:
            if key not in self._running:
                now = time.monotonic()
                work = partial(self._guarded, compute, now + FETCHING_SHARE * allowed)
                self._running[key] = Search(self._pool.submit(self._run, key, work), now)
            return self._running[key]

    def finish(self, search: Search, deadline: float) -> bytes | None:
        """Returns the result, or None if it is still to come. Raises CollocantError if the search failed."""
        wait([search.future], min(search.started + GRACE_SECONDS, deadline) - time.monotonic())
        if not search.future.done() and (cause := self._client.slow_failure()):
            raise ProviderError(cause)
        wait([search.future], deadline - time.monotonic())
        return search.future.result() if search.future.done() else None

    @contextmanager
    def asking(self, deadline: float) -> Iterator[Ask]:
        """Takes a turn with the provider, and reports a reply of the wrong shape as its failure."""
        with self._client.turn(deadline) as ask:
            try:
                yield ask
            except (LookupError, TypeError, AttributeError, ValueError) as error:
                raise ProviderError("The reply is not in the form expected. Check the provider's address.") from error

    def snippets(self, query: Query, deadline: float) -> tuple[list[Snippet], str | None]:
        """Returns the snippets, and the error that cut the search short. With no snippets, that error is raised."""
        found: list[Snippet] = []
        try:
            with self.asking(deadline) as ask:
                for page in self.provider.pages(ask, query):
                    found += page
                    if len(found) >= query.wanted:
                        break
        except ProviderError as error:
            if not found:
                raise
            return found, str(error)
        return found[: query.wanted], None

    def _run(self, key: str, work: Callable[[], CacheItem]) -> bytes:
        try:
            return self._cache.once(key, work) if self.provider.storable else work().value
        finally:
            with self._lock:
                del self._running[key]

    def _guarded(self, compute: Callable[[float], CacheItem], deadline: float) -> CacheItem:
        """Turns any failure of `compute` into a provider's error.

        A fault of ours on one provider's text must not cost the caller the other providers' answers.
        """
        try:
            return compute(deadline)
        except CollocantError:
            raise
        except Exception as error:
            logger.exception("Could not process what %s sent", self.provider.name)
            raise ProviderError(f"Its results could not be processed ({type(error).__name__}); see the log.") from error
