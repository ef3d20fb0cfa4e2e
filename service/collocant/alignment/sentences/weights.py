"""Weighs each possible link: the log of how much likelier its sentences are as translations than by chance."""

from math import lgamma
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from collocant.alignment.sentences.band import Band
from collocant.alignment.sentences.lexicon import Lexicon
from collocant.alignment.sentences.sides import MAX_WORDS, Floats, Ints, Side
from collocant.alignment.sentences.statistics import LENGTH_PADDING, LONGEST, SHAPES, Statistics
from collocant.parsing.compiled import compiled

Weights = NDArray[np.float32]

# This stands for the log of zero, as compiled code has no infinities.
IMPOSSIBLE = -(2.0**100)
# Each direction tells the whole story, and words are not independent witnesses.
WORD_WEIGHT = 0.33
# This is the most that one word may multiply the odds by; MAX_WORDS of them still fit a float.
MAX_FACTOR = 250.0
# This many words are assumed beyond the text, so that a short text's words do not all seem common.
UNSEEN_WORDS = 200
# Lengths of unrelated sentences follow a gamma distribution of this shape, with a floor under its log density.
LENGTH_SHAPE, RAREST_LENGTH = 2.5, -4.0
# The log of a link's length ratio follows Student's t with five degrees of freedom, whose density has this peak.
STUDENT_PEAK = 0.38


class _Runs(NamedTuple):
    """`[stop, size - 1]` describes the run of `size` sentences that ends before sentence `stop`."""

    log_lengths: Floats
    roots: Floats  # These are the square roots of the lengths.
    own: Floats  # This part of a link's weight depends on one side alone.


class _WordTable(NamedTuple):
    """`weights[offsets[i] + stop, size - 1]` is what the words of sentence `i` say for a run of the other side."""

    weights: Weights
    offsets: Ints


def weigh_links(
    source: Side, target: Side, band: Band, lexicons: tuple[Lexicon, Lexicon], statistics: Statistics
) -> Weights:
    """Gives a row of weights for each node of the band, with a column for each shape of link that ends there."""
    forward = _WordTable(*_weigh_words(source, target, band, lexicons[0]))
    backward = _WordTable(*_weigh_words(target, source, band.transposed(), lexicons[1]))
    ours, theirs = _runs(source, statistics.source_joins), _runs(target, statistics.target_joins)
    return _combine(band, forward, backward, ours, theirs, source.breaks, target.breaks, statistics)


def _runs(side: Side, joins: Floats) -> _Runs:
    stops = np.arange(len(side.lengths) + 1)[:, None]
    sizes = np.arange(1, LONGEST + 1)
    firsts = np.maximum(stops - sizes, 0)
    totals = np.concatenate([[0], np.cumsum(side.lengths)])
    lengths = totals[stops] - totals[firsts] + LENGTH_PADDING
    joined = np.concatenate([[0], np.cumsum(joins[side.breaks])])
    shape = LENGTH_SHAPE * sizes
    scaled = lengths * shape / (side.lengths.mean() * sizes + LENGTH_PADDING)
    by_chance = np.maximum(shape * np.log(scaled) - scaled - [lgamma(value) for value in shape], RAREST_LENGTH)
    own = joined[np.maximum(stops - 1, 0)] - joined[firsts] - by_chance / 2
    return _Runs(np.log(lengths), np.sqrt(lengths), own)


