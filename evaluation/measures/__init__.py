"""One module for each measure. Its `score(run)` gives named figures, and its docstring says what they mean."""

from importlib import import_module
from typing import NamedTuple

from evaluation.run import Run
from evaluation.scores import Figures


class Needs(NamedTuple):
    data: bool = False  # the folder of public data
    starters: bool = False


# In the order in which they run. Those that store a corpus come last, since it would join the others' reference.
MEASURES = {
    "constructions": Needs(),
    "pairs": Needs(data=True),
    "one-arc": Needs(data=True),
    "expressions": Needs(data=True),
    "alignment": Needs(data=True),
    "gale-church": Needs(data=True),
    "collocates": Needs(starters=True),
    "slips": Needs(starters=True),
    "more-slips": Needs(starters=True),
    "held-out-slips": Needs(starters=True),
    "alternatives": Needs(starters=True),
    "alarms": Needs(data=True, starters=True),
    "learners": Needs(data=True, starters=True),
    "exercises": Needs(starters=True),
    "renderings": Needs(starters=True),
    "sample-translation": Needs(starters=True),
    "translation": Needs(data=True),
    "hard-translation": Needs(data=True),
    "ranking": Needs(data=True),
    "terms": Needs(data=True),
    "large-reference": Needs(data=True),
}


def score(name: str, run: Run) -> Figures:
    figures: Figures = import_module(f"{__name__}.{name.replace('-', '_')}").score(run)
    return figures
