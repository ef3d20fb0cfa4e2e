"""The checker's flags in JFLEG: the share at a word that a corrector changed, and how many offer a corrector's word.

"Any word changed" is what flagging at random would score.
"""

from collections import Counter
from difflib import SequenceMatcher

from evaluation.data import find, read_text
from evaluation.measures.slips import offered_at
from evaluation.run import Run
from evaluation.scores import Figures, ratio


def score(run: Run) -> Figures:
    paths = [*find(run.data, "learner/jfleg-*.src*"), *find(run.data, "learner/jfleg-*.ref?*")]
    counts: Counter[str] = Counter()
    for text, *corrections in zip(*(read_text(path).splitlines() for path in paths), strict=True):
        changes = _changes(text, corrections)
        counts.update(words=len(text.split()), changed_words=len(changes))
        for match in run.check(text, "en") if text.strip() else []:
            place = len(text[: match["start"]].split())
            is_mended = not offered_at(match["start"], [match]).isdisjoint(changes.get(place, ()))
            counts.update(flags=1, changed=place in changes, mended=is_mended)
            if place not in changes:
                run.miss("no corrector changed", match["word"], "in", text)
    return {
        "flags": counts["flags"],
        "changed too": ratio(counts["changed"], counts["flags"]),
        "mended alike": counts["mended"],
        "any word changed": ratio(counts["changed_words"], counts["words"]),
    }


def _changes(text: str, corrections: list[str]) -> dict[int, set[str]]:
    """For the place of each word that a corrector changed, the words that the correctors wrote there."""
    changes: dict[int, set[str]] = {}
    for corrected in (correction.lower().split() for correction in corrections):
        for tag, start, end, new_start, new_end in SequenceMatcher(None, text.lower().split(), corrected).get_opcodes():
            for place in range(start, end) if tag != "equal" else ():
                changes.setdefault(place, set()).update(corrected[new_start:new_end])
    return changes