@compiled
def _weigh_words(side: Side, other: Side, band: Band, lexicon: Lexicon) -> tuple[Weights, Ints]:
    """A word raises the odds if a partner stands in the run, the more the rarer it is there, and else lowers them."""
    sentences, others = len(side.lengths), len(other.lengths)
    first_stops = np.maximum(band.low[1:], 1)
    last_stops = np.minimum(band.high[:-1] + LONGEST, others)
    ends = np.cumsum(last_stops - first_stops + 1)
    offsets = ends - last_stops - 1
    weights = np.zeros((ends[-1], LONGEST), np.float32)

    # For each stem of the other side, a linked list of the current sentence's words that it may translate.
    heads = np.full(len(other.counts), -1)
    room = MAX_WORDS * (np.diff(lexicon.starts).max() if len(heads) else 0)
    nexts, words, partners = np.empty(room, np.int64), np.empty(room, np.int64), np.empty(room, np.int64)
    gains = np.empty(room)
    # Each word has a chance of having no partner, a gain from the whole run, and a gain from each recent sentence.
    missed, found, hits = np.empty(MAX_WORDS), np.empty(MAX_WORDS), np.empty((LONGEST, MAX_WORDS))
    for i in range(sentences):
        size = entries = 0
        for stem in side.stems[side.starts[i] : side.starts[i + 1]]:
            missed[size] = 1.0
            for at in range(lexicon.starts[stem], lexicon.starts[stem + 1]):
                partner = lexicon.partners[at]
                missed[size] -= lexicon.chances[at]
                gains[entries] = lexicon.chances[at] * (len(other.stems) + UNSEEN_WORDS) / other.counts[partner]
                nexts[entries], words[entries], partners[entries] = heads[partner], size, partner
                heads[partner] = entries
                entries += 1
            size += missed[size] < 1  # A word with no known partner says nothing.
        for j in range(max(first_stops[i] - LONGEST, 0), last_stops[i]):
            row = j % LONGEST
            hits[row, :size] = 0
            for place in range(other.starts[j], other.starts[j + 1]):
                entry = heads[other.stems[place]]
                while entry >= 0:
                    hits[row, words[entry]] += gains[entry]
                    entry = nexts[entry]
            if j + 1 < first_stops[i]:
                continue
            found[:size] = 0  # The runs that end with this sentence are weighed shortest first.
            for back in range(min(LONGEST, j + 1)):
                share = 1 / (other.starts[j + 1] - other.starts[j - back] + 1)
                row, odds = (j - back) % LONGEST, 1.0
                for word in range(size):
                    found[word] += hits[row, word]
                    odds *= min(missed[word] + found[word] * share, MAX_FACTOR)
                weights[offsets[i] + j + 1, back] = np.log(odds)
        for entry in range(entries):
            heads[partners[entry]] = -1
    return weights, offsets


@compiled
def _weigh_lengths(ratio: float, roots: float, spread: float) -> float:
    """Longer links keep closer to the usual ratio. `spread` holds for 100 letters a side, whose roots add up to 20."""
    sharpness = np.sqrt(roots / 20) / spread
    return float(np.log(STUDENT_PEAK * sharpness / (1 + (ratio * sharpness) ** 2 / 5) ** 3))


@compiled
def _combine(
    band: Band,
    forward: _WordTable,
    backward: _WordTable,
    ours: _Runs,
    theirs: _Runs,
    our_breaks: Ints,
    their_breaks: Ints,
    statistics: Statistics,
) -> Weights:
    low, high, offsets = band
    weights = np.full((offsets[-1] + high[-1] + 1, len(SHAPES)), IMPOSSIBLE, np.float32)
    for i in range(1, len(low)):
        for shape in range(len(SHAPES)):
            a, b = SHAPES[shape, 0], SHAPES[shape, 1]
            if a > i:
                continue
            for j in range(max(low[i], low[i - a] + b), min(high[i], high[i - a] + b) + 1):
                words = 0.0
                for sentence in range(i - a, i):
                    words += forward.weights[forward.offsets[sentence] + j, b - 1]
                for sentence in range(j - b, j):
                    words += backward.weights[backward.offsets[sentence] + i, a - 1]
                ratio = theirs.log_lengths[j, b - 1] - ours.log_lengths[i, a - 1] - statistics.ratio
                lengths = _weigh_lengths(ratio, ours.roots[i, a - 1] + theirs.roots[j, b - 1], statistics.spread)
                weights[offsets[i] + j, shape] = (
                    statistics.shapes[shape]
                    + WORD_WEIGHT * words
                    + lengths
                    + ours.own[i, a - 1]
                    + theirs.own[j, b - 1]
                    + statistics.endings[our_breaks[i - 1], their_breaks[j - 1]]
                )
    return weights
