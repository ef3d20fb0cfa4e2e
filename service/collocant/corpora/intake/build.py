"""One build: incoming documents, and the old shards that must change, become new shards. Old files stay untouched."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Set
from contextlib import closing
from pathlib import Path

from collocant.corpora.intake.report import Report
from collocant.corpora.storing.batches import in_batches, parsing_settings, process
from collocant.corpora.storing.catalogue import Corpus
from collocant.corpora.storing.executors import run_in_order
from collocant.corpora.storing.parts import SUPPLIED, Part
from collocant.corpora.storing.shards import SHARD_CHARACTERS, Shard, ShardWriter, is_outdated, segment_paths, size_of
from collocant.errors import UnavailableError
from collocant.languages import LANGUAGES
from collocant.parsing.parsers import Parsers
from collocant.settings import Settings

_TINY_SHARD = 1_000_000  # A shard of up to this many characters joins any new text.
_POOL_FROM = 5  # Fewer batches than this, such as a page and the tiny shard that it joins, are not worth new processes.
_INDEXING_SHARE = 0.05  # Progress counts this share of a build's time for indexing.


class Build:
    def __init__(self, settings: Settings, parsers: Parsers, corpus: Corpus, folder: Path, report: Report) -> None:
        self._settings, self._parsers, self._corpus, self._folder = settings, parsers, corpus, folder
        self._report = report
        self._models: dict[str, str | None] = {}
        self._read = 0.0  # This share of the input has been read.
        self._progress: deque[float] = deque()  # Each batch under way has the share that was read with it.
        self._done = 0.0
        self.kept = list(corpus.shards)
        self.writer = ShardWriter(folder)

    def run(
        self,
        new_parts: Iterable[tuple[Part, float]],
        dropped: Set[str],
        reparse: bool,
        advance: Callable[[float], None],
    ) -> list[Shard]:
        """Gives the shards of the next revision. With `reparse`, what other models parsed is parsed again."""
        unrelated: dict[tuple[str, str], None] = {}
        tasks = map(self._task, in_batches(self._parts(new_parts, dropped, reparse)))
        batches = run_in_order(
            process, tasks, self._settings, pool_from=_POOL_FROM, waiting=lambda: advance(self._done)
        )
        with closing(batches):
            for batch in batches:
                self._done = self._progress.popleft() * (1 - _INDEXING_SHARE)
                advance(self._done)
                unrelated |= dict.fromkeys(batch.unrelated)
                self.writer.add(batch)
        self.writer.close()
        for name, lang in unrelated:
            reason = f"Its {LANGUAGES[lang].name} text does not translate it, so the two are stored but not aligned."
            self._report.skip(name, reason)
        return self.kept + self.writer.shards

    def _parts(self, new_parts: Iterable[tuple[Part, float]], dropped: Set[str], reparse: bool) -> Iterator[Part]:
        from collocant.corpora.storing import segments

        fresh = 0
        for part, progress in new_parts:
            fresh, self._read = fresh + max(len(it.text) for it in part.texts), max(self._read, progress)
            yield part

        def must_change(shard: Shard) -> bool:
            names = map(segments.document_names, segment_paths(self._folder / shard["id"]))
            holds_dropped = bool(dropped) and not all(map(dropped.isdisjoint, names))
            return holds_dropped or is_outdated(shard) or (reparse and self._has_other_models(shard))

        reopened = [shard for shard in self.kept if must_change(shard)]
        if fresh:
            reopened += _shards_to_merge([shard for shard in self.kept if shard not in reopened], fresh)
        self.kept = [shard for shard in self.kept if shard not in reopened]
        paths = [path for shard in reopened for path in segment_paths(self._folder / shard["id"])]
        for number, path in enumerate(paths, 1):
            self._read = max(self._read, number / len(paths))
            for part in segments.read_parts(path):
                if part.document not in dropped:
                    yield self._without_stale_parses(part) if reparse else part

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


def _shards_to_merge(shards: Iterable[Shard], fresh: int) -> list[Shard]:
    """Chooses the shards to merge with `fresh` characters of new text.

    Look-ups slow with the number of shards, so small ones join new text of about their size or more.
    """
    chosen = []
    size = fresh % SHARD_CHARACTERS
    for shard in sorted(shards, key=size_of):
        if size_of(shard) <= min(max(2 * size, _TINY_SHARD), SHARD_CHARACTERS // 4):
            chosen.append(shard)
            size += size_of(shard)
    return chosen
