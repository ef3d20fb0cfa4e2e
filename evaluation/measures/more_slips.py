"""Three more sets of slips, counted by kind, and 200 right sentences that were written to look wrong.

The checker is fitted on none of them. slips-broad.tsv has more everyday phrases and near-synonyms than the others.
"""

from collections import defaultdict

from evaluation.data import CASES, read_lines
from evaluation.measures.slips import is_flagged, unbracketed
from evaluation.run import Run
from evaluation.scores import Figures, ratio

SETS = ("development", "unseen", "broad")


def score(run: Run) -> Figures:
    mended: dict[str, list[bool]] = defaultdict(list)
    for name in SETS:
        for case in run.cases(f"slips-{name}.tsv"):
            verdict = _is_mended(run, case)
            mended[f"{case['lang']} {name}"].append(verdict)
            if name != "development":
                mended[f"{case['lang']} unseen and broad, {case['kind'].removesuffix(' verb')}"].append(verdict)
    figures = {f"{group} mended": ratio(sum(verdicts), len(verdicts)) for group, verdicts in sorted(mended.items())}
    if "en" in run.languages:
        flagged = [is_flagged(run, sentence, "en") for sentence in read_lines(CASES / "unusual.txt")]
        figures["unusual flagged"] = ratio(sum(flagged), len(flagged))
    return figures


def _is_mended(run: Run, case: dict[str, str]) -> bool:
    """The match must start at the slip, and one of its first three suggestions with an accepted word."""
    matches = run.check(unbracketed(case["sentence"]), case["lang"])
    suggestions = [
        it for match in matches if match["start"] == case["sentence"].index("[") for it in match["suggestions"]
    ]
    offered = {word for it in suggestions[:3] for word in it["replacement"].lower().split()[:1]}
    if not (is_mended := not offered.isdisjoint(case["accepted"].split())):
        run.miss(case["sentence"], offered)
    return is_mended
