"""Slips mended within three suggestions, right sentences flagged, and alarms per 1,000 words of treebank text.

A slip stands in brackets. The alarms need public data, and are left out without it.
"""

import re
from collections import defaultdict
from typing import Any

from evaluation.run import Run
from evaluation.scores import Figures, plain, ratio


def score(run: Run) -> Figures:
    mended: dict[str, list[bool]] = defaultdict(list)
    for case in run.cases("slips.tsv"):
        offered = offered_at(case["sentence"].index("["), run.check(unbracketed(case["sentence"]), case["lang"]))
        mended[case["lang"]].append(not offered.isdisjoint(case["accepted"].lower().split()))
        if not mended[case["lang"]][-1]:
            run.miss(case["sentence"], offered)
    figures = {f"{lang} mended": ratio(sum(verdicts), len(verdicts)) for lang, verdicts in mended.items()}
    flagged = [is_flagged(run, case["sentence"], case["lang"]) for case in run.cases("right.tsv")]
    figures["right flagged"] = ratio(sum(flagged), len(flagged))
    for lang in run.languages if run.data_folder else ():
        figures[f"{lang} alarms"] = alarm_rate(run, [text for text, _ in run.treebank_sentences(lang)], lang)
    return figures


def unbracketed(sentence: str) -> str:
    return re.sub(r"[][]", "", sentence)


def offered_at(start: int, matches: list[dict[str, Any]]) -> set[str]:
    """The first word of the first three suggestions of each match that covers this place."""
    covering = (match for match in matches if match["start"] <= start < match["end"])
    suggestions = (suggestion for match in covering for suggestion in match["suggestions"][:3])
    return {word for suggestion in suggestions for word in plain(suggestion["replacement"]).split()[:1]}


def is_flagged(run: Run, right_sentence: str, lang: str) -> bool:
    matches = run.check(right_sentence, lang)
    for match in matches:
        run.miss("false alarm", match["word"], "in", right_sentence)
    return bool(matches)


def alarm_rate(run: Run, edited_sentences: list[str], lang: str) -> float:
    """Matches per 1,000 words."""
    text = "\n\n".join(edited_sentences)
    alarms = run.check(text, lang)
    for alarm in alarms:
        run.miss("false alarm", alarm["message"])
    return ratio(1000 * len(alarms), len(text.split()))
