"""Step 3: the links in which a query occurs (its contexts), with both sides' words and the translation's pairs."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from collocant.alignment.sketches import Words
from collocant.ranking.columns import Ints, ranges
from collocant.ranking.measures import Floats
from collocant.translation.parallel.bitext import BitextSide
from collocant.translation.steps.hits import Hits


class Pairs(NamedTuple):
    """Holds the occurrences of pairs on the contexts' target side."""

    first: Ints  # These two are places among the contexts' target words.
    second: Ints
    type: Ints
    reflexive: Ints
    occurrence: Ints  # The occurrence and the row are those in the shard's index.
    row: Ints
    frequency: Floats  # The pair's count in the whole bitext is estimated from that in its shard.


class Contexts(NamedTuple):
    hits: list[tuple[Hits, int]]  # Each context has its shard's hits, and its row in them.
    source: Words
    query_places: Ints  # Each context has the places of the query's words in `source`.
    target: Words
    target_tokens: Ints  # Each target word has its token in its shard.
    pairs: Pairs


def read_contexts(hits: Sequence[Hits], all_links: int) -> Contexts:
    """Lays the words and pairs of the hits' links end to end. There must be at least one hit."""
    source, source_shifts, _ = _read_words([(it.shard.source, it.links) for it in hits])
    target, target_shifts, tokens = _read_words([(it.shard.target, it.links) for it in hits])
    query_places = [it.tokens + shifts[:, None] for it, shifts in zip(hits, source_shifts, strict=True)]
    pairs = [
        _read_pairs(it.shard.target, it.links, shifts, all_links)
        for it, shifts in zip(hits, target_shifts, strict=True)
    ]
    return Contexts(
        [(it, number) for it in hits for number in range(len(it.links))],
        source,
        np.concatenate(query_places),
        target,
        tokens,
        Pairs(*map(np.concatenate, zip(*pairs, strict=True))),
    )


def _read_words(sides: Sequence[tuple[BitextSide, Ints]]) -> tuple[Words, list[Ints], Ints]:
    """Gives the words, each link's shift from a token to its place among them, and each word's token."""
    columns, shifts, done = [], [], 0
    for side, links in sides:
        firsts, ends = side.layout.firsts[links], side.layout.ends[links]
        tokens = ranges(firsts, ends)
        words, bounds = side.index.words.codes[tokens], (ends - firsts).cumsum() + done
        columns.append((bounds, side.lemmas[words], side.layout.token_classes[tokens].astype(np.int64), tokens))
        shifts.append(bounds - ends)
        done += len(tokens)
    bounds, lemmas, classes, tokens = map(np.concatenate, zip(*columns, strict=True))
    return Words(np.append(0, bounds), lemmas, classes), shifts, tokens


def _read_pairs(side: BitextSide, links: Ints, shifts: Ints, all_links: int) -> Pairs:
    firsts, ends = side.layout.first_occurrences[links], side.layout.end_occurrences[links]
    occurrences = side.layout.occurrences[ranges(firsts, ends)]
    rows = side.rows_of(occurrences)
    first, second = side.tokens_of(occurrences, rows)
    shifts = shifts.repeat(ends - firsts)
    kind, reflexive = side.traits_of(rows)
    frequency = 1 + (side.index.frequencies(rows) - 1.0) * all_links / len(side.layout.starts)
    return Pairs(first + shifts, second + shifts, kind, reflexive, occurrences, rows, frequency)
