"""Tables that take seconds to work out from stored text, kept in files that all processes map.

The tables of one set of shards share a folder, which names those shards, so that they go when their text does.
"""

import os
import shutil
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from xxhash import xxh3_128_hexdigest
from zstandard import ZstdError

from collocant import __version__
from collocant.corpora.storing.shard_indexes import ShardIndex, load_columns, save_columns
from collocant.grammar.analysis import RULES_VERSION
from collocant.ranking.columns import Coded
from collocant.storage.files import atomic_write, write_durably

T = TypeVar("T", bound=NamedTuple)

_FOLDER = "tables"
_SOURCES = "shards.txt"


class Tables:
    """Caches derived tables. Past `most_bytes`, the files opened longest ago make room."""

    def __init__(self, corpora_root: Path, most_bytes: int) -> None:
        self._root, self._most_bytes = corpora_root / _FOLDER, most_bytes

    def get(self, kind: type[T], shard_indexes: Sequence[ShardIndex], make: Callable[[], T], *options: object) -> T:
        """Gives the kept table, or else calls `make`, which may depend on these indexes and options alone.

        A table is a named tuple of arrays and `Coded` columns.
        """
        paths = [shard_index.path for shard_index in shard_indexes if shard_index.path]
        if not paths or len(paths) < len(shard_indexes):  # Posted text must stay off the disk.
            return make()
        return self.of_shards(kind, [path.parent for path in paths], make, [path.name for path in paths], *options)

    def of_shards(self, kind: type[T], shards: Sequence[Path], make: Callable[[], T], *options: object) -> T:
        """Does as `get` does, for a table that is made from the shards' folders."""
        key = __version__, RULES_VERSION, kind._fields, options
        path = self._root / _digest([shard.name for shard in shards]) / f"{kind.__name__}-{_digest(key)}"
        with suppress(OSError, ValueError, ZstdError):  # The file may be missing or damaged.
            return _opened(kind, path)
        table = make()
        if sum((it.codes if isinstance(it, Coded) else it).nbytes for it in table) <= self._most_bytes:
            with suppress(OSError):  # On a full or read-only disk, this process keeps the table to itself.
                _write(table._asdict(), path, shards)
                self._make_room()
                return _opened(kind, path)
        return table

    def _make_room(self) -> None:
        files = {}
        for path in self._root.glob("*/*"):
            with suppress(FileNotFoundError):  # Another process is making room too.
                files[path] = path.stat()
        room = self._most_bytes
        for path in sorted(files, key=lambda it: files[it].st_mtime_ns, reverse=True):
            if files[path].st_size <= room:
                room -= files[path].st_size
            elif path.name != _SOURCES:
                with suppress(OSError):  # Windows keeps a file that is mapped.
                    path.unlink()


def _digest(key: object) -> str:
    return xxh3_128_hexdigest(repr(key).encode())


def _opened(kind: type[T], path: Path) -> T:
    table = kind._make(load_columns(path).values())
    with suppress(OSError):
        os.utime(path)
    return table


def _write(columns: dict[str, Any], path: Path, shards: Sequence[Path]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_durably(path.with_name(_SOURCES), (f"{shard.name}\n".encode() for shard in shards))
    with atomic_write(path) as draft:
        save_columns(draft, columns)
    if not all(map(Path.exists, shards)):  # A shard was retired meanwhile, so `keep_tables_of` may have come too early.
        shutil.rmtree(path.parent, ignore_errors=True)


def keep_tables_of(shard_ids: set[str], corpora_root: Path) -> None:
    """Deletes every table that draws on another shard, since it may hold words of removed text."""
    for folder in corpora_root.glob(f"{_FOLDER}/*"):
        sources = []
        with suppress(OSError, ValueError):
            sources = (folder / _SOURCES).read_text().split()
        if not (sources and shard_ids.issuperset(sources)):
            shutil.rmtree(folder, ignore_errors=True)
