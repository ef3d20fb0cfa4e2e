"""From a word as it was typed to the lemma that was meant."""

from collections.abc import Collection, Sequence

import numpy as np

from collocant.grammar.lexicon import is_reflexive, possible_lemmas
from collocant.ranking.pool import Candidates, Pool

# A lemma this much rarer than another reading of the word is most likely the tagger's slip: "played" left as it is.
_SLIP_SHARE = 0.02


def lemma_candidates(word: str, lang: str) -> list[str]:
    """Likeliest first. The spellings at the end serve words that no lexicon has."""
    word = " ".join(word.split())
    return list(dict.fromkeys([*possible_lemmas(word, lang), word.lower(), word.capitalize()]))


def attested(lemmas: Sequence[str], pools: Sequence[Pool], types: Collection[str] = ()) -> list[str]:
    """Those of the lemmas that have pairs of those types, in the order given."""
    weights = [sum(index.weight(lemma, types) for pool in pools for index in pool.indexes) for lemma in lemmas]
    return without_slips(lemmas, weights)


def without_slips(lemmas: Sequence[str], weights: Sequence[float]) -> list[str]:
    return [lemma for lemma, weight in zip(lemmas, weights, strict=True) if weight > _SLIP_SHARE * max(weights)]


def intended_lemma(word: str, lang: str, pools: Sequence[Pool], types: Collection[str] = ()) -> str:
    lemmas = lemma_candidates(word, lang)
    return (attested(lemmas, pools, types) or lemmas)[0]


def asks_for_reflexive(word: str, lemma: str, lang: str) -> bool:
    """Whether the word is the lemma with a reflexive pronoun."""
    return word.strip().lower() != lemma.lower() and is_reflexive(word, lang)


def reflexive_uses(lemma: str, pool: Pool, candidates: Candidates) -> Candidates:
    return candidates.take(
        np.flatnonzero([hit.lemma_pair.is_reflexive_use_of(lemma) for hit in pool.hits(candidates.keys)])
    )


def pairs_of_word(word: str, lang: str, pool: Pool, types: Collection[str]) -> tuple[str, Candidates]:
    """The lemma that was meant, and its pairs."""
    lemma = intended_lemma(word, lang, [pool], types)
    candidates = pool.candidates(types, lemma)
    return lemma, reflexive_uses(lemma, pool, candidates) if asks_for_reflexive(word, lemma, lang) else candidates
