"""Keeps the files that are derived from models and libraries: packed lexicons, converted weights, compiled code.

All services in a process share these, so they go to the models folder of the one that was set up last.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from collocant.settings import Settings

_chosen: list[Path] = []


def keep_with(settings: Settings) -> None:
    """Chooses the models folder of these settings for the derived files."""
    _chosen[:] = [settings.models_dir]


def folder(name: str) -> Path:
    return (_chosen[0] if _chosen else Settings().models_dir) / name


@contextmanager
def exclusive_lock(lock: Path) -> Iterator[None]:
    """Lets one process make the files while the others wait for them. On a read-only disk nothing is locked."""
    with ExitStack() as stack:
        with suppress(OSError):
            lock.parent.mkdir(parents=True, exist_ok=True)
            stack.enter_context(FileLock(lock))
        yield
