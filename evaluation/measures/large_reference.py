"""The English checker's measures again, with 11M words of Europarl as its only reference."""

from dataclasses import replace

from evaluation.measures import alarms, learners, more_slips
from evaluation.run import Run
from evaluation.scores import Figures


def score(run: Run) -> Figures:
    run = replace(run, languages=["en"], corpus=run.english_europarl())
    return more_slips.score(run) | alarms.score(run) | learners.score(run)
