"""Step 4: in each context, the two tied words or the single word that best accounts for the query."""

from functools import cache
from typing import NamedTuple

import numpy as np

from collocant.alignment.sketches import ADJECTIVE, ADVERB, CLASS_FIT, IS_CONTENT, NOUN, VERB
from collocant.alignment.words import WordAlignment
from collocant.grammar.types import TYPES
from collocant.ranking.columns import Ints, distinct
from collocant.ranking.index import HALF
from collocant.ranking.measures import Floats
from collocant.translation.steps.contexts import Contexts
from collocant.translation.steps.query import LETTERS, Query
from collocant.translation.steps.ties import Ties

# This is how readily a type turns into another, where keeping the type counts 1.
_SHIFTS = {
    "V-O": {"V-P-N": 0.7, "S-V": 0.15, "N-P-N": 0.15, "N-N": 0.1, "A-N": 0.1},
    "V-P-N": {"V-O": 0.7, "S-V": 0.1, "N-P-N": 0.15, "V-Adv": 0.15},
    "S-V": {"V-O": 0.3, "V-P-N": 0.2, "A-N": 0.15},
    "A-N": {"N-P-N": 0.5, "N-N": 0.5},
    "N-N": {"N-P-N": 1.0, "A-N": 1.0},
    "N-P-N": {"N-N": 1.0, "A-N": 0.7, "V-O": 0.1},
    "V-Adv": {"V-P-N": 0.3, "V-O": 0.15, "A-Adv": 0.3},
    "V-A": {"V-Adv": 1.0, "V-P-N": 0.7, "V-O": 0.5},
    "A-Adv": {"A-N": 0.2, "V-Adv": 0.3},
}
_ANY_SHIFT = 0.03
_COPULAR = 0.5  # This is how readily a copula with its predicate turns into a verb with another word.
# This is the class of a single word that can say what a pair of each type says.
_HEADS = {letter: number for number, letter in LETTERS.items()} | {"A-Adv": ADJECTIVE}
_HEADS |= dict.fromkeys(("A-N", "N-N", "N-P-N"), NOUN) | dict.fromkeys(("V-O", "V-P-N", "V-Adv", "V-A"), VERB)
_LEFT_OUT = 0.15  # This is the weight of a translation that keeps the base alone.
_NEARLY_BEST = 0.9  # A verb that comes this near to being the best counterpart of the base may say the whole pair.
_EXCLUSIVE = 0.15  # From this exclusivity, one noun is taken to say what two words said.
_DEDICATED = 0.5  # From this one it does so even if the collocate has a weak claim to it: "boot loader", "Bootloader".
_NOTHING = 0.5  # This is the score of leaving the query out, or of wording it past recognition.
_NEGLIGIBLE = 1 / 300  # Candidates under this share of `_NOTHING` are dropped, which saves time.
_SPECIFIC = 15.0  # This is how much a rendering gains from occurring beside the query and nowhere else.
_AGREEMENT = 2.0  # This is how much a rendering gains in one context from having been chosen in another.


@cache
def _shifts_from(kind: str, has_copula: bool) -> Floats:
    """One word may take two of its own class: "participer", "Klimawandel". With a copula, it may also take a verb."""
    if kind in _SHIFTS:
        shifts = dict.fromkeys(TYPES, _ANY_SHIFT) | _SHIFTS[kind] | {kind: 1.0}
    else:
        shifts = {other: 1.0 for other in TYPES if _HEADS.get(other) == _HEADS[kind]}
    verbal = {other: _COPULAR for other in TYPES if has_copula and _HEADS.get(other) == VERB}
    return np.array([max(shifts.get(other, 0.0), verbal.get(other, 0.0)) for other in TYPES])


def _score_ties(query: Query, ties: Ties, aligned: WordAlignment) -> Floats:
    odds, share_of_best = aligned.odds, aligned.share_of_best
    if len(query.words) == 1:
        fit = odds[0, ties.first] * odds[0, ties.second]
        fit *= np.maximum(share_of_best[0, ties.first], share_of_best[0, ties.second]) * ties.strength
    else:
        one, other = odds[:2] * share_of_best[:2]
        fit = np.maximum(one[ties.first] * other[ties.second], one[ties.second] * other[ties.first])
    scores: Floats = fit * ties.strength * _shifts_from(query.type, query.has_copula)[ties.type]
    return scores


