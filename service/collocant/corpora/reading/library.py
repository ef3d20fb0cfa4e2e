"""Reading stored corpora: one by name, or all of a language's together as its reference."""

import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import wraps
from typing import NamedTuple, ParamSpec, TypeVar
from weakref import WeakValueDictionary, ref

from collocant.corpora.reading.derived import ask_again
from collocant.corpora.reading.layers import MERGED, Source, groups_of, layer_of, sources_of
from collocant.corpora.reading.orders import Orders
from collocant.corpora.reading.views import CorpusView
from collocant.corpora.storing import shard_indexes
from collocant.corpora.storing.catalogue import Catalogue, Corpus, State, named
from collocant.corpora.storing.shard_indexes import ShardIndex
from collocant.corpora.storing.shards import index_path
from collocant.corpora.storing.workspace import DiskWorkspace
from collocant.errors import InvalidInputError, UnavailableError
from collocant.languages import LANGUAGES, language_code
from collocant.parsing.collector import collect_everything
from collocant.ranking.pool import Pool
from collocant.settings import Settings
from collocant.storage.arrays import holds_deleted_files
from collocant.storage.database import OutageError

__all__ = ["CorpusView", "Library", "Opened", "ask_again", "on_latest_revision"]

P = ParamSpec("P")
T = TypeVar("T")

_REREADS = 3
_WATCH_SECONDS = 2.0
# Garbage is collected up to this many times after a change, as a request may hold a retired index for a while.
_COLLECTIONS = 5


