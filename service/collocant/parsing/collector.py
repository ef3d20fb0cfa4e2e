"""Keeps Python's cycle collector out of work that makes many lists and no cycles."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    """Pauses garbage collection, which during a long parse would walk through all the word lists again and again."""
    thresholds = gc.get_threshold()
    if not thresholds[0]:  # whoever paused it, in this thread or another, will resume it
        yield
        return
    gc.set_threshold(0)  # `gc.disable` would not last: spaCy calls `gc.enable` after each file that it reads
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)


def collect_everything() -> None:
    """Collects even what a web worker froze when it had warmed up, and freezes the rest again."""
    was_frozen = gc.get_freeze_count()
    gc.unfreeze()
    gc.collect()
    if was_frozen:
        gc.freeze()
