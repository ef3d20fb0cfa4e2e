"""Derived tables: what is worked out from all of a view's text. In a server, the job runner makes them."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar, cast, get_type_hints

from collocant.budget import checkpoint
from collocant.corpora.reading.layers import Source, origin_of, usable
from collocant.corpora.reading.orders import Order
from collocant.corpora.reading.views import MANY_WORDS, CorpusView
from collocant.corpora.storing.shards import Shard
from collocant.corpora.storing.tables import FEW_WORDS, Origin, Version, name_of
from collocant.errors import UnavailableError

T = TypeVar("T", bound=NamedTuple)
R = TypeVar("R")

TABLES: dict[str, "DerivedTable[Any]"] = {}

_DRIFT = 0.02  # A lagging table is made again once this share of the words has come or gone,
_STALE_SECONDS = 3600  # or once it is this old and any has.
_MOMENT_SECONDS = 1.0  # A call waits so long for a table of `MANY_WORDS`, and else for half of its time limit.
_POLL_SECONDS = 0.05


class BuildingError(UnavailableError):
    """The job runner is making a table that the call needs. An operation whose reply has `building` may catch it."""

    def __init__(self, view: CorpusView) -> None:
        self.corpora = [corpus.name for corpus in view.corpora]
        super().__init__(ask_again(self.corpora), "building", building=self.corpora)


def ask_again(building: list[str]) -> str:
    return f"Still being built, so ask again soon: {', '.join(building)}."


class DerivedTable(Generic[T]):
    """Call it with a view and any options, which must be strings, numbers or booleans, to get the table."""

    def __init__(self, make: Callable[..., T], *, lags: bool, standing: bool, most_kept: int) -> None:
        self._most_kept = most_kept
        self._make, self._lags, self.is_standing = make, lags, standing
        self._kind: type[T] = get_type_hints(make)["return"]
        self._key = f"{make.__module__}.{make.__name__}"
        self._title = make.__name__.lstrip("_")
        TABLES[self._key] = self

    def __call__(self, view: CorpusView, *options: object) -> T:
        return self._kind._make(self._version(view, options).columns.values())

    def read_by(self, reader: Callable[[T, str], R], view: CorpusView, *options: object) -> R:
        """Calls `reader` with the table and the language once for each version, however many views that answers."""
        version = self._version(view, options)
        if reader not in version.readers:
            version.readers[reader] = reader(self._kind._make(version.columns.values()), view.lang)
        return cast(R, version.readers[reader])

    def _version(self, view: CorpusView, options: Sequence[object]) -> Version:
        kept = view.derived(_versions_of)
        if (self, options) not in kept:
            kept[self, options] = self._get(view, options)
        return kept[self, options]

    def _get(self, view: CorpusView, options: Sequence[object]) -> Version:
        version = self._latest(view, options) if view.sources else None
        if version and self._will_do(version, view, options):
            return version
        if not view.orders.are_taken or view.words <= FEW_WORDS:
            return self._made_here(view, options)
        if not version:
            return self._awaited(view, options)
        with suppress(OSError):
            view.orders.place(self._order(view, options))
        return version

    def is_ready(self, view: CorpusView, *options: object) -> bool:
        """Tells whether a call would answer without waiting for the job runner. If not, it orders the table."""
        is_known = (self, options) in view.derived(_versions_of)
        if is_known or not view.orders.are_taken or view.words <= FEW_WORDS or self._latest(view, options):
            return True
        view.orders.place(self._order(view, options))
        return False

    def _order(self, view: CorpusView, options: Sequence[object]) -> Order:
        shards: dict[str, list[Shard]] = {corpus.id: [] for corpus in view.corpora}
        for source in () if self._lags else view.sources:
            shards[source.corpus.id].append(source.shard)
        return Order(self._key, list(options), view.lang, shards)

    def _made_here(self, view: CorpusView, options: Sequence[object]) -> Version:
        with view.lock_for((self, options)):
            if view.sources and (version := view.tables.open(self._path(view, options))):
                return version
            table = self._make(view, *options)
            with suppress(OSError):  # On a full or read-only disk, this process keeps the table to itself.
                if view.sources:
                    return self._write(table, view, options)
            return Version(Path(), Origin(shards=[]), table._asdict(), {}, {})

    def _awaited(self, view: CorpusView, options: Sequence[object]) -> Version:
        order, is_large = self._order(view, options), view.words > MANY_WORDS
        patience = _MOMENT_SECONDS if is_large else view.workspace.settings.max_request_seconds / 2
        deadline = time.monotonic() + patience
        while not (version := self._latest(view, options)):
            view.orders.raise_failure(order)
            view.orders.place(order)
            if time.monotonic() > deadline:
                raise BuildingError(view)
            if not (is_large or all(it.path and it.path.exists() for it in view.shard_indexes)):
                return self._made_here(view, options)  # A job has retired a shard, which only this process still has.
            checkpoint()
            time.sleep(_POLL_SECONDS)
        return version

    def refresh(self, view: CorpusView, *options: object) -> bool:
        """Makes the table unless the one that there is will do, and tells whether it did."""
        version = self._latest(view, options)
        if not view.sources or (version and self._will_do(version, view, options)):
            return False
        self._write(self._make(view, *options), view, options)
        return True

    def _name(self, options: Sequence[object]) -> str:
        return name_of(self._kind, self._title, options)

    def _latest(self, view: CorpusView, options: Sequence[object]) -> Version | None:
        if self._lags:
            return nearest(view.tables.versions(self._name(options)), view.sources, view.lang)
        return view.tables.open(self._path(view, options))

    def _path(self, view: CorpusView, options: Sequence[object]) -> Path:
        return view.tables.path(self._name(options), view.shard_indexes)

    def _will_do(self, version: Version, view: CorpusView, options: Sequence[object]) -> bool:
        if version.path == self._path(view, options):
            return True
        is_near = abs(sum(version.origin["words"]) - view.words) <= _DRIFT * view.words
        return is_near and view.words > FEW_WORDS and time.time() < version.about["made"] + _STALE_SECONDS

    def _write(self, table: T, view: CorpusView, options: Sequence[object]) -> Version:
        path = self._path(view, options)
        origin = origin_of(view.sources, view.lang) if self._lags else None
        if self._most_kept:
            view.tables.thin(self._title, self._most_kept - 1)
        return view.tables.write(path, table._asdict(), view.shard_indexes, origin, made=time.time())


def derived_table(
    *, lags: bool = False, standing: bool = False, most_kept: int = 0
) -> Callable[[Callable[..., T]], DerivedTable[T]]:
    """Declares a function from a view and any options to a named tuple of arrays and `Coded` columns.

    With `lags`, the last version answers until the next is made. It must then hold no token's or shard's number, and
    whatever is shown of it must be checked against the view's `pool`, since its text may have been removed. Without,
    a call waits for the table of just its view's text, and if that takes too long raises `BuildingError`.
    A `standing` table takes no options, and is made for each reference before any request needs it.
    With `most_kept`, only so many of its newest versions stay on the disk, whatever their corpora and options.
    """
    return lambda make: DerivedTable(make, lags=lags, standing=standing, most_kept=most_kept)


def nearest(versions: Sequence[Version], sources: Sequence[Source], lang: str) -> Version | None:
    """Chooses the version of a lagging table whose corpora have most of these words, and of those the newest."""
    return max(
        usable(versions, sources, lang),
        key=lambda it: (sum(s.words for s in sources if s.corpus.id in it.origin["purges"]), it.about["made"]),
        default=None,
    )


def _versions_of(_view: CorpusView) -> dict[object, Version]:
    return {}
