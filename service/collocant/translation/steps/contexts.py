"""Step 2: the links in which a collocation occurs, with the words and pairs of both sides."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from collocant.alignment.sketches import Words
from collocant.ranking.columns import Ints, offsets, ranges
from collocant.ranking.index import HALF, Keys, keys_of
from collocant.translation.parallel.text import Half, ParallelText, Twin
from collocant.translation.steps.sought import Sought


class Places(NamedTuple):
    """Occurrences of a collocation in one shard, best examples first."""

    twin: Twin
    links: Ints
    tokens: Ints  # a column for each of the collocation's words
    occurrences: Ints  # a column for each of its pairs

    def take(self, rows: Ints | slice) -> "Places":
        return Places(self.twin, self.links[rows], self.tokens[rows], self.occurrences[rows])


class Pairs(NamedTuple):
    """Occurrences of pairs in the translations."""

    first: Ints  # places among the contexts' translated words
    second: Ints
    type: Ints
    reflexive: Ints
    occurrence: Ints  # in its shard's index, as is the row
    row: Ints
    frequency: Ints  # of the pair, in its shard


class Contexts(NamedTuple):
    places: list[tuple[Places, int]]  # per context
    source: Words
    members: Ints  # per context, the places of the collocation's words in `source`
    target: Words
    target_tokens: Ints  # per translated word, its token in its shard
    pairs: Pairs


def find_places(text: ParallelText, sought: Sought | None) -> list[Places]:
    if not sought:
        return []
    keys = keys_of([edge.lemma_pair for edge in sought.edges])
    found = []
    for twin in text.twins:
        tokens, occurrences = _join(twin.source, sought, keys) if sought.edges else _lone(twin.source, sought.words[0])
        links = twin.source.links_at(tokens[:, 0])
        if len(linked := np.flatnonzero(links >= 0)):
            found.append(Places(twin, links, tokens, occurrences).take(linked))
    return found


def _join(half: Half, sought: Sought, keys: Keys) -> tuple[Ints, Ints]:
    """The occurrences in which the pairs share their tokens."""
    rows = half.index.find(keys)
    tokens, occurrences = np.empty((0, len(sought.words)), np.int64), np.empty((0, len(rows)), np.int64)
    if rows.min() < 0:
        return tokens, occurrences
    placed: set[int] = set()
    for number, edge in enumerate(sought.edges):
        of_pair = np.arange(*half.index.pair_starts[rows[number] : rows[number] + 2], dtype=np.int64)
        ends = dict(zip((edge.first, edge.second), half.tokens_of(of_pair, rows[number : number + 1]), strict=True))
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


def _lone(half: Half, lemma: str) -> tuple[Ints, Ints]:
    """A word is found through its pairs, which spares a search of all the text."""
    index = half.index
    rows = index.pairs(lemma=lemma)
    occurrences = ranges(index.pair_starts[rows], index.pair_starts[rows + 1])
    rows = rows.repeat(index.frequencies(rows))
    sides, first_sides = index.sides(lemma), index.pair_code[rows] >> HALF
    tokens = np.where((first_sides >= sides.start) & (first_sides < sides.stop), *half.tokens_of(occurrences, rows))
    tokens = np.unique(tokens)
    tokens = tokens[index.flaws[index.sentences_at(tokens)].argsort(kind="stable")]
    return tokens[:, None], np.empty((len(tokens), 0), np.int64)


def size_of(places: Sequence[Places]) -> int:
    return sum(len(it.links) for it in places)


def spread(places: Sequence[Places], most: int) -> list[Places]:
    """At even steps through all the shards. Of two neighbours the shorter is taken, which is clearer and quicker."""
    total = size_of(places)
    if total <= most or not most:
        return list(places) if most else []
    numbers = np.arange(2 * most) * total // (2 * most)
    lengths = np.concatenate([it.twin.source.lengths(it.links) for it in pick(places, numbers)])
    shorter = np.where(lengths[1::2] < lengths[::2], numbers[1::2], numbers[::2])
    return pick(places, shorter if total >= 2 * most else numbers[::2])


def pick(places: Sequence[Places], numbers: Ints) -> list[Places]:
    """Occurrences by their rising numbers, counted through all the shards."""
    bounds = offsets([len(it.links) for it in places]).astype(np.int64)
    cuts = numbers.searchsorted(bounds)
    return [
        it.take(numbers[start:stop] - first)
        for it, first, start, stop in zip(places, bounds, cuts, cuts[1:], strict=False)
        if start < stop
    ]


def read_contexts(places: Sequence[Places]) -> Contexts:
    """There must be at least one place."""
    source, source_shifts, _ = _read_words([(it.twin.source, it.links) for it in places])
    target, target_shifts, tokens = _read_words([(it.twin.target, it.links) for it in places])
    members = [it.tokens + shifts[:, None] for it, shifts in zip(places, source_shifts, strict=True)]
    pairs = [_read_pairs(it.twin.target, it.links, shifts) for it, shifts in zip(places, target_shifts, strict=True)]
    return Contexts(
        [(it, number) for it in places for number in range(len(it.links))],
        source,
        np.concatenate(members),
        target,
        tokens,
        Pairs(*map(np.concatenate, zip(*pairs, strict=True))),
    )


def _read_words(sides: Sequence[tuple[Half, Ints]]) -> tuple[Words, list[Ints], Ints]:
    """Also, for each shard's links, what turns a token into its place among the words; and each word's token."""
    columns, shifts, done = [], [], 0
    for half, links in sides:
        firsts, ends = half.layout.firsts[links], half.layout.ends[links]
        tokens = ranges(firsts, ends)
        words, bounds = half.index.words.codes[tokens], (ends - firsts).cumsum() + done
        columns.append((bounds, half.lemmas[words], half.layout.classes[words], tokens))
        shifts.append(bounds - ends)
        done += len(tokens)
    bounds, lemmas, classes, tokens = map(np.concatenate, zip(*columns, strict=True))
    return Words(np.append(0, bounds), lemmas, classes), shifts, tokens


def _read_pairs(half: Half, links: Ints, shifts: Ints) -> Pairs:
    firsts, ends = half.layout.first_occurrences[links], half.layout.end_occurrences[links]
    occurrences = half.layout.occurrences[ranges(firsts, ends)]
    rows = half.rows_of(occurrences)
    first, second = half.tokens_of(occurrences, rows)
    shifts = shifts.repeat(ends - firsts)
    kind, reflexive = half.traits_of(rows)
    return Pairs(first + shifts, second + shifts, kind, reflexive, occurrences, rows, half.index.frequencies(rows))
