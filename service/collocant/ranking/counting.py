"""Builds an index from a text's occurrences, choosing each pair's wording and its best examples."""

from operator import itemgetter

import numpy as np

from collocant.ranking.columns import Coded, Ints, concatenate, distinct, encode, offsets
from collocant.ranking.examples import RATING_BITS
from collocant.ranking.index import HALF, LOWER, Index, roles_of
from collocant.ranking.occurrences import Occurrences, Usage
from collocant.ranking.passages import Passages
from collocant.ranking.quality import Form

_PLAIN_VOTES = 4
_SINGULAR_VOTES, _PLURAL_VOTES = 5, 2
_INDEFINITE_VOTES = 3
_UNUSUAL_WORDING = 8  # An example should show the pair's usual wording.
_UNUSUAL_ORDER = 7
_FARTHEST = 40  # Parsers err more on words far apart, so each token between them counts against an example.


def count(occurrences: Occurrences, passages: Passages) -> Index:
    return count_in_order(occurrences, passages)[0]


def count_in_order(occurrences: Occurrences, passages: Passages, penalties: Ints | None = None) -> tuple[Index, Ints]:
    """Also tells which row of `occurrences` each of the index's is. `penalties` add to each sentence's flaws."""
    size = len(occurrences.position)
    lemmas = concatenate([occurrences.first, occurrences.second])
    roles = encode(role for relation in occurrences.relation.values for role in roles_of(relation))
    role_codes = roles.codes.reshape(-1, 2)[occurrences.relation.codes].T.ravel()
    side_codes, sides = distinct(_pack(lemmas.codes, role_codes))
    pair_codes, pairs = distinct(_pack(sides[:size], sides[size:]))
    patterns = _commonest(pairs, occurrences.pattern, _votes(occurrences))
    flaws = occurrences.flaws if penalties is None else occurrences.flaws + penalties
    ratings = _ratings(occurrences, pairs, flaws) + _UNUSUAL_WORDING * (occurrences.pattern.codes != patterns[pairs])
    # One sort of packed numbers orders by pair, then by rating, then as in the text.
    bits = size.bit_length()
    order = np.sort((pairs << RATING_BITS | ratings) << bits | np.arange(size)) & (1 << bits) - 1
    index = Index(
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
        rating=ratings[order].astype(np.uint16),
        shape=occurrences.shape.take(order),
        usage=occurrences.usage.take(order),
    )
    return index, order


def occurrences_of(index: Index, chosen: Ints, forms: Coded[Form], pattern: Coded[str]) -> Occurrences:
    """Undoes `count` for the chosen occurrences. An index lacks the tokens' forms and the occurrences' wordings."""
    codes, roles = index.pair_code[index.rows_of(chosen)], index.side_role
    first, second = codes >> HALF, codes & LOWER
    role_pairs, relations = distinct(_pack(roles.codes[first], roles.codes[second]))
    both = [(roles.values[code >> HALF], roles.values[code & LOWER]) for code in role_pairs.tolist()]
    return Occurrences(
        forms=forms,
        sentence_starts=index.sentence_starts,
        flaws=index.flaws,
        first=index.side_lemma.take(first),
        relation=encode((kind, later[2], reflexive) for (kind, _, _, reflexive), later in both).take(relations),
        second=index.side_lemma.take(second),
        position=index.position[chosen],
        shape=index.shape.take(chosen),
        pattern=pattern,
        usage=index.usage.take(chosen),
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


def _ratings(occurrences: Occurrences, pairs: Ints, flaws: Ints) -> Ints:
    """Rates how poor an example each occurrence makes, from the flaws of its sentence and the places of its words."""
    starts, (shapes, codes) = occurrences.sentence_starts, occurrences.shape
    by_token = flaws.repeat(starts[1:] - starts[:-1])
    widths = np.array([min(max(shape) - min(shape), _FARTHEST) for shape in shapes], np.int64)
    direction = np.array([1.0 if shape[0] < shape[-1] else -1.0 for shape in shapes])[codes]
    is_turned = direction * np.bincount(pairs, direction)[pairs] < 0
    ratings: Ints = by_token[occurrences.position] + widths[codes] + _UNUSUAL_ORDER * is_turned
    return ratings
