"""The type of a pipeline as a `Parser` calls it, and the pipeline that runs spaCy itself."""

from collections.abc import Callable, Sequence
from typing import Any

from collocant.parsing.cleaning import clean

BATCH = 32_000  # A pipeline is given about this many characters at once.

Columns = Sequence[list[Any]]  # a `Sentence`'s lists, from `starts` to `labels`
Pipeline = Callable[[Sequence[str]], list[Columns]]  # takes sentences as `repair` leaves them


class StockPipeline:
    """Runs spaCy as it comes. It is slower than the engine in `engine/`, but takes any pipeline."""

    def __init__(self, nlp: Any) -> None:
        self._nlp = nlp

    def __call__(self, sentences: Sequence[str]) -> list[Columns]:
        cleaned = [clean(sentence) for sentence in sentences]
        with self._nlp.memory_zone():
            docs = self._nlp.pipe(text for text, _, _ in cleaned)
            parsed = [_columns(doc, starts, ends) for doc, (_, starts, ends) in zip(docs, cleaned, strict=True)]
        for _, pipe in self._nlp.pipeline:
            getattr(pipe, "cache", {}).clear()  # a lemmatizer's outlives the memory zone
        return parsed


def _columns(doc: Any, starts: Sequence[int], ends: Sequence[int]) -> Columns:
    return (
        [starts[token.idx] for token in doc],
        [ends[token.idx + len(token) - 1] for token in doc],
        [token.text for token in doc],
        [token.lemma_ for token in doc],
        [token.pos_ for token in doc],
        [token.tag_ for token in doc],
        [str(token.morph) for token in doc],
        [token.head.i for token in doc],
        [token.dep_ for token in doc],
    )
