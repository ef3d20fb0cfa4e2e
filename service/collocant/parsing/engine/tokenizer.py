"""Tokenises as spaCy does, but asks spaCy only once about each chunk, which is a run of characters between spaces."""

import re
import struct
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from spacy.vocab import Vocab

from collocant.parsing.cleaning import clean
from collocant.parsing.compiled import compiled
from collocant.parsing.engine.memo import Memo, Numbering
from collocant.parsing.engine.products import Array

# A chunk is stored as one record per token (word, start, end, space after) and a last one that holds its length.
_record = struct.Struct("4i").pack
CHUNK_END, SENTENCE_END = -1, -2

# spaCy's rules cut "(l'accord)," as they cut "(l'stem),", unless one of its exceptions names the word.
_STEM = "stem"
_AROUND_STEM = re.compile(r"([^\w-]*(?:[A-Za-z]{1,5}['’])?)([A-ZÀ-ÖØ-Þ]?[a-zß-öø-ÿœ]{2,40})((?:['’]s)?\W*)")


class Tokens(NamedTuple):
    """The tokens of a batch of sentences, as parallel arrays."""

    words: Array  # numbers in `Tokenizer.words`
    starts: Array
    ends: Array
    spaces: Array
    bounds: Array  # where each sentence starts, and the last one ends


class Tokenizer:
    def __init__(self, stock: Any) -> None:
        self.words: Numbering[tuple[str, str]] = Numbering()  # a text, and its norm if an exception gives one
        self.characters = 0  # in all the chunks kept
        # A copy with a bare vocabulary works out no word features, and its strings go when we do.
        is_whole = stock.token_match and lru_cache(stock.token_match)  # slow in French, and asked twice of each piece
        patterns = stock.prefix_search, stock.suffix_search, stock.infix_finditer, is_whole, stock.url_match
        self._stock = type(stock)(Vocab(), stock.rules, *patterns, max_cache_size=0)
        self._exceptions = set(re.findall(r"[^\W\d_]+", " ".join(stock.rules)))
        self._spaced_exceptions = [rule for rule in stock.rules if " " in rule.strip()]  # "EE. UU." is one chunk
        self._frames = Memo(self._frame)
        self._chunks = Memo(self._records)
        self._chunks["\n"] = _record(SENTENCE_END, 0, 0, 0)

    def __call__(self, sentences: Sequence[str]) -> Tokens:
        """Tokenises sentences that hold no white space but plain spaces."""
        text = " \n ".join([*sentences, ""])
        for exception in self._spaced_exceptions:
            text = text.replace(exception, exception.replace(" ", "\t"))
        chunks = text.split(" ")
        records = np.frombuffer(b"".join(map(self._chunks.__getitem__, chunks)), np.int32).reshape(-1, 4)
        columns, bounds = _lay_out(records, len(sentences))
        words, starts, ends, spaces = columns[:, : bounds[-1]]
        return Tokens(words, starts, ends, spaces, bounds)

    def _records(self, chunk: str) -> bytes:
        """Packs the chunk's tokens. A plain word reuses the cuts of another with the same punctuation around it."""
        size = len(chunk)
        self.characters += size
        last = _record(CHUNK_END, 0, size, 0)
        parts = _AROUND_STEM.fullmatch(chunk)
        if parts and parts[2] not in self._exceptions and (frame := self._frames[parts[1], parts[3]]):
            start, end = parts.span(2)
            before, spaced, after = frame
            records = before + _record(self.words[parts[2], ""], start, end, spaced)
            for word, token_start, token_end, space in after:
                records += _record(word, end + token_start, end + token_end, space)
            return records + last
        return b"".join([_record(*token) for token in self._cut(chunk)]) + last

    def _frame(self, around: tuple[str, str]) -> tuple[bytes, int, list[tuple[int, int, int, int]]] | None:
        """Returns how spaCy cuts this punctuation around a plain word, or None if it does not leave the word whole.

        The result has the tokens before the word, whether a space follows it, and the tokens after it, counted from its
        end.
        """
        tokens = self._cut(_STEM.join(around))
        start, end = len(around[0]), len(around[0]) + len(_STEM)
        for index, token in enumerate(tokens):
            if token[1:3] == (start, end):
                after = [(word, first - end, last - end, space) for word, first, last, space in tokens[index + 1 :]]
                return b"".join([_record(*earlier) for earlier in tokens[:index]]), token[3], after
        return None

    def _cut(self, chunk: str) -> list[tuple[int, int, int, int]]:
        """Asks spaCy for the chunk's tokens, each as its word's number, start, end, and whether a space follows."""
        text, starts, ends = clean(chunk.replace("\t", " "))
        tokens = []
        for token in self._stock(text):
            start, end = token.idx, token.idx + len(token)
            spaced = text[end : end + 1] in ("", " ")
            tokens.append((self.words[token.text, token.norm_], starts[start], ends[end - 1], int(spaced)))
        return tokens


@compiled
def _lay_out(records: Array, sentences: int) -> tuple[Array, Array]:
    """Turns the chunks' records into the columns of `Tokens`, with offsets counted from the start of each sentence."""
    columns = np.empty((4, len(records)), np.int64)
    bounds = np.zeros(sentences + 1, np.int64)
    count = offset = sentence = 0
    for index in range(len(records)):
        word, start, end, space = records[index]
        if word == CHUNK_END:
            offset += end + 1
        elif word == SENTENCE_END:
            if count:
                columns[3, count - 1] = 0
            offset, sentence = 0, sentence + 1
            bounds[sentence] = count
        else:
            columns[0, count], columns[1, count], columns[2, count] = word, offset + start, offset + end
            columns[3, count] = space
            count += 1
    return columns, bounds
