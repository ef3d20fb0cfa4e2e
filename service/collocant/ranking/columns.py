"""Integer columns, which let every count run in NumPy whatever the values are."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import count
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[Any]  # The integers have whichever width the values need.
T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)


class Coded(NamedTuple, Generic[T]):
    """Holds a column as its distinct values, and for each row the number of its value."""

    values: list[T]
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


def encode(column: Iterable[T]) -> Coded[T]:
    numbers: defaultdict[T, int] = defaultdict(count().__next__)
    codes = np.fromiter(map(numbers.__getitem__, column), np.uint32)
    return Coded(list(numbers), codes.astype(np.min_scalar_type(len(numbers))))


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


def locate(ordered: Ints, keys: Ints) -> Ints:
    """Gives each key's place in a sorted array, or -1 if it is absent."""
    if not len(ordered):
        return np.full(len(keys), -1)
    places = np.minimum(ordered.searchsorted(keys), len(ordered) - 1)
    return np.where(ordered[places] == keys, places, -1)
