"""Merging the indexes of many shards into one, so that a question costs what it would of a single shard."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np

from collocant.ranking.columns import Coded, Ints, distinct, encode, offsets
from collocant.ranking.examples import A_COPY, RATING_BITS, are_rare
from collocant.ranking.index import HALF, LOWER, Index, keys_of_texts
from collocant.ranking.ordered import run_starts
from collocant.ranking.passages import JoinedPassages
from collocant.ranking.workspace import Block, Workspace


class Shares(NamedTuple):
    """Tells how often each side of a merged index occurs in each of the indexes that it was merged from."""

    starts: Ints  # Each side has a run of rows in the other two columns.
    source: Ints
    counts: Ints


class _Joint(NamedTuple):
    """Holds the values of one `Coded` column of all the indexes, and for each index the new codes of its own."""

    values: Sequence[Any]
    codes: list[Ints]


def merge_indexes(indexes: Sequence[Index], workspace: Workspace) -> tuple[Index, Shares]:
    """Tokens and sentences are numbered through all the indexes. Their removals are not applied."""

    def joint(column: Callable[[Index], Coded[Any]]) -> _Joint:
        values, codes = encode(chain.from_iterable(column(index).values for index in indexes))
        return _Joint(values, np.split(codes, offsets([len(column(index).values) for index in indexes])[1:-1]))

    words = joint(lambda it: it.words)
    [word_codes] = workspace.joined([new[it.words.codes]] for new, it in zip(words.codes, indexes, strict=True))
    side_lemma, side_role, sides = _sides(indexes, joint(lambda it: it.side_lemma), joint(lambda it: it.side_role))
    patterns, shapes, usages = joint(lambda it: it.pair_pattern), joint(lambda it: it.shape), joint(lambda it: it.usage)
    runs = [workspace.joined([_pair_run(*it)]) for it in zip(indexes, sides, patterns.codes, strict=True)]
    pair_code, frequencies, pattern_codes = workspace.joined(map(_summed, workspace.merged(runs)))
    starts = offsets([len(index.words.codes) for index in indexes])
    sources = zip(indexes, sides, _copies(indexes, words), starts, shapes.codes, usages.codes, strict=False)
    runs = [workspace.joined([_occurrence_run(pair_code, *it)]) for it in sources]
    rating, position, shape_codes, usage_codes = workspace.joined(
        [(keys & (1 << RATING_BITS) - 1).astype(np.uint16), *rest] for keys, *rest in workspace.merged(runs)
    )
    merged = Index(
        passages=JoinedPassages({}, []),
        words=Coded(words.values, word_codes),
        sentence_starts=offsets(np.concatenate([np.diff(index.sentence_starts) for index in indexes])),
        flaws=np.concatenate([index.flaws for index in indexes]),
        side_lemma=side_lemma,
        side_role=side_role,
        pair_code=pair_code,
        pair_pattern=Coded(patterns.values, pattern_codes),
        pair_starts=offsets(frequencies),
        position=position,
        rating=rating,
        shape=Coded(shapes.values, shape_codes),
        usage=Coded(usages.values, usage_codes),
        is_screened=all(index.is_screened for index in indexes),
    )
    return merged, _shares(indexes, sides)


def _sides(indexes: Sequence[Index], lemmas: _Joint, roles: _Joint) -> tuple[Coded[Any], Coded[Any], list[Ints]]:
    """Gives the lemma and the role of each distinct side, and for each index the new numbers of its own sides."""
    codes = [
        of_lemma[index.side_lemma.codes].astype(np.int64) << HALF | of_role[index.side_role.codes]
        for index, of_lemma, of_role in zip(indexes, lemmas.codes, roles.codes, strict=True)
    ]
    sides, numbers = distinct(np.concatenate(codes))
    return (
        Coded(lemmas.values, (sides >> HALF).astype(lemmas.codes[0].dtype)),
        Coded(roles.values, (sides & LOWER).astype(roles.codes[0].dtype)),
        np.split(numbers, offsets(list(map(len, codes)))[1:-1]),
    )


def _pair_codes(index: Index, sides: Ints) -> Ints:
    return np.asarray(sides[index.pair_code >> HALF] << HALF | sides[index.pair_code & LOWER])


def _pair_run(index: Index, sides: Ints, patterns: Ints) -> Block:
    codes = _pair_codes(index, sides)
    order = codes.argsort()
    return codes[order], np.diff(index.pair_starts)[order], patterns[index.pair_pattern.codes[order]]


def _summed(block: Block) -> Block:
    """Adds up each pair's frequencies, and takes its wording from the first of the indexes that have it most often."""
    codes, frequencies, patterns = block
    starts = run_starts(codes)[:-1]
    most = np.maximum.reduceat(frequencies.astype(np.int64) << HALF | LOWER - np.arange(len(codes)), starts)
    return codes[starts], np.add.reduceat(frequencies, starts, dtype=np.uint32), patterns[LOWER - (most & LOWER)]


def _copies(indexes: Sequence[Index], words: _Joint) -> Iterator[Ints]:
    """Tells, for each sentence of each index, whether one before it has the same words, rare ones aside."""
    counts = np.zeros(len(words.values))
    for index, new in zip(indexes, words.codes, strict=True):
        counts[new] += index.words.counts()
    keys = np.where(are_rare(counts), np.uint64(1), keys_of_texts(lemma for lemma, _ in words.values))
    sums = [
        np.diff(np.append(np.uint64(0), keys[new][index.words.codes].cumsum())[index.sentence_starts])
        for index, new in zip(indexes, words.codes, strict=True)
    ]
    is_copy = np.ones(sum(map(len, sums)), np.bool_)
    is_copy[np.unique(np.concatenate(sums), return_index=True)[1]] = False
    return iter(np.split(is_copy, offsets(list(map(len, sums)))[1:-1]))


def _occurrence_run(
    pair_code: Ints, index: Index, sides: Ints, is_copy: Ints, start: np.uint32, shapes: Ints, usages: Ints
) -> Block:
    rows = pair_code.searchsorted(_pair_codes(index, sides)).repeat(np.diff(index.pair_starts))
    in_copy = is_copy.repeat(np.diff(index.sentence_starts))[index.position]
    keys = rows << RATING_BITS | index.rating + index.handicap + A_COPY * in_copy
    order = keys.argsort(kind="stable")
    return (
        keys[order],
        index.position[order] + start,
        shapes[index.shape.codes[order]],
        usages[index.usage.codes[order]],
    )


def _shares(indexes: Sequence[Index], sides: list[Ints]) -> Shares:
    numbers = np.concatenate(sides)
    order = numbers.argsort(kind="stable")
    source = np.arange(len(indexes), dtype=np.uint32).repeat(list(map(len, sides)))
    counts = [index.margin_counts[: len(own)].astype(np.uint32) for index, own in zip(indexes, sides, strict=True)]
    return Shares(offsets(np.bincount(numbers)), source[order], np.concatenate(counts)[order])
