"""Fits the checker's scorer on the conda-forge starters, and writes its weights into the package.

It takes about 20 minutes of one core. The cache folder keeps the model's passes and each step's examples. Delete a
step's file, and those of later steps, when the code behind its evidence has changed.
"""

import argparse
import pickle
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import orjson

from collocant.checking.judging import gated, shortlist
from collocant.checking.scorer import FORMAT, WEIGHTS, Scorer, Step
from collocant.languages import LANGUAGES
from evaluation.checking.examples import Example, Gatherer
from evaluation.checking.features import FEATURES
from evaluation.checking.fitting import fit
from evaluation.services import LocalService

# The share of all the places in edited text that each step's gate lets through. This sets the checker's speed.
_PASSED: dict[Step, float] = {
    "counted place": 0.1,
    "counted candidate": 0.03,
    "read place": 0.12,
    "masked candidate": 0.015,
    "corrected sentence": 0.01,
}
# On large weights. The later steps have fewer examples and more features, and cross-validation favours more there.
_PENALTIES: dict[Step, float] = {"counted candidate": 4.0, "masked candidate": 4.0, "corrected sentence": 16.0}

Gather = Callable[[Gatherer, Sequence[Example]], list[Example]]


class Fitting:
    def __init__(self, data: Path, folder: Path, threads: int) -> None:
        service = LocalService()
        service.prepare_starters()
        self._gatherer = cache(lambda lang: Gatherer(service.collocant, lang, data, folder))
        self._folder, self._threads = folder, threads
        self.scorers: dict[Step, Scorer] = {}
        self._places = self._gathered(Gatherer.places, [])

    def run(self) -> None:
        suspects = self._passed("counted place", self._places)
        self._passed("counted candidate", self._gathered(Gatherer.counted_candidates, suspects))
        suspects = self._passed("read place", self._places)
        suspects = self._passed("masked candidate", self._gathered(Gatherer.masked_candidates, suspects))
        scorer = self.scorers["masked candidate"]
        shortlisted = [replace(it, candidates=shortlist(gated(scorer, it.candidates or []))) for it in suspects]
        self._passed("corrected sentence", self._gathered(Gatherer.corrected_sentences, shortlisted))

    def _gathered(self, gather: Gather, examples: list[Example]) -> list[Example]:
        def of_language(lang: str) -> list[Example]:
            path = self._folder / f"{gather.__name__}-{lang}.pickle"
            if not path.exists():
                gathered = gather(self._gatherer(lang), [it for it in examples if it.case.lang == lang])
                path.write_bytes(pickle.dumps(gathered))
            return list(pickle.loads(path.read_bytes()))

        with ThreadPoolExecutor(self._threads) as pool:
            return [example for found in pool.map(of_language, LANGUAGES) for example in found]

    def _passed(self, step: Step, examples: list[Example]) -> list[Example]:
        """Fits a step, and gives the examples that its gate lets through."""
        scorer = fit([choice for it in examples if (choice := it.choice())], FEATURES[step], _PENALTIES.get(step, 1.0))
        rows = ([it.place] if it.candidates is None else [c.features for c in it.candidates] for it in examples)
        chances = [float(scorer.chances(it).sum()) for it in rows]
        of_edited = sorted(chance for chance, it in zip(chances, examples, strict=True) if it.case.source == "edited")
        wanted = round(_PASSED[step] * sum(it.case.source == "edited" for it in self._places))
        self.scorers[step] = scorer._replace(gate=round(of_edited[-min(wanted, len(of_edited))], 5))
        passed = [it for chance, it in zip(chances, examples, strict=True) if chance >= self.scorers[step].gate]
        print(
            f"{step}: gate {self.scorers[step].gate}; written slips still mendable:", self._mendable(passed), flush=True
        )
        return passed

    def _mendable(self, passed: list[Example]) -> dict[str, float]:
        slips = {it.case for it in self._places if it.is_slip and it.case.source == "written"}
        kept = {it.case for it in passed if it.is_slip and it.choice()}
        return {lang: np.mean([it in kept for it in slips if it.lang == lang]).round(2).item() for lang in LANGUAGES}


def main() -> None:
    parser = argparse.ArgumentParser("python -m evaluation.checking", description=__doc__)
    parser.add_argument("--data", type=Path, required=True, metavar="FOLDER", help="the folder of public data")
    parser.add_argument("--cache", type=Path, required=True, metavar="FOLDER", help="a folder of your own")
    parser.add_argument("--threads", type=int, default=2, help="how many languages are read at once")
    given = parser.parse_args()
    fitting = Fitting(given.data, given.cache, given.threads)
    fitting.run()
    steps = {step: scorer._asdict() for step, scorer in fitting.scorers.items()}
    WEIGHTS.write_bytes(orjson.dumps({"format": FORMAT, "steps": steps}, default=np.ndarray.tolist) + b"\n")


if __name__ == "__main__":
    main()
