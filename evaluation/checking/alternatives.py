"""Fits the step that tells whether another word would say the same, on the model-written `cases/alternatives.tsv`."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from collocant.checking.scorer import Scorer, Weights
from evaluation.checking.cases import Case
from evaluation.checking.examples import Gatherer
from evaluation.checking.features import ALTERNATIVE
from evaluation.checking.fitting import Choice, fit
from evaluation.data import read_rows

_HELD_OUT = 5  # every fifth row
_GATE = 0.4  # The lists lack some good words, so the chances are too low.


def alternative_cases(lang: str, *, held_out: bool = False) -> Iterator[Case]:
    """The `slip` of these is only the word that is asked about."""
    for number, row in enumerate(read_rows(Path(__file__).with_name("cases") / "alternatives.tsv")):
        if row["lang"] == lang and (number % _HELD_OUT == 0) == held_out:
            marked, accepted = row["sentence"], tuple(it.replace("_", " ") for it in row["accepted"].strip("-").split())
            span = marked.index("["), marked.index("]") - 1
            yield Case(lang, "written", number, marked.replace("[", "").replace("]", ""), span, accepted)


def fit_alternatives(languages: Sequence[tuple[Gatherer, Weights]]) -> Scorer:
    choices = [
        Choice([candidate.features], [candidate.replacement.lower() in case.accepted], 1)
        for gatherer, weights in languages
        for case in alternative_cases(gatherer.lang)
        for candidate in gatherer.alternatives(case, weights)
    ]
    return fit(choices, ALTERNATIVE, penalty=2)._replace(gate=_GATE)
