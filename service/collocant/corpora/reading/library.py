"""Reading stored corpora: one by name, or all of a language's together as its reference."""

import gc
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, wraps
from pathlib import Path
from typing import Any, NamedTuple, ParamSpec, TypeVar, cast
from weakref import WeakValueDictionary, ref

from collocant.corpora.storing import shard_indexes
from collocant.corpora.storing.catalogue import Catalogue, Corpus, State, named
from collocant.corpora.storing.shard_indexes import ShardIndex
from collocant.corpora.storing.shards import index_path
from collocant.corpora.storing.tables import Tables
from collocant.errors import InvalidInputError, UnavailableError
from collocant.languages import language_code
from collocant.ranking.pool import Pool
from collocant.settings import Settings
from collocant.storage.database import OutageError
from collocant.storage.recent import Recent

P = ParamSpec("P")
T = TypeVar("T")

_REREADS = 3
_KEPT_LISTS = 32
_WATCH_SECONDS = 2.0
# Garbage is collected up to this many times after a change, as a request may hold a retired index for a while.
_COLLECTIONS = 5


@dataclass(eq=False)
class CorpusView:
    """Holds some corpora in one language, at one revision each.

    It never changes, so what is derived from it can be kept.
    """

    lang: str
    corpora: list[Corpus]  # The user's own corpora come first.
    shard_indexes: list[ShardIndex]
    pool: Pool
    tables: Tables
    lacks_model: bool  # It is true if text in the language is stored, but no model has parsed it.
    recent: Recent = field(default_factory=lambda: Recent(_KEPT_LISTS))
    _derived: dict[object, Any] = field(default_factory=dict)
    _locks: dict[object, threading.Lock] = field(default_factory=dict)

    @cached_property
    def models(self) -> str:
        """Names the models that parsed its text."""
        shards = (shard for corpus in self.corpora for shard in corpus.shards)
        return ",".join(sorted({model for shard in shards for model in shard["models"].get(self.lang, ()) if model}))

    @property
    def reason_empty(self) -> str:
        return "no_model" if self.lacks_model else "no_text"

    @property
    def why_empty(self) -> str:
        if self.lacks_model:
            return f"The stored text in {self.lang} waits for its model: `collocant models install {self.lang}`."
        return f"No text in {self.lang} is stored; `collocant corpus add` or `pull` brings some."

    def derived(self, make: Callable[["CorpusView"], T]) -> T:
        """Calls `make` with this view once, and keeps the result. Readers share it, so it may use nothing else."""
        if make not in self._derived:
            with self._locks.setdefault(make, threading.Lock()):
                if make not in self._derived:
                    self._derived[make] = make(self)
        return cast(T, self._derived[make])


class Opened(NamedTuple):
    view: CorpusView
    building: list[str]  # These corpora will join the view, or change, when their jobs end.


def ask_again(building: list[str]) -> str:
    return f"Still being built, so ask again soon: {', '.join(building)}."


def on_latest_revision(read: Callable[P, T]) -> Callable[P, T]:
    """Wraps a call that opens a corpus's files, so that it starts again if a build retires them meanwhile."""

    @wraps(read)
    def reading(*args: P.args, **options: P.kwargs) -> T:
        for _ in range(_REREADS):
            with suppress(FileNotFoundError):
                return read(*args, **options)
        return read(*args, **options)

    return reading


