"""The first translation's whole wording, in five directions, from the starter `europarl-sample`.

The first cases and those for development were in view during tuning. The unseen ones were scored last. Half of their
phrases had come up in labelling, though none is fitted to, and three faults that they showed have since been mended.
"""

import re

from evaluation.run import Run
from evaluation.scores import Figures, plain, ratio

LAST_PREPOSITION = re.compile(r" (à|de|sur|pour|contre|avec|a|en|con|por|to|of|on|for|with|against|auf|an|mit|für|zu)$")
FILES = {"": "renderings.tsv", "development ": "renderings-development.tsv", "unseen ": "renderings-unseen.tsv"}


def score(run: Run) -> Figures:
    return {prefix + name: it for prefix, file in FILES.items() for name, it in _score(run, run.cases(file)).items()}


def _score(run: Run, cases: list[dict[str, str]]) -> Figures:
    answered = right = 0
    for case in cases:
        query = {"collocation": case["source"], "lang": case["lang"], "to": case["to"], "corpus": "europarl-sample"}
        first = [it["phrase"] for it in run.service.get("/translate", **query)["translations"][:1]]
        is_right = bool(first) and accepts(case["accepted"], first[0])
        answered, right = answered + len(first), right + is_right
        if not is_right:
            run.miss(case["source"], "->", first)
    return {"precision": ratio(right, answered), "coverage": ratio(answered, len(cases))}


def accepts(accepted: str, phrase: str) -> bool:
    """`accepted` has "|" between its wordings. An answer may leave out a wording's last preposition."""
    wordings = set(map(plain, accepted.split("|")))
    return plain(phrase) in wordings | {LAST_PREPOSITION.sub("", wording) for wording in wordings}
