"""Ranking the pairs found in web snippets.

Every snippet holds the word looked up, so the snippets cannot tell how common a collocate is elsewhere. That comes from
the reference, and where the reference is small or lacks the collocate, from a list of word frequencies.
"""

from collections.abc import Iterable, Sequence
from itertools import repeat

import numpy as np

from collocant.mining.evidence import Occurrence
from collocant.ranking.columns import encode, offsets
from collocant.ranking.counting import count
from collocant.ranking.examples import FROM_THE_WEB
from collocant.ranking.index import Index
from collocant.ranking.measures import Contingency
from collocant.ranking.occurrences import tabulate_pairs
from collocant.ranking.pool import Candidates, Pool, merge
from collocant.ranking.quality import WORST
from collocant.results import Example

_LEAST_SAMPLE = 50_000  # pairs of a type; a smaller reference is made up to this from the frequency list
_SLOT_FACTOR = 10  # a word fills about this many times as large a share of its slot as of running text
_RAREST, _COMMONEST = 1e-7, 0.25
_CHARACTERS_A_WORD, _IDEAL_WORDS = 6, 14


class _SnippetPassages:
    """Each occurrence passes for a sentence whose only tokens are its own words."""

    def __init__(self, found: Sequence[Occurrence]) -> None:
        self._found = found

    def example(self, sentence: int, tokens: Iterable[int]) -> Example:
        found = self._found[sentence]
        return {"text": found.text, "spans": [found.spans[token] for token in tokens], "source": found.source.copy()}


def index_snippets(found: Sequence[Occurrence]) -> Index:
    starts = offsets([len(it.spans) for it in found])
    pairs = [[it.pair._replace(first_token=0, tokens=tuple(range(len(it.spans))))] for it in found]
    lengths = np.array([len(it.text) // _CHARACTERS_A_WORD for it in found], np.int64)
    cut = np.array([not it.whole for it in found], np.int64)
    flaws = np.minimum(abs(lengths - _IDEAL_WORDS), WORST // 2) + cut * (WORST // 2)
    tokens = encode(repeat(("", "", "", ""), starts.item(-1)))
    index = count(tabulate_pairs(pairs, tokens, starts, flaws.astype(np.uint8)), _SnippetPassages(found))
    index.handicap = FROM_THE_WEB
    return index


def snippet_candidates(
    web: Pool, reference: Pool, lemma: str, lang: str, types: Sequence[str], *, with_reference_pairs: bool
) -> Candidates:
    """The word's pairs in the snippets, and if wanted in the reference too."""
    pools = [web, reference] if with_reference_pairs else [web]
    keys, frequency, _ = merge([pool.candidates(types, lemma) for pool in pools])
    together, first, second, total = reference.table(keys)
    is_first = keys.begin_with(lemma)
    own, other = np.where(is_first, first, second), np.where(is_first, second, first)
    if not with_reference_pairs:
        together, own = np.zeros_like(together), np.zeros_like(own)
    sample = np.maximum(total, _LEAST_SAMPLE)
    unknown = np.where(other > 0, sample - total, sample - own)  # the part of the sample that the list must speak for
    rows = np.flatnonzero(unknown)
    hits = Pool([index for pool in pools for index in pool.indexes]).hits(keys.take(rows))
    other[rows] += unknown[rows] * np.array([_share(hit.lemma_pair.other_than(lemma), lang) for hit in hits])
    ordinary = Contingency(together, np.where(is_first, own, other), np.where(is_first, other, own), sample)
    return Candidates(keys, frequency, web.table(keys).plus(ordinary))


def _share(lemma: str, lang: str) -> float:
    from wordfreq import word_frequency  # slow to import

    return float(min(_SLOT_FACTOR * word_frequency(lemma, lang, minimum=_RAREST), _COMMONEST))
