"""Step 4: in each context, the pair or the single word that best accounts for the query."""

from functools import cache
from typing import NamedTuple

import numpy as np

from collocant.alignment.sketches import ADJECTIVE, ADVERB, CLASS_FIT, NOUN, VERB
from collocant.alignment.words import WordAlignment, next_nouns
from collocant.grammar.types import TYPES
from collocant.ranking.columns import Ints, distinct
from collocant.ranking.index import HALF
from collocant.ranking.measures import Floats
from collocant.translation.parallel.bitext import TYPE_NUMBERS
from collocant.translation.steps.contexts import Contexts
from collocant.translation.steps.query import CONTENT_TYPES, Query

# This is how readily a type turns into another, where keeping the type counts 1.
_SHIFTS = {
    "V-O": {"V-P-N": 0.7, "S-V": 0.15, "N-P-N": 0.15, "N-N": 0.1, "A-N": 0.1},
    "V-P-N": {"V-O": 0.7, "S-V": 0.1, "N-P-N": 0.15, "V-Adv": 0.15},
    "S-V": {"V-O": 0.3, "V-P-N": 0.2, "A-N": 0.15},
    "A-N": {"N-P-N": 0.5, "N-N": 0.5},
    "N-N": {"N-P-N": 1.0, "A-N": 1.0},
    "N-P-N": {"N-N": 1.0, "A-N": 0.7, "V-O": 0.1},
    "V-Adv": {"V-P-N": 0.3, "V-O": 0.15, "A-Adv": 0.3},
    "A-Adv": {"A-N": 0.2, "V-Adv": 0.3},
    "V-P": {"A-P": 0.2},
    "A-P": {"V-P": 0.3},
}
_ANY_SHIFT = 0.03
# This is the class of a single word that can say what a pair of each type says.
_HEADS = {"P-N": ADVERB, "A-Adv": ADJECTIVE}
_HEADS |= dict.fromkeys(("A-N", "N-N", "N-P-N"), NOUN) | dict.fromkeys(("V-O", "V-P-N", "V-Adv", "V-P"), VERB)
_LEFT_OUT = 0.15  # This is the weight of a translation that keeps the base alone.
_NEARLY_BEST = 0.9  # A verb that comes this near to being the best counterpart of the base may say the whole pair.
_EXCLUSIVE = 0.15  # From this exclusivity, one noun is taken to say what two words said.
_NOTHING = 0.5  # This is the score of leaving the query out, or of wording it past recognition.
_NEGLIGIBLE = 1 / 300  # Candidates under this share of `_NOTHING` are dropped, which saves time.
_SPECIFIC = 15.0  # This is how much a rendering gains from occurring beside the query and nowhere else.
_AGREEMENT = 2.0  # This is how much a rendering gains in one context from having been chosen in another.


def keeps_type(kind: str, other: str) -> bool:
    """Tells whether the type stays, or changes only as it must: "climate change", "changement climatique"."""
    return kind == other or _SHIFTS.get(kind, {}).get(other) == 1


@cache
def _shifts_from(kind: str) -> Floats:
    usual = {other: _ANY_SHIFT for other in TYPES if (other in CONTENT_TYPES) == (kind in CONTENT_TYPES)}
    shifts = usual | _SHIFTS.get(kind, {}) | {kind: 1.0}
    return np.array([shifts.get(other, 0.0) for other in TYPES])


def _class_of_word(contexts: Contexts) -> int:
    return int(np.bincount(contexts.source.classes[contexts.query_places[:, 0]]).argmax())


def score_pairs(query: Query, contexts: Contexts, aligned: WordAlignment) -> Floats:
    pairs = contexts.pairs
    if not query.edges:  # One word may take two: "participer", "Klimawandel".
        claims, own = aligned.odds[0], _class_of_word(contexts)
        shifts = np.array([kind in CONTENT_TYPES and _HEADS.get(kind) == own for kind in TYPES])
        share_of_best = np.maximum(aligned.share_of_best[0, pairs.first], aligned.share_of_best[0, pairs.second])
        joint: Floats = claims[pairs.first] * claims[pairs.second] * share_of_best * shifts[pairs.type]
        return joint
    lemma_pair, first, second = query.edges[0]
    one, other = (aligned.odds[word] * aligned.share_of_best[word] for word in (first, second))
    if lemma_pair.type == "P-N":
        fit = other[pairs.second]
    elif query.is_prepositional:  # The preposition has to bring in the same noun.
        fit = one[pairs.first] * other[next_nouns(contexts.target)[pairs.second]] / 2
    else:
        fit = np.maximum(one[pairs.first] * other[pairs.second], one[pairs.second] * other[pairs.first])
    scores: Floats = fit * _shifts_from(lemma_pair.type)[pairs.type]
    return scores


