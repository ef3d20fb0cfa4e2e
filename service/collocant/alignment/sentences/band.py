"""Where to look: a chain of anchors through both texts, and a narrow band of the alignment grid around it."""

from typing import NamedTuple

import numpy as np

from collocant.alignment.sentences.sides import Floats, Ints, Side
from collocant.parsing.compiled import compiled

# Only the rarest words propose anchors, until there are this many; so the work grows with the text, not its square.
CANDIDATES_PER_SENTENCE = 4
# This many earlier candidates are tried as the step before. Any other is reached by a jump.
LOOK_BACK = 64
JUMP_COST = 12.0
# Between two anchors the band holds every path, as long as it stays this near to the straight one on both sides.
MAX_DRIFT = 10
# Anchors are sentences, not link boundaries, and a few are wrong.
MARGIN = 2


class Band(NamedTuple):
    """Node `(i, j)` stands after `i` source and `j` target sentences. Row `i` holds `low[i] <= j <= high[i]`."""

    low: Ints
    high: Ints
    offsets: Ints  # Node (i, j) is number offsets[i] + j.

    @classmethod
    def between(cls, low: Ints, high: Ints) -> "Band":
        return cls(low, high, np.cumsum(high - low + 1) - high - 1)

    def transposed(self) -> "Band":
        columns = np.arange(self.high[-1] + 1)
        return Band.between(np.searchsorted(self.high, columns), np.searchsorted(self.low, columns, "right") - 1)


def band_around(anchors: Ints, sources: int, targets: int) -> Band:
    """`anchors` are rows `(i, j)`, in order on both sides."""
    i, j = np.vstack([(0, 0), anchors, (sources, targets)]).T
    rows = np.arange(sources + 1)
    before = np.maximum(np.searchsorted(i, rows) - 1, 0)
    after = np.minimum(np.searchsorted(i, rows, "right"), len(i) - 1)
    behind, ahead = np.maximum(rows - MAX_DRIFT, 0), np.minimum(rows + MAX_DRIFT, sources)
    low = np.maximum(j[before], np.interp(behind - 0.5, i, j).astype(np.int64) - MAX_DRIFT)
    high = np.minimum(j[after], np.interp(ahead + 0.5, i, j).astype(np.int64) + MAX_DRIFT)
    low = low[np.maximum(rows - MARGIN, 0)] - MARGIN
    high = high[np.minimum(rows + MARGIN, sources)] + MARGIN
    return Band.between(np.maximum(low, 0), np.minimum(high, targets))


def find_anchors(source: Side, target: Side, partners: Ints) -> Ints:
    """Finds the best chain of sentence pairs that share rare words. `partners` maps source stems to target stems."""
    sources, targets = len(source.lengths), len(target.lengths)
    pairs = source.counts * target.counts[partners]
    by_rarity = np.argsort(pairs, kind="stable")
    pairs[by_rarity[np.cumsum(pairs[by_rarity]) > CANDIDATES_PER_SENTENCE * (sources + targets)]] = 0

    stems, i = _occurrences(source, np.flatnonzero(pairs))
    their_stems, j = _occurrences(target, partners[pairs > 0])
    # Each occurrence of a source stem meets every occurrence of its partner.
    firsts, repeats = np.searchsorted(their_stems, partners[stems]), target.counts[partners[stems]]
    places = np.arange(repeats.sum()) + np.repeat(firsts - np.cumsum(repeats) + repeats, repeats)
    surprise = np.log1p(min(sources, targets) / np.maximum(source.counts[stems], repeats))
    cells, cell = np.unique(np.repeat(i, repeats) * targets + j[places], return_inverse=True)
    anchors = np.column_stack(np.divmod(cells, targets))
    weights = np.bincount(cell, np.repeat(surprise, repeats)).astype(np.float64)
    return anchors[_best_chain(anchors, weights, targets)] if len(anchors) else anchors


def _occurrences(side: Side, stems: Ints) -> tuple[Ints, Ints]:
    """Gives the stem and the sentence of every word that has one of `stems`, sorted by stem."""
    words = np.flatnonzero(np.bincount(stems, minlength=len(side.counts))[side.stems])
    sentences = np.repeat(np.arange(len(side.lengths)), np.diff(side.starts))[words]
    order = np.argsort(side.stems[words], kind="stable")
    return side.stems[words][order], sentences[order]


@compiled
def _best_chain(cells: Ints, weights: Floats, targets: int) -> Ints:
    """Steps cost by their size and slant, so chance matches do not chain; a jump of any size has one price."""
    totals = np.zeros(len(cells))
    previous = np.full(len(cells), -1)
    best_before = np.full(targets + 1, -1)  # This is a Fenwick tree over target sentences.
    for at in range(len(cells)):
        i, j = cells[at]
        best, node = 0.0, j
        while node > 0:
            other = best_before[node]
            if other >= 0 and totals[other] - JUMP_COST > best:
                best, previous[at] = totals[other] - JUMP_COST, other
            node &= node - 1
        for other in range(max(at - LOOK_BACK, 0), at):
            down, across = i - cells[other, 0], j - cells[other, 1]
            if down > 0 and across > 0 and totals[other] > best:
                total = totals[other] - np.log(down + across) - 2 * np.log(1 + abs(down - across))
                if total > best:
                    best, previous[at] = total, other
        totals[at] = best + weights[at]
        node = j + 1
        while node <= targets:
            if best_before[node] < 0 or totals[best_before[node]] < totals[at]:
                best_before[node] = at
            node += node & -node
    chain = [np.argmax(totals)]
    while previous[chain[-1]] >= 0:
        chain.append(previous[chain[-1]])
    return np.array(chain[::-1])
