"""The share of the nouns in collocates.tsv that give three multiple-choice items with four options."""

from collections import Counter, defaultdict

from evaluation.run import Run
from evaluation.scores import Figures, ratio

ITEMS = 3
OPTIONS = 4


def score(run: Run) -> Figures:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for lang, word in dict.fromkeys((case["lang"], case["word"]) for case in run.cases("collocates.tsv")):
        reply = run.service.post("/exercises", word=word, lang=lang, kind="choice", choices=OPTIONS, limit=ITEMS)
        is_served = sum(len(set(it["choices"])) == OPTIONS for it in reply["exercises"]) == ITEMS
        for group in (lang, "together"):
            counts[group].update(all=1, served=int(is_served))
        if not is_served:
            run.miss(word, reply.get("shortfall"))
    return {group: ratio(count["served"], count["all"]) for group, count in counts.items()}
