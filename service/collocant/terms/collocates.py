"""The verbs that take a candidate as their object, and the adjectives that describe it."""

import numpy as np

from collocant.ranking.columns import Coded, Ints, encode, ranges
from collocant.ranking.index import Index
from collocant.terms.candidates import Places
from collocant.terms.groups import tested
from collocant.terms.text import ADJECTIVE, PARTICIPLE, VERB, Text

# A collocate is the pair's type, the verb or adjective, and whether the verb is reflexive.
Collocate = tuple[str, str, bool]
TYPES = ("V-O", "A-N")


def find_collocates(text: Text, places: Places, index: Index) -> tuple[Ints, Coded[Collocate], Ints]:
    """Gives a row for each candidate and collocate: the candidate, the collocate, and how often they meet."""
    pairs = index.pairs(TYPES)
    collocates = encode((it.type, it.first, it.reflexive) for it in map(index.lemma_pair, pairs.tolist()))
    occurrences = index.occurrences_of(pairs)
    codes = collocates.codes.repeat(index.frequencies(pairs))
    firsts = index.position[occurrences].astype(np.int64)
    seconds = firsts + np.array([it[-1] for it in index.shape.values], np.int64)[index.shape.codes[occurrences]]
    others, nouns = (text.tokens.searchsorted(it, side="right") - 1 for it in (firsts, seconds))
    by_head = places.heads.argsort()
    low, high = (places.heads[by_head].searchsorted(nouns, side=side) for side in ("left", "right"))
    met, others, codes = by_head[ranges(low, high)], others.repeat(high - low), codes.repeat(high - low)
    is_kept = (others < places.starts[met]) | (others >= places.stops[met])
    is_kept &= _may_be_usual(text, others, tested(Coded(collocates.values, codes), lambda it: it[0] == "V-O"))
    width = max(len(collocates.values), 1)
    joint, counts = np.unique((places.owners[met] * width + codes)[is_kept], return_counts=True)
    return joint // width, Coded(collocates.values, joint % width), counts


def _may_be_usual(text: Text, words: Ints, is_verb: Ints) -> Ints:
    """Leaves out names, code, and the nouns that a tagger takes for adjectives, as in "shell command"."""
    describes = np.isin(text.usual_letters[words], (ADJECTIVE, PARTICIPLE))
    may_be: Ints = np.where(is_verb, text.are(VERB, PARTICIPLE)[words], describes)
    return may_be & tested(text.cased, str.islower)[words]
