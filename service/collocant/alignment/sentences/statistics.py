"""How a translation merges, lengthens and ends sentences. These statistics start as priors and adapt to the text."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from collocant.alignment.sentences.sides import BREAKS, ENDS_PARAGRAPH, Floats, Ints, Side

# A shape is the number of sentences on each side of a link. Each is this common in either direction.
_SHAPE_SHARES = {
    (1, 1): 0.75,
    (1, 2): 0.08,
    (2, 2): 0.02,
    (1, 3): 0.015,
    (2, 3): 0.004,
    (1, 4): 0.004,
    (3, 3): 0.001,
    (1, 5): 0.001,
}
SHAPES = np.array(sorted({shape[::way] for shape in _SHAPE_SHARES for way in (1, -1)}))
LONGEST = int(SHAPES.max())

# The priors weigh as much as this many links, and this many breaks of each kind.
PRIOR_LINKS, PRIOR_BREAKS = 20, 5
PRIOR_SPREAD = 0.17
# These are the prior odds that a paragraph ends inside a link, and that both sides end one, against those of other
# breaks.
PARAGRAPH_JOINED, PARAGRAPHS_END_TOGETHER = 0.1, 5.0
# This is added to every length, as the ratio of two very short ones means little.
LENGTH_PADDING = 10


class Statistics(NamedTuple):
    """Everything but `ratio` and `spread` is a log probability or a log likelihood ratio."""

    shapes: Floats
    ratio: float  # This is the mean of log(target length / source length).
    spread: float  # This is the scale of that log ratio, for a link of 100 letters a side.
    source_joins: Floats  # This tells how likely each kind of break is to fall inside a link.
    target_joins: Floats
    endings: Floats  # This tells how likely each two kinds of break are to end a link together.


def shapes_of(links: Ints) -> NDArray[np.bool_]:
    """Gives a row for each link, true in the column of its shape."""
    sizes = links[:, 1::2] - links[:, ::2]
    matches: NDArray[np.bool_] = (sizes[:, :1] == SHAPES[:, 0]) & (sizes[:, 1:] == SHAPES[:, 1])
    return matches


def learn_statistics(source: Side, target: Side, links: Ints) -> Statistics:
    """`links` are rows of source start and stop, target start and stop; with none, these are the priors."""
    prior = np.array([_SHAPE_SHARES[min(shape), max(shape)] for shape in SHAPES])
    shapes = shapes_of(links).sum(axis=0) + PRIOR_LINKS * prior

    ours, theirs = _lengths(source, links[:, :2]), _lengths(target, links[:, 2:])
    ratios = np.log(theirs / ours)
    ratio = (ratios.sum() + PRIOR_LINKS * _guess_ratio(source, target)) / (len(links) + PRIOR_LINKS)
    deviations = np.abs(ratios - ratio) * ((ours + theirs) / 200) ** 0.25
    spread = (deviations.sum() + PRIOR_LINKS * PRIOR_SPREAD) / (len(links) + PRIOR_LINKS)

    return Statistics(
        np.log(shapes / shapes.sum()),
        float(ratio),
        float(spread),
        _joins(source, links[:, :2]),
        _joins(target, links[:, 2:]),
        _endings(source, target, links),
    )


def _guess_ratio(source: Side, target: Side) -> float:
    """Guesses the log length ratio before any link is known.

    A missing chapter misleads the totals, and merged sentences mislead the means, so it goes only as far as the two
    agree.
    """
    ours, theirs = source.lengths + LENGTH_PADDING, target.lengths + LENGTH_PADDING
    guess = sorted([0, np.log(theirs.sum() / ours.sum()), np.log(theirs.mean() / ours.mean())])[1]
    return float(guess * len(ours) / (len(ours) + PRIOR_LINKS))


def _lengths(side: Side, runs: Ints) -> Ints:
    totals = np.concatenate([[0], np.cumsum(side.lengths)])
    lengths: Ints = totals[runs[:, 1]] - totals[runs[:, 0]] + LENGTH_PADDING
    return lengths


def _informative_paragraph_ends(side: Side) -> NDArray[np.bool_]:
    """Gives the kinds of break that end a paragraph, unless nearly all do, as in a file with one sentence a line."""
    informative: NDArray[np.bool_] = ENDS_PARAGRAPH & (ENDS_PARAGRAPH[side.breaks].mean() < 0.9)
    return informative


def _joins(side: Side, runs: Ints) -> Floats:
    """Tells how much likelier than the average break each kind is to fall inside a link."""
    steps = np.bincount(runs[:, 0], minlength=len(side.breaks)) - np.bincount(
        runs[:, 1] - 1, minlength=len(side.breaks)
    )
    inside = np.bincount(side.breaks[np.cumsum(steps) > 0], minlength=BREAKS)
    ending = np.bincount(side.breaks[runs[:, 1] - 1], minlength=BREAKS)
    odds = (inside.sum() + 1) / (ending.sum() + 5)
    prior = np.where(_informative_paragraph_ends(side), PARAGRAPH_JOINED, 1.0)
    joins: Floats = np.log((inside + PRIOR_BREAKS * prior) / (ending * odds + PRIOR_BREAKS))
    return joins


def _endings(source: Side, target: Side, links: Ints) -> Floats:
    """Tells how much likelier than by chance two kinds of break are to end the same link."""
    ours, theirs = source.breaks[links[:, 1] - 1], target.breaks[links[:, 3] - 1]
    seen = np.bincount(ours * BREAKS + theirs, minlength=BREAKS**2).reshape(BREAKS, BREAKS)
    by_chance = np.outer(seen.sum(axis=1), seen.sum(axis=0)) / max(len(ours), 1)
    prior = np.where(
        np.outer(_informative_paragraph_ends(source), _informative_paragraph_ends(target)), PARAGRAPHS_END_TOGETHER, 1.0
    )
    endings: Floats = np.log((seen + PRIOR_BREAKS * prior) / (by_chance + PRIOR_BREAKS))
    return endings
