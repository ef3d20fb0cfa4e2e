"""How often a reference has a corpus's terms. Its lemmas are read as they stand, which is quick and near enough."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from collocant.corpora.reading.derived import derived_table
from collocant.corpora.reading.views import CorpusView
from collocant.grammar.language import grammar_of
from collocant.ranking.columns import Ints, distinct, locate
from collocant.ranking.index import Index, keys_of
from collocant.ranking.pool import Pool
from collocant.terms.candidates import VERB_KEY, run_keys
from collocant.terms.found import Found
from collocant.terms.groups import tested
from collocant.terms.tally import VERSION
from collocant.terms.text import ACRONYM, stem_of

_MOST_TOKENS = 5_000_000  # No further index is read after so many, since the rates are known by then.
_MANY_TOKENS = 500_000  # In an index of so many, what occurs once would fill the table, and says little.


class _Stretches(NamedTuple):
    keys: Ints  # They are sorted, and made as those of candidates are.
    counts: Ints  # A zero follows the last, for keys that are absent.


def rates_in(reference: CorpusView, terms: Sequence[Found]) -> Ints:
    """Gives each term's occurrences per token."""
    if not (terms and (read := _sample(reference))):
        return np.zeros(len(terms))
    table = _stretches(reference, VERSION)
    counts = table.counts[locate(table.keys, np.array([it.key for it in terms], np.uint64))]
    if pairs := {row: it.pair for row, it in enumerate(terms) if it.pair}:
        counts[list(pairs)] = Pool(read).frequencies(keys_of(pairs.values()))
    return counts / tokens_in(read)


def tokens_in(indexes: Sequence[Index]) -> int:
    return max(sum(len(it.words.codes) for it in indexes), 1)


def _sample(view: CorpusView) -> list[Index]:
    read: list[Index] = []
    for shard_index in view.shard_indexes:
        if tokens_in(read) < _MOST_TOKENS:
            read.append(shard_index.index)
    return read


@derived_table()
def _stretches(view: CorpusView, _version: int) -> _Stretches:
    keys, counts = zip(*(it for index in _sample(view) for it in _count(index, view.lang)), strict=True)
    ordered, places = distinct(np.concatenate(keys))
    return _Stretches(ordered, np.bincount(places, np.concatenate(counts), len(ordered) + 1).astype(np.uint32))


def _count(index: Index, lang: str) -> Iterator[tuple[Ints, Ints]]:
    """Gives the keys of the stretches of each length, with their counts."""
    articles = grammar_of(lang).words.articles

    def stem(word: tuple[str, str]) -> str:
        lemma = word[0]
        return lemma if ACRONYM.fullmatch(lemma) else "" if articles.get(lemma) == "definite" else stem_of(lemma)

    stems = index.words.map(stem)
    is_word = tested(stems, bool) & index.is_present(np.arange(len(stems.codes), dtype=np.uint32))
    least = 1 if len(is_word) < _MANY_TOKENS else 2
    for last, found in enumerate(run_keys(stems)):
        if last == 0:
            found = np.where(tested(index.words, lambda it: it[1] == "VERB"), found ^ VERB_KEY, found)
        keys, counts = np.unique(found[is_word[: len(found)] & is_word[last:]], return_counts=True)
        yield keys[counts >= least], counts[counts >= least]
