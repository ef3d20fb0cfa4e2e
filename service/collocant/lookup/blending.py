"""One ranked list from counted pairs and the language model's proposals.

A logistic regression scores each pair from what the counts and the model say of it. `evaluation/lookup/fit.py` fits
it, and writes `weights.json`.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib.resources import files
from math import exp, log, log1p
from typing import Any, NamedTuple

import numpy as np
import orjson

from collocant.grammar.language import Grammar, grammar_of
from collocant.lookup.relations import by_relation
from collocant.ranking.index import LemmaPair, keys_of
from collocant.ranking.measures import Floats, log_likelihood
from collocant.ranking.pool import Candidates, Pool
from collocant.words.classes import Relation
from collocant.words.lemmas import is_word
from collocant.words.prediction.frames import templates_of
from collocant.words.prediction.predictor import LEAST_PRIOR, UNLIKELY, Predictor, Proposal

LEAST_SCORE = 0.2  # each relation's offset is fitted to it

# Each pair that the model examines costs a pass, so it examines only the likeliest of each kind.
_EXAMINED = {"V-O": 18, "A-N": 18} | dict.fromkeys(("V-P", "A-P", "N-P", "P-N"), 5)
_EXAMINED_OTHERWISE = 12
# One verb can take nearly all the probability ("make a decision"), so a noun's first verbs need a lower score.
_FAVOURED_VERBS = 10
_STEM = 5  # letters that two words of one family share
_CLASS_SHARE = 0.2  # roughly the share of running words that are of one class
_RARE = 2  # a pair seen no more often than this may be the parser's slip
_FREQUENT, _SIGNIFICANT = 8, 15.13  # a pair with this count and this log-likelihood (p < 0.0001) needs no vouching


class Features(NamedTuple):
    """Logarithms, cut off where a difference no longer means anything."""

    mean: float
    steady: float
    prior: float
    lift: float
    occurrences: float
    is_counted: bool
    commonness: float  # of the collocate in the language at large
    rarity: float  # the same below two in a million words, where slips and jargon begin
    attraction: float  # the pair's count against chance
    role: float  # how often the collocate has this place in any pair, against what its commonness suggests


class Row(NamedTuple):
    pair: LemmaPair
    phrase: str
    frequency: int
    features: Features
    is_certain: bool  # by its counts alone


class Ranked(NamedTuple):
    """A word's pairs. Without `scores`, they are counted ones that a measure is still to rank."""

    candidates: Candidates
    scores: Floats | None = None
    rows: Mapping[int, Row] = {}  # by the pair's joint key


class _Counted(NamedTuple):
    pair: LemmaPair
    phrase: str = ""
    frequency: int = 0
    association: float = 0.0


def blend(lemma: str, relations: Sequence[Relation], pool: Pool, counted: Candidates, predictor: Predictor) -> Ranked:
    """The pairs that can be trusted. Those that only the model gives have a frequency of 0."""
    fitted, counts = fitted_weights()[templates_of(predictor.lang).MODEL], by_relation(counted, lemma)
    scored: list[tuple[Row, float]] = []
    for relation in relations:
        rows = rows_of(lemma, relation, pool, counts.get(relation), predictor)
        ranked = sorted(((row, score_of(row.features, relation, fitted)) for row in rows), key=lambda it: -it[1])
        for rank, (row, score) in enumerate(ranked):
            is_favoured = relation == ("V-O", "last") and rank < _FAVOURED_VERBS
            if score >= (LEAST_SCORE / 3 if is_favoured else LEAST_SCORE) or row.is_certain:
                scored.append((row, score))
    rows = [_in_dictionary_form(row, predictor) for row, _ in scored]
    keys, frequency = keys_of([it.pair for it in rows]), np.array([it.frequency for it in rows], np.float64)
    by_key = dict(zip(keys.joint().tolist(), rows, strict=True))
    return Ranked(Candidates(keys, frequency, pool.table(keys)), np.array([score for _, score in scored]), by_key)


def _in_dictionary_form(row: Row, predictor: Predictor) -> Row:
    pair = row.pair
    if pair.type != "V-O" or pair.reflexive or row.frequency >= _FREQUENT:
        return row
    return row._replace(phrase=predictor.cited(pair.first, pair.second, row.phrase))


@cache
def fitted_weights() -> dict[str, Any]:
    return dict(orjson.loads((files(__package__) / "weights.json").read_bytes()))


def score_of(features: Features, relation: Relation, fitted: Mapping[str, Any]) -> float:
    weights = fitted[" ".join(relation)]
    return 1 / (1 + exp(-weights["offset"] - sum(weights[name] * value for name, value in features._asdict().items())))


