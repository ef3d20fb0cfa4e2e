"""Analysed sentences as flat columns in text order: what one batch of parsing hands on to be counted."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from operator import attrgetter
from typing import Any, NamedTuple

import numpy as np

from collocant.budget import checkpoint
from collocant.grammar.pair import Pair
from collocant.grammar.tree import Tree
from collocant.ranking.columns import Coded, Ints, concatenate, encode, offsets
from collocant.ranking.quality import Form, sentence_flaws

Relation = tuple[str, str, bool]  # A relation is a type, a preposition, and whether the verb is reflexive.
Shape = tuple[int, ...]  # A shape lists the tokens to mark, counted from the pair's first word.

# A wording with these in place of its lemmas ("play a role" as "\1 a \2") is shared by thousands of pairs.
_FIRST, _SECOND = "\1", "\2"


class Usage(NamedTuple):
    """Holds the grammar of one occurrence of a pair. Read it with `Index.usage_at` or `Index.usage_counts`."""

    passive: bool
    plural: bool
    article: str
    next_preposition: str


@dataclass(slots=True)
class Occurrences:
    """Tokens are numbered through all the sentences."""

    forms: Coded[Form]  # It has a row per token.
    sentence_starts: Ints  # It gives each sentence's first token, and then the number of tokens.
    flaws: Ints  # It tells how poor an example each sentence makes.
    first: Coded[str]  # This column and the rest have a row per occurrence.
    relation: Coded[Relation]
    second: Coded[str]
    position: Ints  # It gives the token of the first word.
    shape: Coded[Shape]
    pattern: Coded[str]
    usage: Coded[Any]  # The fields of `Usage` are in plain tuples.


def tabulate(analyses: Iterable[tuple[Tree, Sequence[Pair]]]) -> Occurrences:
    forms: list[Iterable[Form]] = []
    found: list[Sequence[Pair]] = []
    lengths = []
    for tree, pairs in analyses:
        checkpoint()
        forms.append(zip(tree.sentence.words, tree.lemmas, tree.pos, tree.sentence.features, strict=True))
        found.append(pairs)
        lengths.append(len(tree.lemmas))
    tokens, starts = encode(chain.from_iterable(forms)), offsets(lengths)
    return tabulate_pairs(found, tokens, starts, sentence_flaws(tokens, starts))


def tabulate_pairs(found: Sequence[Sequence[Pair]], forms: Coded[Form], starts: Ints, flaws: Ints) -> Occurrences:
    """Makes columns of `found`, which holds each sentence's pairs."""
    pairs = list(chain.from_iterable(found))
    anchors = np.fromiter(map(attrgetter("first_token"), pairs), np.uint32)
    return Occurrences(
        forms=forms,
        sentence_starts=starts,
        flaws=flaws,
        first=encode(map(attrgetter("first"), pairs)),
        relation=encode(map(attrgetter("type", "preposition", "reflexive"), pairs)),
        second=encode(map(attrgetter("second"), pairs)),
        position=starts[:-1].repeat(list(map(len, found))) + anchors,
        shape=encode(map(attrgetter("first_token", "tokens"), pairs)).map(_relative),
        pattern=encode([p.phrase.replace(p.second, _SECOND).replace(p.first, _FIRST) for p in pairs]),
        usage=encode(map(attrgetter(*Usage._fields), pairs)),
    )


def _relative(marks: tuple[int, Shape]) -> Shape:
    anchor, tokens = marks
    return tuple([token - anchor for token in tokens])


def fill_pattern(pattern: str, first: str, second: str) -> str:
    return pattern.replace(_FIRST, first).replace(_SECOND, second)


def join(batches: Sequence[Occurrences]) -> Occurrences:
    starts = offsets([len(batch.forms.codes) for batch in batches])
    return Occurrences(
        forms=concatenate([batch.forms for batch in batches]),
        sentence_starts=offsets(np.concatenate([np.diff(batch.sentence_starts) for batch in batches])),
        flaws=np.concatenate([batch.flaws for batch in batches]),
        first=concatenate([batch.first for batch in batches]),
        relation=concatenate([batch.relation for batch in batches]),
        second=concatenate([batch.second for batch in batches]),
        position=np.concatenate([batch.position + start for batch, start in zip(batches, starts, strict=False)]),
        shape=concatenate([batch.shape for batch in batches]),
        pattern=concatenate([batch.pattern for batch in batches]),
        usage=concatenate([batch.usage for batch in batches]),
    )
