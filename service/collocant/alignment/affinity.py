"""The inner loops of word alignment: how strongly each word of a sentence claims each word of its translation."""

import numpy as np
from numpy.typing import NDArray

from collocant.alignment.sketches import BUCKETS, CHANCE_LINKS, CLASS_FIT, UNRELATED, Lemmas, Words
from collocant.parsing.compiled import compiled

_COGNATE = 0.2  # This is the affinity that a shared stem adds.
_PART = 0.7  # This is the share of a part's affinity that its compound inherits.
_SAME_SENTENCE = 0.7  # Two words share the link being looked at in any case, so that one counts for little.
# Words that stand `_REACH` of a sentence apart begin to count as far, and the farthest keep the weight `_FAR`.
_REACH, _FAR = 0.25, 0.2
_CLAIMS = CLASS_FIT.sum(axis=1) > 0

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]


@compiled
def _affinities(source: Lemmas, sources: Ints, target: Lemmas, targets: Ints, links: int) -> Floats:
    """Gives Dice's coefficient over the links, less what chance would give, and more for cognates."""
    affinities = np.empty(len(sources))
    for pair in range(len(sources)):
        one, other = np.uint64(sources[pair]), np.uint64(targets[pair])
        equal = empty = np.uint16(0)  # Narrow sums let the compiler compare many buckets at a time.
        for bucket in range(BUCKETS):
            x, y = source.sketches[one, bucket], target.sketches[other, bucket]
            equal, empty = np.uint16(equal + (x == y)), np.uint16(empty + (np.uint8(x | y) == 0))
        agreeing, used = float(equal) - float(empty), BUCKETS - float(empty)
        a, b = source.counts[one], target.counts[other]
        shared = min((a + b) * agreeing / (used + agreeing + 1e-9), a, b)
        dice = max(shared - _SAME_SENTENCE - a * b / (links + CHANCE_LINKS), 0.0) / ((a + b) / 2 + 2)
        is_cognate = (source.stems[one] >= 0) & (source.stems[one] == target.stems[other])
        affinities[pair] = UNRELATED + dice + _COGNATE * is_cognate
    return affinities


def _affinities_by_parts(source: Lemmas, sources: Ints, target: Lemmas, targets: Ints, links: int) -> Floats:
    """Gives each two words' affinity, or that of a compound's part if it is higher, as for a rare compound."""
    best = _affinities(source, sources, target, targets, links)
    for source_parts, target_parts in zip(source.parts, target.parts, strict=True):
        for one, other in ((source_parts[sources], targets), (sources, target_parts[targets])):
            if len(split := np.flatnonzero((one | other) >= 0)):
                of_parts = _affinities(source, one[split], target, other[split], links)
                best[split] = np.maximum(best[split], _PART * of_parts)
    return best


@compiled
def _pair_up(source_words: Words, target_words: Words, size: int) -> tuple[Ints, Ints, Floats]:
    """Pairs each content word with each in its translation, and says how well their classes and places agree."""
    words, others, fits, done = np.empty(size, np.int64), np.empty(size, np.int64), np.empty(size), 0
    for link in range(len(source_words.bounds) - 1):
        start, stop = source_words.bounds[link], source_words.bounds[link + 1]
        first, last = target_words.bounds[link], target_words.bounds[link + 1]
        for word in range(start, stop):
            if not _CLAIMS[source_words.classes[word]]:
                continue
            for other in range(first, last):
                apart = ((word - start + 0.5) / (stop - start) - (other - first + 0.5) / (last - first)) / _REACH
                fit = CLASS_FIT[source_words.classes[word], target_words.classes[other]] * (
                    _FAR + (1 - _FAR) / (1 + apart * apart)
                )
                words[done], others[done], fits[done] = word, other, fit
                done += fit > 0
    return words[:done], others[:done], fits[:done]


def weigh_words(
    source: Lemmas, target: Lemmas, links: int, source_words: Words, target_words: Words, roles: Ints, hints: Floats
) -> tuple[Floats, Floats]:
    """Gives how strongly each word of the query claims each target word, and the strongest claim of any other.

    `roles` tells, per word of `source_words`, which of the query's words it is, or -1. `hints` are affinities known
    from elsewhere, per word of the query and target word.
    """
    words, others, fits = _pair_up(
        source_words, target_words, int(np.diff(source_words.bounds) @ np.diff(target_words.bounds))
    )
    weights = fits * _affinities_by_parts(
        source, source_words.lemmas[words], target, target_words.lemmas[others], links
    )
    claims, own = np.zeros_like(hints), np.flatnonzero(roles[words] >= 0)
    places = roles[words[own]], others[own]
    claims[places] = np.maximum(weights[own], fits[own] * hints[places])
    best = _greatest(weights, words, len(roles))
    weights *= weights / best[words]  # A word that has a better match elsewhere presses its claim less.
    weights[own] = 0
    return claims, _greatest(weights, others, len(target_words.lemmas))


@compiled
def _greatest(weights: Floats, groups: Ints, size: int) -> Floats:
    """Gives the greatest weight of each group. `np.maximum.at` takes several times as long."""
    greatest = np.zeros(size)
    for at in range(len(groups)):
        greatest[groups[at]] = max(greatest[groups[at]], weights[at])
    return greatest
