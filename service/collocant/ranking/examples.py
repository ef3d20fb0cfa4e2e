"""The order of a pair's examples, which is settled when text is indexed.

An occurrence's *rating* starts from its sentence's flaws, on the scale of `quality.sentence_flaws`, and the lowest
comes first. Each of the large penalties here outweighs all the smaller ones together.
"""

import heapq
from collections.abc import Iterable, Iterator, Sequence
from operator import itemgetter

import numpy as np

from collocant.ranking.columns import Coded, Ints, offsets
from collocant.ranking.index import Index, Word
from collocant.ranking.suitability import may_be_unfit
from collocant.results import Example

A_COPY = 1 << 9  # An earlier sentence has the same words.
MAY_BE_UNFIT = 1 << 10
FROM_A_STARTER = 1 << 11
FROM_THE_WEB = 1 << 12
RATING_BITS = 12  # The rating of any text but the web's fits in these.

_RARE_SHARE = 2e-5  # A word is rare below this share of a shard's tokens, so a short text has no rare words.
_RARE_WORD, _MOST_RARE_WORDS = 4, 50


def penalties(words: Coded[Word], sentence_starts: Ints, texts: Iterable[str]) -> Ints:
    """Gives what counts against each stored sentence besides its form: rare words, and unsuitable ones."""
    is_rare = words.counts() < _RARE_SHARE * len(words.codes)
    rare_words = np.diff(offsets(is_rare[words.codes])[sentence_starts])
    is_suspect = np.fromiter(map(may_be_unfit, texts), np.bool_)
    return np.asarray(_RARE_WORD * np.minimum(rare_words, _MOST_RARE_WORDS) + MAY_BE_UNFIT * is_suspect, np.uint16)


def best_first(rows: Sequence[tuple[Index, int]]) -> Iterator[tuple[Example, bool]]:
    """Takes the pair's row in each index. Each example comes with whether it is known to be fit for a classroom."""
    rated = _rated(*rows[0]) if len(rows) == 1 else heapq.merge(*(_rated(*it) for it in rows), key=itemgetter(0))
    for rating, index, occurrence in rated:
        yield index.passages.example(*index.place(occurrence)), index.is_screened and not rating & MAY_BE_UNFIT


def _rated(index: Index, row: int) -> Iterator[tuple[int, Index, int]]:
    for occurrence in index.occurrences(row):
        yield index.rating.item(occurrence) + index.handicap, index, occurrence
