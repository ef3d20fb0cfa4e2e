"""An index's pair occurrences as a graph over tokens. Here a *link* is a dependency, from a head to a dependent."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np

from collocant.ranking.columns import Ints, offsets, ranges
from collocant.ranking.index import HALF, LOWER, Index
from collocant.ranking.ordered import matches, ordinals
from collocant.ranking.units.tally import numbers_below
from collocant.ranking.units.tokens import LETTER, NONE, TokenTable
from collocant.ranking.workspace import IN_MEMORY, Block, Workspace


class _Attachment(NamedTuple):
    head: str
    dependent: str
    head_is_first: bool
    slot: int  # In a chain, the dependent stands before its head if this is negative, and further out the larger it is.


SUBJECT, ATTRIBUTES = -3, (-2, -1)  # These are the slots of subjects and of attributes.
_ATTACHMENTS = {
    "S-V": _Attachment("V", "N", False, SUBJECT),
    "A-N": _Attachment("N", "A", False, -2),
    "N-N": _Attachment("N", "N", False, -1),
    "A-Adv": _Attachment("A", "Adv", True, -1),
    "V-Adv": _Attachment("V", "Adv", True, 1),
    "V-O": _Attachment("V", "N", True, 2),
    "V-P-N": _Attachment("V", "N", True, 3),
    "N-P-N": _Attachment("N", "N", True, 3),
}
_GOVERNING = ("V-P", "N-P", "A-P")
MOST_DEPENDENTS = 8  # Without this bound for one word, a long enumeration would give chains by the million.


class WordLinks(NamedTuple):
    """Holds links as columns. They are sorted by head, then in the order that the dependents have in a chain."""

    head: Ints
    dependent: Ints
    preposition: Ints  # This is the token between the head and the dependent, or NONE.
    slot: Ints

    def take(self, rows: Ints) -> "WordLinks":
        return WordLinks(*(column[rows] for column in self))

    def below(self, tokens: Ints) -> tuple[Ints, Ints]:
        """Gives, for each link from one of the tokens, the token's place among them and the link's row."""
        return matches(self.head, tokens)


@dataclass(eq=False)
class DependencyGraph:
    tokens: TokenTable
    links: WordLinks  # These join content words.
    governed: WordLinks  # These lead from a word to a preposition that follows it.
    workspace: Workspace = IN_MEMORY  # What is worked out from the graph is put together here.

    def stretches(self) -> Iterator[WordLinks]:
        """Gives the links of each stretch of the text."""
        heads = self.links.head
        bounds = (heads.searchsorted(it[[0, -1]].astype(heads.dtype)) for it in self.tokens.stretches())
        return (self.links.take(np.arange(start, stop)) for start, stop in bounds)

    @cached_property
    def by_dependent(self) -> WordLinks:
        return WordLinks(
            *self.workspace.joined(it.take(it.dependent.argsort(kind="stable")) for it in self.stretches())
        )


class PairTokens(NamedTuple):
    """Holds each occurrence's pair and its words' tokens. A token is NONE where none has the word's lemma."""

    pair: Ints
    first: Ints
    preposition: Ints
    second: Ints


def pair_tokens_of(index: Index) -> PairTokens:
    numbers: dict[str, int] = {}
    of_word = np.array([numbers.setdefault(lemma, len(numbers)) for lemma, _ in index.words.values], np.int32)
    of_side = np.array([numbers.get(lemma, NONE) for lemma in index.side_lemma.values], np.int32)
    of_role = np.array([numbers.get(role[2], NONE) if role[2] else NONE for role in index.side_role.values], np.int32)
    sizes = np.array(list(map(len, index.shape.values)), np.int64)
    steps, step_starts = np.array([step for shape in index.shape.values for step in shape], np.int32), offsets(sizes)
    pairs = np.arange(len(index.pair_code), dtype=np.int32).repeat(np.diff(index.pair_starts))
    ends = PairTokens(pairs, *np.full((3, len(pairs)), NONE, np.int32))
    for block in numbers_below(len(pairs)):
        shapes = index.shape.codes[block]
        rows = block.repeat(sizes[shapes])
        step = steps[ranges(step_starts[shapes], step_starts[1:][shapes])]
        marked, codes = index.position[rows] + step, index.pair_code[pairs[rows]]
        lemmas, second_side = of_word[index.words.codes[marked]], codes & LOWER
        for column, is_it in (
            (ends.first, (step == 0) & (lemmas == of_side[index.side_lemma.codes[codes >> HALF]])),
            (ends.preposition, lemmas == of_role[index.side_role.codes[second_side]]),
            (ends.second, (step != 0) & (lemmas == of_side[index.side_lemma.codes[second_side]])),
        ):
            column[rows[is_it]] = marked[is_it]
    return ends


