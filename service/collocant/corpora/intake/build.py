"""One build: incoming documents, and the old shards that must change, become new shards. Old files stay untouched."""

from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import closing
from itertools import chain, groupby
from pathlib import Path
from typing import cast

import numpy as np

from collocant.corpora.intake.report import Report
from collocant.corpora.storing import shard_indexes
from collocant.corpora.storing.batches import (
    BATCH_CHARACTERS,
    Batch,
    SentenceTable,
    in_batches,
    parsing_settings,
    process,
)
from collocant.corpora.storing.catalogue import Corpus
from collocant.corpora.storing.contents import contents_of, segment_path, segment_paths
from collocant.corpora.storing.executors import run_in_order
from collocant.corpora.storing.parts import SUPPLIED, Part
from collocant.corpora.storing.shard_indexes import PackedSentences
from collocant.corpora.storing.shards import SHARD_CHARACTERS, Shard, ShardWriter, is_outdated, size_of, stored_batches
from collocant.errors import UnavailableError
from collocant.languages import LANGUAGES
from collocant.parsing.parsers import Parsers
from collocant.ranking.index import text_key
from collocant.settings import Settings

TINY_SHARD = 30_000  # A shard of up to this many characters may join new text. Larger ones are left to tidying.

_ALWAYS_JOINED = 500  # characters
_POOL_FROM = 5  # Fewer batches than this are not worth new processes.
_FEW_SENTENCES = 1000  # So few are indexed sooner than a cluster is reached.
_INDEXING_SHARE = 0.05  # Progress counts this share of a build's time for indexing.


