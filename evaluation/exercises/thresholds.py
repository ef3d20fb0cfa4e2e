"""Shows what the thresholds of exercises do on the labelled options and answers. It needs the starters and the models.

Run `python -m evaluation.exercises.thresholds` after a change to `collocant/exercises/thresholds.py` or to a model.
"""

import math
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from collocant import Collocant
from collocant.exercises.distractors import Trial
from collocant.exercises.judge import Judge
from collocant.exercises.thresholds import DISTRACTOR_LIMITS, DistractorLimits
from collocant.language_model.model import Place
from collocant.language_model.registry import LanguageModels
from evaluation.data import read_rows

_FOLDER = Path(__file__).parent
_NO_LIMITS = DistractorLimits(0, 0, 0, -math.inf)


def place_in(marked: str, brackets: str) -> Place:
    parts = re.split(f"[{re.escape(brackets)}]", marked)
    return Place.between(*(re.sub(r"[][{}]", "", part) for part in parts))


def labelled(row: dict[str, str], *labels: str) -> Iterator[tuple[str, str]]:
    return ((label, word) for label in labels for word in row[label].split("|") if word)


def kept_options(models: LanguageModels) -> Counter[tuple[str, str]]:
    """How many options of each label pass no limit, each limit alone, and all of them."""
    kept = Counter[tuple[str, str]]()
    for row in read_rows(_FOLDER / "options.tsv"):
        if not (model := models.get(row["lang"])):
            raise SystemExit(f"The language model for {row['lang']} is not ready.")
        judge, limits = Judge(model, place_in(row["sentence"], "[]")), DISTRACTOR_LIMITS[row["class"]]
        alone = {name: _NO_LIMITS._replace(**{name: limit}) for name, limit in limits._asdict().items()}
        for name, tried in ({"no limit": _NO_LIMITS} | alone | {"all limits": limits}).items():
            trial = Trial(judge, place_in(row["sentence"], "{}"), tried)
            for label, word in labelled(row, "wrong", "possible"):
                kept[name, label] += trial.is_unlikely(word) and trial.repels_partner(word)
    return kept


def verdicts(service: Collocant) -> Counter[tuple[str, str]]:
    """How many answers of each label get each verdict."""
    found = Counter[tuple[str, str]]()
    for row in read_rows(_FOLDER / "answers.tsv"):
        before, answer, after = re.split(r"[][]", row["sentence"])
        for label, word in labelled(row, "right", "wrong"):
            marked = service.teacher.mark(before=before, answer=answer, after=after, given=word, lang=row["lang"])
            found[f"labelled {label}", f"marked {marked['verdict']}"] += 1
    return found


def main() -> None:
    service = Collocant()
    for names, count in [*kept_options(LanguageModels(service.settings)).items(), *sorted(verdicts(service).items())]:
        print(*names, count, sep="\t")
    items = read_rows(_FOLDER / "read-through.tsv")
    print(f"{sum(bool(it['possible']) for it in items)} of {len(items)} items read have a second possible option.")


if __name__ == "__main__":
    main()
