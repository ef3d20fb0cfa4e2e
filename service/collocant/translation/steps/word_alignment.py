"""Step 3: the odds that a translated word stands for a word of the collocation, and for no other in its sentence."""

from typing import NamedTuple

import numpy as np

from collocant.alignment.sketches import CHANCE_LINKS, NOUN, PREPOSITION, UNRELATED, VERB, Words
from collocant.ranking.columns import Ints, distinct
from collocant.ranking.measures import Floats
from collocant.translation.parallel.text import ParallelText
from collocant.translation.steps.contexts import Contexts

_LISTED = 1.0  # the affinity of a word to its translation in a dictionary
_UNPROMPTED = 2 * UNRELATED  # a translator adds words that stand for nothing
_SHARED_HINT = 0.7  # a word tied to the whole collocation is less surely tied to either part
_BALANCE = 6  # how many times stronger the claim of one word may be than another's, if they share a counterpart
_FAINT = 0.02  # among claims well below this, the best means no more than the others


class WordAlignment(NamedTuple):
    """Per translated word; the first three have a row for each word of the collocation."""

    odds: Floats
    standing: Floats  # 1 for the likeliest counterpart in its context, less for the others
    within: Ints  # whether it is a compound in which that word has its likeliest counterpart
    context: Ints
    loyalty: Floats  # the share of its lemma's occurrences that are beside the collocation
    counts: Floats  # of its lemma, in all the text
    frequency: int  # of the collocation, likewise
    is_compound: bool  # whether its first word is


def align_words(text: ParallelText, contexts: Contexts, frequency: int, listed: Ints) -> WordAlignment:
    """`frequency` counts the contexts left unread too. `listed` marks the dictionary's translations of each word.

    A preposition says little by itself, so its row is that of the noun which it brings in.
    """
    from collocant.alignment.affinity import weigh_words  # loads compiled code that most calls never need

    source, target, members = contexts.source, contexts.target, contexts.members
    context = np.arange(len(members)).repeat(np.diff(target.bounds))
    specificity, loyalty = _specificity(text, target, context, frequency)
    hints = np.maximum(_SHARED_HINT * specificity, _LISTED * listed)
    if members.shape[1] > 1 and source.classes[members[0, 1]] == PREPOSITION:
        members, hints[1] = np.column_stack([members[:, 0], next_nouns(source)[members[:, 1]]]), 0
    roles = np.full(len(source.lemmas), -1)
    roles[members] = np.arange(members.shape[1])
    claims, rivals = weigh_words(text.source.lemmas, text.target.lemmas, text.links, source, target, roles, hints)
    odds = claims / (rivals + _UNPROMPTED)
    claims *= odds / (odds + 1)  # beside the word's other claims, a contested one counts for less
    # A word is compared with the best of those that no other word of the collocation has a better claim to, though a
    # compound or a verb ("stattfinden") may stand for several.
    is_compound, strongest = text.target.lemmas.parts[0, target.lemmas] >= 0, claims.max(axis=0)
    shared = (claims * _BALANCE > strongest) & (is_compound | (target.classes == VERB))
    best = _best_in_context(claims * (shared | (claims == strongest)), target)[:, context]
    standing = np.minimum((claims + _FAINT) / (best + _FAINT), 1)
    within = is_compound & shared & (claims >= np.maximum(best, _FAINT)) & (odds > 1)
    counts, first_parts = text.target.lemmas.counts[target.lemmas], text.source.lemmas.parts[0]
    return WordAlignment(
        odds, standing, within, context, loyalty, counts, frequency, first_parts[source.lemmas[members[0, 0]]] >= 0
    )


def _best_in_context(claims: Floats, target: Words) -> Floats:
    padded = np.zeros((len(claims), claims.shape[1] + 1))  # the last translation may have no words
    padded[:, :-1] = claims
    return np.maximum.reduceat(padded, target.bounds[:-1], axis=1)


def _specificity(text: ParallelText, target: Words, context: Ints, frequency: int) -> tuple[Floats, Floats]:
    """Each word's Dice coefficient with the collocation as a whole, and its loyalty."""
    lemmas, places = distinct(target.lemmas)
    read = len(target.bounds) - 1
    meetings = np.sort(places * read + context)
    seen = np.bincount(
        meetings[np.diff(meetings, prepend=-1) > 0] // read, minlength=len(lemmas)
    )  # in so many contexts
    counts = text.target.lemmas.counts[lemmas]
    # Each context vouches for the others only, or a word seen once would seem specific.
    together = np.minimum((seen - 1) * frequency / read, counts)
    beyond_chance = np.maximum(together - frequency * counts / (text.links + CHANCE_LINKS), 0)
    return (beyond_chance / ((frequency + counts) / 2 + 2))[places], (beyond_chance / counts)[places]


def next_nouns(words: Words) -> Ints:
    """For each word, the place of the first noun from there on; failing that, of the last word of all."""
    nouns = np.append(np.flatnonzero(words.classes == NOUN), len(words.classes) - 1)
    return nouns[nouns.searchsorted(np.arange(len(words.classes)))]
