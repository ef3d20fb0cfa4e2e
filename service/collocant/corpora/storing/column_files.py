"""Files of columns that readers map into memory, so that no process holds a copy of any."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import orjson

from collocant.parsing.collector import collector_paused
from collocant.ranking.columns import Coded, Ints, from_json
from collocant.storage import arrays

Columns = Mapping[str, Ints | Coded[Any]]

_MOST_IN_HEADER = 500  # A `Coded` column's values are read at once if they are this few, and mapped if they are more.
_MOST_KEPT = 1000
_ABOUT = ""  # In a header, this key has what the writer had to say of the file.


class MappedValues(Sequence[Any]):
    """Reads the items of a JSON list one at a time. An item that is itself a list becomes a tuple."""

    def __init__(self, json: Ints, starts: Ints) -> None:
        self._json, self._starts = json.data, starts.data
        self._first_read: dict[int, Any] = {}  # The items that are read first are mostly the common ones.

    def __len__(self) -> int:
        return len(self._starts) - 1

    def __getitem__(self, number: Any) -> Any:
        if isinstance(number, slice):
            return list(map(self.__getitem__, range(len(self))[number]))
        if (value := self._first_read.get(number)) is None:
            start = number if number >= 0 else number + len(self)
            value = orjson.loads(self._json[self._starts[start] : self._starts[start + 1] - 1])
            value = tuple(value) if isinstance(value, list) else value
            if len(self._first_read) < _MOST_KEPT:
                self._first_read[number] = value
        return value

    @collector_paused()
    def __iter__(self) -> Iterator[Any]:
        return iter(from_json(orjson.loads(self._json), np.empty(0)).values)


def packed(columns: Columns, about: Mapping[str, Any] | None = None) -> Iterator[bytes | memoryview]:
    """Gives a file's content, in pieces."""
    header: dict[str, Any] = {_ABOUT: about or {}}
    plain = {}
    for name, column in columns.items():
        plain[name] = column.codes if isinstance(column, Coded) else column
        if isinstance(column, Coded) and len(column.values) <= _MOST_IN_HEADER:
            header[name] = list(column.values)
        elif isinstance(column, Coded):
            items = [orjson.dumps(value).decode() for value in column.values]  # As bytes, each would take a kilobyte.
            plain[f"{name}/json"] = np.frombuffer(f"[{','.join(items)}]".encode(), np.uint8)
            plain[f"{name}/starts"] = np.cumsum([1, *(len(item.encode()) + 1 for item in items)], dtype=np.uint32)
    return arrays.packed(header, plain)


def load_columns(path: Path) -> tuple[dict[str, Any], dict[str, Any]]:
    """Gives the columns in the order written, and what the writer had to say of them."""
    header, plain = arrays.load(path)
    columns: dict[str, Any] = {}
    for name, array in plain.items():
        if name in header:
            columns[name] = from_json(header[name], array)
        elif f"{name}/json" in plain:
            columns[name] = Coded(MappedValues(plain[f"{name}/json"], plain[f"{name}/starts"]), array)
        elif "/" not in name:
            columns[name] = array
    return columns, header.get(_ABOUT, {})
