"""The probability that a rendering is right: a logistic regression, fitted to model-labelled renderings.

`python -m evaluation.translation.fit` gives the weights.
"""

from collections.abc import Sequence
from math import exp, inf, log
from operator import mul
from statistics import fmean
from typing import NamedTuple

from collocant.alignment.sketches import VERB
from collocant.translation.steps.candidates import keeps_type
from collocant.translation.steps.evidence import Evidence
from collocant.translation.steps.matches import Match


class Features(NamedTuple):
    """Holds what is known of a rendering. True counts as 1, and false as 0."""

    clarity: float  # These are the log odds of its matches within their contexts.
    log_share: float  # This is the log of the share of the contexts that have it.
    base_found: float  # One of its words comes this near to being the best counterpart of the query's base.
    every_word_found: float  # This is like `base_found`, for the word of the query that it accounts for least.
    keeps_type: float
    changes_class: float  # It is a noun phrase where the query is a verb phrase, or the reverse.
    is_narrower: float  # It has a compound, which may say more, as "Reformvorschläge unterbreiten" does.
    has_unaligned_word: float  # It has no verb, and has a word that likelier stands for something outside the query.
    query_has_subject: float  # A subject and its verb are seldom translated as a unit.
    query_is_prepositional: float  # A preposition's counterpart scores low on the features above.


_WEIGHTS = Features(
    clarity=0.63,
    log_share=0.55,
    base_found=2.37,
    every_word_found=1.29,
    keeps_type=0.93,
    changes_class=-1.6,
    is_narrower=-1.14,
    has_unaligned_word=-0.9,
    query_has_subject=-1.28,
    query_is_prepositional=1.35,
)
_INTERCEPT = -3.67
_NEAR_CERTAIN = 0.99
# This is the share of its confidence that a rendering loses if one side alone is always negated.
_NEGATION_PENALTY = 0.5
_BESIDE, _IN_CLAUSE = 2, 10  # A negation surely applies to words this near, and may apply to words this far.


def confidence(evidence: Evidence, matches: Sequence[Match]) -> float:
    log_odds = _INTERCEPT + sum(map(mul, _WEIGHTS, features_of(evidence, matches)))
    opposite = sum(_is_opposite(evidence, match) for match in matches) / len(matches)
    return min((1 - _NEGATION_PENALTY * opposite**2) / (1 + exp(-log_odds)), _NEAR_CERTAIN)


def features_of(evidence: Evidence, matches: Sequence[Match]) -> Features:
    query, heads = evidence.query, evidence.text.target.lemmas.parts[0]
    kind = evidence.type_of(matches[0])
    lemmas = [evidence.contexts.target.lemmas.item(word) for word in matches[0].words]
    # A row for each word of the query, and a column for each match.
    found = [[max(map(row.item, it.words)) for it in matches] for row in evidence.aligned.share_of_best]
    chance = min(fmean([it.chance for it in matches]), _NEAR_CERTAIN)
    has_compound = any(heads.item(it) >= 0 for it in lemmas)
    may_be_unaligned = "V" not in kind
    return Features(
        clarity=log(chance / (1 - chance)),
        log_share=log(len(matches) / len(evidence)),
        base_found=fmean(found[query.base]),
        every_word_found=fmean(list(map(min, zip(*found, strict=True)))),
        keeps_type=_keeps_type(evidence, kind, lemmas),
        changes_class=_changes_class(evidence, matches[0]),
        is_narrower=(has_compound and len(lemmas) > 1) / len(matches),
        has_unaligned_word=may_be_unaligned and _has_unaligned_word(evidence, matches),
        query_has_subject=query.type == "S-V",
        query_is_prepositional=False,
    )


def _changes_class(evidence: Evidence, match: Match) -> bool:
    """Tells whether only one of the query and its match has a verb."""
    has_verb = VERB in map(evidence.contexts.target.classes.item, match.words) or match.copula >= 0
    return has_verb != evidence.query.is_verbal


def _has_unaligned_word(evidence: Evidence, matches: Sequence[Match]) -> bool:
    """Tells whether, in most matches, the odds are against one of the words standing for any word of the query."""
    return 2 * sum(min(map(evidence.odds.item, it.words)) < 1 for it in matches) > len(matches)


def _keeps_type(evidence: Evidence, kind: str, lemmas: Sequence[int]) -> bool:
    """Tells whether a rendering has the query's type. A compound counts as the pair of words that it joins."""
    if len(evidence.query.words) > 1 and len(lemmas) == 1:
        return bool(evidence.text.target.lemmas.parts[0, lemmas[0]] >= 0)
    if len(evidence.query.words) == 1 and evidence.aligned.query_is_compound:
        return len(lemmas) > 1
    return keeps_type(evidence.query.type, kind)


def _is_opposite(evidence: Evidence, match: Match) -> bool:
    """Tells whether one side alone is negated: "bear in mind", "ne pas oublier"."""
    in_source, in_target = (side[match.context] for side in evidence.negations)
    if not (in_source or in_target):
        return False
    sides = (in_source, evidence.contexts.query_places[match.context].tolist()), (in_target, match.words)
    near, far = sorted(min((abs(it - word) for it in places for word in words), default=inf) for places, words in sides)
    return near <= _BESIDE and far > _IN_CLAUSE
