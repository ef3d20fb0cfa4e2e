"""`/alternatives` on the rows that it is not fitted on: the share of its offers that a model-written list holds.

"Answered" is the share of the words with any listed alternative that get one.
"""

from evaluation.checking.alternatives import alternative_cases
from evaluation.run import Run
from evaluation.scores import Figures, ratio


def score(run: Run) -> Figures:
    listed, answered = [], []
    for case in (it for lang in run.languages for it in alternative_cases(lang, held_out=True) if it.slip):
        reply = run.service.post("/alternatives", text=case.text, offset=case.slip and case.slip[0], lang=case.lang)
        offered = [it["replacement"].lower() for it in reply["alternatives"]]
        listed += [word in case.accepted for word in offered]
        answered += [not set(offered).isdisjoint(case.accepted)] * bool(case.accepted)
        run.miss(case.text, "unlisted:", [word for word in offered if word not in case.accepted])
    return {"listed": ratio(sum(listed), len(listed)), "answered": ratio(sum(answered), len(answered))}