def rows_of(lemma: str, relation: Relation, pool: Pool, counted: Candidates | None, predictor: Predictor) -> list[Row]:
    """The pairs of one relation that the model has examined, and those that are counted too often to be slips."""
    grammar = grammar_of(predictor.lang)
    proposals = {it.lemma: it for it in predictor.proposals(lemma, relation)}
    pairs = {} if counted is None else _by_collocate(_counted(lemma, pool, counted, predictor.lang))
    most = _EXAMINED.get(relation.type, _EXAMINED_OTHERWISE)
    # Where the model proposes nothing, it cannot vouch well enough for a pair that was seen once.
    examined = [pair for pair, it in pairs.items() if proposals or it.frequency > 1][: most * 2 // 3]
    for proposal in [it for it in proposals.values() if it.phrase][:most]:
        first, second = (lemma, proposal.lemma) if relation.place == "first" else (proposal.lemma, lemma)
        pair = LemmaPair(relation.type, first, "", second)
        lacks_objects = relation.type == "V-O" and first in grammar.words.intransitives and pair not in pairs
        # The model is fond of echoes, such as "argue an argument".
        is_echo = len(proposal.lemma) >= _STEM and lemma.startswith(proposal.lemma[:-1]) and pair not in pairs
        if lacks_objects or is_echo or not _is_worth_listing(pair, grammar):
            continue
        known = pairs.setdefault(pair, _Counted(pair))
        # A few occurrences do not show the usual wording, but only they show a bare noun in "by mistake".
        if known.frequency < (1 if relation.type == "P-N" else _FREQUENT) and not known.pair.reflexive:
            pairs[pair] = known._replace(phrase=proposal.phrase)
        examined.append(pair)
    phrases = {pair: (pair.other_than(lemma), pairs[pair].phrase) for pair in examined}
    lifts = dict(zip(phrases, predictor.lifts(lemma, relation.type, list(phrases.values())), strict=True))
    kept = {key: it for key, it in pairs.items() if key in lifts or it.frequency > _RARE}
    table = pool.table(keys_of([it.pair for it in kept.values()]))
    rows, priors = [], predictor.priors(relation)
    for (key, (pair, phrase, frequency, association)), *margins in zip(kept.items(), *table[1:], strict=True):
        collocate, (as_first, as_last, total) = pair.other_than(lemma), map(float, margins)
        proposal = proposals.get(collocate, Proposal(collocate, log(UNLIKELY), log(UNLIKELY), ""))
        commonness = log(grammar.morphology.frequency(collocate.partition(" ")[0]))
        in_role = as_last if relation.place == "first" else as_first
        features = Features(
            mean=max(proposal.mean, -7),
            steady=max(proposal.steady, -9),
            prior=priors.get(collocate, LEAST_PRIOR),
            lift=min(max(lifts.get(key, 0), -3), 8),
            occurrences=log1p(frequency),
            is_counted=frequency > 0,
            commonness=commonness,
            rarity=max(-13 - commonness, 0),
            attraction=_excess(frequency, as_first * as_last / max(total, 1)),
            role=_excess(in_role, total * exp(commonness) / _CLASS_SHARE),
        )
        # Any noun often stands beside "of", so no count alone makes a bare preposition worth showing.
        is_certain = frequency >= _FREQUENT and association >= _SIGNIFICANT and relation.other_class != "preposition"
        rows.append(Row(pair, phrase, frequency, features, is_certain))
    return rows


def _excess(count: float, expected: float) -> float:
    """The log of their ratio, smoothed so that it is 0 where there is too little text to tell."""
    return min(max(log((count + 0.5) / (expected + 0.5)), -3), 3)


def _counted(lemma: str, pool: Pool, counted: Candidates, lang: str) -> Iterator[_Counted]:
    """The strongest first, less rare pairs with an unknown word."""
    grammar, associations = grammar_of(lang), log_likelihood(counted.table)
    order = np.lexsort((counted.keys.joint(), -associations))
    for row, hit in zip(order.tolist(), pool.hits(counted.keys.take(order)), strict=True):
        pair, frequency = hit.lemma_pair, int(counted.frequency[row])
        collocate = pair.other_than(lemma)
        is_known = frequency > _RARE or is_word(collocate.partition(" ")[0], lang)
        if is_known and _is_worth_listing(pair, grammar):
            yield _Counted(pair, hit.phrase(pair), frequency, associations.item(row))


def _is_worth_listing(pair: LemmaPair, grammar: Grammar) -> bool:
    """Not "more rain", "improve much", "bitterly bitter", or a subject with a verb that needs an object."""
    words = grammar.words
    if pair.type == "A-N" and grammar.morphology.participle(pair.first) in words.support_verbs:
        return False  # "décision prise" only repeats "prendre une décision"
    if pair.type == "V-Adv" and pair.second in words.quantifiers:
        return False
    if pair.type == "S-V":
        return not any(pair.second in it for it in (words.support_verbs, words.auxiliaries)) or pair.reflexive
    if pair.type in ("A-N", "A-Adv") and pair.first[:_STEM] == pair.second[:_STEM]:
        return False
    return pair.first != pair.second and not (pair.type == "A-N" and pair.first in words.determiner_adjectives)


def _by_collocate(counted: Iterator[_Counted]) -> dict[LemmaPair, _Counted]:
    """Of a verb's plain and reflexive use with the same word, the stronger stands for both."""
    pairs: dict[LemmaPair, _Counted] = {}
    for it in counted:
        pairs.setdefault(it.pair._replace(reflexive=False), it)
    return pairs
