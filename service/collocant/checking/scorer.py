"""The fitted scorer, which turns evidence into the chance that a word is a slip for each of its candidates.

Evidence grows dearer step by step, so the scorer has weights for each step, and a gate that drops what is plainly
right before more is spent on it. `python -m evaluation.checking` fits them and writes `weights.json`.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

import numpy as np
import orjson
from numpy.typing import NDArray

WEIGHTS = Path(__file__).with_name("weights.json")
FORMAT = 1

Features = dict[str, float]  # one that is left out counts as 0
Numbers = NDArray[np.float64]
Step = Literal["counted place", "counted candidate", "read place", "masked candidate", "corrected sentence"]


class Scorer(NamedTuple):
    """A linear model and one small hidden layer, added up."""

    features: list[str]
    linear: Numbers  # the last row of this and of `hidden` is the bias
    hidden: Numbers
    output: Numbers
    gate: float  # the least chance of a slip that is worth the next step

    def table(self, rows: Sequence[Features]) -> Numbers:
        values = [[*(row.get(name, 0.0) for name in self.features), 1.0] for row in rows]
        return np.array(values).reshape(len(rows), len(self.features) + 1)

    def odds(self, rows: Sequence[Features]) -> Numbers:
        """For each row, its odds against the word being right as written."""
        table = self.table(rows)
        return np.asarray(np.exp(table @ self.linear + np.tanh(table @ self.hidden) @ self.output))

    def chances(self, candidates: Sequence[Features]) -> Numbers:
        """The chance that each candidate of one place is what was meant. The rest is that of the word as written."""
        odds = self.odds(candidates)
        return np.asarray(odds / (1 + odds.sum()))


@cache
def scorers() -> dict[Step, Scorer]:
    stored = orjson.loads(WEIGHTS.read_bytes())
    if stored["format"] != FORMAT:
        raise ValueError(f"{WEIGHTS} is of format {stored['format']}, and this version reads {FORMAT}.")
    return {step: _scorer(**fields) for step, fields in stored["steps"].items()}


def _scorer(features: list[str], gate: float, **arrays: Any) -> Scorer:
    return Scorer(features, gate=gate, **{name: np.array(values) for name, values in arrays.items()})
