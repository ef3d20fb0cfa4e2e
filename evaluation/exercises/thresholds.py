"""Shows what the limits for marking do on the labelled answers. It needs the starters and the models.

Run `python -m evaluation.exercises.thresholds` after a change to `collocant/exercises/thresholds.py` or to a model.
"""

import re
from collections import Counter
from pathlib import Path

from collocant import Collocant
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


def main() -> None:
    for names, count in sorted(verdicts(Collocant()).items()):
        print(*names, count, sep="\t")
    items = read_rows(_FOLDER / "read-through.tsv")
    faulty = sum(bool(it["possible"]) or it["answer"] == "wrong" for it in items)
    print(f"{faulty} of {len(items)} items read have a second right option, or none.")


if __name__ == "__main__":
    main()
