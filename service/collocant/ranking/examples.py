"""The order of a pair's examples, which is settled when text is indexed.

An occurrence's *rating* starts from its sentence's flaws, on the scale of `quality.sentence_flaws`, and the lowest
comes first. Each of the large penalties here outweighs all the smaller ones together.
"""

import heapq
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from operator import itemgetter

import numpy as np

from collocant.ranking.columns import Coded, Ints, offsets
from collocant.ranking.index import Index, Word
from collocant.ranking.suitability import may_be_unfit
from collocant.results import Example

A_COPY = 1 << 9  # An earlier sentence has the same words, rare ones aside.
MAY_BE_UNFIT = 1 << 10
FROM_A_STARTER = 1 << 11
FROM_THE_WEB = 1 << 12
RATING_BITS = 12  # The rating of any text but the web's fits in these.

_RARE_SHARE = 2e-5  # A word is rare below this share of the tokens, so a short text has no rare words.
_RARE_WORD, _MOST_RARE_WORDS = 4, 50


def are_rare(counts: Ints) -> Ints:
    return np.asarray(counts < _RARE_SHARE * counts.sum())


def penalties(words: Coded[Word], sentence_starts: Ints, texts: Iterable[str]) -> Ints:
    """Gives what counts against each stored sentence besides its form: rare words, and unsuitable ones."""
    is_rare = are_rare(words.counts())
    rare_words = np.diff(offsets(is_rare[words.codes])[sentence_starts])
    is_suspect = np.fromiter(map(may_be_unfit, texts), np.bool_)
    return np.asarray(_RARE_WORD * np.minimum(rare_words, _MOST_RARE_WORDS) + MAY_BE_UNFIT * is_suspect, np.uint16)


def best_first(rows: Sequence[tuple[Index, int]], *, with_copies: bool = True) -> Iterator[tuple[Example, bool]]:
    """Takes the pair's row in each index. Each example comes with whether it is known to be fit for a classroom.

    Without copies, an index gives one only if it has no better occurrence.
    """
    rated = [_rated(index, row, with_copies) for index, row in rows]
    for rating, index, occurrence in rated[0] if len(rated) == 1 else heapq.merge(*rated, key=itemgetter(0)):
        yield index.passages.example(*index.place(occurrence)), index.is_screened and not rating & MAY_BE_UNFIT


def _rated(index: Index, row: int, with_copies: bool) -> Iterator[tuple[int, Index, int]]:
    occurrences, rating_of, place = index.occurrences(row), index.rating.item, 0
    while place < len(occurrences):
        rating = rating_of(occurrence := occurrences[place])
        if place and rating & A_COPY and not with_copies:
            place = bisect_right(occurrences, rating | A_COPY - 1, place, key=rating_of)
        else:
            yield rating + index.handicap, index, occurrence
            place += 1
