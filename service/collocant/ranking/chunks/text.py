"""Text as chunks see it: words in lower case, without punctuation, and with contractions split."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache

import numpy as np

from collocant.parsing.segments import split_sentences
from collocant.parsing.writing import writing_of
from collocant.ranking.columns import Ints, encode, offsets
from collocant.ranking.index import text_key
from collocant.results import Example, Source

GAP = "_"

_LETTERS = r"[^\W_]+(?:(?:[\u0300-\u036f\xad]+|[-‐‑](?=[^\W_])|(?<=\d)[.,:](?=\d))[^\W_]*)*"
_APOSTROPHE = "['’]"
_PLAIN = str.maketrans("’‐‑", "'--", "\xad")
_IDEAL_LENGTH = 12  # An example is best at this many words.
_KEPT_SENTENCES = 5000


def word_pattern(lang: str) -> re.Pattern[str]:
    if writing_of(lang).elides:
        return re.compile(rf"{_LETTERS}(?:(?<!\d){_APOSTROPHE}(?=\s?[^\W\d]))?")
    return re.compile(rf"(?:{_APOSTROPHE}(?<=\w.))?{_LETTERS}")


def plain(word: str) -> str:
    return word.lower() if word.isascii() else unicodedata.normalize("NFC", word.translate(_PLAIN)).lower()


def joined(words: Iterable[str]) -> str:
    """Joins words with spaces, and puts contractions together again."""
    return re.sub(r"(?<=[^\W_]) (?=')|(?<=') (?=[^\W_])", "", " ".join(words))


class ChunkText:
    """Holds a text's words as codes.

    Each piece comes as its document's name, its start in that, and its text. Word 0 is no word: it fills gaps.
    """

    def __init__(self, pieces: Iterable[tuple[str, int, str]], lang: str, corpus: str = "") -> None:
        self._pieces, self._pattern, self._corpus = list(pieces), word_pattern(lang), corpus
        spans = [np.array(split_sentences(text, lang), np.int64).reshape(-1, 2) for _, _, text in self._pieces]
        self._spans = np.concatenate([np.empty((0, 2), np.int64), *spans])
        self._piece = np.arange(len(spans)).repeat(list(map(len, spans)))
        lengths: list[int] = []
        words = encode(self._words(lengths)).map(plain)
        self.vocabulary, self.words = words.values, words.codes[1:]
        self.sentence_starts = offsets(lengths).astype(np.int64)
        documents = encode(name for name, _, _ in self._pieces).codes
        self.documents = documents[self._piece].repeat(lengths)  # Each word has its document's code.

    def _words(self, lengths: list[int]) -> Iterator[str]:
        yield ""
        for piece, (start, end) in zip(self._piece.tolist(), self._spans.tolist(), strict=True):
            words = self._pattern.findall(self._pieces[piece][2], start, end)
            lengths.append(len(words))
            yield from words

    @cached_property
    def hashes(self) -> Ints:
        """Gives a hash for each word of the vocabulary."""
        return np.array([0, *map(text_key, self.vocabulary[1:])], np.uint64)

    @cached_property
    def counts(self) -> Ints:
        return np.bincount(self.words, minlength=len(self.vocabulary))

    @cached_property
    def room(self) -> Ints:
        """Counts, for each word, how many follow it in its sentence, up to 255."""
        ends = self.sentence_starts[1:].repeat(np.diff(self.sentence_starts))
        return np.minimum(ends - np.arange(len(ends)) - 1, 255).astype(np.uint8)

    def best_first(self, positions: Ints) -> Ints:
        sentences = self._sentences_at(positions)
        lengths = self.sentence_starts[sentences + 1] - self.sentence_starts[sentences]
        return positions[np.lexsort((positions, np.abs(lengths - _IDEAL_LENGTH)))]

    def example_maker(self) -> Callable[[int, list[int]], Example]:
        """Gives a function from a word's position, and the steps from there to the words to mark, to an example.

        It remembers the sentences that it has read, since the examples of one list have many in common.
        """
        starts, read_sentence = self.sentence_starts.data, lru_cache(_KEPT_SENTENCES)(self._read_sentence)

        def example(position: int, steps: list[int]) -> Example:
            number = bisect_right(starts, position) - 1
            whole, first = read_sentence(number), position - starts[number]
            marked = [whole["spans"][first + step] for step in steps]
            return {"text": whole["text"], "spans": marked, "source": whole["source"].copy()}

        return example

    def _read_sentence(self, number: int) -> Example:
        """Gives the sentence as an example in which every word is marked."""
        (name, first, whole), (start, end) = self._pieces[self._piece[number]], self._spans[number].tolist()
        spans = [(it.start() - start, it.end() - start) for it in self._pattern.finditer(whole, start, end)]
        source: Source = {"document": name, "offset": first + start}
        if self._corpus:
            source["corpus"] = self._corpus
        return {"text": whole[start:end], "spans": spans, "source": source}

    def _sentences_at(self, positions: Ints) -> Ints:
        return self.sentence_starts.searchsorted(positions, side="right") - 1
