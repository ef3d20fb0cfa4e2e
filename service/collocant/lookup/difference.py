"""How two words differ in the company they keep: "strong tea", but "powerful engine"."""

from collections.abc import Iterator, Sequence

import numpy as np

from collocant.lookup.relations import by_relation, heading
from collocant.lookup.results import Contrast, ContrastedRelation
from collocant.ranking.index import Keys, text_key
from collocant.ranking.measures import log_dice
from collocant.ranking.pool import Candidates, Pool
from collocant.ranking.selection import lemmas_of

_PADDING = 0.5  # added to each count, so that one occurrence against none is no strong preference


def differences(pool: Pool, lemmas: Sequence[str], types: Sequence[str], limit: int) -> Iterator[ContrastedRelation]:
    """For each relation that both words have, the `limit` strongest collocates of each, in order of preference."""
    first, second = (by_relation(pool.candidates(types, lemma), lemma) for lemma in lemmas)
    for relation, candidates in first.items():
        if relation in second:
            compared = _compare(pool, lemmas, (candidates, second[relation]), relation.place == "first", limit)
            yield {**heading(relation, " or ".join(lemmas)), "collocates": compared}


def _compare(
    pool: Pool, lemmas: Sequence[str], pairs: Sequence[Candidates], is_first: bool, limit: int
) -> list[Contrast]:
    # Without its word's hash, a pair's key is the same for both words.
    blanked = [
        _replace_word(it.keys, np.uint64(text_key(lemma)), is_first) for it, lemma in zip(pairs, lemmas, strict=True)
    ]
    strongest = [
        keys.take(np.lexsort((keys.joint(), -log_dice(it.table)))[:limit])
        for keys, it in zip(blanked, pairs, strict=True)
    ]
    both = Keys(*map(np.concatenate, zip(*strongest, strict=True)))
    contexts = both.take(np.unique(both.joint(), return_index=True)[1])
    keys = [_replace_word(contexts, np.uint64(text_key(lemma)), is_first) for lemma in lemmas]
    counts = [pool.frequencies(it) for it in keys]
    rates = [(count + _PADDING) / it.frequency.sum() for count, it in zip(counts, pairs, strict=True)]
    # A word cannot be said to prefer what it never takes, however rare it is.
    leaning = np.clip((rates[1] - rates[0]) / (rates[1] + rates[0]), -1.0 * (counts[0] > 0), 1.0 * (counts[1] > 0))
    compared: list[Contrast] = []
    for hits, preference in zip(zip(*map(pool.hits, keys), strict=True), leaning.tolist(), strict=True):
        lemma_pairs = [hit.lemma_pair if hit.rows else None for hit in hits]
        lemma_pair = next(filter(None, lemma_pairs))
        compared.append(
            {
                "collocate": lemma_pair.second if is_first else lemma_pair.first,
                "preference": preference + 0.0,
                "frequencies": [hit.frequency for hit in hits],
                "phrases": [hit.phrase(it) if it else None for hit, it in zip(hits, lemma_pairs, strict=True)],
                "lemmas": [lemmas_of(it) if it else None for it in lemma_pairs],
            }
        )
    return sorted(compared, key=lambda it: (it["preference"], it["collocate"]))


def _replace_word(keys: Keys, word_key: np.uint64, is_first: bool) -> Keys:
    """Takes the word out of the keys, or puts it in: a side's key is its lemma's XOR its role's."""
    return keys._replace(first=keys.first ^ word_key) if is_first else keys._replace(second=keys.second ^ word_key)
