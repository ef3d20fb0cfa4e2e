"""Turns evidence into the chance that a candidate is a term. `python -m evaluation.terms` fits `weights.json`."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import orjson

from collocant.language_model.model import LanguageModel
from collocant.terms.features import Evidence, Features, Numbers

WEIGHTS = Path(__file__).with_name("weights.json")


class Network(NamedTuple):
    """A linear model and one hidden layer, added up."""

    features: list[str]
    linear: Numbers  # The last row of this and of `hidden` is the bias.
    hidden: Numbers
    output: Numbers

    def chances(self, features: Features) -> Numbers:
        columns = [features[name] for name in self.features]
        table = np.column_stack([*columns, np.ones(len(columns[0]))])
        return np.asarray(1 / (1 + np.exp(-(table @ self.linear + np.tanh(table @ self.hidden) @ self.output))))


class Scorer(NamedTuple):
    counted: Network
    with_model: Network  # It also knows how like each candidate is to those that `counted` ranks first.

    def chances(self, evidence: Evidence, model: LanguageModel | None) -> Numbers:
        if not model:
            return self.counted.chances(evidence.counted)
        return self.with_model.chances(all_features(evidence, self.counted, model))


def all_features(evidence: Evidence, counted: Network, model: LanguageModel) -> Features:
    scores = importance(counted.chances(evidence.counted), evidence.prominence)
    return evidence.counted | evidence.of_model(model, scores)


def importance(chances: Numbers, prominence: Numbers) -> Numbers:
    """Ranks doubtful candidates by their chance, and sure ones by how much they matter to a translator."""
    return chances * (1 + chances * prominence)


@cache
def fitted_scorer() -> Scorer:
    def network(features: list[str], **arrays: list[float]) -> Network:
        return Network(features, **{name: np.array(it) for name, it in arrays.items()})

    return Scorer(**{name: network(**it) for name, it in orjson.loads(WEIGHTS.read_bytes()).items()})
