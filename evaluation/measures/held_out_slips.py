"""The lines of the checker's own cases that it is not fitted on: each one's first slip and right sentence."""

from collocant.checking.results import edited
from evaluation.checking.cases import Case, written_cases
from evaluation.measures.slips import is_flagged
from evaluation.run import Run
from evaluation.scores import Figures, ratio


def score(run: Run) -> Figures:
    figures = {}
    for lang in run.languages:
        firsts = {(it.group, bool(it.slip)): it for it in reversed(list(written_cases(lang, held_out=True)))}
        mended = [_is_mended(run, case) for case in firsts.values() if case.slip]
        flagged = [is_flagged(run, case.text, lang) for case in firsts.values() if not case.slip]
        figures[f"{lang} mended"] = ratio(sum(mended), len(mended))
        figures[f"{lang} right flagged"] = ratio(sum(flagged), len(flagged))
    return figures


def _is_mended(run: Run, case: Case) -> bool:
    """A suggestion must give one of the line's right sentences, whole."""
    suggestions = (it for match in run.check(case.text, case.lang) for it in match["suggestions"])
    offered = {edited(case.text, it["edits"]) for it in suggestions}
    if not (is_mended := not offered.isdisjoint(case.corrections)):
        run.miss(case.text, offered)
    return is_mended