class Opened(NamedTuple):
    view: CorpusView
    building: list[str]  # These corpora will join the view, or change, when their jobs end.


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
        self.tables, self.orders = catalogue.tables, Orders(settings.data_dir / "orders")
        self.workspace = DiskWorkspace(settings)
        self._lock = threading.RLock()
        self._state = State((), -1)
        self._corpora: list[Corpus] = []
        # An index goes by its shard's id, its language and its marks.
        self._shard_indexes: WeakValueDictionary[tuple[object, ...], ShardIndex] = WeakValueDictionary()
        self._views: WeakValueDictionary[tuple[object, ...], CorpusView] = WeakValueDictionary()
        # These two hold what the weak dictionaries only find: the views in use, and the indexes that are still current.
        self._latest: dict[tuple[str | None, str], CorpusView] = {}
        self._still_current: dict[tuple[object, ...], ShardIndex] = {}
        self._watcher: threading.Thread | None = None
        self._collections_left = 0
        self._opened: dict[tuple[str | None, str | None], Opened] = {}

    def over(self, catalogue: Catalogue) -> "Library":
        """Gives a library of another catalogue's corpora, which loads no index that this one has in memory."""
        other = Library(self._settings, catalogue)
        other._lock, other._shard_indexes, other._views = self._lock, self._shard_indexes, self._views
        other.tables, other.orders = self.tables, self.orders
        return other

    @on_latest_revision
    def open(self, name: str | None, lang: str | None) -> Opened:
        """Opens the named corpus, by default in its own language, or with no name the language's reference."""
        state, lang = self._catalogue.state(), lang and language_code(lang)
        if state is self._state and (opened := self._opened.get((name, lang))):
            return opened
        with self._lock:
            self._refresh(state)
            if opened := self._opened.get((name, lang)):
                return opened
            chosen, code = self._choose(name, lang)
            view = self._latest[name, code] = self.view_of(chosen, code)
            present = {corpus.id for corpus in view.corpora}
            busy = {corpus_id for corpus_id, _, has_job in state.corpora if has_job}
            # Which languages a corpus has is not known before its first build.
            may_have = [it for it in chosen if it.lang == code or it.id in present or not (it.shards or present)]
            building = [it.name for it in may_have if it.id in busy]
            opened = self._opened[name, lang] = Opened(view, building)
            return opened

    def reference(self, stored: Sequence[Corpus]) -> list[Corpus]:
        listed = self._settings.reference
        return [it for it in stored if not listed or it.name in listed]

    def view_of(self, corpora: Sequence[Corpus], lang: str) -> CorpusView:
        """Opens those of the corpora that have text in the language, at these revisions, published or not."""
        sources = sources_of(corpora, lang)
        present = list({it.corpus.id: it.corpus for it in sources}.values())
        lacks_model = not present and any("" in shard["models"].get(lang, ()) for it in corpora for shard in it.shards)
        name = ",".join([f"{corpus.name}@{corpus.revision}" for corpus in present])
        with self._lock:
            self._start_watching()
            shards = [(it.shard["id"], *it.shard.get("removed", ())) for it in sources]
            key = (lang, lacks_model, self._catalogue.state().tables, name, *shards)
            if not (view := self._views.get(key)):
                indexes, ranks = self.indexes_of(sources, lang), {it.shard["id"]: n for n, it in enumerate(sources)}
                layers = [layer_of(it, indexes, ranks) for it in groups_of(sources, lang, self.tables.versions(MERGED))]
                pool = Pool([layer.index for layer in layers], name)
                view = CorpusView(
                    lang, present, sources, indexes, layers, pool, self.tables, self.orders, self.workspace, lacks_model
                )
            return self._views.setdefault(key, view)

    def indexes_of(self, sources: Sequence[Source], lang: str) -> list[ShardIndex]:
        with self._lock:
            self._start_watching()
            return [self._index_of(source, lang, source.shard.get("removed", [])) for source in sources]

    def _start_watching(self) -> None:
        if not (self._watcher and self._watcher.is_alive()):
            self._watcher = threading.Thread(target=_watch, args=[ref(self)], daemon=True)
            self._watcher.start()

    def _index_of(self, source: Source, lang: str, marks: list[int]) -> ShardIndex:
        corpus, shard, _ = source
        key = shard["id"], lang, *marks
        if found := self._still_current.get(key) or self._shard_indexes.get(key):
            return self._still_current.setdefault(key, found)
        if shard["format"] > shard_indexes.FORMAT_VERSION:
            message = f"Corpus {corpus.name!r} needs a new index: `collocant corpus rebuild` it."
            raise UnavailableError(message, "needs_rebuild", corpus=corpus.name)
        if marks:
            found = self._index_of(source, lang, []).without(marks)
        else:
            found = shard_indexes.load(
                index_path(self._catalogue.folder(corpus) / shard["id"], lang), corpus.name, corpus.starter
            )
        self._still_current[key] = self._shard_indexes[key] = found
        return found

    def release_retired(self) -> None:
        """Lets go of the files of removed text, whose room on the disk is not freed while they are mapped."""
        state = self._catalogue.state()
        with self._lock:
            self._refresh(state)
            if self.tables.release_deleted():
                self._collections_left = _COLLECTIONS
            must_collect = self._collections_left and holds_deleted_files()
            self._collections_left = self._collections_left - 1 if must_collect else 0
        if must_collect:
            collect_everything()  # It is a last resort, since it halts every request for a tenth of a second.

    def _refresh(self, state: State) -> None:
        before = self._state
        if state == before:
            self._state = state
            return
        self._corpora = self._catalogue.all()
        generations = {(corpus.id, corpus.generation) for corpus in self._corpora}
        shards = {shard["id"] for corpus in self._corpora for shard in corpus.shards}
        self._still_current = {key: it for key, it in self._still_current.items() if key[0] in shards}
        for key, view in list(self._latest.items()):
            if state.tables != before.tables or any((it.id, it.generation) not in generations for it in view.corpora):
                self._latest.pop(key).retire()
        self._opened, self._state, self._collections_left = {}, state, _COLLECTIONS

    def _choose(self, name: str | None, lang: str | None) -> tuple[list[Corpus], str]:
        if name is None:
            return self.reference(self._corpora), lang or self._settings.default_lang
        corpus = named(self._corpora, name)
        languages = {corpus.lang, *corpus.statistics()}
        if lang and lang not in languages and corpus.shards:
            has = ", ".join(sorted(LANGUAGES[code].name for code in languages))
            raise InvalidInputError(f"Corpus {name!r} has no {LANGUAGES[lang].name} text. It has: {has}.")
        return [corpus], lang or corpus.lang


def _watch(library: ref[Library]) -> None:
    """Releases a library's retired files now and then, or an idle process would never learn that text was removed."""
    while library():
        time.sleep(_WATCH_SECONDS)
        with suppress(OutageError, OSError):
            if watched := library():
                watched.release_retired()
        del watched
