"""The baseline that uses no syntax: content words near each other (Seretan 2008, section 4.4.2)."""

from collections.abc import Iterator

import numpy as np

from collocant.grammar.language import grammar_of
from collocant.grammar.reading import is_member
from collocant.ranking.columns import Ints
from collocant.ranking.units.links import DependencyGraph
from collocant.ranking.units.tokens import CLASSES, LETTER, LETTERS, TokenTable, stacked

WINDOW_TYPES = ("A-N", "N-A", "N-N", "N-V", "V-N")

_MOST_BETWEEN = 4  # At most this many content words stand between the two of a pair.
_CONTENT = ("NOUN", "VERB", "ADJ", "ADV")


def window_rows(graph: DependencyGraph, lang: str) -> Iterator[Ints]:
    tokens, can_be_paired = graph.tokens, _can_be_paired(graph.tokens, lang)
    is_wanted = np.array([[f"{first}-{second}" in WINDOW_TYPES for second in LETTERS] for first in LETTERS])
    for bounds in tokens.stretches():
        own = tokens.letters[bounds[0] : bounds[-1] + 1]
        stops = own == LETTER["Punct"]
        stops[bounds - bounds[0]] = True
        places = np.flatnonzero(np.isin(own[:-1], [LETTER[CLASSES[pos]] for pos in (*_CONTENT, "PROPN")]))
        words, clause = places + bounds[0], stops.cumsum(dtype=np.int32)[places]
        # Words that cannot stand in a pair only count towards the distance.
        letters = own[places] * can_be_paired[own[places], tokens.lemmas.codes[words]]
        found = []
        for step in range(1, _MOST_BETWEEN + 2):
            first = np.flatnonzero((clause[:-step] == clause[step:]) & is_wanted[letters[:-step], letters[step:]])
            found.append(np.column_stack([words[first], words[first + step]]).astype(np.int32))
        yield stacked(found, 2)


def _can_be_paired(tokens: TokenTable, lang: str) -> Ints:
    """Tells, by letter and lemma, what could stand in a parsed pair, so that both methods draw on the same words."""
    grammar = grammar_of(lang)
    table = np.zeros((len(LETTERS), len(tokens.lemmas.values)), np.bool_)
    for pos in _CONTENT:
        table[LETTER[CLASSES[pos]]] = [is_member(grammar, lemma, pos) for lemma in tokens.lemmas.values]
    return table
