"""Chains: pairs that share a token, joined into longer collocations (Seretan 2008, section 5.1).

Every word of a chain but one depends on one other, so that the chain is a phrase. A preposition that it governs may
complete it: "draw attention to".
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from collocant.ranking.columns import Ints
from collocant.ranking.ordered import ordinals
from collocant.ranking.units.fragments import whole_chains
from collocant.ranking.units.links import ATTRIBUTES, MOST_DEPENDENTS, DependencyGraph, WordLinks
from collocant.ranking.units.tally import Tally, tally
from collocant.ranking.units.tokens import LETTER, NONE, PLACE_FACTORS, padded, stacked

LONGEST = 5

_NESTING = 16 * MOST_DEPENDENTS  # A word's dependents, with theirs, all stand nearer to it than its neighbours do.


class _Growing(NamedTuple):
    """Holds unfinished chains, with a row for each and a column for each content word, the governing one first."""

    words: Ints
    links: Ints  # Each word but the first hangs by one of these links.
    places: Ints  # These numbers put the words in order.
    scales: Ints  # Each word has a unit of distance for its dependents.


def chain_tally(graph: DependencyGraph, length: int, least: int = 1) -> Tally:
    """Counts the chains of `length` content words. One with two is listed only if a preposition completes it."""
    counted = tally(graph.tokens, chain_rows(graph, length), graph.workspace, least)
    return counted._replace(listed=whole_chains(counted, graph, length))


def chain_rows(graph: DependencyGraph, length: int) -> Iterator[Ints]:
    return (stacked([rows, completed(graph, rows)[1]], 2 * length) for _, rows in chains(graph, length))


def chains(graph: DependencyGraph, length: int) -> Iterator[tuple[Ints, Ints]]:
    """Gives each occurrence's governing word and its row of tokens, in blocks."""
    for links in graph.stretches():
        heads = np.unique(links.head)[:, None]
        growing = _Growing(heads, heads[:, :0], np.zeros(heads.shape), np.ones(heads.shape))
        for _ in range(length - 1):
            growing = _grow(growing, links, graph)
        yield growing.words[:, 0], _in_order(growing, links)


def _grow(chains: _Growing, links: WordLinks, graph: DependencyGraph) -> _Growing:
    size = chains.words.shape[1]
    cell, link = links.below(chains.words.ravel())
    row, word = cell // size, links.dependent[link]
    fits = (chains.words[row] != word[:, None]).all(axis=1) & ~_is_filled(links, link, chains.links[row], graph)
    cell, link, row, word = cell[fits], link[fits], row[fits], word[fits]
    words = np.column_stack([chains.words[row], word])
    once = np.unique(np.sort(words, axis=1).astype(np.uint64) @ PLACE_FACTORS[: size + 1], return_index=True)[1]
    once.sort()
    cell, link, row = cell[once], link[once], row[once]
    scale = chains.scales.ravel()[cell]
    step = links.slot[link] * np.int64(MOST_DEPENDENTS) + ordinals(links.head)[link]
    return _Growing(
        words[once],
        np.column_stack([chains.links[row], link]),
        np.column_stack([chains.places[row], chains.places.ravel()[cell] + step * scale]),
        np.column_stack([chains.scales[row], scale / _NESTING]),
    )


def _is_filled(links: WordLinks, new: Ints, held: Ints, graph: DependencyGraph) -> Ints:
    """Tells whether a chain already has a word in the new link's slot.

    A second subject, object or noun after the same preposition is a coordination, not a longer collocation.
    """
    new = new[:, None]
    same = (links.head[held] == links.head[new]) & (links.slot[held] == links.slot[new])
    same &= graph.tokens.hashes(links.preposition[held]) == graph.tokens.hashes(links.preposition[new])
    is_modifier = np.isin(links.slot[new], ATTRIBUTES)
    filled: Ints = (same & ~is_modifier).any(axis=1)
    return filled


def _in_order(chains: _Growing, links: WordLinks) -> Ints:
    """Gives each chain's tokens in the order of its phrase.

    A preposition stands before its noun and all that depends on that.
    """
    rows = np.column_stack([chains.words, links.preposition[chains.links]])
    places = np.column_stack([chains.places, (chains.places - chains.scales * _NESTING / 2)[:, 1:]])
    return np.take_along_axis(rows, np.where(rows == NONE, np.inf, places).argsort(axis=1), axis=1)


def completed(graph: DependencyGraph, rows: Ints) -> tuple[Ints, Ints]:
    """Adds a preposition that a chain's verb or last word governs. Parsers waver between the two, so both count.

    Gives the place in `rows` of each chain that was completed, and its longer row.
    """
    sizes = (rows != NONE).sum(axis=1)
    governs = (graph.tokens.letters[rows] == LETTER["V"]) | (np.arange(rows.shape[1]) == sizes[:, None] - 1)
    place, link = graph.governed.below(rows[governs])
    row, preposition = governs.nonzero()[0][place], graph.governed.dependent[link]
    is_free = (graph.tokens.hashes(rows[row]) != graph.tokens.hashes(preposition)[:, None]).all(axis=1)
    row, preposition = row[is_free], preposition[is_free]
    once = np.unique(row << 32 | graph.tokens.lemmas.codes[preposition], return_index=True)[1]
    longer = padded(rows[row[once]], rows.shape[1] + 1)
    longer[np.arange(len(once)), sizes[row[once]]] = preposition[once]
    return row[once], longer
