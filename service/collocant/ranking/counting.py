"""Builds an index from a text's occurrences, choosing each pair's wording and its best examples."""

from operator import itemgetter

import numpy as np

from collocant.ranking.columns import Coded, Ints, concatenate, distinct, encode, offsets
from collocant.ranking.index import HALF, LOWER, Index, roles_of
from collocant.ranking.occurrences import Occurrences, Usage
from collocant.ranking.passages import Passages

_PLAIN_VOTES = 4
_SINGULAR_VOTES, _PLURAL_VOTES = 5, 2
_INDEFINITE_VOTES = 3
_UNUSUAL_WORDING = 8  # An example should show the pair's usual wording.
_UNUSUAL_ORDER = 7
_FARTHEST = 40  # Parsers err more on words far apart, so each token between them counts against an example.


def count(occurrences: Occurrences, passages: Passages) -> Index:
    size = len(occurrences.position)
    lemmas = concatenate([occurrences.first, occurrences.second])
    roles = encode(role for relation in occurrences.relation.values for role in roles_of(relation))
    role_codes = roles.codes.reshape(-1, 2)[occurrences.relation.codes].T.ravel()
    side_codes, sides = distinct(_pack(lemmas.codes, role_codes))
    pair_codes, pairs = distinct(_pack(sides[:size], sides[size:]))
    patterns = _commonest(pairs, occurrences.pattern, _votes(occurrences))
    flaws = _flaws(occurrences, pairs) + _UNUSUAL_WORDING * (occurrences.pattern.codes != patterns[pairs])
    # One sort of packed numbers orders by pair, then by flaws, then as in the text.
    order = np.sort(_pack(pairs << 8 | flaws, np.arange(size)).astype(np.uint64)).astype(np.uint32)
    return Index(
        passages=passages,
        words=occurrences.forms.map(itemgetter(1, 2)),
        sentence_starts=occurrences.sentence_starts,
        flaws=occurrences.flaws,
        side_lemma=Coded(lemmas.values, (side_codes >> HALF).astype(lemmas.codes.dtype)),
        side_role=Coded(roles.values, (side_codes & LOWER).astype(roles.codes.dtype)),
        pair_code=pair_codes,
        pair_pattern=Coded(occurrences.pattern.values, patterns),
        pair_starts=offsets(np.bincount(pairs)),
        position=occurrences.position[order],
        shape=occurrences.shape.take(order),
        usage=occurrences.usage.take(order),
    )


def _pack(upper: Ints, lower: Ints) -> Ints:
    return np.asarray(upper.astype(np.int64) << HALF | lower)


def _votes(occurrences: Occurrences) -> Ints:
    """Weighs each occurrence's vote on its pair's wording.

    Neither "the decision was taken" nor "took no decision" says much of the usual article.

    A dictionary cites the singular, so a plural wins only where it is much the commoner: "take steps". It also
    cites "make a decision", since "the" mostly points back to something in the text.
    """
    usages, codes = occurrences.usage
    votes = [
        (1 if it.passive or it.article == "other" else _PLAIN_VOTES)
        * (_PLURAL_VOTES if it.plural else _SINGULAR_VOTES)
        * (_INDEFINITE_VOTES if it.article == "indefinite" and not (it.plural or it.passive) else 1)
        for it in map(Usage._make, usages)
    ]
    return np.array(votes, np.int64).take(codes)


def _commonest(groups: Ints, wordings: Coded[str], votes: Ints) -> Ints:
    """Gives the code of each group's commonest wording. A tie goes to the shortest, whatever the order of the text."""
    ranked = sorted(zip(map(len, wordings.values), wordings.values, range(len(wordings.values)), strict=True))
    worst_first = np.array([code for _, _, code in reversed(ranked)], wordings.codes.dtype)
    variants, numbers = distinct(_pack(groups, worst_first.argsort()[wordings.codes]))
    best = np.zeros(groups.max(initial=-1) + 1, np.int64)
    np.maximum.at(best, variants >> HALF, _pack(np.bincount(numbers, votes), variants & LOWER))
    return worst_first.take(best & LOWER)


def _flaws(occurrences: Occurrences, pairs: Ints) -> Ints:
    """Rates how poor an example each occurrence makes. With `_UNUSUAL_WORDING` added, that still fits a byte."""
    starts, (shapes, codes) = occurrences.sentence_starts, occurrences.shape
    by_token = occurrences.flaws.repeat(starts[1:] - starts[:-1])
    widths = np.array([min(max(shape) - min(shape), _FARTHEST) for shape in shapes], np.int64)
    direction = np.array([1.0 if shape[0] < shape[-1] else -1.0 for shape in shapes])[codes]
    is_turned = direction * np.bincount(pairs, direction)[pairs] < 0
    flaws: Ints = by_token[occurrences.position] + widths[codes] + _UNUSUAL_ORDER * is_turned
    return flaws
