"""Slips made by swapping a word of a real sentence, which show the scorer slips in long and varied sentences."""

import random
from collections.abc import Iterator, Sequence
from math import exp

from collocant.checking.judging import Judge
from collocant.checking.results import edited
from collocant.substitution.slots import Slot
from evaluation.checking.cases import Case

_LEAST_FREQUENCY = 3  # of the true pair, so that it is a collocation and no free choice
_FAR_RARER = 10


def swapped_cases(judge: Judge, parsed: Sequence[tuple[Case, list[Slot]]], count: int) -> Iterator[Case]:
    """The new word is of the old one's class or shares its translations, and hardly occurs with the partner."""
    chooser = random.Random(0)
    places = [(case, slot) for case, slots in parsed for slot in slots if len(case.text.split()) > 8]
    chooser.shuffle(places)
    for case, slot in places:
        [place] = judge.corpus.of_places([slot])
        frequency = judge.corpus.frequency(slot)
        if frequency < _LEAST_FREQUENCY or place["written lift"] < 1 or not place["plain"]:
            continue
        if slot.word_class == "P" and (place["written share"] < -1 or chooser.random() < 0.5):
            continue
        candidates = [it for it in judge.corpus.proposals(slot) if it.change == "replace"]
        judge.corpus.describe(slot, place, candidates)
        alike = [
            it
            for it in candidates
            if (it.features["classmate"] or it.features["shared translations"])
            and it.hit.frequency * _FAR_RARER <= frequency
            and judge.rewriter.write(slot, it)
            and len(it.edits) == 1
            and (it.edits[0]["start"], it.edits[0]["end"] - it.edits[0]["text"].endswith(" ")) == slot.span
        ]
        if alike:
            # Writers fall back on common words.
            [wrong] = chooser.choices(alike, [exp(it.features["frequency"]) for it in alike])
            start, end = slot.span
            slip = start, start + len(wrong.edits[0]["text"].rstrip())
            yield Case(
                case.lang, "swapped", case.group, edited(case.text, wrong.edits), slip, (case.text[start:end].lower(),)
            )
            if not (count := count - 1):
                return
