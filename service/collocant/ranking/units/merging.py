"""Known collocations as single words, so that "the vote took place" gives "vote" with "take place"."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from collocant.ranking.columns import Coded, Ints, concatenate, encode
from collocant.ranking.counting import count, occurrences_of
from collocant.ranking.index import HALF, Index, text_key
from collocant.ranking.units.chains import LONGEST, chains, completed
from collocant.ranking.units.links import DependencyGraph, PairTokens, among, pair_tokens_of
from collocant.ranking.units.tokens import LETTER, NONE, PLACE_FACTORS, TokenTable, padded, stacked

WIDTH = 2 * LONGEST


class PhraseLemmas(NamedTuple):
    lemmas: tuple[str, ...]  # The phrase's content words and prepositions come in the order typed.
    reflexive: bool


@dataclass(slots=True)
class Matches:
    """Holds the occurrences of known collocations, the shortest first."""

    heads: Ints
    rows: Ints
    words: Ints  # These are the same rows without any preposition that completes them.
    lengths: Ints  # A length counts content words.


def find_known(graph: DependencyGraph, readings: Collection[PhraseLemmas]) -> Matches:
    tokens = graph.tokens
    vocabulary = {lemma for reading in readings for lemma in reading.lemmas}
    graph = among(graph, np.array([vocabulary.issuperset(it.split()) for it in tokens.lemmas.values], np.bool_))
    matcher = _Matcher(tokens, readings)
    heads, rows, words, lengths = [np.empty(0, np.int32)], [], [], [np.empty(0, np.int64)]
    for length in range(2, min(LONGEST, max((len(it.lemmas) for it in readings), default=0)) + 1):
        for governing, bare in chains(graph, length):
            for places, whole in ((np.arange(len(bare)), bare), completed(graph, bare)):
                is_known = matcher.matches(whole)
                heads.append(governing[places[is_known]])
                rows.append(whole[is_known])
                words.append(bare[places[is_known]])
                lengths.append(np.full(is_known.sum(), length))
    return Matches(np.concatenate(heads), stacked(rows, WIDTH), stacked(words, WIDTH), np.concatenate(lengths))


class _Matcher:
    """Recognises known collocations among chains.

    Verbs and adjectives move about in a sentence, but nouns in another order are another phrase ("boat house").
    """

    def __init__(self, tokens: TokenTable, readings: Iterable[PhraseLemmas]) -> None:
        self._tokens = tokens
        self._bags = np.array([_bag(lemma.split()) for lemma in tokens.lemmas.values], np.uint64)
        fitting = [reading for reading in readings if len(reading.lemmas) <= WIDTH]
        self._in_any_order = np.array([_bag(it.lemmas) ^ it.reflexive for it in fitting], np.uint64)
        spelt = np.array([[*map(text_key, it.lemmas), *[0] * WIDTH][:WIDTH] for it in fitting], np.uint64)
        self._in_order = spelt.reshape(-1, WIDTH) @ PLACE_FACTORS[:WIDTH]

    def matches(self, rows: Ints) -> Ints:
        tokens = self._tokens
        bags = self._bags[tokens.lemmas.codes[rows]].sum(axis=1) ^ tokens.reflexive[rows].any(axis=1)
        moves = ~np.isin(tokens.letters[rows], (0, LETTER["N"], LETTER["P"])).all(axis=1)
        as_in_text = np.sort(padded(rows, WIDTH).view(np.uint32), axis=1).view(np.int32)  # NONE goes last.
        in_order = np.isin(tokens.hashes(as_in_text) @ PLACE_FACTORS[:WIDTH], self._in_order)
        found: Ints = np.where(moves, np.isin(bags, self._in_any_order), in_order)
        return found


def _bag(words: Iterable[str]) -> int:
    return sum(map(text_key, words)) % 2**64


def units_by_head(matches: Matches) -> tuple[Ints, Ints]:
    """Gives the words that govern a known collocation, sorted, each with the row of its longest one."""
    heads, last = np.unique(matches.heads[::-1], return_index=True)
    return heads, matches.words[::-1][last]


def merged(index: Index, start: int, tokens: TokenTable, matches: Matches) -> Index:
    """Counts the index again with each collocation's lemmas on its head. Its tokens are numbered from `start`."""
    size = len(index.words.codes)
    heads, rows = units_by_head(matches)
    is_here = (start <= heads) & (heads < start + size)
    if not is_here.any():
        return index
    heads, names = heads[is_here] - start, names_of(tokens, rows[is_here])
    unit_at = np.full(size + 1, NONE, np.int32)
    unit_at[heads] = names.codes
    ends = pair_tokens_of(index)
    is_known = _inside(ends, start, matches.words[matches.lengths == 2])
    is_kept = is_known | ~_inside(ends, start, matches.words[matches.lengths > 2])
    kept = np.flatnonzero(is_kept & index.is_present(index.position))
    forms = Coded([("", lemma, pos, "") for lemma, pos in index.words.values], index.words.codes)
    occurrences = occurrences_of(index, kept, forms, index.pair_pattern.take(ends.pair[kept]))
    occurrences.first, occurrences.second = (
        _overlaid(side, names.values, np.where(is_known, NONE, unit_at[end])[kept])
        for side, end in ((occurrences.first, ends.first), (occurrences.second, ends.second))
    )
    return count(occurrences, index.passages)


def names_of(tokens: TokenTable, rows: Ints) -> Coded[str]:
    """Joins each row's lemmas into the one lemma that it has as a single word."""
    spellings, of_row = np.unique(tokens.lemmas.codes[rows], axis=0, return_inverse=True)
    lemmas = tokens.lemmas.values
    return encode(" ".join(lemmas[code] for code in codes).strip() for codes in spellings.tolist()).take(of_row)


def _inside(ends: PairTokens, start: int, rows: Ints) -> Ints:
    """Tells which occurrences have both their words in one of the rows."""
    wide = rows[:, : (rows != NONE).sum(axis=1).max(initial=0)].astype(np.int64) - start
    within = (wide[:, :, None] << HALF | wide[:, None, :]).ravel()
    return np.isin(ends.first.astype(np.int64) << HALF | ends.second, within[within >= 0])


def _overlaid(column: Coded[str], values: Sequence[str], codes: Ints) -> Coded[str]:
    """Replaces the column's value in each row where `codes` points to one of `values`."""
    rows = np.flatnonzero(codes != NONE)
    joint = concatenate([column, Coded(values, codes[rows])])
    joint.codes[rows] = joint.codes[len(codes) :]
    return Coded(joint.values, joint.codes[: len(codes)])
