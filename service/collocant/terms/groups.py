"""Testing, joining and grouping the rows of columns."""

from collections.abc import Callable, Hashable
from typing import TypeVar

import numpy as np

from collocant.ranking.columns import Coded, Ints, concatenate

T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)


def joint_codes(one: Coded[T], other: Coded[U]) -> Coded[tuple[T, U]]:
    """Makes one column of two."""
    width = max(len(other.values), 1)
    pairs, codes = np.unique(one.codes.astype(np.int64) * width + other.codes, return_inverse=True)
    return Coded([(one.values[it // width], other.values[it % width]) for it in pairs.tolist()], codes)


def tested(column: Coded[T], test: Callable[[T], object]) -> Ints:
    """Tells which rows pass. The test is made once per distinct value."""
    return np.array([bool(test(it)) for it in column.values], np.bool_)[column.codes]


def chosen(is_first: Ints, first: Coded[T], second: Coded[T]) -> Coded[T]:
    """Takes each row from one of two columns."""
    return concatenate([first, second]).take(np.arange(len(is_first)) + len(is_first) * ~is_first)


def commonest(groups: Ints, values: Ints, size: int) -> tuple[Ints, Ints]:
    """Gives each of `size` groups its commonest value, or -1 if it has none, and how often that occurs."""
    width = int(values.max(initial=0)) + 1
    pairs, counts = np.unique(groups.astype(np.int64) * width + values, return_counts=True)
    rows = leading(pairs // width, -counts, 1)
    best, times = np.full(size, -1), np.zeros(size, np.int64)
    best[pairs[rows] // width], times[pairs[rows] // width] = pairs[rows] % width, counts[rows]
    return best, times


def leading(groups: Ints, costs: Ints, most: int) -> Ints:
    """Gives the rows of each group's `most` lowest costs, sorted by group and cost."""
    order = np.lexsort((costs, groups))
    ordered = groups[order]
    return order[np.arange(len(order)) - ordered.searchsorted(ordered) < most]


def rows_of(group: int, groups: Ints) -> range:
    """Finds a group's rows in a sorted column."""
    return range(*groups.searchsorted(np.array([group, group + 1], groups.dtype)).tolist())
