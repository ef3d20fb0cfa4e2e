"""The text behind an index, from which examples are drawn."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain, pairwise
from typing import Protocol

from collocant.budget import checkpoint
from collocant.parsing.sentence import Sentence
from collocant.ranking.columns import Coded, Ints
from collocant.results import Example, Source

_MARK = "\0"


class Passages(Protocol):
    def example(self, sentence: int, tokens: Iterable[int]) -> Example:
        """Gives the sentence as an example, with those tokens marked."""


class PostedPassages:
    """Holds parsed sentences in memory. A text comes as its document's name, its offset, and its sentences."""

    def __init__(self, texts: Iterable[tuple[str, int, Sequence[Sentence]]]) -> None:
        self.sentences: list[Sentence] = []
        self._origins: list[tuple[str, int]] = []
        for name, start, sentences in texts:
            self.sentences += sentences
            self._origins += [(name, start)] * len(sentences)

    def take(self, sentences: Iterable[int]) -> "PostedPassages":
        return PostedPassages((*self._origins[number], [self.sentences[number]]) for number in sentences)

    def example(self, sentence: int, tokens: Iterable[int]) -> Example:
        parsed, (name, start) = self.sentences[sentence], self._origins[sentence]
        return {
            "text": parsed.text,
            "spans": [(parsed.starts[token], parsed.ends[token]) for token in tokens],
            "source": {"document": name, "offset": start + parsed.offset},
        }


def marked(sentence: Sentence) -> str:
    """Gives the text with a mark at each end of each token, which compresses far better than offsets do."""
    text = sentence.text.replace(_MARK, "\ufffd")
    bounds = [0, *chain.from_iterable(zip(sentence.starts, sentence.ends, strict=True)), len(text)]
    if bounds != sorted(bounds):  # The words of a contraction share a span; the first keeps it.
        bounds = list(accumulate(bounds, max))
    return _MARK.join([text[start:end] for start, end in pairwise(bounds)])


def unmarked(record: str) -> str:
    return record.replace(_MARK, "")


class MarkedSentences(Protocol):
    """Gives sentences by number, each as `marked` writes it."""

    def __getitem__(self, sentence: int, /) -> str: ...


@dataclass(slots=True)
class MarkedPassages:
    """Holds sentences without their parses, as `marked` writes them."""

    records: MarkedSentences
    document: Coded[str]  # This column and the next have a row per sentence.
    offset: Ints
    corpus: str = ""  # It is empty for posted text.

    def text(self, sentence: int) -> str:
        return unmarked(self.records[sentence])

    def example(self, sentence: int, tokens: Iterable[int]) -> Example:
        checkpoint()
        pieces = self.records[sentence].split(_MARK)
        ends = list(accumulate(map(len, pieces)))
        source: Source = {"document": self.document.at(sentence), "offset": self.offset.item(sentence)}
        if self.corpus:
            source["corpus"] = self.corpus
        spans = [(ends[2 * token], ends[2 * token + 1]) for token in tokens]
        return {"text": "".join(pieces), "spans": spans, "source": source}


@dataclass(slots=True)
class JoinedPassages:
    """Numbers the sentences of several texts through them all."""

    parts: Mapping[int, MarkedPassages]  # The keys are places in `starts`. A text that has been removed has none.
    starts: Sequence[int]

    def find(self, sentence: int) -> tuple[MarkedPassages, int]:
        part = bisect_right(self.starts, sentence) - 1
        return self.parts[part], sentence - self.starts[part]

    def example(self, sentence: int, tokens: Iterable[int]) -> Example:
        passages, own = self.find(sentence)
        return passages.example(own, tokens)