def _score_words(query: Query, contexts: Contexts, aligned: WordAlignment, copulas: Ints) -> tuple[Floats, Floats]:
    """Scores each target word as the whole rendering, and as all that is left of one."""
    odds, share_of_best, classes = aligned.odds, aligned.share_of_best, contexts.target.classes
    head = _HEADS.get(query.type, 0)
    is_head = (classes == head) * 1.0
    if query.is_verbal and head:
        is_head = np.maximum(classes == VERB, (copulas >= 0) * (1.0 if query.has_copula else _COPULAR))
    elif query.opens:
        is_head[classes == ADVERB] = 1
    base = query.base
    scores = odds[base] * share_of_best[base]
    if len(query.words) == 1:
        return scores * np.maximum(is_head, _LEFT_OUT), np.zeros(len(scores))
    collocate = 1 - base
    # The verb of "make a decision" adds nothing that "décider" lacks; the adjective of "heavy rain" does.
    if query.type in ("V-O", "V-P-N", "V-A"):
        says_all = share_of_best[base] > _NEARLY_BEST
    else:
        # "Jeunes" belongs to "young" no less than to "people"; "machine" belongs to "machine", not to "washing".
        fit = CLASS_FIT[contexts.source.classes[contexts.query_places[0]], head]
        is_shared = odds[collocate] * fit[base] >= 0.99 * odds[base] * fit[collocate]
        says_all = is_shared & (aligned.exclusivity > _EXCLUSIVE)
        says_all |= (aligned.exclusivity > _DEDICATED) & (share_of_best[collocate] > _NEARLY_BEST)
        says_all |= aligned.in_compound[collocate] & aligned.in_compound[base]
    says_all &= is_head > 0
    # One word has to vie with pairs, whose scores are the product of two words' odds.
    both = np.maximum(odds[collocate], 1) ** np.where(aligned.in_compound[collocate], 1, 0.5)
    return scores * both * says_all * is_head, _LEFT_OUT * scores * ~says_all


class Choices(NamedTuple):
    """Holds the candidate that was chosen in each context."""

    first: Ints  # These two are places among the target words. A single word has the same place twice.
    second: Ints
    tie: Ints  # This is a place among the ties, or -1 for a single word.
    chance: Floats  # This is the probability that the candidate renders the query here. It is 0 if nothing does.


def choose(query: Query, contexts: Contexts, aligned: WordAlignment, ties: Ties, copulas: Ints) -> Choices:
    """Chooses among the target side's ties and single words, which are numbered in that order."""
    words, size = np.flatnonzero(IS_CONTENT[contexts.target.classes]), len(contexts.query_places)
    whole, partial = (scores[words] for scores in _score_words(query, contexts, aligned, copulas))
    scores = np.concatenate([_score_ties(query, ties, aligned), whole])
    first, second = np.concatenate([ties.first, words]), np.concatenate([ties.second, words])
    rest = _NOTHING + np.bincount(aligned.context[words], partial, size).astype(np.float64)
    live = np.flatnonzero(scores > _NEGLIGIBLE * rest[aligned.context[first]])
    context, counts = aligned.context[first[live]], np.concatenate([ties.frequency, aligned.counts[words]])[live]
    renderings = _rendering_numbers(contexts.target.lemmas[first[live]], contexts.target.lemmas[second[live]])
    elsewhere = (np.bincount(renderings)[renderings] - 1) * aligned.query_frequency / size
    specificity = 2 * np.minimum(elsewhere, counts) / (aligned.query_frequency + counts)
    chances = _agree(scores[live] * (1 + _SPECIFIC * specificity), context, renderings, rest)
    order = chances.argsort(kind="stable")  # The likeliest candidate is written last, and so stays.
    best, chance = np.zeros(size, np.int64), np.zeros(size)
    best[context[order]], chance[context[order]] = live[order], chances[order]
    first, second = (np.append(column, 0)[best] for column in (first, second))
    return Choices(first, second, np.where(best < len(ties.first), best, -1), chance)


def _rendering_numbers(one: Ints, other: Ints) -> Ints:
    """Numbers the pairs of lemmas whatever their type, so "le rôle joue", a parser's slip, adds to "jouer un rôle"."""
    return distinct(np.minimum(one, other) << HALF | np.maximum(one, other))[1]


def _agree(scores: Floats, context: Ints, rendering: Ints, rest: Floats) -> Floats:
    """Turns scores into probabilities within each context, leaning towards what the other contexts chose."""

    def normalised(weights: Floats) -> Floats:
        return weights / (rest + np.bincount(context, weights, len(rest)))[context]

    chances = normalised(scores)
    elsewhere = np.bincount(rendering, chances)[rendering] - chances
    return normalised(scores * np.sqrt(1 + _AGREEMENT * np.maximum(elsewhere, 0)))
