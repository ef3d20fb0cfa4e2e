"""Fits the weights in `collocant/exercises/weights.json` to `options.tsv`. It needs the starters and the models.

Run `python -m evaluation.exercises.risk` after a change to a trial's evidence or to a model.
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

from collocant import Collocant
from collocant.exercises.gaps import Gap
from collocant.exercises.judge import Judge
from collocant.exercises.trial import WEIGHTS_FILE, Evidence, Option, Trial
from collocant.grammar.analysis import analyse
from collocant.lang import module_of
from collocant.language_model.model import Place
from collocant.substitution.slots import Slot
from evaluation.data import read_rows

Floats = NDArray[np.float64]

_FOLDS = 10
_PENALTY = 1.0  # on the squares of the standardised weights
_RISKS = (0.015, 0.025, 0.04, 0.05, 0.06, 0.1)


def place_in(marked: str, brackets: str) -> Place:
    parts = re.split(f"[{re.escape(brackets)}]", marked)
    return Place.between(*(re.sub(r"[][{}]", "", part) for part in parts))


def gap_in(marked: str, lang: str, service: Collocant) -> Gap | None:
    """None if today's parser no longer finds the marked pair."""
    places = place_in(marked, "[]"), place_in(marked, "{}")
    tree, pairs = analyse(service.parsers.get(lang).parse_sentences([places[0].text])[0], lang)
    gaps = (
        Gap(Slot(tree, pair, is_second), {"document": "options"}, True) for pair in pairs for is_second in (False, True)
    )
    return next((gap for gap in gaps if (gap.place, gap.partner_place) == places), None)


def kind_of(option: Option, gap: Gap, lang: str) -> str:
    everyday = module_of(lang, "everyday")
    is_narrow = option.lemma in everyday.NARROW_VERBS.split()
    if any(re.fullmatch(".+".join(map(re.escape, it.split("{}"))), gap.place.text) for it in everyday.PATTERNS):
        return "narrow verbs in patterns" if is_narrow else "other verbs in patterns"
    return "verbs in sentences" if gap.slot.word_class == "V" else "other words in sentences"


def trials(service: Collocant) -> Iterator[tuple[int, str, bool, Evidence, Evidence]]:
    """For each labelled option: its item's number, its kind, whether it is possible, its first evidence, and all."""
    for number, row in enumerate(read_rows(Path(__file__).parent / "options.tsv")):
        if not (model := service.language_models.get(row["lang"])):
            raise SystemExit(f"The language model for {row['lang']} is not ready.")
        if gap := gap_in(row["sentence"], row["lang"], service):
            judge, reference = Judge(model, gap.place), service.library.open(None, row["lang"]).view
            trial = Trial(gap, judge, judge.hiding(gap.partner_place), reference)
            for label in ("wrong", "possible"):
                for form, _, lemma in (it.partition("=") for it in row[label].split("|") if it):
                    option = Option(lemma or form, form)
                    kind = kind_of(option, gap, row["lang"])
                    yield number, kind, label == "possible", trial.first_evidence(option), trial.evidence(option)


def fitted(features: Floats, labels: Floats) -> Floats:
    """A logistic regression's weights. The last is its constant."""
    mean, spread = features.mean(axis=0), features.std(axis=0)
    rows = np.column_stack([(features - mean) / spread, np.ones(len(labels))])

    def loss(weights: Floats) -> float:
        scores = rows @ weights
        return float((np.logaddexp(0, scores) - labels * scores).sum() + _PENALTY * (weights[:-1] ** 2).sum())

    *weights, constant = minimize(loss, np.zeros(rows.shape[1])).x
    return np.array([*(weights / spread), constant - (weights / spread) @ mean])


def held_out_risks(features: Floats, labels: Floats, items: NDArray[np.int64]) -> Floats:
    """Each option's risk, by weights that were fitted without its item."""
    risks = np.zeros(len(labels))
    for fold in range(_FOLDS):
        is_held = items % _FOLDS == fold
        weights = fitted(features[~is_held], labels[~is_held])
        risks[is_held] = expit(features[is_held] @ weights[:-1] + weights[-1])
    return risks


def main() -> None:
    items, kinds, are_possible, *stages = zip(*trials(Collocant()), strict=True)
    labels, found = np.array(are_possible, np.float64), {}
    print(f"{len(set(items))} items have {len(labels)} options, of which {labels.sum():.0f} are possible.")
    for name, evidence in zip(("first", "all"), stages, strict=True):
        features = np.array([list(it.values()) for it in evidence], np.float64)
        found[name] = dict(zip([*evidence[0], "constant"], fitted(features, labels).round(4).tolist(), strict=True))
        risks = held_out_risks(features, labels, np.array(items))
        print(f"Possible options among those kept, on {name} evidence, up to a risk of", *_RISKS)
        for kind in sorted(set(kinds)):
            kept = (labels[(risks <= most) & (np.array(kinds) == kind)] for most in _RISKS)
            print(kind, *(f"{it.sum():.0f} of {len(it)}" for it in kept), sep="\t")
    WEIGHTS_FILE.write_text(json.dumps(found, indent=2) + "\n")


if __name__ == "__main__":
    main()
