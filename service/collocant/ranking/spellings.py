"""An index's lemmas by their spelling, whatever their case and accents, for completing and correcting a typed word."""

from bisect import bisect_left
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from rapidfuzz import distance, process

from collocant.parsing.cleaning import folded
from collocant.ranking.columns import Coded, Ints


class Spellings(NamedTuple):
    """Has a row per lemma, sorted by spelling."""

    spelling: Coded[str]  # The values are the rows' folded spellings, and the codes are those of their lemmas.
    weights: Ints  # Each lemma is in this many occurrences of pairs.
    letters: Ints  # Each letter of a spelling sets a bit.

    def commonest(self, prefix: str, limit: int) -> list[int]:
        """Gives the codes of the commonest lemmas that start so."""
        start, stop = (bisect_left(self.spelling.values, folded(prefix) + end) for end in ("", "\U0010ffff"))
        weights = self.weights[start:stop]
        rows = np.flatnonzero(weights >= (np.partition(weights, -limit)[-limit] if 0 < limit < len(weights) else 0))
        return list(self.spelling.codes[start + rows[np.argsort(-weights[rows], kind="stable")[:limit]]].tolist())

    def near(self, word: str, slips: int) -> list[tuple[int, int]]:
        """Gives the codes of the lemmas that are at most so many slips away, each with the number of its slips."""
        typed = folded(word)
        letters = np.uint32(_letters(typed))
        # A slip adds one letter at most, and takes away one at most.
        rows = np.flatnonzero(np.bitwise_count(self.letters ^ letters) <= 2 * slips)
        rows = rows[np.bitwise_count(self.letters[rows] & ~letters) <= slips]
        rows = rows[np.bitwise_count(~self.letters[rows] & letters) <= slips].tolist()
        spellings = [self.spelling.values[row] for row in rows]
        found = process.extract(typed, spellings, scorer=distance.OSA.distance, score_cutoff=slips, limit=None)
        return [(self.spelling.codes.item(rows[place]), int(cost)) for _, cost, place in found]


def spellings_of(lemmas: Iterable[str], weights: Ints) -> Spellings:
    rows = sorted((folded(lemma), lemma, code) for code, lemma in enumerate(lemmas))
    spellings, codes = [row[0] for row in rows], np.array([row[2] for row in rows], np.uint32)
    return Spellings(Coded(spellings, codes), weights[codes], np.fromiter(map(_letters, spellings), np.uint32))


def _letters(spelling: str) -> int:
    return sum({1 << ord(letter) % 32 for letter in spelling})