def score_words(query: Query, contexts: Contexts, aligned: WordAlignment) -> tuple[Floats, Floats]:
    """Scores each target word as the whole rendering, and as all that is left of one."""
    odds, share_of_best = aligned.odds, aligned.share_of_best
    if not query.edges:
        fit = np.where(contexts.target.classes == _class_of_word(contexts), 1.0, _LEFT_OUT)
        return odds[0] * share_of_best[0] * fit, np.zeros(odds.shape[1])
    lemma_pair, first, second = query.edges[0]
    base, collocate = (first, second) if query.base == first else (second, first)
    # The verb of "make a decision" adds nothing that "décider" lacks; the adjective of "heavy rain" does.
    if lemma_pair.type in ("V-O", "V-P-N"):
        says_all = share_of_best[base] > _NEARLY_BEST
    elif lemma_pair.type == "V-P":  # "ask for help" is "demander de l'aide"
        pairs, says_all = contexts.pairs, np.zeros(odds.shape[1], np.bool_)
        says_all[pairs.first[(pairs.type == TYPE_NUMBERS["V-O"]) & (odds[collocate][pairs.second] > 1)]] = True
    else:
        # "Jeunes" belongs to "young" no less than to "people"; "machine" belongs to "machine", not to "washing".
        fit = CLASS_FIT[contexts.source.classes[contexts.query_places[0]], _HEADS.get(lemma_pair.type, 0)]
        is_shared = odds[collocate] * fit[base] >= 0.99 * odds[base] * fit[collocate]
        says_all = is_shared & (aligned.exclusivity > _EXCLUSIVE)
        says_all |= aligned.in_compound[collocate] & aligned.in_compound[base]
    says_all &= contexts.target.classes == _HEADS.get(lemma_pair.type, 0)
    scores = odds[base] * share_of_best[base]
    # One word has to vie with pairs, whose scores are the product of two words' odds.
    both = np.maximum(odds[collocate], 1) ** np.where(aligned.in_compound[collocate], 1, 0.5)
    return scores * both * says_all, _LEFT_OUT * scores * ~says_all


class Choices(NamedTuple):
    """Holds the candidate that was chosen in each context."""

    first: Ints  # These two are places among the target words. A single word has the same place twice.
    second: Ints
    pair: Ints  # This is a place among the contexts' pairs, or -1 for a single word.
    chance: Floats  # This is the probability that the candidate renders the query here. It is 0 if nothing does.


def choose(query: Query, contexts: Contexts, aligned: WordAlignment) -> Choices:
    """Chooses among the target side's pairs and single words, which are numbered in that order."""
    pairs, words, size = contexts.pairs, np.flatnonzero(contexts.target.classes), len(contexts.query_places)
    whole, partial = (scores[words] for scores in score_words(query, contexts, aligned))
    scores = np.concatenate([score_pairs(query, contexts, aligned), whole])
    first, second = np.concatenate([pairs.first, words]), np.concatenate([pairs.second, words])
    rest = _NOTHING + np.bincount(aligned.context[words], partial, size).astype(np.float64)
    live = np.flatnonzero(scores > _NEGLIGIBLE * rest[aligned.context[first]])
    context, counts = aligned.context[first[live]], np.concatenate([pairs.frequency, aligned.counts[words]])[live]
    renderings = _rendering_numbers(contexts.target.lemmas[first[live]], contexts.target.lemmas[second[live]])
    elsewhere = (np.bincount(renderings)[renderings] - 1) * aligned.query_frequency / size
    specificity = 2 * np.minimum(elsewhere, counts) / (aligned.query_frequency + counts)
    chances = _agree(scores[live] * (1 + _SPECIFIC * specificity), context, renderings, rest)
    order = chances.argsort(kind="stable")  # The likeliest candidate is written last, and so stays.
    best, chance = np.zeros(size, np.int64), np.zeros(size)
    best[context[order]], chance[context[order]] = live[order], chances[order]
    first, second = (np.append(column, 0)[best] for column in (first, second))
    return Choices(first, second, np.where(best < len(pairs.row), best, -1), chance)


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
