"""Turns evidence into the chance that a candidate is a term. `python -m evaluation.terms` fits `weights.json`."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import orjson

from collocant.language_model.model import Vocabulary
from collocant.terms.features import Evidence, Features, Numbers

WEIGHTS = Path(__file__).with_name("weights.json")
LEAST_CHANCE = 0.05  # What is less likely a term is not listed.

# These were set by hand, for the head of the list to have a subject's everyday words as well as its rare ones.
_SURE_WEIGHT, _KEY_WEIGHT = 0.25, 0.6
_KEYNESS = 2.5, 4.5  # A word is key in part from the first of these logarithms, and in full from the second.
_FREQUENT = 2  # as a logarithm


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

    def chances(self, evidence: Evidence, model: Vocabulary | None) -> Numbers:
        counted = self.counted.chances(evidence.counted)
        if not model:
            return counted
        # The model's features follow the best candidates, right or wrong, so counts alone keep a third of the say.
        return (counted + 2 * self.with_model.chances(all_features(evidence, counted, model))) / 3


def all_features(evidence: Evidence, counted_chances: Numbers, model: Vocabulary) -> Features:
    return evidence.counted | evidence.of_model(model, importance(counted_chances, evidence.counted))


def importance(chances: Numbers, features: Features) -> Numbers:
    """Adds to a candidate's chance for how much it matters to a translator, which a name does less.

    A sure candidate gains by its frequency and length, and a frequent one by how key its words are.
    """
    is_name = np.minimum(2 * np.maximum(features["capitalised"], features["tagged as name"]), 1)  # in part
    sure = chances * (features["count"] + features["parts"]) * (1 - is_name / 2)
    key = np.interp(features["least keyness"], _KEYNESS, (0, 1)) * np.maximum(features["count"] - _FREQUENT, 0)
    return np.asarray(chances * (1 + _SURE_WEIGHT * sure + _KEY_WEIGHT * key * (1 - is_name)))


@cache
def fitted_scorer() -> Scorer:
    def network(features: list[str], **arrays: list[float]) -> Network:
        return Network(features, **{name: np.array(it) for name, it in arrays.items()})

    return Scorer(**{name: network(**it) for name, it in orjson.loads(WEIGHTS.read_bytes()).items()})
