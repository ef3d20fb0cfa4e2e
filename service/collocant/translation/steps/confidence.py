"""The probability that a rendering is right: a logistic regression, fitted to model-labelled renderings.

`python -m evaluation.translation.fit` gives the weights.
"""

from collections.abc import Sequence
from math import exp, inf, log
from operator import mul
from statistics import fmean
from typing import NamedTuple

from collocant.alignment.sketches import CHANCE_LINKS
from collocant.translation.parallel.bitext import TYPE_NUMBERS
from collocant.translation.steps.evidence import Evidence
from collocant.translation.steps.matches import Match
from collocant.translation.steps.ties import APART


class Features(NamedTuple):
    """Holds what is known of a rendering. True counts as 1, and false as 0."""

    clarity: float  # These are the log odds of its best match within that context.
    log_share: float  # This is the log of the share of the contexts that have it.
    base_odds: float  # These are the log odds that one of its words stands for the query's base.
    every_word_found: float  # For each word of the query, one of its words is this near to being the best counterpart.
    changes_class: float  # It is a noun phrase where the query is a verb phrase, or the reverse.
    is_narrower: float  # It has a compound, which may say more, as "Reformvorschläge unterbreiten" does.
    added_words: float  # It has this many more words than the query, divided by how often the text ties them.
    commonness: float  # It is a single word, and this grows if that turns up everywhere, as "make" does.
    stands_apart: float  # In this share of its matches, no pair ties a verb to a word that is not its neighbour.
    query_is_verbal: float
    query_is_adverbial: float


_WEIGHTS = Features(
    clarity=0.58,
    log_share=0.50,
    base_odds=0.12,
    every_word_found=2.26,
    changes_class=-3.48,
    is_narrower=-1.20,
    added_words=-1.26,
    commonness=-0.34,
    stands_apart=-1.68,
    query_is_verbal=0.87,
    query_is_adverbial=1.02,
)
_INTERCEPT = -2.50
_LOWEST_ODDS, _HIGHEST_ODDS = 0.3, 30
_COMMON = 0.005  # A word is common from this many occurrences per link.
_NEAR_CERTAIN = 0.99
# This is the share of its confidence that a rendering loses if one side alone is always negated.
_NEGATION_PENALTY = 0.5
_BESIDE, _IN_CLAUSE = 2, 10  # A negation surely applies to words this near, and may apply to words this far.


def confidence(evidence: Evidence, matches: Sequence[Match]) -> float:
    log_odds = _INTERCEPT + sum(map(mul, _WEIGHTS, features_of(evidence, matches)))
    opposite = sum(_is_opposite(evidence, match) for match in matches) / len(matches)
    return min((1 - _NEGATION_PENALTY * opposite**2) / (1 + exp(-log_odds)), _NEAR_CERTAIN)


def features_of(evidence: Evidence, matches: Sequence[Match]) -> Features:
    query, aligned, words = evidence.query, evidence.aligned, matches[0].words
    chance = min(max(it.chance for it in matches), _NEAR_CERTAIN)
    base_odds = [max(map(aligned.odds[query.base].item, it.words)) for it in matches]
    found = [min(max(map(row.item, it.words)) for row in aligned.share_of_best) for it in matches]
    heads, lemmas = evidence.text.target.lemmas.parts[0], evidence.contexts.target.lemmas
    has_compound = len(words) > 1 and any(heads.item(lemmas.item(it)) >= 0 for it in words)
    ties = evidence.ties
    paired = min((ties.frequency.item(it) if ties.pair.item(it) >= 0 else 1 for it in matches[0].ties), default=1)
    per_link = aligned.counts.item(words[0]) / (evidence.text.links + CHANCE_LINKS) if len(words) == 1 else 0
    return Features(
        clarity=log(chance / (1 - chance)),
        log_share=log(len(matches) / len(evidence)),
        base_odds=fmean([log(min(max(it, _LOWEST_ODDS), _HIGHEST_ODDS)) for it in base_odds]),
        every_word_found=fmean(found),
        changes_class=_changes_class(evidence, matches[0]),
        is_narrower=has_compound / len(matches),
        added_words=max(len(set(map(lemmas.item, words))) - len(query.words), 0) / max(len(matches), paired),
        commonness=log(max(per_link / _COMMON, 1)),
        stands_apart=fmean([APART in map(evidence.ties.strength.item, it.ties) for it in matches]),
        query_is_verbal=query.is_verbal,
        query_is_adverbial=query.opens,
    )


def _changes_class(evidence: Evidence, match: Match) -> bool:
    """Tells whether only one of the query and its match is a verb phrase, or only one has a subject."""
    has_subject = TYPE_NUMBERS["S-V"] in map(evidence.ties.type.item, match.ties)
    return has_subject != (evidence.query.type == "S-V") or (evidence.verb_of(match) >= 0) != evidence.query.is_verbal


def _is_opposite(evidence: Evidence, match: Match) -> bool:
    """Tells whether one side alone is negated: "bear in mind", "ne pas oublier"."""
    in_source, in_target = (side[match.context] for side in evidence.negations)
    if not (in_source or in_target):
        return False
    sides = (in_source, evidence.contexts.query_places[match.context].tolist()), (in_target, match.words)
    near, far = sorted(min((abs(it - word) for it in places for word in words), default=inf) for places, words in sides)
    return near <= _BESIDE and far > _IN_CLAUSE
