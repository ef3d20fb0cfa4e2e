"""The verbs that take a candidate as their object, and the adjectives that describe it."""

import numpy as np

from collocant.ranking.columns import Coded, Ints, encode, ranges
from collocant.ranking.index import Index
from collocant.terms.candidates import Places
from collocant.terms.groups import tested
from collocant.terms.text import Text

# A collocate is the pair's type, the verb or adjective, and whether the verb is reflexive.
Collocate = tuple[str, str, bool]
TYPES = ("V-O", "A-N")


def find_collocates(text: Text, places: Places, index: Index) -> tuple[Ints, Coded[Collocate], Ints]:
    """Gives a row for each candidate and collocate: the candidate, the collocate, and how often they meet."""
    pairs = index.pairs(TYPES)
    collocates = encode((it.type, it.first, it.reflexive) for it in map(index.lemma_pair, pairs.tolist()))
    occurrences = ranges(index.pair_starts[pairs], index.pair_starts[pairs + 1])
    codes = collocates.codes.repeat(index.frequencies(pairs))
    firsts = index.position[occurrences].astype(np.int64)
    seconds = firsts + np.array([it[-1] for it in index.shape.values], np.int64)[index.shape.codes[occurrences]]
    others, nouns = (text.tokens.searchsorted(it, side="right") - 1 for it in (firsts, seconds))
    by_head = places.heads.argsort()
    low, high = (places.heads[by_head].searchsorted(nouns, side=side) for side in ("left", "right"))
    met, others, codes = by_head[ranges(low, high)], others.repeat(high - low), codes.repeat(high - low)
    is_outside = (others < places.starts[met]) | (others >= places.stops[met])
    is_outside &= tested(text.cased, str.islower)[others]  # "Debian" in "Debian package" describes nothing.
    width = max(len(collocates.values), 1)
    joint, counts = np.unique((places.owners[met] * width + codes)[is_outside], return_counts=True)
    return joint // width, Coded(collocates.values, joint % width), counts
