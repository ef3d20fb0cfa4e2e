"""Judges sentences within a time limit, and remembers them, since an editor sends the same ones again and again."""

import threading
import time
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from math import inf
from typing import NamedTuple

from cachetools import LRUCache
from xxhash import xxh3_128_digest

from collocant.budget import checkpoint
from collocant.checking.judging import Finding, Judge
from collocant.checking.places import places_of
from collocant.corpora.reading.library import CorpusView
from collocant.grammar.analysis import analyse_all
from collocant.grammar.language import grammar_of
from collocant.language_model.model import LanguageModel
from collocant.language_model.registry import LanguageModels
from collocant.parsing.batching import batches
from collocant.parsing.parsers import Parsers

_REMEMBERED = 200_000  # sentences, of which one with a finding counts as many, since it keeps its tree
_SIZE_OF_FINDING = 20
_BATCH_BY_COUNTS, _BATCH_BY_MODEL = 20_000, 800  # characters; either takes a fraction of a second


class Proofs(NamedTuple):
    findings: dict[str, list[Finding]]  # of each sentence that there was time for, with offsets into it
    model: LanguageModel | None


class Proofreader:
    """Serves one corpus view. Deadlines are on the clock of `time.monotonic`."""

    def __init__(self, view: CorpusView) -> None:
        self._view, self._lock = view, threading.Lock()
        self._loading: Future[None] | None = None
        self._remembered: LRUCache[tuple[bytes, LanguageModel | None], list[Finding]] = LRUCache(
            _REMEMBERED, lambda findings: 1 + _SIZE_OF_FINDING * len(findings)
        )

    def read(self, sentences: Sequence[str], parsers: Parsers, models: LanguageModels, deadline: float) -> Proofs:
        """Gives what it remembers, and judges the other sentences until the deadline."""
        if deadline < inf and not self._is_loaded(parsers, models, deadline):
            return Proofs({}, None)
        model = models.get(self._view.lang)
        if not (model or self._view.shard_indexes):
            return Proofs({sentence: [] for sentence in sentences}, None)
        keys = {it: (xxh3_128_digest(it.encode(errors="surrogatepass")), model) for it in sentences}
        with self._lock:
            found = {sentence: self._remembered[key] for sentence, key in keys.items() if key in self._remembered}
        new = [sentence for sentence in keys if sentence not in found]
        for batch in batches(new, len, _BATCH_BY_MODEL if model else _BATCH_BY_COUNTS):
            checkpoint()
            judged = self._judged(batch, parsers, model)
            with self._lock:
                self._remembered.update({keys[sentence]: findings for sentence, findings in judged.items()})
            found |= judged
            if time.monotonic() > deadline:
                break
        return Proofs(found, model)

    def _is_loaded(self, parsers: Parsers, models: LanguageModels, deadline: float) -> bool:
        """The first loading may outlast a deadline, so it has a thread of its own, which goes on after the reply."""

        def load() -> None:
            model = models.get(self._view.lang)
            if model or self._view.shard_indexes:
                parsers.get(self._view.lang)
                Judge(self._view, model)

        with self._lock:
            if not self._loading or (self._loading.done() and self._loading.exception()):
                threads = ThreadPoolExecutor(1, "checker")
                self._loading = threads.submit(load)
                threads.shutdown(wait=False)
            loading = self._loading
        if not wait([loading], min(deadline - time.monotonic(), threading.TIMEOUT_MAX)).done:
            return False
        loading.result()
        return True

    def _judged(self, texts: list[str], parsers: Parsers, model: LanguageModel | None) -> dict[str, list[Finding]]:
        lang = self._view.lang
        parsed = parsers.get(lang).parse(texts, cache=True)
        owners = {id(sentence): text for text, sentences in zip(texts, parsed, strict=True) for sentence in sentences}
        analyses = analyse_all((sentence for sentences in parsed for sentence in sentences), lang)
        slots = [slot for analysis in analyses for slot in places_of(*analysis, grammar_of(lang))]
        judged: dict[str, list[Finding]] = {text: [] for text in texts}
        for finding in Judge(self._view, model).findings(slots):
            judged[owners[id(finding.slot.tree.sentence)]].append(finding)
        return judged
