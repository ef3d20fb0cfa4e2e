"""Fits `lookup/weights.json` to the candidates that `candidates.py` wrote: python -m evaluation.lookup.fit

The lists in `tuning.tsv` are model-written, and the verdicts in `labels.tsv` model-labelled.

The weights say what is typical, and are fitted to the tuning lists of verbs and adjectives; pairs with a
preposition are too unlike those, so theirs are fitted to `labels.tsv`. Every other relation adapts the weights to its
own labels, if it has enough. Its offset puts the least score that is shown where it best parts the accepted rows
from the rejected ones.
"""

import json
from collections import defaultdict
from importlib.resources import files
from math import log

import numpy as np

from collocant.lookup.blending import LEAST_SCORE, Features
from collocant.words.classes import RELATIONS
from collocant.words.prediction.frames import templates_of
from evaluation.data import read_rows
from evaluation.lookup.candidates import HERE, SKETCHED, tuning_lists

LISTED = ("V-O last", "A-N last")
# A rejected row that is shown costs as much as so many accepted ones that are left out. Prepositions are few, and
# a missing one is a greater loss. At the English cost, the multilingual model would leave most columns empty.
REJECTION_COSTS = {"words": 6, "three words": 3.5, "preposition": 3.3}
MOST_MULTILINGUAL_COST = 3
FULL_LISTS = 0.9  # the share of the tuning lists that must keep ten rows
LEAST_REJECTED = 10  # a relation with so many rejected rows gets weights of its own
RELATION_RIDGE = 10.0  # how strongly they are drawn to the weights of its kind
PRIOR_ROWS = 3  # how strongly a relation with few labels is drawn to the cut of all relations together


def kind_of(relation: str) -> str:
    parts = relation.split()[0].split("-")
    return "three words" if len(parts) == 3 else "preposition" if "P" in parts else "words"


def logistic_regression(rows: list[dict], label: str = "listed", usual: np.ndarray | None = None) -> np.ndarray:
    """Newton's method with a ridge penalty, which draws the weights to `usual` or to 0. The intercept is left out."""
    features, truth = np.array([[1, *it["features"]] for it in rows]), np.array([it[label] for it in rows])
    centre, penalty = (np.zeros(features.shape[1]), 2.0) if usual is None else (np.array([0, *usual]), RELATION_RIDGE)
    weights, ridge = np.zeros(features.shape[1]), np.diag([1e-3] + [penalty] * len(Features._fields))
    for _ in range(20):
        chance = 1 / (1 + np.exp(-features @ weights))
        curvature = (features.T * chance * (1 - chance)) @ features + ridge
        weights -= np.linalg.solve(curvature, features.T @ (chance - truth) + ridge @ (weights - centre))
    rarity = 1 + Features._fields.index("rarity")
    weights[rarity] = min(weights[rarity], 0)  # few labelled words are rare, and a reward would let slips in
    return weights[1:]


def best_cut(rows: list[dict], weights: np.ndarray, usual: float | None = None) -> float:
    scores = np.array([weights @ it["features"] for it in rows])
    cost = REJECTION_COSTS[kind_of(rows[0]["relation"])]
    cost = cost if rows[0]["lang"] == "en" else min(cost, MOST_MULTILINGUAL_COST)
    gains = np.array([1 if it["accepted"] else -cost for it in rows])

    def gain(cut: float) -> float:
        shown = 1 / (1 + np.exp(4 * (cut - scores)))  # a soft step, so that no single row decides
        return gains @ shown - (0 if usual is None else PRIOR_ROWS * (cut - usual) ** 2 / 4)

    return float(max(np.arange(-16, 12, 0.1), key=gain))


def read_candidates(langs: list[str]) -> list[dict]:
    rows = []
    labels = {(it["lang"], it["word"], it["relation"], it["collocate"]): it for it in read_rows(HERE / "labels.tsv")}
    for lang in langs:
        lists = {(it["word"], f"{it['type']} last"): it["collocates"].lower().split("|") for it in tuning_lists(lang)}
        for row in read_rows(HERE / f"candidates-{lang}.tsv"):
            row |= {"lang": lang, "features": np.array([float(row[name]) for name in Features._fields])}
            if listed := lists.get((row["word"], row["relation"])):
                row["listed"] = row["collocate"].lower() in listed
            if label := labels.get((lang, row["word"], row["relation"], row["collocate"])):
                row["accepted"] = label["verdict"] == "accept"
            rows.append(row)
    return rows


def first_tens(rows: list[dict], weights: np.ndarray) -> list[list[dict]]:
    lists = defaultdict(list)
    for row in sorted(rows, key=lambda it: -weights @ it["features"]):
        lists[row["lang"], row["word"]].append(row)
    return [it[:10] for it in lists.values()]


def fit(langs: list[str]) -> dict[str, dict[str, float]]:
    rows = read_candidates(langs)
    listed, labelled = ([it for it in rows if name in it] for name in ("listed", "accepted"))
    pooled, fitted = logistic_regression(listed), {}
    all_labelled = [it for it in read_candidates(list(SKETCHED)) if "accepted" in it]
    for name in map(" ".join, RELATIONS):
        if name in LISTED:
            weights = logistic_regression(own := [it for it in listed if it["relation"] == name])
            tens = first_tens(own, weights)
            cut = np.quantile([weights @ it[-1]["features"] for it in tens], 1 - FULL_LISTS)
            for lang in langs:
                share = np.mean([sum(row["listed"] for row in it) / 10 for it in tens if it[0]["lang"] == lang])
                print(f"{lang} {name}: {share:.3f} of the first ten are listed")
        else:
            alike = [it for it in all_labelled if kind_of(it["relation"]) == kind_of(name)]
            weights = pooled if kind_of(name) == "words" else logistic_regression(alike, "accepted")
            own = [it for it in labelled if it["relation"] == name]
            if sum(not it["accepted"] for it in own) >= LEAST_REJECTED:
                weights = logistic_regression(own, "accepted", weights)
            usual = best_cut([it for it in alike if it["lang"] in langs], weights)
            cut = best_cut(own, weights, usual) if own else usual
        values = log(LEAST_SCORE / (1 - LEAST_SCORE)) - cut, *weights
        fitted[name] = {key: round(float(it), 2) for key, it in zip(("offset", *Features._fields), values, strict=True)}
    return fitted


def main() -> None:
    by_model = defaultdict(list)
    for lang in SKETCHED:
        by_model[templates_of(lang).MODEL].append(lang)
    blocks = (
        f'  "{model}": {{\n'
        + ",\n".join(f'    "{name}": {json.dumps(it)}' for name, it in fit(langs).items())
        + "\n  }"
        for model, langs in by_model.items()
    )
    (files("collocant.lookup") / "weights.json").write_text("{\n" + ",\n".join(blocks) + "\n}\n")


if __name__ == "__main__":
    main()
