"""The two places where the cache keeps bytes: Redis, and a folder that the workers of one machine share."""

import shutil
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Protocol, cast

import diskcache

from collocant.errors import InvalidInputError

REDIS_TIMEOUT_SECONDS = 0.3
REDIS_REST_SECONDS = 3.0
DISK_TIMEOUT_SECONDS = 2.0


class StoreError(Exception):
    """The store cannot be used for now."""


class Store(Protocol):
    name: str

    def get(self, key: str) -> bytes | None: ...

    def set(self, key: str, value: bytes, seconds: float, *, replace: bool) -> bool:
        """Returns whether the value went in. Without `replace`, a live entry stays."""

    def delete(self, key: str) -> None: ...

    def increment(self, key: str, seconds: int) -> int:
        """Adds one to a counter and returns it. It expires no sooner than `seconds` after its first use."""


class RedisStore:
    name = "redis"
    _PREFIX = "collocant:"

    def __init__(self, url: str) -> None:
        import redis  # It is slow to import, and most installations do without it.
        from redis.backoff import NoBackoff
        from redis.retry import Retry

        try:
            self._redis = redis.Redis.from_url(
                url,
                socket_timeout=REDIS_TIMEOUT_SECONDS,
                socket_connect_timeout=REDIS_TIMEOUT_SECONDS,
                retry=Retry(NoBackoff(), 0),
            )
        except ValueError:
            raise InvalidInputError("COLLOCANT_REDIS_URL must look like redis://host:6379/0.") from None
        self._errors = (redis.RedisError, OSError)
        self._resting_until = 0.0

    def get(self, key: str) -> bytes | None:
        with self._reaching():
            return cast("bytes | None", self._redis.get(self._PREFIX + key))

    def set(self, key: str, value: bytes, seconds: float, *, replace: bool) -> bool:
        with self._reaching():
            return bool(self._redis.set(self._PREFIX + key, value, px=max(1, round(seconds * 1000)), nx=not replace))

    def delete(self, key: str) -> None:
        with self._reaching():
            self._redis.delete(self._PREFIX + key)

    def increment(self, key: str, seconds: int) -> int:
        with self._reaching():
            together = self._redis.pipeline()
            together.incr(self._PREFIX + key)
            together.expire(self._PREFIX + key, seconds)
            return int(together.execute()[0])

    @contextmanager
    def _reaching(self) -> Iterator[None]:
        """Leaves Redis alone for a while after a failure, so that a hung one costs one timeout, not one per call."""
        if time.monotonic() < self._resting_until:
            raise StoreError("it has just failed")
        try:
            yield
        except self._errors as error:
            self._resting_until = time.monotonic() + REDIS_REST_SECONDS
            raise StoreError(error) from error


class _BytesOnly(diskcache.Disk):  # type: ignore[misc]
    """Keeps every value in the database as it is. Nothing is unpickled, so an altered cache cannot run code."""

    def store(self, value: bytes, read: bool, key: object = None) -> tuple[int, int, None, bytes]:
        return 0, diskcache.core.MODE_RAW, None, value

    def fetch(self, mode: int, filename: str | None, value: Any, read: bool) -> bytes | None:
        return value if mode == diskcache.core.MODE_RAW and isinstance(value, bytes) else None


class DiskStore:
    """Past `max_bytes`, the entries written longest ago make room."""

    name = "disk"

    def __init__(self, folder: Path, max_bytes: int) -> None:
        self._folder = folder / "entries-2"
        self._max_bytes = max_bytes
        self._cache: diskcache.Cache | None = None
        self._opening = threading.Lock()

    def get(self, key: str) -> bytes | None:
        with self._opened() as cache:
            return cast("bytes | None", cache.get(key))

    def set(self, key: str, value: bytes, seconds: float, *, replace: bool) -> bool:
        if len(value) > self._max_bytes:
            return False
        with self._opened() as cache:
            return bool((cache.set if replace else cache.add)(key, value, seconds))

    def delete(self, key: str) -> None:
        with self._opened() as cache:
            cache.delete(key)

    def increment(self, key: str, seconds: int) -> int:
        with self._opened() as cache:
            if (count := int(cache.incr(key))) == 1:
                cache.touch(key, seconds)
        return count

    @contextmanager
    def _opened(self) -> Iterator[diskcache.Cache]:
        """After a failure the cache is opened anew, since another worker may have replaced a damaged one."""
        try:
            with self._opening:
                if self._cache is None:
                    self._cache = self._open()
                cache = self._cache
            yield cache
        except (sqlite3.Error, OSError, diskcache.Timeout) as error:
            self._cache = None
            if getattr(error, "sqlite_errorcode", None) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                shutil.rmtree(self._folder, ignore_errors=True)
            raise StoreError(str(error) or "it is busy") from error

    def _open(self) -> diskcache.Cache:
        for outdated in self._folder.parent.glob("entries-1.*"):
            with suppress(OSError):
                outdated.unlink()
        # Each thread has a connection, and by default each of those would keep up to 96 MB of the file in memory.
        return diskcache.Cache(
            self._folder,
            timeout=DISK_TIMEOUT_SECONDS,
            disk=_BytesOnly,
            size_limit=self._max_bytes,
            sqlite_cache_size=500,
            sqlite_mmap_size=0,
        )
