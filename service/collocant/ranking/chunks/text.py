"""Text as chunks see it: words in lower case, without punctuation, and with contractions split."""

import re
import unicodedata
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import chain, count
from typing import NamedTuple

import numpy as np

from collocant.parsing.segments import split_sentences
from collocant.parsing.writing import writing_of
from collocant.ranking.columns import Coded, Ints, encode
from collocant.ranking.index import text_key
from collocant.ranking.units.tally import blocks
from collocant.ranking.workspace import IN_MEMORY, Block, Workspace
from collocant.results import Example, Source

GAP = "_"

_LETTERS = r"[^\W_]+(?:(?:[\u0300-\u036f\xad]+|[-‐‑](?=[^\W_])|(?<=\d)[.,:](?=\d))[^\W_]*)*"
_APOSTROPHE = "['’]"
_PLAIN = str.maketrans("’‐‑", "'--", "\xad")
_IDEAL_LENGTH = 12  # An example is best at this many words.
_KEPT_SENTENCES = 5000
_ERRORS = "surrogatepass"

Piece = tuple[str, int, str]  # A piece is its document's name, its start in that, and its text.


def word_pattern(lang: str) -> re.Pattern[str]:
    if writing_of(lang).elides:
        return re.compile(rf"{_LETTERS}(?:(?<!\d){_APOSTROPHE}(?=\s?[^\W\d]))?")
    return re.compile(rf"(?:{_APOSTROPHE}(?<=\w.))?{_LETTERS}")


def plain(word: str) -> str:
    return word.lower() if word.isascii() else unicodedata.normalize("NFC", word.translate(_PLAIN)).lower()


def joined(words: Iterable[str]) -> str:
    """Joins words with spaces, and puts contractions together again."""
    return re.sub(r"(?<=[^\W_]) (?=')|(?<=') (?=[^\W_])", "", " ".join(words))


class ChunkColumns(NamedTuple):
    """Holds a text's words as codes. Word 0 is no word: it fills gaps."""

    words: Coded[str]
    hashes: Ints  # This column and the next have a row for each word of the vocabulary.
    counts: Ints
    room: Ints  # It counts, for each word, how many follow it in its sentence, up to 255.
    document: Coded[str]  # This column and the next have a row per sentence.
    offset: Ints
    sentence_starts: Ints  # It gives each sentence's first word, and then the number of words.
    text_starts: Ints  # It does likewise for `text`, which holds the sentences in UTF-8.
    text: Ints


def chunk_columns(batches: Iterable[Sequence[Piece]], lang: str, workspace: Workspace = IN_MEMORY) -> ChunkColumns:
    """Takes one batch of pieces or more."""
    pattern = word_pattern(lang)
    vocabulary, documents = defaultdict(count(1).__next__, {"": 0}), defaultdict[str, int](count().__next__)

    def columns_of(pieces: Sequence[Piece]) -> Block:
        sentences = [
            (documents[name], first + start, text[start:end])
            for name, first, text in pieces
            for start, end in split_sentences(text, lang)
        ]
        found, texts = [pattern.findall(it[2]) for it in sentences], [it[2].encode(errors=_ERRORS) for it in sentences]
        written, lengths = encode(chain.from_iterable(found)), np.fromiter(map(len, found), np.int64)
        words = np.array([vocabulary[plain(word)] for word in written.values], np.uint32)[written.codes]
        room = np.minimum(lengths.cumsum().repeat(lengths) - np.arange(len(words)) - 1, 255).astype(np.uint8)
        document, offset = np.array([it[:2] for it in sentences], np.int64).reshape(-1, 2).T
        sizes = np.fromiter(map(len, texts), np.int64)
        return words, room, document, offset, lengths, sizes, np.frombuffer(b"".join(texts), np.uint8)

    words, room, document, offset, lengths, sizes, text = workspace.joined(map(columns_of, batches))
    return ChunkColumns(
        Coded(list(vocabulary), words),
        np.array([text_key(word) if word else 0 for word in vocabulary], np.uint64),
        sum((np.bincount(it, minlength=len(vocabulary)) for it in blocks(words)), np.zeros(len(vocabulary), np.int64)),
        room,
        Coded(list(documents), document),
        offset,
        np.append(0, lengths.cumsum()),
        np.append(0, sizes.cumsum()),
        text,
    )


class ChunkText:
    def __init__(self, columns: ChunkColumns, lang: str, corpus: str = "") -> None:
        self._columns, self._pattern, self._corpus = columns, word_pattern(lang), corpus
        (self.vocabulary, self.words), self.hashes, self.counts, self.room = columns[:4]
        self.sentence_starts, self.document = columns.sentence_starts, columns.document

    def documents_in(self, sentences: slice) -> Ints:
        """Gives each word of those sentences its document's code."""
        return self.document.codes[sentences].repeat(
            np.diff(self.sentence_starts[sentences.start : sentences.stop + 1])
        )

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
        start, stop = self._columns.text_starts[number : number + 2]
        text = self._columns.text[start:stop].tobytes().decode(errors=_ERRORS)
        source: Source = {"document": self.document.at(number), "offset": self._columns.offset.item(number)}
        if self._corpus:
            source["corpus"] = self._corpus
        return {"text": text, "spans": [it.span() for it in self._pattern.finditer(text)], "source": source}

    def _sentences_at(self, positions: Ints) -> Ints:
        return self.sentence_starts.searchsorted(positions, side="right") - 1
