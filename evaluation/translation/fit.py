"""Fits the weights of translation's `confidence` to labels.tsv, and says how well they do on labels left out.

`python -m evaluation.translation.fit` prints the weights for translation/steps/confidence.py.
"""

from itertools import pairwise

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from collocant.ranking.columns import Ints
from collocant.ranking.measures import Floats
from collocant.service import Collocant
from collocant.translation.steps.confidence import Features, features_of
from evaluation.services import LocalService
from evaluation.translation.labels import CORPUS, consider, read_labels, search_in

FOLDS = 10
PENALTY = 0.5  # on the squared weights, which is a standard normal prior
BANDS = (0, 0.3, 0.5, 0.65, 0.8, 0.9, 1)


def labelled_features(collocant: Collocant) -> tuple[Floats, Floats, Ints]:
    """The features, label and fold of each labelled rendering that the translator still thinks of.

    The renderings of one collocation share a fold, so that none is judged by weights that were fitted to its rivals.
    """
    rows, labels, folds = [], [], []
    for number, (question, verdicts) in enumerate(read_labels().items()):
        evidence, hypotheses = consider(search_in(collocant, CORPUS, question.lang, question.to), question)
        for hypothesis in hypotheses:
            if evidence and hypothesis.phrase["phrase"] in verdicts:
                rows.append(features_of(evidence, hypothesis.matches))
                labels.append(verdicts[hypothesis.phrase["phrase"]])
                folds.append(number % FOLDS)
    return np.array(rows, float), np.array(labels, float), np.array(folds)


def fit(features: Floats, labels: Floats) -> tuple[Floats, float]:
    """The weights and the intercept of a logistic regression."""

    def loss_and_gradient(guess: Floats) -> tuple[float, Floats]:
        weights, log_odds = guess[:-1], features @ guess[:-1] + guess[-1]
        errors = expit(log_odds) - labels
        loss = (np.logaddexp(0, log_odds) - labels * log_odds).sum() + PENALTY * weights @ weights
        return loss, np.append(errors @ features + 2 * PENALTY * weights, errors.sum())

    best = minimize(loss_and_gradient, np.zeros(features.shape[1] + 1), jac=True).x
    return best[:-1], best[-1]


def cross_validated(features: Floats, labels: Floats, folds: Ints) -> Floats:
    """Each rendering's probability under weights that were fitted to the other folds."""
    chances = np.empty(len(labels))
    for fold in range(FOLDS):
        weights, intercept = fit(features[folds != fold], labels[folds != fold])
        chances[folds == fold] = expit(features[folds == fold] @ weights + intercept)
    return chances


def log_loss(chances: Floats, labels: Floats) -> float:
    return float(-np.log(np.where(labels, chances, 1 - chances)).mean())


def main() -> None:
    service = LocalService()
    service.prepare_starters()
    features, labels, folds = labelled_features(service.collocant)
    weights, intercept = fit(features, labels)
    chances = cross_validated(features, labels, folds)
    loss = log_loss(chances, labels)
    print(f"{len(labels)} of {sum(map(len, read_labels().values()))} labelled renderings; {labels.mean():.2f} right")
    print(f"Cross-validated log loss {loss:.4f}. Each weight is followed by what leaving its feature out adds to that.")
    for column, name in enumerate(Features._fields):
        without = log_loss(cross_validated(np.delete(features, column, axis=1), labels, folds), labels)
        print(f"    {name}={weights[column]:.2f},".ljust(36), f"{without - loss:+.4f}")
    print(f"_INTERCEPT = {intercept:.2f}")
    for low, high in pairwise(BANDS):
        if (band := (low <= chances) & (chances < high)).any():
            claimed, right = chances[band].mean(), labels[band].mean()
            print(f"From {low}: {band.sum():3} renderings, claimed {claimed:.2f}, right {right:.2f}")


if __name__ == "__main__":
    main()
