"""Runs of equal values in a sorted column, and searches in one."""

import numpy as np

from collocant.ranking.columns import Ints, locate, ranges


def run_starts(ordered: Ints) -> Ints:
    """Gives where each run of equal values starts, and where the last one ends."""
    changes = np.ones(len(ordered) + 1, np.bool_)
    np.not_equal(ordered[1:], ordered[:-1], out=changes[1:-1])
    return np.flatnonzero(changes).astype(np.int32)


def ordinals(ordered: Ints) -> Ints:
    """Gives each value's place in its run of equal values."""
    starts = run_starts(ordered)
    return np.arange(len(ordered), dtype=np.int32) - starts[:-1].repeat(np.diff(starts))


def matches(ordered: Ints, tokens: Ints) -> tuple[Ints, Ints]:
    """Gives the places in `tokens` and in `ordered` of every two equal values."""
    tokens = tokens.astype(ordered.dtype, copy=False)
    starts, stops = ordered.searchsorted(tokens), ordered.searchsorted(tokens, side="right")
    return np.arange(len(tokens)).repeat(stops - starts), ranges(starts, stops)


def locate_many(ordered: Ints, keys: Ints) -> Ints:
    """Does what `locate` does, and faster on long arrays, since a search in order stays in the processor's cache."""
    order, places = keys.argsort(), np.empty(len(keys), np.int64)
    places[order] = locate(ordered, keys[order])
    return places
