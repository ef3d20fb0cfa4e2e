"""Word alignment: the odds that a translated word stands for a word of a query, and for no other in its sentence.

Each source word makes a claim on each target word of its link, as strong as their affinity. The odds compare the claim
of one of the query's words with the strongest claim of the sentence's other words.
"""

from typing import NamedTuple

import numpy as np

from collocant.alignment.sketches import CHANCE_LINKS, UNRELATED, VERB, Lemmas, Words
from collocant.ranking.columns import Ints, distinct
from collocant.ranking.measures import Floats

_NULL_CLAIM = 2 * UNRELATED  # This is the claim of no word at all, since translators add words.
_SHARED_HINT = 0.7  # A word tied to the whole query is less surely tied to either of its words.
# This is how many times stronger the claim of one word may be than another's, if they share a counterpart.
_BALANCE = 6
_FAINT = 0.02  # Among claims well below this, the best means no more than the others.


class Vocabularies(NamedTuple):
    """Holds the lemmas of both languages of a bitext, and its number of links."""

    source: Lemmas
    target: Lemmas
    links: int


class WordAlignment(NamedTuple):
    """The arrays have a column for each target word. The first three have a row for each word of the query."""

    odds: Floats
    share_of_best: Floats  # It is 1 for the likeliest counterpart in its context, and less for the others.
    in_compound: Ints  # It is true if the query's word has its likeliest counterpart inside this compound.
    best_odds: Floats  # These are the odds for whichever word of the query has the highest.
    context: Ints
    exclusivity: Floats  # This share of the lemma's occurrences translate a sentence that has the query.
    counts: Floats  # This count and the next are taken over the whole bitext.
    query_frequency: int


def align_words(
    vocabularies: Vocabularies, source: Words, target: Words, query_places: Ints, frequency: int, in_dictionary: Ints
) -> WordAlignment:
    """Aligns the words of some links that hold a query.

    `query_places` has a row for each link, with the places in `source` of the query's words. `frequency` counts the
    query in the whole bitext. `in_dictionary` marks, for each of its words, the target words that a dictionary gives
    for it.
    """
    from collocant.alignment.affinity import weigh_words  # It loads compiled code that most calls never need.

    context = np.arange(len(query_places)).repeat(np.diff(target.bounds))
    specificity, exclusivity = _specificity(vocabularies, target, context, frequency)
    hints = np.maximum(_SHARED_HINT * specificity, in_dictionary)
    roles = np.full(len(source.lemmas), -1)
    roles[query_places] = np.arange(query_places.shape[1])
    claims, rivals = weigh_words(*vocabularies, source, target, roles, hints)
    odds = claims / (rivals + _NULL_CLAIM)
    claims *= odds / (odds + 1)  # Beside the word's other claims, a contested one counts for less.
    # A word is compared with the best of those that no other word of the query has a better claim to, though a
    # compound or a verb ("stattfinden") may stand for several.
    is_compound, strongest = vocabularies.target.parts[0, target.lemmas] >= 0, claims.max(axis=0)
    shared = (claims * _BALANCE > strongest) & (is_compound | (target.classes == VERB))
    best = _best_in_context(claims * (shared | (claims == strongest)), target)[:, context]
    return WordAlignment(
        odds=odds,
        share_of_best=np.minimum((claims + _FAINT) / (best + _FAINT), 1),
        in_compound=is_compound & shared & (claims >= np.maximum(best, _FAINT)) & (odds > 1),
        best_odds=odds.max(axis=0),
        context=context,
        exclusivity=exclusivity,
        counts=vocabularies.target.counts[target.lemmas],
        query_frequency=frequency,
    )


def _best_in_context(claims: Floats, target: Words) -> Floats:
    padded = np.zeros((len(claims), claims.shape[1] + 1))  # The last translation may have no words.
    padded[:, :-1] = claims
    return np.maximum.reduceat(padded, target.bounds[:-1], axis=1)


def _specificity(vocabularies: Vocabularies, target: Words, context: Ints, frequency: int) -> tuple[Floats, Floats]:
    """Gives each target word's cosine with the query as a whole, and its exclusivity.

    Dice's coefficient would miss the common word that renders a rare idiom.
    """
    lemmas, places = distinct(target.lemmas)
    read = len(target.bounds) - 1
    meetings = np.sort(places * read + context)
    contexts_with = np.bincount(meetings[np.diff(meetings, prepend=-1) > 0] // read, minlength=len(lemmas))
    counts = vocabularies.target.counts[lemmas]
    # Each context vouches for the others only, or a word seen once would seem specific.
    together = np.minimum((contexts_with - 1) * frequency / read, counts)
    beyond_chance = np.maximum(together - frequency * counts / (vocabularies.links + CHANCE_LINKS), 0)
    return (beyond_chance / (np.sqrt(frequency * counts) + 2))[places], (beyond_chance / counts)[places]
