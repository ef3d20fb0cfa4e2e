"""Step 2: the links in which a query occurs (its contexts), with the words and pairs of both sides."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from collocant.alignment.sketches import Words
from collocant.ranking.columns import Ints, offsets, ranges
from collocant.ranking.index import HALF, Keys, keys_of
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


class Pairs(NamedTuple):
    """Holds the occurrences of pairs on the contexts' target side."""

    first: Ints  # These two are places among the contexts' target words.
    second: Ints
    type: Ints
    reflexive: Ints
    occurrence: Ints  # The occurrence and the row are those in the shard's index.
    row: Ints
    frequency: Ints  # It counts the pair in its shard.


class Contexts(NamedTuple):
    hits: list[tuple[Hits, int]]  # Each context has its shard's hits, and its row in them.
    source: Words
    query_places: Ints  # Each context has the places of the query's words in `source`.
    target: Words
    target_tokens: Ints  # Each target word has its token in its shard.
    pairs: Pairs


def find_hits(text: Bitext, query: Query | None) -> list[Hits]:
    if not query:
        return []
    keys = keys_of([edge.lemma_pair for edge in query.edges])
    found = []
    for shard in text.shards:
        tokens, occurrences = (
            _find_pairs(shard.source, query, keys) if query.edges else _find_word(shard.source, query.words[0])
        )
        links = shard.source.links_at(tokens[:, 0])
        if len(linked := np.flatnonzero(links >= 0)):
            found.append(Hits(shard, links, tokens, occurrences).take(linked))
    return found


def _find_pairs(side: BitextSide, query: Query, keys: Keys) -> tuple[Ints, Ints]:
    """Finds where all the query's pairs occur with their tokens shared, as the columns of `Hits`."""
    rows = side.index.find(keys)
    tokens, occurrences = np.empty((0, len(query.words)), np.int64), np.empty((0, len(rows)), np.int64)
    if rows.min() < 0:
        return tokens, occurrences
    placed: set[int] = set()
    for number, edge in enumerate(query.edges):
        of_pair = np.arange(*side.index.pair_starts[rows[number] : rows[number] + 2], dtype=np.int64)
        ends = dict(zip((edge.first, edge.second), side.tokens_of(of_pair, rows[number : number + 1]), strict=True))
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


def _find_word(side: BitextSide, lemma: str) -> tuple[Ints, Ints]:
    """A word is found through its pairs, which spares a search of all the text."""
    index = side.index
    rows = index.pairs(lemma=lemma)
    occurrences = ranges(index.pair_starts[rows], index.pair_starts[rows + 1])
    rows = rows.repeat(index.frequencies(rows))
    sides, first_sides = index.sides(lemma), index.pair_code[rows] >> HALF
    tokens = np.where((first_sides >= sides.start) & (first_sides < sides.stop), *side.tokens_of(occurrences, rows))
    tokens = np.unique(tokens)
    tokens = tokens[index.flaws[index.sentences_at(tokens)].argsort(kind="stable")]
    return tokens[:, None], np.empty((len(tokens), 0), np.int64)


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


def read_contexts(hits: Sequence[Hits]) -> Contexts:
    """Lays the words and pairs of the hits' links end to end. There must be at least one hit."""
    source, source_shifts, _ = _read_words([(it.shard.source, it.links) for it in hits])
    target, target_shifts, tokens = _read_words([(it.shard.target, it.links) for it in hits])
    query_places = [it.tokens + shifts[:, None] for it, shifts in zip(hits, source_shifts, strict=True)]
    pairs = [_read_pairs(it.shard.target, it.links, shifts) for it, shifts in zip(hits, target_shifts, strict=True)]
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
        columns.append((bounds, side.lemmas[words], side.layout.classes[words], tokens))
        shifts.append(bounds - ends)
        done += len(tokens)
    bounds, lemmas, classes, tokens = map(np.concatenate, zip(*columns, strict=True))
    return Words(np.append(0, bounds), lemmas, classes), shifts, tokens


def _read_pairs(side: BitextSide, links: Ints, shifts: Ints) -> Pairs:
    firsts, ends = side.layout.first_occurrences[links], side.layout.end_occurrences[links]
    occurrences = side.layout.occurrences[ranges(firsts, ends)]
    rows = side.rows_of(occurrences)
    first, second = side.tokens_of(occurrences, rows)
    shifts = shifts.repeat(ends - firsts)
    kind, reflexive = side.traits_of(rows)
    return Pairs(first + shifts, second + shifts, kind, reflexive, occurrences, rows, side.index.frequencies(rows))
