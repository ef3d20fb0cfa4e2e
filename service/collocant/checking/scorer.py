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

from collocant.language_model.model import Floats, LanguageModel

WEIGHTS = Path(__file__).with_name("weights.json")
FORMAT = 2
NO_MODEL, OTHER_MODEL = "no model", "other model"  # The default models' weights are under their fingerprints.

Features = dict[str, float]  # one that is left out counts as 0
Numbers = NDArray[np.float64]
Step = Literal["place", "candidate", "sentence", "alternative"]


class Scorer(NamedTuple):
    """A linear model and one small hidden layer, added up."""

    features: list[str]
    linear: Numbers  # the last row of this and of `hidden` is the bias
    hidden: Numbers
    output: Numbers
    gate: float  # the least chance that is worth going on with

    def table(self, rows: Sequence[Features]) -> Numbers:
        values = [[*(row.get(name, 0.0) for name in self.features), 1.0] for row in rows]
        return np.array(values).reshape(len(rows), len(self.features) + 1)

    def chances(self, rows: Sequence[Features], *, are_rivals: bool) -> list[float]:
        """Rivals are the candidates of one place. They share their chances with the word as written."""
        table = self.table(rows)
        odds = np.exp(table @ self.linear + np.tanh(table @ self.hidden) @ self.output)
        return list((odds / (1 + (odds.sum() if are_rivals else odds))).tolist())


class Probe(NamedTuple):
    """One hidden layer, which reads from a word's state in the model whether it is out of place. Biases come last."""

    hidden: Numbers
    output: Numbers


class Weights(NamedTuple):
    steps: dict[Step, Scorer]
    probe: Probe | None = None  # only for a model that it was fitted to
    floor: float = 0  # the usual one for confidences, which keeps false alarms rare

    def suspicion(self, state: Floats) -> float:
        """In log odds."""
        if not self.probe:
            return 0
        hidden, output = self.probe
        return float(np.maximum(state @ hidden[:-1] + hidden[-1], 0) @ output[:-1] + output[-1])


@cache
def weights_of(model: LanguageModel | None) -> Weights:
    stored = orjson.loads(WEIGHTS.read_bytes())
    if stored["format"] != FORMAT:
        raise ValueError(f"{WEIGHTS} is of format {stored['format']}, and this version reads {FORMAT}.")
    found = stored["models"].get(model.fingerprint if model else NO_MODEL) or stored["models"][OTHER_MODEL]
    steps = {step: _scorer(**fields) for step, fields in found["steps"].items()}
    return Weights(steps, found["probe"] and Probe(*map(np.array, found["probe"])), found["floor"])


def _scorer(features: list[str], gate: float, **arrays: Any) -> Scorer:
    return Scorer(features, gate=gate, **{name: np.array(values) for name, values in arrays.items()})
