"""Which stem translates which: at first each stem itself, then also what the links found so far show."""

from typing import NamedTuple

import numpy as np

from collocant.alignment.sentences.sides import Floats, Ints, Side
from collocant.parsing.compiled import compiled

# Two stems must reach this log-likelihood ratio, since among so many candidates less comes by chance.
MIN_ASSOCIATION = 6.0
# This is how often a stem that both texts hold is taken to stand for itself, before any link is known.
COGNATE_CHANCE = 0.7
MIN_CHANCE, MAX_CHANCE = 0.02, 0.9


class Lexicon(NamedTuple):
    """Stem `s` is put as `partners[k]` with probability `chances[k]`, for `starts[s] <= k < starts[s + 1]`."""

    starts: Ints
    partners: Ints
    chances: Floats

    def likeliest(self) -> Ints:
        """Gives each stem's best partner, or itself if it has none."""
        stems = np.arange(len(self.starts) - 1)
        known = np.diff(self.starts) > 0
        stems[known] = self.partners[self.starts[:-1][known]]
        return stems


class _Bags(NamedTuple):
    """Holds one side of the links: link `k` has the distinct stems `stems[starts[k] : starts[k + 1]]`."""

    stems: Ints
    starts: Ints
    counts: Ints  # This counts the links that hold each stem.


def learn_lexicons(source: Side, target: Side, links: Ints) -> tuple[Lexicon, Lexicon]:
    """Learns a lexicon for each direction. `links` are rows of source start and stop, target start and stop."""
    ours, theirs = _Bags(*_bags(source, links[:, :2].copy())), _Bags(*_bags(target, links[:, 2:].copy()))
    stems, partners = _match_words(ours, theirs)
    pairs, counts = np.unique(stems * len(source.counts) + partners, return_counts=True)
    stems, partners = np.divmod(pairs, len(source.counts))
    return (
        _lexicon(source, target, stems, partners, counts, ours.counts),
        _lexicon(target, source, partners, stems, counts, theirs.counts),
    )


def _lexicon(side: Side, other: Side, stems: Ints, partners: Ints, counts: Ints, seen: Ints) -> Lexicon:
    same = stems == partners
    shared = np.flatnonzero(np.minimum(side.counts, other.counts))
    as_itself = np.bincount(stems[same], counts[same], len(seen))[shared]
    expected = COGNATE_CHANCE * np.minimum(other.counts[shared] / side.counts[shared], 1)
    # One sighting is taken off: a link must not vouch for itself through the words learnt from it.
    support = np.concatenate([np.maximum(as_itself - 1, 0) + expected, counts[~same] - 1])
    stems, partners = np.concatenate([shared, stems[~same]]), np.concatenate([shared, partners[~same]])
    chances = MAX_CHANCE * support / np.maximum(seen[stems], 1)
    order = np.lexsort((-chances, stems))
    order = order[chances[order] > MIN_CHANCE]
    return Lexicon(np.searchsorted(stems[order], np.arange(len(seen) + 1)), partners[order], chances[order])


@compiled
def _bags(side: Side, runs: Ints) -> tuple[Ints, Ints, Ints]:
    stems = np.empty_like(side.stems)
    starts = np.zeros(len(runs) + 1, np.int64)
    counts, last_seen = np.zeros_like(side.counts), np.full(len(side.counts), -1)
    size = 0
    for link in range(len(runs)):
        for stem in side.stems[side.starts[runs[link, 0]] : side.starts[runs[link, 1]]]:
            if last_seen[stem] != link:
                last_seen[stem], stems[size] = link, stem
                counts[stem] += 1
                size += 1
        starts[link + 1] = size
    return stems[:size], starts, counts


@compiled
def _postings(bags: _Bags) -> tuple[Ints, Ints]:
    """Gives the links that hold each stem, end to end, and where each stem's links stop."""
    postings, stops = np.empty_like(bags.stems), np.cumsum(bags.counts) - bags.counts
    for link in range(len(bags.starts) - 1):
        for stem in bags.stems[bags.starts[link] : bags.starts[link + 1]]:
            postings[stops[stem]] = link
            stops[stem] += 1
    return postings, stops


@compiled
def _association(x_log_x: Floats, both: int, a: int, b: int, links: int) -> float:
    """Gives the log-likelihood ratio of two stems that are in `a` and `b` of the links, and in `both` together."""
    cells = x_log_x[both] + x_log_x[a - both] + x_log_x[b - both] + x_log_x[links - a - b + both]
    margins = x_log_x[a] + x_log_x[b] + x_log_x[links - a] + x_log_x[links - b]
    return float(cells - margins + x_log_x[links])


@compiled
def _match_words(ours: _Bags, theirs: _Bags) -> tuple[Ints, Ints]:
    """Finds, in every link, the pairs of stems that are each other's strongest associate."""
    links = len(ours.starts) - 1
    x_log_x = np.array([x * np.log(max(x, 1)) for x in range(links + 1)])
    postings, stops = _postings(ours)
    # These have a cell for each target stem. `met` lists the stems that share a link with the current source stem.
    together, strength = np.zeros_like(ours.counts), np.zeros(len(stops))
    met = np.empty(len(stops) + 1, np.int64)
    # For each target word, these hold the strongest source stem, and whether that one chose it too.
    best_stems, best_strengths = np.zeros_like(theirs.stems), np.zeros(len(theirs.stems))
    chosen = np.full(len(theirs.stems), -1)
    for stem in range(len(stops)):
        own_links, size = postings[stops[stem] - ours.counts[stem] : stops[stem]], 0
        for link in own_links:
            for partner in theirs.stems[theirs.starts[link] : theirs.starts[link + 1]]:
                met[size] = partner
                size += together[partner] == 0
                together[partner] += 1
        for partner in met[:size]:
            both, a, b = together[partner], len(own_links), theirs.counts[partner]
            together[partner], strength[partner] = 0, MIN_ASSOCIATION * (partner == stem)
            if both > 1 and both * links > a * b:
                strength[partner] += _association(x_log_x, both, a, b, links)
        for link in own_links:
            best, choice = MIN_ASSOCIATION, -1
            for place in range(theirs.starts[link], theirs.starts[link + 1]):
                value = strength[theirs.stems[place]]
                if value >= best:
                    best, choice = value, place
                if value > best_strengths[place]:
                    best_strengths[place], best_stems[place] = value, stem
            if choice >= 0 and best_stems[choice] == stem:
                chosen[choice] = stem
    mutual = chosen == best_stems
    return best_stems[mutual], theirs.stems[mutual]
