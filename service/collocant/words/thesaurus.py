"""Words that are alike because they keep the same company.

A word is a vector over its collocates, each in its relation, weighted by positive mutual information; two words are as
similar as the cosine of their vectors.
"""

from itertools import islice
from typing import NamedTuple

import numpy as np

from collocant.corpora.reading.derived import derived_table
from collocant.corpora.reading.library import CorpusView
from collocant.grammar.types import TYPES
from collocant.ranking.columns import Coded, Ints, concatenate, distinct, encode, locate, offsets, place_of, ranges
from collocant.ranking.index import ByKey, Keys, Role, keys_of_texts, text_key
from collocant.ranking.measures import Floats, mutual_information
from collocant.ranking.pool import joined
from collocant.words.classes import CLASSES

Word = tuple[str, str]  # a lemma and its class

# Pairs with a bare preposition tell of a word's grammar more than of its meaning.
CONTENT_TYPES = [kind for kind in TYPES if not kind.startswith("P-") and not kind.endswith("-P")]
_LEAST_SHARED = 2  # one collocate in common is chance
_HALF_TRUSTED = 10  # with this many in common the cosine is halved, lest rare words win on one lucky collocate


class Neighbour(NamedTuple):
    lemma: str
    similarity: float
    shared: int  # collocates in common


class _Vectors(NamedTuple):
    """A sparse matrix of words by features, followed by its transpose, in compressed rows."""

    lemmas: Coded[str]  # per word
    classes: Coded[str]
    keys: Ints  # These two find a word's number by its hash, as a `ByKey` does.
    numbers: Ints
    starts: Ints  # per row
    columns: Ints
    weights: Floats


@derived_table(lags=True, standing=True)
def _vectors(view: CorpusView) -> _Vectors:
    blocks = view.pool.blocks(CONTENT_TYPES)
    keys, frequency, table = joined([it.take(np.flatnonzero(it.frequency >= view.least_frequency)) for it in blocks])
    # Mutual information overrates rare pairs, so they are discounted.
    weights = np.tile(np.maximum(mutual_information(table), 0) * frequency / (frequency + 1), 2)
    own, other = np.concatenate([keys.first, keys.second]), np.concatenate([keys.second, keys.first])
    lemmas, classes, words = _words_of(view, own)
    lemma_keys = keys_of_texts(lemmas.values)[lemmas.codes]
    contexts, features = distinct(Keys(other, own ^ lemma_keys[words], other).joint())
    norms = np.sqrt(np.bincount(words, weights**2, len(lemma_keys)))
    useful = (weights > 0) & (np.bincount(features)[features] > 1)
    words, features = words[useful], features[useful] + len(lemma_keys)
    weights = np.tile((weights[useful] / norms[words]).astype(np.float32), 2)
    rows, columns = np.concatenate([words, features]), np.concatenate([features, words]).astype(np.uint32)
    order = rows.argsort()
    starts = offsets(np.bincount(rows, minlength=len(lemma_keys) + len(contexts)))
    by_key = ByKey.of(lemma_keys ^ keys_of_texts(classes.values)[classes.codes])
    return _Vectors(lemmas, classes, *by_key, starts, columns[order], weights[order])


class Thesaurus:
    """Its vectors may lag behind the view, so a word is given only if the view still has it."""

    def __init__(self, view: CorpusView) -> None:
        self._vectors, self._pool = _vectors(view), view.pool

    def _number(self, lemma: str, word_class: str) -> int | None:
        number = self._vectors.numbers.item(place_of(self._vectors.keys, text_key(lemma) ^ text_key(word_class)))
        return number if number >= 0 and self._pool.weight(lemma) else None

    def classes(self, lemma: str) -> list[str]:
        """The lemma's word classes, the one with the most collocates first."""
        starts = self._vectors.starts
        numbers = {kind: self._number(lemma, kind) for kind in CLASSES}
        sizes = {kind: starts.item(n + 1) - starts.item(n) for kind, n in numbers.items() if n is not None}
        return sorted(sizes, key=lambda kind: -sizes[kind])

    def commonest(self, word_class: str, limit: int) -> list[str]:
        """The lemmas of a class that have the most collocates."""
        lemmas, classes = self._vectors.lemmas, self._vectors.classes
        sizes = np.diff(self._vectors.starts[: len(lemmas.codes) + 1]).astype(np.int64)
        rows = np.flatnonzero(np.array([it == word_class for it in classes.values], np.bool_)[classes.codes])
        ranked = sorted((-sizes.item(row), lemmas.at(row)) for row in rows.tolist())
        return list(islice(filter(self._pool.weight, (lemma for _, lemma in ranked)), limit))

    def neighbours(self, word: Word, limit: int) -> list[Neighbour]:
        """The most similar first. They are of the word's class, since no other shares its relations."""
        if (number := self._number(*word)) is None:
            return []
        lemmas, *_, row_starts, columns, weights = self._vectors
        own = slice(*row_starts[number : number + 2])
        starts, stops = row_starts[columns[own]], row_starts[columns[own] + 1]
        cells = ranges(starts, stops)
        others = columns[cells].astype(np.intp)
        products = weights[cells] * weights[own].repeat(stops - starts)
        shared = np.bincount(others)
        cosines = np.bincount(others, products) * shared / (shared + _HALF_TRUSTED)
        rows = np.flatnonzero(shared >= _LEAST_SHARED)
        rows = rows[rows != number]
        if 0 < limit < len(rows):
            rows = rows[cosines[rows] >= np.partition(cosines[rows], -limit)[-limit]]
        best = rows[np.argsort(-cosines[rows], kind="stable")[:limit]].tolist()
        found = (Neighbour(lemmas.at(row), round(cosines.item(row), 5), shared.item(row)) for row in best)
        return [it for it in found if self._pool.weight(it.lemma)]


def _words_of(view: CorpusView, sides: Ints) -> tuple[Coded[str], Coded[str], Ints]:
    """The lemmas and classes of the view's distinct words, and the number of the word on each of these sides."""
    indexes = view.pool.indexes
    if not indexes:
        return encode([]), encode([]), np.empty(0, np.int64)
    lemmas = concatenate([index.side_lemma for index in indexes])
    classes = concatenate([index.side_role.map(_class_of) for index in indexes])
    side_keys = np.concatenate([index.margin_keys[: len(index.side_lemma.codes)] for index in indexes])
    order = side_keys.argsort()
    rows = order[locate(side_keys[order], sides)]
    codes, numbers = distinct(lemmas.codes[rows].astype(np.int64) * len(classes.values) + classes.codes[rows])
    lemma_codes, class_codes = np.divmod(codes, max(len(classes.values), 1))
    return Coded(lemmas.values, lemma_codes), Coded(classes.values, class_codes), numbers


def _class_of(role: Role) -> str:
    kind, is_second, _, _ = role
    part = kind.split("-")[-1 if is_second else 0]
    return "N" if part in ("S", "O") else part
