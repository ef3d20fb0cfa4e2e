"""How often a reference has a corpus's terms. Its lemmas are read as they stand, which is quick and near enough."""

from collections.abc import Sequence

import numpy as np

from collocant.grammar.language import grammar_of
from collocant.ranking.columns import Ints, locate
from collocant.ranking.index import Index, keys_of
from collocant.ranking.pool import Pool
from collocant.terms.candidates import VERB_KEY, run_keys
from collocant.terms.found import Found
from collocant.terms.groups import tested
from collocant.terms.text import ACRONYM, stem_of

_MOST_TOKENS = 5_000_000  # No further index is read after so many, since the rates are known by then.
_SIEVE = 2**20  # A table of this size turns most stretches away before they are searched for.


def rates_in(reference: Sequence[Index], terms: Sequence[Found], lang: str) -> Ints:
    """Gives each term's occurrences per token."""
    keys, of_term = np.unique(np.array([it.key for it in terms], np.uint64), return_inverse=True)
    counts, read = np.zeros(len(keys)), list[Index]()
    for index in reference:
        if terms and tokens_in(read) < _MOST_TOKENS:
            read.append(index)
            counts += _count(keys, index, lang)
    counts = counts[of_term]
    if pairs := {row: it.pair for row, it in enumerate(terms) if it.pair}:
        counts[list(pairs)] = Pool(read).frequencies(keys_of(pairs.values()))
    return counts / tokens_in(read)


def tokens_in(indexes: Sequence[Index]) -> int:
    return max(sum(len(it.words.codes) for it in indexes), 1)


def _count(keys: Ints, index: Index, lang: str) -> Ints:
    articles = grammar_of(lang).words.articles

    def stem(word: tuple[str, str]) -> str:
        lemma = word[0]
        return lemma if ACRONYM.fullmatch(lemma) else "" if articles.get(lemma) == "definite" else stem_of(lemma)

    stems = index.words.map(stem)
    is_word, sieve, counts = tested(stems, bool), np.zeros(_SIEVE, np.bool_), np.zeros(len(keys), np.int64)
    sieve[keys % _SIEVE] = True
    is_word &= index.is_present(np.arange(len(is_word), dtype=np.uint32))
    for last, found in enumerate(run_keys(stems)):
        if last == 0:
            found = np.where(tested(index.words, lambda it: it[1] == "VERB"), found ^ VERB_KEY, found)
        rows = locate(keys, found[sieve[found % _SIEVE] & is_word[: len(found)] & is_word[last:]])
        counts += np.bincount(rows[rows >= 0], minlength=len(keys))
    return counts
