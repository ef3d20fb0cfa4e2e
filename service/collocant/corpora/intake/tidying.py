"""The work that follows a change, and that nobody waits for: purging removed text, joining shards, merging indexes.

It runs beside the corpus's jobs. The last shards and tables go on answering until the next are whole.
"""

import logging
import shutil
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

from filelock import FileLock, Timeout

from collocant.corpora.intake.build import TINY_SHARD, Build
from collocant.corpora.intake.report import Report
from collocant.corpora.reading.derived import TABLES, nearest
from collocant.corpora.reading.layers import MERGED, due_merges, groups_of, sources_of, write_merged
from collocant.corpora.reading.library import Library
from collocant.corpora.reading.orders import Order
from collocant.corpora.storing.catalogue import DRAFT_PREFIX, Catalogue, Corpus, OvertakenError, Replacement
from collocant.corpora.storing.shards import SHARD_CHARACTERS, Shard, is_outdated, size_of
from collocant.corpora.storing.tables import FEW_WORDS
from collocant.errors import CollocantError, UnavailableError
from collocant.parsing.parsers import Parsers
from collocant.settings import Settings

log = logging.getLogger(__name__)

_LOCK_SECONDS = 0.5  # Others take the lock for a moment, to learn whether it is free.
_JOINED_AT_ONCE = 4  # Shards are joined when so many are of about one size.


