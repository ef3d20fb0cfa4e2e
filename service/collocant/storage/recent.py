"""Results that are kept in a process's own memory."""

import threading
from collections.abc import Callable, Hashable
from typing import Any, TypeVar, cast

from cachetools import LRUCache

T = TypeVar("T")


class Recent:
    """Keeps the last few results of costly work. One is made at a time, so that requests do not add up in memory."""

    def __init__(self, size: int) -> None:
        self._kept: LRUCache[Hashable, Any] = LRUCache(size)
        self._keeping, self._making = threading.Lock(), threading.RLock()

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        if (result := self._recall(key)) is None:
            with self._making:
                if (result := self._recall(key)) is None:
                    result = make()
                    with self._keeping:
                        self._kept[key] = result
        return cast(T, result)

    def _recall(self, key: Hashable) -> Any:
        with self._keeping:
            return self._kept.get(key)
