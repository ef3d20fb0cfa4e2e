"""Fits the checker's scorer on the conda-forge starters, and writes its weights into the package.

It takes about 15 minutes of one core. The cache folder keeps the model's passes, and the evidence in `evidence-*`.
Delete those files when the code behind the evidence has changed.
"""

import argparse
from pathlib import Path
from typing import Any

import numpy as np
import orjson

from collocant.checking.scorer import FORMAT, NO_MODEL, OTHER_MODEL, WEIGHTS, Weights
from collocant.languages import LANGUAGES
from evaluation.checking.alternatives import fit_alternatives
from evaluation.checking.examples import Gatherer
from evaluation.checking.steps import COUNTED, ENGLISH, MULTILINGUAL, Fitting
from evaluation.services import LocalService


def fitted_weights(gatherers: dict[str, Gatherer]) -> dict[str, Weights]:
    english, others = gatherers["en"], [it for lang, it in gatherers.items() if lang != "en"]
    multilingual = Fitting(others, MULTILINGUAL)
    models = {
        english.model.fingerprint: Fitting([english], ENGLISH).by_model(),
        others[0].model.fingerprint: multilingual.by_model(),
        OTHER_MODEL: multilingual.without_probe(),
    }
    alternative = fit_alternatives([(it, models[it.model.fingerprint]) for it in gatherers.values()])
    for weights in models.values():
        weights.steps["alternative"] = alternative
    return models | {NO_MODEL: Fitting(list(gatherers.values()), COUNTED).by_counts()}


def save(models: dict[str, Weights]) -> None:
    stored = {"format": FORMAT, "models": {name: _fields(weights) for name, weights in models.items()}}
    WEIGHTS.write_bytes(orjson.dumps(stored, default=np.ndarray.tolist) + b"\n")


def _fields(weights: Weights) -> dict[str, Any]:
    steps = {step: scorer._asdict() for step, scorer in weights.steps.items()}
    return weights._asdict() | {"steps": steps, "probe": weights.probe and list(weights.probe)}


def main() -> None:
    parser = argparse.ArgumentParser("python -m evaluation.checking", description=__doc__)
    parser.add_argument("--data", type=Path, required=True, metavar="FOLDER", help="the folder of public data")
    parser.add_argument("--cache", type=Path, required=True, metavar="FOLDER", help="a folder of your own")
    given, service = parser.parse_args(), LocalService()
    service.prepare_starters()
    save(fitted_weights({lang: Gatherer(service.collocant, lang, given.data, given.cache) for lang in LANGUAGES}))


if __name__ == "__main__":
    main()
