"""The cases of `translation`, answered from the starter `europarl-sample`."""

from evaluation.measures.translation import score_corpus
from evaluation.run import Run
from evaluation.scores import Figures


def score(run: Run) -> Figures:
    return score_corpus(run, "europarl-sample") if "en" in run.languages else {}