def graph_of(indexes: Sequence[Index], tokens: TokenTable, workspace: Workspace = IN_MEMORY) -> DependencyGraph:
    """Builds the graph on a copy of the tokens, with the word classes and reflexives that the pairs give them."""
    bounds = pairwise(offsets([len(it.words.codes) for it in indexes]).tolist())
    parts = (
        _linked(it, start, tokens.letters[start:stop].copy()) for it, (start, stop) in zip(indexes, bounds, strict=True)
    )
    blank = np.zeros(1, np.uint8), np.zeros(1, np.bool_), *_sorted([]), *_sorted([])
    letters, reflexive, *columns = workspace.joined(chain(parts, [blank]))
    tokens = replace(tokens, letters=letters, reflexive=reflexive)
    return DependencyGraph(tokens, WordLinks(*columns[:4]), WordLinks(*columns[4:]), workspace)


def _linked(index: Index, start: int, letters: Ints) -> Block:
    """Gives an index's letters, reflexives, links and governed prepositions. Its tokens are numbered from `start`."""
    found, governing, is_reflexive = [], [], np.zeros(len(letters), np.bool_)
    ends = pair_tokens_of(index)
    roles = index.side_role.codes[index.pair_code >> HALF][ends.pair]
    whole = (ends.first != NONE) & (ends.second != NONE) & index.is_present(index.position)
    for code, (name, is_second, _, reflexive) in enumerate(index.side_role.values):
        if is_second:
            continue
        rows = np.flatnonzero(whole & (roles == code))
        first, second = ends.first[rows], ends.second[rows]
        between = np.where(ends.preposition[rows] == NONE, NONE, ends.preposition[rows] + start)
        if kind := _ATTACHMENTS.get(name):
            head, dependent = (first, second) if kind.head_is_first else (second, first)
            letters[head], letters[dependent] = LETTER[kind.head], LETTER[kind.dependent]
            is_reflexive[head] |= reflexive
            found.append(WordLinks(head + start, dependent + start, between, np.full(len(rows), kind.slot, np.int8)))
        elif name in _GOVERNING:
            governing.append(WordLinks(first + start, second + start, between, np.zeros(len(rows), np.int8)))
    links, governed = _sorted(found), _sorted(governing)
    for prepositions in (links.preposition, governed.dependent):
        letters[prepositions[prepositions != NONE] - start] = LETTER["P"]
    return letters, is_reflexive, *links, *governed


def _sorted(parts: Sequence[WordLinks]) -> WordLinks:
    nothing = np.empty(0, np.int32)
    empty = WordLinks(nothing, nothing, nothing, nothing.astype(np.int8))
    links = WordLinks(*map(np.concatenate, zip(empty, *parts, strict=True)))
    distance = links.dependent - links.head + (1 << 15)
    links = links.take(((links.head.astype(np.int64) << 24) + (links.slot.astype(np.int64) << 16) + distance).argsort())
    return links.take(ordinals(links.head) < MOST_DEPENDENTS)


def among(graph: DependencyGraph, lemmas: Ints) -> DependencyGraph:
    """Keeps the links between words whose lemma is marked in `lemmas`."""
    wanted = lemmas[graph.tokens.lemmas.codes]
    return replace(graph, links=graph.links.take(wanted[graph.links.head] & wanted[graph.links.dependent]))
