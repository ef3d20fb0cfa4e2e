"""Integer columns, which let every count run in NumPy whatever the values are."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import count
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[Any]  # The integers have whichever width the values need.
T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)

_SORTED_AT_ONCE = 4_000_000


class Coded(NamedTuple, Generic[T]):
    """Holds a column as its distinct values, and for each row the number of its value."""

    values: Sequence[T]
    codes: Ints

    def at(self, row: int) -> T:
        value: T = self.values[self.codes.item(row)]
        return value

    def take(self, rows: Ints) -> "Coded[T]":
        return Coded(self.values, self.codes[rows])

    def map(self, function: Callable[[T], U]) -> "Coded[U]":
        """Calls the function once per distinct value."""
        return encode(map(function, self.values)).take(self.codes)

    def counts(self) -> Ints:
        return np.bincount(self.codes, minlength=len(self.values))

    def trimmed(self) -> "Coded[T]":
        """Drops the values that no row has."""
        used, codes = distinct(self.codes)
        return Coded([self.values[code] for code in used.tolist()], narrowed(codes))


def encode(column: Iterable[T]) -> Coded[T]:
    numbers: defaultdict[T, int] = defaultdict(count().__next__)
    codes = np.fromiter(map(numbers.__getitem__, column), np.uint32)
    return Coded(list(numbers), codes.astype(np.min_scalar_type(len(numbers))))


def narrowed(numbers: Ints) -> Ints:
    return numbers.astype(np.min_scalar_type(int(numbers.max(initial=0)) + 1), copy=False)


def from_json(values: list[Any], codes: Ints) -> Coded[Any]:
    """Makes a column of stored values. JSON gives back as lists the values that were tuples."""
    return Coded(list(map(tuple, values)) if values and isinstance(values[0], list) else values, codes)


def concatenate(columns: Sequence[Coded[T]]) -> Coded[T]:
    if len(columns) == 1:
        return columns[0]
    joint = encode(value for column in columns for value in column.values)
    starts = offsets([len(column.values) for column in columns])
    parts = [joint.codes[start:][column.codes] for start, column in zip(starts, columns, strict=False)]
    return Coded(joint.values, np.concatenate(parts))


def offsets(lengths: Sequence[int] | Ints) -> Ints:
    """Lays runs of these lengths end to end, and gives where each starts and where the last one ends."""
    bounds = np.zeros(len(lengths) + 1, np.uint32)
    np.add.accumulate(lengths, dtype=np.uint32, out=bounds[1:])
    return bounds


def ranges(starts: Ints, stops: Ints) -> Ints:
    """Gives all the numbers from each start up to its stop, in one array."""
    lengths = stops.astype(np.int64) - starts
    return np.asarray(np.repeat(stops - np.cumsum(lengths), lengths) + np.arange(lengths.sum()))


def distinct(keys: Ints) -> tuple[Ints, Ints]:
    """Gives the sorted distinct keys and each row's place among them, faster than `np.unique` does on few rows."""
    order = keys.argsort()
    ordered = keys[order]
    is_first = np.ones(len(keys), np.bool_)
    np.not_equal(ordered[1:], ordered[:-1], out=is_first[1:])
    ordered = ordered[is_first]
    places = np.empty(len(keys), np.int64)
    places[order] = is_first.cumsum(dtype=np.int32)
    places -= 1
    return ordered, places


def grouped(codes: Ints, group_of_code: Ints, groups: int) -> tuple[Ints, Ints]:
    """Lists the rows by the group of their code, in order within each. Also gives where each group starts.

    It works a block at a time, so it needs little more memory than its result.
    """
    blocks = [slice(start, start + _SORTED_AT_ONCE) for start in range(0, len(codes), _SORTED_AT_ONCE)]
    sizes = (np.bincount(group_of_code[codes[block]], minlength=groups) for block in blocks)
    starts = offsets(sum(sizes, np.zeros(groups, np.int64)))
    rows, ends = np.empty(len(codes), np.uint32), starts[:-1]
    for block in blocks:
        keys = group_of_code[codes[block]].astype(np.int64)
        stops = ends + np.bincount(keys, minlength=groups)
        rows[ranges(ends, stops)] = np.sort(keys << 32 | np.arange(block.start, block.start + len(keys)))
        ends = stops
    return rows, starts


def place_of(ordered: Ints, key: int) -> int:
    """Does what `locate` does, for one key."""
    place = bisect_left(items := ordered.data, key)
    return place if place < len(items) and items[place] == key else -1


def locate(ordered: Ints, keys: Ints) -> Ints:
    """Gives each key's place in a sorted array, or -1 if it is absent."""
    if not len(ordered):
        return np.full(len(keys), -1)
    places = ordered.searchsorted(keys)
    places[ordered.take(places, mode="clip") != keys] = -1
    return places
