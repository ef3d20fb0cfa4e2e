"""Other words for one that need not be wrong."""

from collocant.checking.candidates import Candidate
from collocant.checking.judging import Judge, rank
from collocant.checking.results import Suggestion
from collocant.checking.scorer import scorers
from collocant.substitution.slots import Slot

_MOST_TRIED = 16
_FAR_LESS_LIKELY, _PARTNER_LESS_LIKELY = 5, 3  # in nats


def alternatives_for(slots: list[Slot], judge: Judge, limit: int) -> list[Suggestion]:
    """From the first of a word's slots that has any. Those come first that a writer of this word most likely meant."""
    for slot in slots:
        [place] = judge.places([slot])
        candidates = [it for it in judge.candidates(slot, place) if it.change == "replace"]
        ranked = [
            it for _, it in rank(scorers()["masked candidate" if judge.model else "counted candidate"], candidates)
        ]
        if judge.model:
            tried = ranked[: min(2 * limit, _MOST_TRIED)]
            judge.model.try_out(slot, tried)
            ranked = [it for _, it in rank(scorers()["corrected sentence"], _fitting(tried))]
        if ranked:
            return [judge.rewriter.suggestion(slot, it) for it in ranked[:limit]]
    return []


def _fitting(tried: list[Candidate]) -> list[Candidate]:
    """Those that the model finds nearly as likely as the best word there, and that still call for the partner."""
    best = max([0, *(it.features["whole gain"] for it in tried)])
    return [
        it
        for it in tried
        if it.features["whole gain"] >= best - _FAR_LESS_LIKELY and it.features["partner gain"] >= -_PARTNER_LESS_LIKELY
    ]
