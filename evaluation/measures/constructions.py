"""The share of hard constructions that give the right pair, and of traps ("negatives") that give no wrong one."""

from collections import defaultdict

from evaluation.run import Run
from evaluation.scores import Figures, ratio


def score(run: Run) -> Figures:
    verdicts: dict[str, list[bool]] = defaultdict(list)
    for case in run.cases("constructions.tsv"):
        pair = (case["type"], *(lemma.replace("_", " ") for lemma in case["lemmas"].split()))
        is_wanted = case["expect"] == "+"
        is_right = (pair in run.extract(case["sentence"], case["lang"])) == is_wanted
        verdicts[case["lang"] if is_wanted else "negatives"].append(is_right)
        if not is_right:
            run.miss(case["expect"], pair, case["sentence"])
    return {group: ratio(sum(of_group), len(of_group)) for group, of_group in verdicts.items()}
