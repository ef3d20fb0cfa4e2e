"""Where a chain ends: whether a preposition belongs to it, and whether it is only a piece of a longer one."""

from collections.abc import Iterator

import numpy as np

from collocant.ranking.columns import Ints, distinct, offsets, ranges
from collocant.ranking.ordered import matches
from collocant.ranking.units.links import SUBJECT, DependencyGraph
from collocant.ranking.units.tally import BLOCK, Tally, blocks, numbers_below, true_rows
from collocant.ranking.units.tokens import LETTER, NONE, PLACE_FACTORS, TokenTable

_BOUND_SHARE = 1 / 3  # A preposition belongs to a chain if it follows this share of the chain's occurrences.
_FRAGMENT_SHARE = 0.8  # A chain is a mere fragment if one longer chain holds it in this share of its sentences.
_FRAGMENT_EVIDENCE = 3  # It takes this many such sentences to show a fragment.
_LONG_TEXT = 1000  # A text is long from this many different sentences.


def whole_chains(counted: Tally, graph: DependencyGraph, length: int) -> Ints:
    """Tells which of the chains to list. With two content words, one that no preposition completes is a plain pair."""
    evidence = _SentenceCounts(counted, graph)
    listed = np.full(len(counted.joint), length > 2)
    for units in numbers_below(len(listed)):
        units, bare = _completions(counted, graph.tokens, units)
        frequency = counted.frequencies(units)
        is_bound = (frequency >= _BOUND_SHARE * counted.frequencies(bare)) & ((frequency > 1) | (length == 2))
        listed[units] = is_bound
        listed[bare[is_bound & evidence.is_held(bare, evidence.sentences[units])]] = False
    for units in _recurring(counted, listed):
        occurrences = ranges(counted.starts[units], counted.starts[units + 1])
        is_new = evidence.is_new[occurrences]
        row, added = _extensions(graph, counted.rows[occurrences[is_new]])
        extended = units.repeat(counted.frequencies(units))[is_new][row]
        longer = distinct(added + counted.joint[extended])[1]
        listed[extended[evidence.is_held(extended, np.bincount(longer)[longer])]] = False
    return listed


def _recurring(counted: Tally, listed: Ints) -> Iterator[Ints]:
    """Gives the listed chains that are frequent enough to show as fragments, in blocks of few occurrences."""
    for units in true_rows(listed):
        units = units[counted.frequencies(units) >= _FRAGMENT_EVIDENCE]
        yield from np.array_split(units, counted.frequencies(units).sum() // BLOCK + 1)


class _SentenceCounts:
    """Counts the different sentences that hold each chain.

    A sentence that is repeated word for word says no more about where a chain ends than it did once.
    """

    def __init__(self, counted: Tally, graph: DependencyGraph) -> None:
        tokens, join, is_first = graph.tokens, graph.workspace.joined, graph.tokens.is_first_copy()
        stretches = (np.arange(bounds[0], bounds[-1]) for bounds in tokens.stretches())
        [of_token] = join([is_first[tokens.sentences_at(it)]] for it in stretches)
        [self.is_new] = join([of_token[rows[:, 0]]] for rows in blocks(counted.rows))  # It has a row per occurrence.

        def sentences_of(units: Ints) -> Ints:
            own = ranges(counted.starts[units], counted.starts[units + 1])
            return np.diff(offsets(self.is_new[own])[offsets(counted.frequencies(units).astype(np.uint32))])

        [self.sentences] = join([sentences_of(units)] for units in numbers_below(len(counted.joint)))
        # In a long text, though, such a sentence is a formula, whose every piece would crowd the top of the list.
        self._copies_count = is_first.sum() >= _LONG_TEXT
        self._counted = counted

    def is_held(self, chains: Ints, sentences: Ints) -> Ints:
        """Tells whether each chain is a fragment of a longer one that holds it in so many different sentences."""
        cases = self._counted.frequencies(chains) if self._copies_count else sentences
        held: Ints = (cases >= _FRAGMENT_EVIDENCE) & (sentences >= _FRAGMENT_SHARE * self.sentences[chains])
        return held


def _completions(counted: Tally, tokens: TokenTable, units: Ints) -> tuple[Ints, Ints]:
    """Gives the chains that end in a preposition, and for each the same chain without it."""
    rows = counted.samples(units)
    last = np.arange(len(rows)), (rows != NONE).sum(axis=1) - 1
    is_completed = tokens.letters[rows[last]] == LETTER["P"]
    rows[last] = NONE
    return units[is_completed], counted.find(tokens.keys(rows[is_completed]))


def _extensions(graph: DependencyGraph, rows: Ints) -> tuple[Ints, Ints]:
    """Gives, for each way to add a word to a chain, the chain's place in `rows` and a key for what is added."""
    width, tokens = rows.shape[1], graph.tokens
    below, link = graph.links.below(rows.ravel())
    above, upper = matches(graph.by_dependent.dependent, rows.ravel())
    down, up = graph.links.take(link), graph.by_dependent.take(upper)
    is_new = (rows[below // width] != down.dependent[:, None]).all(axis=1)
    is_new &= down.slot != SUBJECT  # A verb's phrase is whole without it, whatever the text happens to be about.
    is_top = ~np.isin(above, above[(rows[above // width] == up.head[:, None]).any(axis=1)])
    row = np.concatenate([below[is_new], above[is_top]]) // width
    words = np.concatenate([down.dependent[is_new], up.head[is_top]])
    prepositions = np.concatenate([down.preposition[is_new], up.preposition[is_top]])
    added = tokens.hashes(words) + tokens.hashes(prepositions) * PLACE_FACTORS[0]
    once = np.unique(added + row.astype(np.uint64), return_index=True)[1]
    return row[once], added[once]
