"""Cuts texts into sentences and parses them with one language's pipeline."""

import threading
from collections.abc import Sequence
from itertools import islice

from cachetools import LRUCache

from collocant.budget import checkpoint
from collocant.parsing.batching import batches
from collocant.parsing.collector import collector_paused
from collocant.parsing.pipeline import BATCH, Columns, Pipeline
from collocant.parsing.repair import repair
from collocant.parsing.segments import Span, paragraph_sentences, split_sentences
from collocant.parsing.sentence import Scheme, Sentence

CACHE_ENTRY = 30  # added to a cached sentence's length, for the memory that its lists take


class Parser:
    """Threads may share a parser. A sentence's parse depends on nothing but that sentence."""

    def __init__(self, pipeline: Pipeline, lang: str, signature: str, scheme: Scheme, cache_characters: int) -> None:
        self.lang, self.signature, self.scheme = lang, signature, scheme
        self._pipeline = pipeline
        self._pipeline_lock = threading.Lock()
        self._cache: LRUCache[str, tuple[int, Columns]] = LRUCache(cache_characters, lambda entry: entry[0])
        self._cache_lock = threading.Lock()

    def parse(self, texts: Sequence[str], *, cache: bool = False) -> list[list[Sentence]]:
        """Returns each text's sentences. With `cache`, those that were seen lately are not parsed again."""
        return self._parse_spans(texts, [split_sentences(text, self.lang) for text in texts], cache)

    def parse_sentences(self, texts: Sequence[str]) -> list[Sentence]:
        """Returns exactly one `Sentence` for each text, which has two roots if the text has two sentences."""
        parsed = self._parse_spans(texts, [paragraph_sentences(text, self.lang) for text in texts], cache=False)
        return [self._joined(text, parts) for text, parts in zip(texts, parsed, strict=True)]

    @collector_paused()
    def _parse_spans(self, texts: Sequence[str], spans: list[list[Span]], cache: bool) -> list[list[Sentence]]:
        pieces = [
            (text[start:end], start) for text, of_text in zip(texts, spans, strict=True) for start, end in of_text
        ]
        parsed = (self._recall if cache else self._run)([piece for piece, _ in pieces])
        scheme = self.scheme
        sentences = (Sentence(*piece, scheme, *columns) for piece, columns in zip(pieces, parsed, strict=True))
        return [list(islice(sentences, len(of_text))) for of_text in spans]

    def _recall(self, sentences: list[str]) -> list[Columns]:
        """Takes the parses from the cache, and parses and caches the sentences that it lacks."""
        with self._cache_lock:
            known = {sentence: self._cache[sentence][1] for sentence in sentences if sentence in self._cache}
        new = [sentence for sentence in dict.fromkeys(sentences) if sentence not in known]
        known.update(zip(new, self._run(new), strict=True))
        with self._cache_lock:
            for sentence in new:
                if (size := len(sentence) + CACHE_ENTRY) <= self._cache.maxsize:
                    self._cache[sentence] = size, known[sentence]
        return [known[sentence] for sentence in sentences]

    def _run(self, sentences: list[str]) -> list[Columns]:
        parsed = []
        for batch in batches(sentences, len, BATCH):
            checkpoint()
            repaired = [repair(sentence, self.lang) for sentence in batch]
            with self._pipeline_lock:  # for one batch only, so that a short text need not wait for a long one
                parsed += self._pipeline(repaired)
        return parsed

    def _joined(self, text: str, parts: list[Sentence]) -> Sentence:
        """Makes one `Sentence` of a text's parts, with their offsets and heads shifted to match."""
        if len(parts) == 1 and parts[0].text == text:
            return parts[0]
        whole = Sentence(text, 0, self.scheme, [], [], [], [], [], [], [], [], [])
        for part in parts:
            whole.heads += [head + len(whole.words) for head in part.heads]
            whole.starts += [start + part.offset for start in part.starts]
            whole.ends += [end + part.offset for end in part.ends]
            for column in ("words", "lemmas", "pos", "tags", "features", "labels"):
                getattr(whole, column).extend(getattr(part, column))
        return whole