class Tidier:
    """With `standing`, it also makes the tables that a server's references must have ready."""

    def __init__(
        self, settings: Settings, parsers: Parsers, catalogue: Catalogue, library: Library, *, standing: bool = False
    ) -> None:
        self._settings, self._parsers, self._catalogue, self._library = settings, parsers, catalogue, library
        self._standing = standing
        self._tables = catalogue.tables

    def run(self) -> bool:
        """Does all that is due, and tells whether it could. It waits for another process only if text must go."""
        has_marks = any(shard.get("removed") for corpus in self._catalogue.all() for shard in corpus.shards)
        try:
            with FileLock(self._catalogue.tidying_lock, timeout=-1 if has_marks else _LOCK_SECONDS):
                for corpus in self._catalogue.all():
                    if _due_rewrites(corpus):
                        self._rewrite(corpus.id)
                self._prepare(self._catalogue.all())
                self._drop_unused_tables()
        except Timeout:
            return False
        except (OvertakenError, FileNotFoundError):  # A job has changed a corpus meanwhile.
            return False
        finally:
            self._catalogue.clear_retired()
        return True

    def merge_what_is_new(self) -> bool:
        """Merges small layers only, which must not pile up while `run` is at a long task. Tells whether it could."""
        with suppress(Timeout, FileNotFoundError), FileLock(self._settings.data_dir / "merging.lock", timeout=0):
            for corpora, lang in self._views(self._catalogue.all()) if self._catalogue.is_being_tidied() else ():
                self._merge(corpora, lang, most_words=2 * FEW_WORDS)
            return True
        return False

    def fill_orders(self) -> None:
        with suppress(FileNotFoundError):  # Another thread has taken an order while these were being listed.
            for order in self._library.orders.waiting():
                try:
                    self._fill(order)
                except FileNotFoundError:  # Its corpus has changed, and the next request will order it again.
                    pass
                except CollocantError as error:
                    self._library.orders.fail(order, error)
                except Exception as error:
                    log.exception("A table could not be made.")
                    message = f"A table could not be made ({type(error).__name__}); the log has the details."
                    self._library.orders.fail(order, UnavailableError(message))

    def _fill(self, order: Order) -> None:
        stored = (corpus for corpus in self._catalogue.all() if corpus.id in order.shards)
        corpora = [corpus._replace(shards=order.shards[corpus.id] or corpus.shards) for corpus in stored]
        table = TABLES.get(order.table)  # Another release may have ordered it.
        if table and table.refresh(self._library.view_of(corpora, order.lang), *order.options):
            self._catalogue.announce_tables()

    def _rewrite(self, corpus_id: str) -> None:
        """Writes new shards, and the tables that their views will need, and only then switches to them."""
        corpora = self._catalogue.all()
        corpus = next((it for it in corpora if it.id == corpus_id), None)
        if not corpus:
            raise OvertakenError
        folder, builds = self._catalogue.folder(corpus), list[Build]()
        try:
            replacements = []
            for shards in _due_rewrites(corpus):
                builds.append(build := Build(self._settings, self._parsers, corpus, folder, Report(), DRAFT_PREFIX))
                replacements.append(Replacement(shards, build.rewrite(shards)))
            following = self._catalogue.following(corpus, replacements)
            self._prepare([following if it is corpus else it for it in corpora])
        except BaseException:
            for draft in (draft for build in builds for draft in build.writer.folders):
                shutil.rmtree(draft, ignore_errors=True)
            raise
        self._catalogue.switch(corpus, replacements, following.purge)
        self._catalogue.clear_retired(is_tidier=True)

    def _prepare(self, stored: list[Corpus]) -> None:
        for corpora, lang in self._views(stored):
            self._merge(corpora, lang)
        for corpora, lang in self._references(stored) if self._standing else ():
            for table in [it for it in TABLES.values() if it.is_standing]:
                if table.refresh(self._library.view_of(corpora, lang)):
                    self._catalogue.announce_tables()

    def _merge(self, corpora: list[Corpus], lang: str, most_words: float = float("inf")) -> None:
        if len(sources := sources_of(corpora, lang)) < 2 and not self._tables.versions(MERGED):
            return
        while True:
            due = due_merges(groups_of(sources, lang, self._tables.versions(MERGED)))
            groups = next((it for it in due if sum(group.words for group in it) <= most_words), [])
            if not (chosen := {source.shard["id"] for group in groups for source in group.sources}):
                return
            merged = [it for it in sources if it.shard["id"] in chosen]
            write_merged(merged, self._library.indexes_of(merged, lang), self._tables, self._library.workspace)
            self._catalogue.announce_tables()

    def _views(self, stored: list[Corpus]) -> Iterator[tuple[list[Corpus], str]]:
        """Single corpora come first, since a reference can use their merged indexes."""
        yield from (([it], lang) for it in stored if len(it.shards) > 1 for lang in it.statistics())
        yield from self._references(stored)

    def _references(self, stored: list[Corpus]) -> Iterator[tuple[list[Corpus], str]]:
        """Gives each language's reference, after that of the readers if there can be any."""
        reference = self._library.reference(stored)
        has_readers = self._settings.read_keys or self._settings.anonymous_reading
        for corpora in ([it for it in reference if it.shared], reference) if has_readers else [reference]:
            languages = {lang for corpus in corpora for shard in corpus.shards for lang in shard["languages"]}
            yield from ((corpora, lang) for lang in sorted(languages))

    def _drop_unused_tables(self) -> None:
        """Deletes the merged indexes and the versions of lagging tables that later ones have put out of use."""
        lagging = {
            name: [it for it in self._tables.versions(name) if "purges" in it.origin] for name in self._tables.names()
        }
        unused = {version.path for versions in lagging.values() for version in versions}
        stored, merged = self._catalogue.all(), lagging.pop(MERGED, [])
        origins = (version.origin["purges"] for version in chain(merged, *lagging.values()))
        alone = {corpus_id for corpus_ids in origins if len(corpus_ids) == 1 for corpus_id in corpus_ids}
        views = [([it], lang) for it in stored if it.id in alone for lang in it.statistics()]
        for corpora, lang in (*views, *self._references(stored)) if unused else ():
            sources = sources_of(corpora, lang)
            used = [group.merged for group in groups_of(sources, lang, merged)]
            used += [nearest(versions, sources, lang) for versions in lagging.values() if versions]
            unused -= {version.path for version in used if version}
        if unused:
            self._tables.keep(lambda version: version.path not in unused)


def _due_rewrites(corpus: Corpus) -> list[list[Shard]]:
    """Gives the sets of shards that should become one: each that holds removed text, and several of about one size."""
    rewrites = [[shard] for shard in corpus.shards if shard.get("removed")]
    plain = [it for it in corpus.shards if not (it.get("removed") or is_outdated(it))]
    joinable = sorted(
        (it for it in plain if TINY_SHARD < size_of(it) < SHARD_CHARACTERS / _JOINED_AT_ONCE), key=size_of
    )
    for start, smallest in enumerate(joinable):
        alike = [it for it in joinable[start:] if size_of(it) <= _JOINED_AT_ONCE * size_of(smallest)]
        if len(alike) >= _JOINED_AT_ONCE:
            return [*rewrites, [shard for shard in plain if shard in alike]]
    return rewrites
