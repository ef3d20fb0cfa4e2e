"""Counts the pairs of posted text before they are worded.

A reply shows a few of a text's pairs, and wording them and choosing their examples costs more than counting them all.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import chain
from operator import itemgetter

import numpy as np

from collocant.grammar.analysis import BareAnalysis, with_wording
from collocant.grammar.pair import BarePair
from collocant.ranking.columns import Ints, distinct, encode, locate
from collocant.ranking.counting import count
from collocant.ranking.index import Keys, role_key, roles_of, text_key
from collocant.ranking.measures import Contingency, Floats
from collocant.ranking.occurrences import tabulate
from collocant.ranking.passages import PostedPassages
from collocant.ranking.pool import Candidates, Pool


class PostedPairs:
    """Takes an analysis for each sentence of the passages."""

    def __init__(self, analyses: Sequence[BareAnalysis], passages: PostedPassages, lang: str) -> None:
        self._analyses, self._passages, self._lang = analyses, passages, lang
        self._pairs = list(chain.from_iterable(map(itemgetter(1), analyses)))
        self._keys = _keys_of(self._pairs)
        self._joint, self._places = distinct(self._keys.joint())

    def candidates(self, types: Collection[str]) -> Candidates:
        """Gives the distinct pairs of those types (all, if none), as `Pool.candidates` does."""
        occurrence = np.empty(len(self._joint), np.int64)
        occurrence[self._places] = np.arange(len(self._pairs))
        keys, frequency = self._keys.take(occurrence), np.bincount(self._places).astype(np.float64)
        found = Candidates(keys, frequency, Contingency(frequency, *(_totals(it, frequency) for it in keys)))
        if not types:
            return found
        return found.take(np.flatnonzero(np.isin(keys.type, np.fromiter(map(role_key, types), np.uint64))))

    def pool_of(self, keys: Keys) -> Pool:
        """Words and indexes the occurrences of these pairs alone."""
        is_wanted = locate(np.sort(keys.joint()), self._joint) >= 0
        wanted = np.flatnonzero(is_wanted[self._places])
        ends = np.cumsum([len(pairs) for _, pairs in self._analyses])
        by_sentence: dict[int, list[BarePair]] = defaultdict(list)
        for sentence, number in zip(ends.searchsorted(wanted, "right").tolist(), wanted.tolist(), strict=True):
            by_sentence[sentence].append(self._pairs[number])
        analyses = with_wording([(self._analyses[it][0], pairs) for it, pairs in by_sentence.items()], self._lang)
        return Pool([count(tabulate(analyses), self._passages.take(by_sentence))])


def _keys_of(pairs: Sequence[BarePair]) -> Keys:
    relations, first, second = (encode(map(itemgetter(field), pairs)) for field in range(3))
    roles = [role_key(part) for relation in relations.values for part in (*roles_of(relation), relation[0])]
    first_role, second_role, kind = (it.take(relations.codes) for it in np.array(roles, np.uint64).reshape(-1, 3).T)
    one, other = (np.fromiter(map(text_key, it.values), np.uint64).take(it.codes) for it in (first, second))
    return Keys(one ^ first_role, other ^ second_role, kind)


def _totals(keys: Ints, frequency: Floats) -> Floats:
    """Gives, for each row, the summed frequency of the rows that have its key."""
    _, places = distinct(keys)
    return np.bincount(places, frequency)[places].astype(np.float64)
