"""Fits the scorer's steps in turn, each on the examples that the gates before it let through."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple
from zlib import crc32

import numpy as np

from collocant.checking.judging import gated, shortlist
from collocant.checking.scorer import Scorer, Step, Weights
from evaluation.checking.examples import Example, Gatherer
from evaluation.checking.features import BY_COUNTS, BY_MODEL, PROBED, UNCOUNTED, Directions
from evaluation.checking.fitting import fit
from evaluation.checking.probing import fit_probe

_FOLDS = 4
_UNCOUNTED_EVERY = 3  # Of so many examples, one is also shown without its counts.
_PLACES_PER_SLIP = 25  # A confidence is true of a text with this many, which is about one slip in a hundred words.
_PENALTIES: dict[Step, float] = {"place": 1, "candidate": 2, "sentence": 8}  # on large weights


class Aims(NamedTuple):
    shares: dict[Step, float]  # of the places in edited text that each gate lets through, which sets the speed
    floor: float


COUNTED = Aims({"place": 0.1, "candidate": 0.03}, floor=0.6)
# The English model finds enough slips to give some up for fewer false alarms. The other overlooks more at a glance.
ENGLISH = Aims({"place": 0.1, "candidate": 0.018, "sentence": 0.008}, floor=0.82)
MULTILINGUAL = Aims({"place": 0.25, "candidate": 0.045, "sentence": 0.015}, floor=0.6)


class Fitting:
    """For the languages of one model, or for none."""

    def __init__(self, gatherers: Sequence[Gatherer], aims: Aims) -> None:
        self._gatherers, self._aims = gatherers, aims
        self.places = [example for it in gatherers for example in it.places()]
        slips = sum(it.is_slip for it in self.places)
        self.slip_weight = (len(self.places) - slips) / _PLACES_PER_SLIP / slips
        self.examples: dict[Step, list[Example]] = {}

    def by_counts(self) -> Weights:
        place, suspects = self._step("place", [it for it in self.places if it.suspect.features["plain"]], BY_COUNTS)
        found = self._gathered(lambda gatherer, ours: gatherer.with_candidates(ours, by_model=False), suspects)
        return Weights(
            {"place": place, "candidate": self._step("candidate", found, BY_COUNTS)[0]}, floor=self._aims.floor
        )

    def by_model(self) -> Weights:
        """The later steps learn how far to trust the probe, so each example gets one that has not seen its sentence."""
        probes = [self._probe([it for it in self.places if fold_of(it) != fold]) for fold in range(_FOLDS)]

        def probed(examples: list[Example]) -> list[Example]:
            for example in examples:
                example.probe(probes[fold_of(example)])
            return examples

        place, suspects = self._step("place", probed(self.places), BY_MODEL)
        found = self._gathered(lambda gatherer, ours: gatherer.with_candidates(ours, by_model=True), suspects)
        candidate, suspects = self._step("candidate", probed(found), BY_MODEL)
        trials = [
            replace(it, candidates=shortlist(gated(candidate, it.candidates or [])), states=[]) for it in suspects
        ]
        sentence, _ = self._step("sentence", probed(self._gathered(Gatherer.tried_out, trials)), BY_MODEL)
        steps: dict[Step, Scorer] = {"place": place, "candidate": candidate, "sentence": sentence}
        return Weights(steps, self._probe(self.places).probe, self._aims.floor)

    def without_probe(self) -> Weights:
        """For a model that nothing was fitted to, from the examples that `by_model` gathered."""
        unprobed = {step: {name: it[name] for name in it if name not in PROBED} for step, it in BY_MODEL.items()}
        steps = {step: self._step(step, examples, unprobed)[0] for step, examples in self.examples.items()}
        return Weights(steps, floor=self._aims.floor)

    def fit(self, step: Step, examples: Sequence[Example], directions: Directions) -> Scorer:
        choices = [choice for it in examples if (choice := it.choice(self.slip_weight))]
        if "doubt" in directions:  # The model must be heard even where the reference is empty or of another field.
            choices += [it._replace(rows=[row | UNCOUNTED for row in it.rows]) for it in choices[::_UNCOUNTED_EVERY]]
        return fit(choices, directions, _PENALTIES[step])

    def _step(
        self, step: Step, examples: list[Example], features: dict[Step, Directions]
    ) -> tuple[Scorer, list[Example]]:
        """The step's scorer, and the examples that its gate lets through."""
        self.examples[step], scorer = examples, self.fit(step, examples, features[step])
        chances = [sum(scorer.chances(it.rows, are_rivals=True)) for it in examples]
        of_edited = sorted(chance for chance, it in zip(chances, examples, strict=True) if it.case.source == "edited")
        wanted = round(self._aims.shares[step] * sum(it.case.source == "edited" for it in self.places))
        gate = round(of_edited[-min(wanted, len(of_edited))], 5) or 1e-5
        passed = [it for chance, it in zip(chances, examples, strict=True) if chance >= gate]
        print(f"{step}: gate {gate}; written slips still mendable: {self._mendable(passed)}", flush=True)
        return scorer._replace(gate=gate), passed

    def _gathered(
        self, gather: Callable[[Gatherer, list[Example]], list[Example]], examples: list[Example]
    ) -> list[Example]:
        return [
            new for it in self._gatherers for new in gather(it, [old for old in examples if old.case.lang == it.lang])
        ]

    def _probe(self, examples: Sequence[Example]) -> Weights:
        states, slips = (
            np.array([it.suspect.state for it in examples]),
            np.array([it.is_slip for it in examples], np.float32),
        )
        return Weights({}, fit_probe(states, slips))

    def _mendable(self, passed: list[Example]) -> dict[str, float]:
        slips = {it.case for it in self.places if it.is_slip and it.case.source == "written"}
        kept = {it.case for it in passed if it.is_slip and it.choice(1)}
        languages = [it.lang for it in self._gatherers]
        return {lang: np.mean([it in kept for it in slips if it.lang == lang]).round(2).item() for lang in languages}


def fold_of(example: Example) -> int:
    case = example.case
    return crc32(f"{case.lang} {case.source == 'written'} {case.group}".encode()) % _FOLDS
