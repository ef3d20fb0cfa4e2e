"""The share of the nouns in collocates.tsv that give three multiple-choice items with four options.

"Of all" counts a noun that the starters lack as a miss; "of stored" leaves out the nouns that are in no stored pair.
"""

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
        counted = run.service.get("/collocates", word=word, lang=lang, measure="frequency", source="corpus", limit=1)
        for group in (lang, "together"):
            counts[group].update(all=1, stored=int(bool(counted["collocations"])), served=int(is_served))
        if not is_served:
            run.miss(word, reply.get("shortfall"))
    return {
        f"{group} of {whole}": ratio(count["served"], count[whole])
        for group, count in counts.items()
        for whole in ("all", "stored")
    }
