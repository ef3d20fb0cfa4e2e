"""A lock between processes that would otherwise all make the same files beside the models."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock


@contextmanager
def exclusive_lock(lock: Path) -> Iterator[None]:
    """Of workers that start together, one makes the files and the others find them. A read-only disk keeps none."""
    with ExitStack() as stack:
        with suppress(OSError):
            lock.parent.mkdir(parents=True, exist_ok=True)
            stack.enter_context(FileLock(lock))
        yield
