"""Bytes by key, with expiry, shared by all workers. A store that fails makes the cache forget; it never raises."""

import logging
import secrets
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

from collocant.errors import CollocantError, UnavailableError
from collocant.settings import Settings
from collocant.storage.cache_stores import DiskStore, RedisStore, Store, StoreError

LEASE_SECONDS = 4.0  # A holder renews its lease, so this is only how long a killed one keeps others waiting.
POLL_SECONDS = 0.02
WARNING_SECONDS = 60.0

logger = logging.getLogger(__name__)
T = TypeVar("T")


class CacheItem(NamedTuple):
    value: bytes
    seconds: float


class Cache:
    """Each call goes to the first of `stores` that works."""

    def __init__(self, stores: Sequence[Store]) -> None:
        self.name = stores[0].name
        self._stores = stores
        self._computations: dict[str, Future[bytes]] = {}
        self._quiet_until: dict[str, float] = {}

    def get(self, key: str) -> bytes | None:
        return self._use(lambda store: store.get(key), None)

    def set(self, key: str, value: bytes, seconds: float) -> None:
        self._use(lambda store: store.set(key, value, seconds, replace=True), False)

    def delete(self, key: str) -> None:
        self._use(lambda store: store.delete(key), None)

    def increment(self, key: str, seconds: int) -> int:
        """Adds one to a counter that expires, and returns it. With no store at work, it returns 0."""
        return self._use(lambda store: store.increment(key, seconds), 0)

    def store_in_use(self) -> str | None:
        """Names the first store that answers."""
        return self._use(lambda store: (store.get("probe"), store.name)[1], None)

    def once(self, key: str, compute: Callable[[], CacheItem]) -> bytes:
        """Gives the key's value. If it is missing, it is computed by one caller among all threads and processes.

        Those who waited for a computation share its failure. A later caller computes again.
        """
        mine: Future[bytes] = Future()
        computation = self._computations.setdefault(key, mine)
        if computation is mine:
            try:
                mine.set_result(self._once_among_processes(key, compute))
            except BaseException as error:
                mine.set_exception(error)
            finally:
                del self._computations[key]
        return computation.result()

    @contextmanager
    def lock(self, name: str, deadline: float) -> Iterator[None]:
        """Excludes other processes. Raises TimeoutError once `time.monotonic()` passes `deadline`."""
        lease, token = f"lock:{name}", secrets.token_bytes(8)
        while not self._claim(lease, token):
            if time.monotonic() > deadline:
                raise TimeoutError(name)
            time.sleep(POLL_SECONDS)
        with self._holding(lease, token):
            yield

    def _once_among_processes(self, key: str, compute: Callable[[], CacheItem]) -> bytes:
        lease, token = f"lease:{key}", secrets.token_bytes(8)
        while (value := self.get(key)) is None:
            if self._claim(lease, token):
                with self._holding(lease, token):
                    return self._fill(key, compute, token)
            self._wait_for_holder(lease)
        return value

    def _fill(self, key: str, compute: Callable[[], CacheItem], token: bytes) -> bytes:
        if (value := self.get(key)) is not None:  # The last holder finished between our look and our claim.
            return value
        try:
            item = compute()
        except CollocantError as error:
            # The failure is filed under the token, which only those already waiting know.
            self.set(f"failure:{token.hex()}", str(error).encode(), LEASE_SECONDS)
            raise
        self.set(key, *item)
        return item.value

    def _wait_for_holder(self, lease: str) -> None:
        holder = self.get(lease)
        time.sleep(POLL_SECONDS)
        while holder and self.get(lease) == holder:
            time.sleep(POLL_SECONDS)
        if holder and (failure := self.get(f"failure:{holder.hex()}")):
            raise UnavailableError(failure.decode())

    def _claim(self, lease: str, token: bytes) -> bool:
        """Tries to take a lease. With no store left to agree through, every process goes ahead."""
        return self._use(lambda store: store.set(lease, token, LEASE_SECONDS, replace=False), True)

    @contextmanager
    def _holding(self, lease: str, token: bytes) -> Iterator[None]:
        released = threading.Event()

        def renew() -> None:
            while not released.wait(LEASE_SECONDS / 4) and self.get(lease) in (token, None):
                self.set(lease, token, LEASE_SECONDS)

        renewer = threading.Thread(target=renew, daemon=True)
        renewer.start()
        try:
            yield
        finally:
            released.set()
            renewer.join()
            if self.get(lease) == token:
                self.delete(lease)

    def _use(self, action: Callable[[Store], T], default: T) -> T:
        for store in self._stores:
            try:
                return action(store)
            except StoreError as error:
                if time.monotonic() >= self._quiet_until.get(store.name, 0):
                    self._quiet_until[store.name] = time.monotonic() + WARNING_SECONDS
                    logger.warning("Going on without the %s cache: %s", store.name, error)
        return default


def open_cache(settings: Settings) -> Cache:
    """Uses Redis when it is configured, with the disk standing in while it is away. It connects on first use."""
    disk = DiskStore(settings.data_dir / "cache", settings.cache_bytes)
    return Cache([RedisStore(settings.redis_url.get_secret_value()), disk] if settings.redis_url else [disk])
