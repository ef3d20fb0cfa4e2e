"""The share of a noun's first ten verbs, and of its first ten adjectives, that a generous list holds.

"Of ten" counts an empty place as a miss; "of shown" does not.
"""

import re
from collections import Counter, defaultdict

from evaluation.run import Run
from evaluation.scores import Figures, as_one_word, ratio

PLACES = 10
REFLEXIVE_PRONOUN = re.compile(r"^(se |s'|sich )| sich$")


def score(run: Run) -> Figures:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for case in run.cases("collocates.tsv"):
        lang, listed = case["lang"], case["collocates"].lower().split("|")
        reply = run.service.get("/collocates", word=case["word"], lang=lang, type=case["type"], limit=PLACES)
        words = [as_one_word(REFLEXIVE_PRONOUN.sub("", it["collocate"].lower()), lang) for it in reply["collocations"]]
        unlisted = [word for word in words if word not in listed]
        counts[lang].update(ten=PLACES, shown=len(words), listed=len(words) - len(unlisted))
        run.miss(case["word"], case["type"], len(words), "shown; unlisted:", unlisted)
    return {
        f"{lang} of {whole}": ratio(count["listed"], count[whole])
        for lang, count in counts.items()
        for whole in ("ten", "shown")
    }
