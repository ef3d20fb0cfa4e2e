"""English into French for 50 V-O seen 3 to 5 times and 50 collocations of other types, and how true `confidence` is.

The cases were drawn at random from the best-ranked collocations of Europarl's first ten sittings, less the parser's
mistakes. Their right answers were listed before any answer was seen, and right ones that the lists lacked were added
after. Any other answer counts as wrong.
"""

from bisect import bisect_right
from collections import Counter, defaultdict

from evaluation.measures.translation import fills_slots
from evaluation.run import Run
from evaluation.scores import Figures, ratio

SITTINGS = 10
BANDS = (0.0, 0.8, 0.9)  # the confidence at which each band starts


def score(run: Run) -> Figures:
    groups: dict[str, Counter[str]] = defaultdict(Counter)
    bands: dict[float, list[tuple[float, bool]]] = defaultdict(list)
    cases = run.cases("translations-hard.tsv")
    query = {"lang": "en", "to": "fr", "corpus": run.first_sittings(SITTINGS)} if cases else {}
    for case in cases:
        reply = run.service.get("/translate", collocation=case["collocation"], type=case["type"], **query)
        groups[case["group"]].update(cases=1)
        if not reply["translations"]:
            run.miss(case["collocation"], "has no answer")
        for rank, found in enumerate(reply["translations"], 1):
            is_right = fills_slots(case["right"], [lemma.replace(" ", "_") for lemma in found["lemmas"]])
            if rank == 1:
                groups[case["group"]].update(answered=1, right=is_right)
            bands[BANDS[bisect_right(BANDS, found["confidence"]) - 1]].append((found["confidence"], is_right))
            if not is_right:
                run.miss(case["collocation"], f"at rank {rank} ->", found["phrase"], found["lemmas"])
    figures: Figures = {}
    for group, count in groups.items():
        figures[f"{group} precision"] = ratio(count["right"], count["answered"])
        figures[f"{group} coverage"] = ratio(count["answered"], count["cases"])
    for start, answers in sorted(bands.items()):
        claimed, right = (ratio(sum(column), len(answers)) for column in zip(*answers, strict=True))
        figures |= {f"from {start} answers": len(answers), f"from {start} claimed": claimed}
        figures[f"from {start} right"] = right
    return figures
