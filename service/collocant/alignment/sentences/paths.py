"""From the weights of single links to their probabilities over all paths through the band, and the best path."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from collocant.alignment.sentences.band import Band
from collocant.alignment.sentences.sides import Floats, Ints
from collocant.alignment.sentences.statistics import SHAPES, shapes_of
from collocant.alignment.sentences.weights import IMPOSSIBLE, Weights
from collocant.parsing.compiled import compiled

# An omission is dear to start and cheap to go on with, so a missing chapter costs little more than a missing line.
OMISSION_STARTS = -4.5
OMISSION_GOES_ON = -0.3
# A path whose share has a lower log than this is not worth adding.
NEGLIGIBLE = -12.0


class Path(NamedTuple):
    steps: Ints  # Each row is a source start and stop, and a target start and stop. Omissions are steps too.
    probabilities: Floats
    evidence: float  # This is the sum of the links' weights.

    def likely_links(self) -> Ints:
        two_sided = (self.steps[:, ::2] < self.steps[:, 1::2]).all(axis=1)
        return self.steps[two_sided & (self.probabilities > 0.5)]


def best_path(band: Band, weights: Weights) -> Path:
    probabilities = _probabilities(band, weights, _forward(band, weights))
    steps, scores = _decode(band, probabilities, *_left_out(band, probabilities))
    links, shapes = np.nonzero(shapes_of(steps))
    evidence = weights[band.offsets[steps[links, 1]] + steps[links, 3], shapes].sum()
    return Path(steps, scores, float(evidence))


@compiled
def _add(x: float, y: float) -> float:
    """Gives the sum of two numbers given as logs."""
    most, least = max(x, y), min(x, y)
    return most + float(np.log1p(np.exp(least - most))) if least > most + NEGLIGIBLE else most


@compiled
def _forward(band: Band, weights: Weights) -> Floats:
    """Gives, for each node, the log weight of all paths that reach it.

    `down` and `across` weigh those whose last step leaves out a source sentence and a target sentence.
    """
    low, high, offsets = band
    reach, down = np.full(len(weights), IMPOSSIBLE), np.full(len(weights), IMPOSSIBLE)
    for i in range(len(low)):
        across = IMPOSSIBLE
        for j in range(low[i], high[i] + 1):
            node = offsets[i] + j
            if i and j <= high[i - 1]:
                above = offsets[i - 1] + j
                down[node] = _add(reach[above] + OMISSION_STARTS, down[above] + OMISSION_GOES_ON)
            if j > low[i]:
                across = _add(reach[node - 1] + OMISSION_STARTS, across + OMISSION_GOES_ON)
            total = _add(down[node], across) if node else 0.0
            for shape in range(len(SHAPES)):
                if weights[node, shape] > IMPOSSIBLE:
                    start = offsets[i - SHAPES[shape, 0]] + j - SHAPES[shape, 1]
                    total = _add(total, reach[start] + weights[node, shape])
            reach[node] = total
    return reach


@compiled
def _probabilities(band: Band, weights: Weights, reach: Floats) -> Weights:
    """Runs the backward pass, and gives for each link the share of all paths that take it."""
    low, high, offsets = band
    probabilities = np.zeros_like(weights)
    finish, down = np.full(len(weights), IMPOSSIBLE), np.full(len(weights), IMPOSSIBLE)
    finish[-1] = 0
    for i in range(len(low) - 1, -1, -1):
        across = IMPOSSIBLE
        for j in range(high[i], low[i] - 1, -1):
            node = offsets[i] + j
            below = down[offsets[i + 1] + j] if i + 1 < len(low) and j >= low[i + 1] else IMPOSSIBLE
            finish[node] = _add(finish[node], _add(below, across) + OMISSION_STARTS)
            down[node] = _add(finish[node], below + OMISSION_GOES_ON)
            across = _add(finish[node], across + OMISSION_GOES_ON)
            if reach[node] + finish[node] - reach[-1] < NEGLIGIBLE:
                continue
            for shape in range(len(SHAPES)):
                if weights[node, shape] > IMPOSSIBLE:
                    start = offsets[i - SHAPES[shape, 0]] + j - SHAPES[shape, 1]
                    onward = weights[node, shape] + finish[node]
                    finish[start] = _add(finish[start], onward)
                    probabilities[node, shape] = np.exp(reach[start] + onward - reach[-1])
    return probabilities


@compiled
def _left_out(band: Band, probabilities: Weights) -> tuple[Floats, Floats]:
    """Gives, for each sentence of each side, the probability that no link holds it."""
    low, high, offsets = band
    sources, targets = np.ones(len(low) - 1), np.ones(high[-1])
    for i in range(len(low)):
        for j in range(low[i], high[i] + 1):
            for shape in range(len(SHAPES)):
                probability = probabilities[offsets[i] + j, shape]
                if probability > 0:
                    for sentence in range(i - SHAPES[shape, 0], i):
                        sources[sentence] -= probability
                    for sentence in range(j - SHAPES[shape, 1], j):
                        targets[sentence] -= probability
    return sources, targets


@compiled
def _decode(band: Band, probabilities: Weights, sources_out: Floats, targets_out: Floats) -> tuple[Ints, Floats]:
    """Finds the path that is expected to put the most sentences in their right link."""
    low, high, offsets = band
    gains, scores = np.full(len(probabilities), IMPOSSIBLE), np.zeros(len(probabilities))
    steps = np.zeros((len(probabilities), 2), np.int8)
    gains[0] = 0

    def offer(i: int, j: int, a: int, b: int, probability: float) -> None:
        node = offsets[i] + j
        gain = gains[offsets[i - a] + j - b] + probability * (a + b)
        if gain > gains[node]:
            gains[node], scores[node], steps[node, 0], steps[node, 1] = gain, probability, a, b

    for i in range(len(low)):
        for j in range(low[i], high[i] + 1):
            if j > low[i]:
                offer(i, j, 0, 1, targets_out[j - 1])
            if i and j <= high[i - 1]:
                offer(i, j, 1, 0, sources_out[i - 1])
            for shape in range(len(SHAPES)):
                if probabilities[offsets[i] + j, shape] > 0:
                    offer(i, j, SHAPES[shape, 0], SHAPES[shape, 1], probabilities[offsets[i] + j, shape])

    return _walk_back(band, steps, scores)


@compiled
def _walk_back(band: Band, steps: NDArray[np.int8], scores: Floats) -> tuple[Ints, Floats]:
    """Follows the best step into each node back from the last node, and gives that path with its scores."""
    i, j = len(band.low) - 1, band.high[-1]
    at = i + j
    links, link_scores = np.empty((at, 4), np.int64), np.empty(at)
    while i or j:
        node, at = band.offsets[i] + j, at - 1
        links[at, 1], links[at, 3], link_scores[at] = i, j, min(max(scores[node], 0.0), 1.0)
        i, j = i - steps[node, 0], j - steps[node, 1]
        links[at, 0], links[at, 2] = i, j
    return links[at:], link_scores[at:]
