"""Shows what the limits for marking and patterns do on the labelled answers. It needs the starters and the models.

Run `python -m evaluation.exercises.thresholds` after a change to `collocant/exercises/thresholds.py` or to a model.
"""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from collocant import Collocant
from collocant.exercises.thresholds import PATTERN_SCORE
from evaluation.data import read_rows

_FOLDER = Path(__file__).parent


def verdicts(service: Collocant) -> Counter[tuple[str, str]]:
    """How many answers of each label get each verdict."""
    found = Counter[tuple[str, str]]()
    for row in read_rows(_FOLDER / "answers.tsv"):
        before, answer, after = re.split(r"[][]", row["sentence"])
        for label in ("right", "wrong"):
            for word in filter(None, row[label].split("|")):
                marked = service.teacher.mark(before=before, answer=answer, after=after, given=word, lang=row["lang"])
                found[f"labelled {label}", f"marked {marked['verdict']}"] += 1
    return found


def pattern_verbs(service: Collocant) -> Iterator[tuple[str, str]]:
    """Each labelled verb that look-up lists with its noun, and whether its score lets it into a pattern."""
    for row in read_rows(_FOLDER / "patterns.tsv"):
        for it in service.lookup.scored_pairs(row["noun"], row["lang"], ["V-O"], "noun"):
            for label in ("right", "wrong"):
                if it.pair.first in row[label].split("|"):
                    yield f"verb labelled {label}", "put in patterns" if it.score >= PATTERN_SCORE else "left out"


def main() -> None:
    service = Collocant()
    for names, count in sorted((verdicts(service) + Counter(pattern_verbs(service))).items()):
        print(*names, count, sep="\t")
    items = read_rows(_FOLDER / "read-through.tsv")
    faulty = sum(bool(it["possible"]) or it["answer"] == "wrong" for it in items)
    print(f"{faulty} of {len(items)} items read have a second right option, or none.")


if __name__ == "__main__":
    main()