class Library:
    """Opens views of stored corpora, and keeps each open until its corpora change."""

    def __init__(self, settings: Settings, catalogue: Catalogue) -> None:
        self._settings, self._catalogue = settings, catalogue
        self.tables = Tables(catalogue.root, settings.cache_bytes)
        self._lock = threading.Lock()
        self._state: State | None = None
        self._corpora: list[Corpus] = []
        self._shard_indexes: WeakValueDictionary[Path, ShardIndex] = WeakValueDictionary()
        self._views: WeakValueDictionary[tuple[object, ...], CorpusView] = WeakValueDictionary()
        # These two hold what the weak dictionaries only find: the views in use, and the indexes that are still current.
        self._latest: dict[tuple[str | None, str], CorpusView] = {}
        self._still_current: list[ShardIndex] = []
        self._watcher: threading.Thread | None = None
        self._collections_left = 0
        self._opened: dict[tuple[str | None, str | None], Opened] = {}

    def over(self, catalogue: Catalogue) -> "Library":
        """Gives a library of another catalogue's corpora, which loads no index that this one has in memory."""
        other = Library(self._settings, catalogue)
        other._lock, other._shard_indexes, other._views = self._lock, self._shard_indexes, self._views
        return other

    @on_latest_revision
    def open(self, name: str | None, lang: str | None) -> Opened:
        """Opens the named corpus, by default in its own language, or with no name the language's reference."""
        state, lang = self._catalogue.state(), lang and language_code(lang)
        if state == self._state and (opened := self._opened.get((name, lang))):
            return opened
        with self._lock:
            if not (self._watcher and self._watcher.is_alive()):
                self._watcher = threading.Thread(target=_watch, args=[ref(self)], daemon=True)
                self._watcher.start()
            if state != self._state:
                self._refresh(state)
            chosen, code = self._choose(name, lang)
            present = [corpus for corpus in chosen if corpus.size(code)["sentences"]]
            lacks_model = not present and any(
                "" in shard["models"].get(code, ()) for it in chosen for shard in it.shards
            )
            key = (code, lacks_model, *((corpus.id, corpus.revision) for corpus in present))
            view = self._views.get(key) or self._new_view(present, code, lacks_model)
            self._views[key] = self._latest[name, code] = view
            busy = {corpus_id for corpus_id, _, has_job in state if has_job}
            # Which languages a corpus has is not known before its first build.
            may_have = [it for it in chosen if it.lang == code or it in present or not (it.shards or present)]
            building = [it.name for it in may_have if it.id in busy]
            opened = self._opened[name, lang] = Opened(view, building)
            return opened

    def release_retired(self) -> None:
        """Lets go of the files of removed text, whose room on the disk is not freed while they are mapped."""
        state = self._catalogue.state()
        with self._lock:
            if state != self._state:
                self._refresh(state)
            must_collect = self._collections_left and not all(map(Path.exists, self._shard_indexes))
            self._collections_left = self._collections_left - 1 if must_collect else 0
        if must_collect:
            gc.collect()  # What is derived from a view refers back to it.

    def _refresh(self, state: State) -> None:
        self._corpora = self._catalogue.all()
        revisions = {(corpus.id, corpus.revision) for corpus in self._corpora}
        shards = {shard["id"] for corpus in self._corpora for shard in corpus.shards}
        self._still_current = [
            shard_index for path, shard_index in self._shard_indexes.items() if path.parent.name in shards
        ]
        self._latest = {
            key: view
            for key, view in self._latest.items()
            if all((corpus.id, corpus.revision) in revisions for corpus in view.corpora)
        }
        self._opened, self._state, self._collections_left = {}, state, _COLLECTIONS

    def _choose(self, name: str | None, lang: str | None) -> tuple[list[Corpus], str]:
        if name is None:
            listed = self._settings.reference
            return [it for it in self._corpora if not listed or it.name in listed], lang or self._settings.default_lang
        corpus = named(self._corpora, name)
        languages = {corpus.lang, *corpus.statistics()}
        if lang and lang not in languages and corpus.shards:
            raise InvalidInputError(f"Corpus {name!r} has no text in {lang}. It has: {', '.join(sorted(languages))}.")
        return [corpus], lang or corpus.lang

    def _new_view(self, corpora: list[Corpus], lang: str, lacks_model: bool) -> CorpusView:
        found = []
        for corpus in corpora:
            for shard in corpus.shards:
                if shard["format"] != shard_indexes.FORMAT_VERSION:
                    raise UnavailableError(
                        f"Corpus {corpus.name!r} needs a new index: `collocant corpus rebuild` it.",
                        "needs_rebuild",
                        corpus=corpus.name,
                    )
                path = index_path(self._catalogue.folder(corpus) / shard["id"], lang)
                if shard["languages"].get(lang, {"sentences": 0})["sentences"]:
                    found.append(
                        self._shard_indexes.get(path)
                        or self._shard_indexes.setdefault(path, shard_indexes.load(path, corpus.name, corpus.starter))
                    )
        name = ",".join(f"{corpus.name}@{corpus.revision}" for corpus in corpora)
        return CorpusView(
            lang, corpora, found, Pool([shard_index.index for shard_index in found], name), self.tables, lacks_model
        )


def _watch(library: ref[Library]) -> None:
    """Releases a library's retired files now and then, or an idle process would never learn that text was removed."""
    while library():
        time.sleep(_WATCH_SECONDS)
        with suppress(OutageError, OSError):
            if watched := library():
                watched.release_retired()
        del watched
