"""Tables that take seconds to work out from stored text, kept in files that all processes map.

The versions of one table share a folder. Each says what it was made from, so that it goes when that text does.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, NotRequired, TypedDict, TypeVar, cast

from xxhash import xxh3_128_hexdigest
from zstandard import ZstdError

from collocant import __version__
from collocant.corpora.storing.column_files import Columns, load_columns, packed
from collocant.corpora.storing.shard_indexes import ShardIndex
from collocant.grammar.analysis import RULES_VERSION
from collocant.storage.files import atomic_write, write_durably

T = TypeVar("T", bound=NamedTuple)

FEW_WORDS = 100_000  # A table of so many words is made in a moment.

_FORMAT_VERSION = 2
_RELEASE = f"{__version__}/{RULES_VERSION}/{_FORMAT_VERSION}"
_ABANDONED_SECONDS = 600  # A draft that has not grown for so long was left by a crash.


class Origin(TypedDict):
    """Tells what a version was made from."""

    shards: list[str]
    # A table that outlasts changes to its shards has the `purge` of each of its corpora, and each shard's words.
    purges: NotRequired[dict[str, str]]
    words: NotRequired[list[int]]
    lang: NotRequired[str]


class Version(NamedTuple):
    path: Path
    origin: Origin
    columns: dict[str, Any]
    about: dict[str, Any]
    readers: dict[object, Any]  # What this process has made of the table is kept with it.


class Tables:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._mapped: dict[Path, Version] = {}

    def get(self, kind: type[T], shard_indexes: Sequence[ShardIndex], make: Callable[[], T], *options: object) -> T:
        """Gives the kept table, or else calls `make`, which may depend on these indexes and options alone.

        A table is a named tuple of arrays and `Coded` columns.
        """
        if not (shard_indexes and all(it.path for it in shard_indexes)):  # Posted text must stay off the disk.
            return make()
        path = self.path(name_of(kind, kind.__name__, options), shard_indexes)
        if not (version := self.open(path)):
            table = make()
            try:
                version = self.write(path, table._asdict(), shard_indexes)
            except OSError:  # On a full or read-only disk, this process keeps the table to itself.
                return table
        return kind._make(version.columns.values())

    def path(self, name: str, shard_indexes: Sequence[ShardIndex]) -> Path:
        """Gives the place of the version that is made from just this text."""
        return self._root / name / digest([(it.shard_id, it.lang, it.removed) for it in shard_indexes])

    def open(self, path: Path) -> Version | None:
        """Gives None for a file that is missing, damaged or from another release."""
        if version := self._mapped.get(path):
            return version
        with suppress(OSError, ValueError, KeyError, ZstdError):
            columns, about = load_columns(path)
            if about["release"] == _RELEASE:
                return self._mapped.setdefault(path, Version(path, cast(Origin, about["origin"]), columns, about, {}))
        return None

    def versions(self, name: str) -> list[Version]:
        return list(filter(None, map(self.open, _finished(self._root / name))))

    def names(self) -> list[str]:
        return [path.name for path in self._root.glob("*")]

    def write(
        self,
        path: Path,
        columns: Columns,
        shard_indexes: Sequence[ShardIndex],
        origin: Origin | None = None,
        **about: object,
    ) -> Version:
        """Raises `FileNotFoundError`, and keeps nothing, if one of the shards has been retired meanwhile.

        A table with an `origin` of its own outlasts its shards, so only the loss of a corpus counts.
        """
        needed = [it.path.parent.parent if origin else it.path for it in shard_indexes if it.path]
        origin = origin or Origin(shards=[it.shard_id for it in shard_indexes])
        # What is made of two languages depends on which comes first.
        texts = sorted(
            {f"{it.path.parent.parent.name}/{shard_indexes[0].lang}/{it.lang}" for it in shard_indexes if it.path}
        )
        about["is_settled"] = all(len(it.index.words.codes) >= FEW_WORDS for it in shard_indexes)
        path.parent.mkdir(parents=True, exist_ok=True)
        with atomic_write(path) as draft:
            write_durably(draft, packed(columns, {"release": _RELEASE, "origin": origin, "texts": texts, **about}))
        self._mapped.pop(path, None)
        if all(map(Path.exists, needed)) and (version := self.open(path)):
            self._drop_forerunners(version)
            return version
        path.unlink(missing_ok=True)  # The clearing of retired text may have come too early for it.
        raise FileNotFoundError(path)

    def _drop_forerunners(self, new: Version) -> None:
        """Deletes what was made of the same corpora before their last change. Tidying sees to lagging tables.

        What was made without their small shards stays, to answer while those change.
        """
        shards, texts = set(new.origin["shards"]), set(new.about["texts"])
        for old in self.versions(new.path.parent.name) if "purges" not in new.origin else ():
            is_of_reference = len({text.split("/")[0] for text in old.about["texts"]}) > 1
            is_same_view = texts.issuperset(old.about["texts"]) if is_of_reference else texts == {*old.about["texts"]}
            is_spared = old is new or (old.about["is_settled"] and not new.about["is_settled"])
            if not is_spared and is_same_view and shards.issuperset(old.origin["shards"]):
                with suppress(OSError):
                    self._mapped.pop(old.path, None)
                    old.path.unlink()

    def thin(self, title: str, most: int) -> None:
        """Deletes all but the newest files of the tables with this title."""
        with suppress(OSError):  # Another process is deleting too.
            paths = [path for folder in self._root.glob(f"{title}-*") for path in _finished(folder)]
            for path in sorted(paths, key=lambda it: -it.stat().st_mtime_ns)[most:]:
                path.unlink()

    def keep(self, is_wanted: Callable[[Version], bool]) -> None:
        """Deletes every other file. One that Windows keeps because it is mapped is left for the next time."""
        for path in self._root.glob("*/*"):
            with suppress(OSError):
                if path.suffix == ".draft":
                    if path.stat().st_mtime < time.time() - _ABANDONED_SECONDS:
                        path.unlink()
                elif not ((version := self.open(path)) and is_wanted(version)):
                    version = None
                    self._mapped.pop(path, None)
                    path.unlink()

    def release_deleted(self) -> bool:
        """Lets go of deleted files, whose room on the disk is not freed while they are mapped. Tells if any was."""
        deleted = [path for path in list(self._mapped) if not path.exists()]
        for path in deleted:
            self._mapped.pop(path, None)
        return bool(deleted)


def name_of(kind: type[NamedTuple], title: str, options: Sequence[object]) -> str:
    return f"{title}-{digest((_RELEASE, kind._fields, tuple(options)))}"


def digest(key: object) -> str:
    return xxh3_128_hexdigest(repr(key).encode())


def _finished(folder: Path) -> Iterator[Path]:
    with suppress(FileNotFoundError):
        yield from (path for path in folder.iterdir() if not path.suffix)