class Build:
    """The ids of its shards start with `prefix`."""

    def __init__(
        self, settings: Settings, parsers: Parsers, corpus: Corpus, folder: Path, report: Report, prefix: str = ""
    ) -> None:
        self._settings, self._parsers, self._corpus, self._folder = settings, parsers, corpus, folder
        self._report = report
        self._models: dict[str, str | None] = {}
        self._read = 0.0  # This share of the input has been read.
        self._progress: deque[float] = deque()  # Each batch under way has the share that was read with it.
        self._done = 0.0
        self._advance: Callable[[float], object] = lambda _: None
        self.reopened: list[Shard] = []  # The new shards take the place of these.
        self.unrelated: dict[tuple[str, str], None] = {}  # Each document has a language that does not translate it.
        self.writer = ShardWriter(folder, self._index, prefix)

    def add(
        self, new_parts: Iterable[tuple[Part, float]], dropped: Collection[str], advance: Callable[[float], None]
    ) -> list[Shard]:
        """Stores new text, with the tiny shards that join it. Those with `dropped` documents are left to tidying."""
        self._advance = advance
        self._process(self._with_tiny_shards(new_parts, set(map(text_key, dropped))))
        self.writer.close()
        return self.writer.shards

    def renew(self, reparse: bool, advance: Callable[[float], None]) -> list[Shard]:
        """Indexes outdated shards again. With `reparse`, what other models parsed is parsed again."""
        self._advance = advance
        self.reopened = [
            it for it in self._corpus.shards if is_outdated(it) or (reparse and self._has_other_models(it))
        ]
        parts = self._parts_of(self.reopened)
        self._process(map(self._without_stale_parses, parts) if reparse else parts)
        self.writer.close()
        return self.writer.shards

    def rewrite(self, shards: Sequence[Shard]) -> list[Shard]:
        """Joins shards, less their removed text. Only segments that hold some, or are short, are analysed again."""
        pieces = chain.from_iterable(map(self._pieces_of, shards))
        for is_stored, run in groupby(pieces, lambda it: isinstance(it, Batch)):
            if is_stored:
                for batch in cast(Iterator[Batch], run):
                    self.writer.add(batch)
            else:
                self._process(cast(Iterator[Part], run))
        self.writer.close()
        return self.writer.shards

    def _pieces_of(self, shard: Shard) -> Iterator[Batch | Part]:
        """Gives each segment that can stay as a whole batch, and the others as their parts."""
        folder = self._folder / shard["id"]
        contents = contents_of(folder)
        can_stay = np.bincount(contents.segment, contents.stop - contents.start) >= BATCH_CHARACTERS / 4
        can_stay[contents.segment[contents.rows_of(shard.get("removed", []))]] = False
        can_stay &= not is_outdated(shard)
        stored = stored_batches(folder, np.flatnonzero(can_stay).tolist(), self._corpus.lang)
        for number, stays in enumerate(can_stay):
            yield from [next(stored)] if stays else _kept_parts(segment_path(folder, number), shard)

    def _process(self, parts: Iterable[Part]) -> None:
        batches = run_in_order(
            process, map(self._task, in_batches(parts)), self._settings, pool_from=_POOL_FROM, waiting=self._wait
        )
        with closing(batches):
            for batch in batches:
                self._done = self._progress.popleft() * (1 - _INDEXING_SHARE)
                self._wait()
                self.unrelated |= dict.fromkeys(batch.unrelated)
                self.writer.add(batch)

    def _wait(self) -> None:
        self._advance(self._done)

    def _index(self, table: SentenceTable, records: PackedSentences, parallel: bool) -> bytes:
        if len(table.offset) < _FEW_SENTENCES:
            return shard_indexes.file_of(table, records, parallel)
        tasks = [(table, records, parallel)]
        [content] = run_in_order(shard_indexes.file_of, tasks, self._settings, waiting=self._wait)
        return content

    def _with_tiny_shards(self, new_parts: Iterable[tuple[Part, float]], dropped: set[int]) -> Iterator[Part]:
        fresh = 0
        for part, progress in new_parts:
            fresh, self._read = fresh + max(len(it.text) for it in part.texts), max(self._read, progress)
            yield part
        tiny = _shards_to_join(self._corpus.shards, fresh) if fresh else []
        self.reopened = [
            it for it in tiny if not (dropped and len(contents_of(self._folder / it["id"]).rows_of(dropped)))
        ]
        yield from self._parts_of(self.reopened)

    def _parts_of(self, shards: Sequence[Shard]) -> Iterator[Part]:
        paths = [(path, shard) for shard in shards for path in segment_paths(self._folder / shard["id"])]
        for number, (path, shard) in enumerate(paths, 1):
            self._read = max(self._read, number / len(paths))
            yield from _kept_parts(path, shard)

    def _task(self, batch: list[Part]) -> tuple[list[Part], str, list[str]]:
        self._progress.append(self._read)
        unparsed = {text.lang for part in batch for text in part.texts if not text.model}
        return batch, parsing_settings(self._settings), sorted(filter(self._model, unparsed))

    def _model(self, lang: str) -> str | None:
        """Names the language's model, fetching it if need be. Only a translation may wait for its model."""
        if lang not in self._models:
            try:
                self._models[lang] = self._parsers.signature(lang)
            except UnavailableError as error:
                if lang == self._corpus.lang:
                    raise
                self._models[lang] = None
                reason = f"Stored, and parsed once its model is there. {error}"
                self._report.skip(f"All {LANGUAGES[lang].name} text", reason)
        return self._models[lang]

    def _is_stale(self, lang: str, model: str) -> bool:
        return model != SUPPLIED and self._model(lang) not in (None, model)

    def _has_other_models(self, shard: Shard) -> bool:
        return any(self._is_stale(lang, model) for lang, models in shard["models"].items() for model in models)

    def _without_stale_parses(self, part: Part) -> Part:
        for text in part.texts:
            if self._is_stale(text.lang, text.model):
                text.model, text.sentences = "", []
        return part


def _kept_parts(segment: Path, shard: Shard) -> Iterator[Part]:
    from collocant.corpora.storing.segments import read_parts  # Polars is slow to import.

    removed = set(shard.get("removed", []))
    return (part for part in read_parts(segment) if text_key(part.document) not in removed)


def _shards_to_join(shards: Iterable[Shard], fresh: int) -> list[Shard]:
    """Chooses the tiny shards of about the size of `fresh` characters of new text, so that they do not pile up."""
    chosen = []
    size = fresh % SHARD_CHARACTERS
    for shard in sorted(shards, key=size_of):
        if size_of(shard) <= min(max(2 * size, _ALWAYS_JOINED), TINY_SHARD) and not shard.get("removed"):
            chosen.append(shard)
            size += size_of(shard)
    return chosen
