"""Step 2: the places where a query occurs in linked sentences, and a sample of them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from collocant.ranking.columns import Ints, offsets
from collocant.ranking.index import Keys, keys_of
from collocant.translation.parallel.bitext import Bitext, BitextShard, BitextSide
from collocant.translation.steps.query import Query


class Hits(NamedTuple):
    """Holds the occurrences of a query in one shard, best examples first."""

    shard: BitextShard
    links: Ints
    tokens: Ints  # It has a column for each of the query's words.
    occurrences: Ints  # It has a column for each of the query's pairs.

    def take(self, rows: Ints | slice) -> "Hits":
        return Hits(self.shard, self.links[rows], self.tokens[rows], self.occurrences[rows])


class Found(NamedTuple):
    """Holds a query with its hits, of which there is at least one."""

    query: Query
    hits: list[Hits]


def find_pairs(text: Bitext, query: Query | None) -> Found | None:
    """Finds where all the query's pairs occur with their tokens shared."""
    if not query:
        return None
    keys = keys_of([edge.lemma_pair for edge in query.edges])
    hits = [it for shard in text.shards for it in linked(shard, *_find_pairs(shard.source, query, keys))]
    if not hits:
        return None
    # The pair of a verb and its particle is one word: "carry out".
    lemma, _ = hits[0].shard.source.index.words.at(hits[0].tokens.item(0))
    if query.type == "V" and lemma != query.words[0]:
        is_particle = query.closes == query.edges[0].lemma_pair.second and query.closes in lemma
        query = query._replace(words=[lemma], closes="" if is_particle else query.closes)
    return Found(query, hits)


def linked(shard: BitextShard, tokens: Ints, occurrences: Ints) -> list[Hits]:
    """Gives the shard's hits among these places, which are those in a link. The list is empty if there are none."""
    links = shard.source.links_at(tokens[:, 0])
    rows = np.flatnonzero(links >= 0)
    return [Hits(shard, links, tokens, occurrences).take(rows)] if len(rows) else []


def _find_pairs(side: BitextSide, query: Query, keys: Keys) -> tuple[Ints, Ints]:
    rows = side.index.find(keys)
    tokens, occurrences = np.empty((0, len(query.words)), np.int64), np.empty((0, len(rows)), np.int64)
    if rows.min() < 0:
        return tokens, occurrences
    placed: set[int] = set()
    for number, edge in enumerate(query.edges):
        of_pair = np.arange(*side.index.pair_starts[rows[number] : rows[number] + 2], dtype=np.int64)
        both = zip((edge.first, edge.second), side.tokens_of(of_pair, rows[number : number + 1]), strict=True)
        ends = {word: of_word for word, of_word in both if word is not None}
        matches: Ints | slice = slice(None)
        if placed:
            (shared,) = placed & ends.keys()
            _, kept, matches = np.intersect1d(tokens[:, shared], ends[shared], return_indices=True)
            kept, matches = np.sort(kept), matches[kept.argsort()]
            tokens, occurrences = tokens[kept], occurrences[kept]
        else:
            tokens, occurrences = (np.empty((len(of_pair), it.shape[1]), np.int64) for it in (tokens, occurrences))
        occurrences[:, number] = of_pair[matches]
        for word, of_word in ends.items():
            tokens[:, word] = of_word[matches]
        placed |= ends.keys()
    return tokens, occurrences


def count_hits(hits: Sequence[Hits]) -> int:
    return sum(len(it.links) for it in hits)


def spread(hits: Sequence[Hits], most: int) -> list[Hits]:
    """Samples at even steps through the shards. Of two neighbours it takes the shorter, which is clearer."""
    total = count_hits(hits)
    if total <= most or not most:
        return list(hits) if most else []
    numbers = np.arange(2 * most) * total // (2 * most)
    lengths = np.concatenate([it.shard.source.lengths(it.links) for it in pick(hits, numbers)])
    shorter = np.where(lengths[1::2] < lengths[::2], numbers[1::2], numbers[::2])
    return pick(hits, shorter if total >= 2 * most else numbers[::2])


def pick(hits: Sequence[Hits], numbers: Ints) -> list[Hits]:
    """Takes the hits that have these rising numbers, counted through all the shards."""
    bounds = offsets([len(it.links) for it in hits]).astype(np.int64)
    cuts = numbers.searchsorted(bounds)
    return [
        it.take(numbers[start:stop] - first)
        for it, first, start, stop in zip(hits, bounds, cuts, cuts[1:], strict=False)
        if start < stop
    ]
