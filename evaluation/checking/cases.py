"""The sentences that the checker is fitted on, each with the slip that it holds, if any.

A line of `cases/xx.txt` is a right sentence, or has one pair of brackets with right words, a slash, and wrong ones:
"She [took had/made] a bath." stands for two right sentences and a slip. An underscore is a space. All are
model-written. Every fifth line is held out of the fit.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from collocant.checking.results import edited
from collocant.substitution.candidates import Candidate
from collocant.substitution.slots import Slot
from evaluation.data import read_lines

_HELD_OUT = 5
_BRACKETS = re.compile(r"(.*)\[(.*)/(.*)\](.*)")

Source = Literal["written", "edited", "swapped"]


class Case(NamedTuple):
    lang: str
    source: Source
    group: int  # the variants of one sentence share it, and stay together when cases are split
    text: str
    slip: tuple[int, int] | None = None  # its span
    accepted: tuple[str, ...] = ()  # what may stand there
    variant: int = 0  # its number among the right variants of its line, or among the wrong ones

    @property
    def corrections(self) -> set[str]:
        start, end = self.slip or (0, 0)
        return {self.text[:start] + word + self.text[end:] for word in self.accepted}

    def is_slip(self, slot: Slot) -> bool:
        return bool(self.slip and self.slip[0] <= slot.span[0] < self.slip[1])

    def is_mended_by(self, slot: Slot, candidate: Candidate) -> bool:
        if not (self.slip and self.is_slip(slot)):
            return False
        if candidate.change == "replace" and slot.word_class != "P" and " " not in self.text[slice(*self.slip)]:
            words = {it.lower() for it in (candidate.replacement, candidate.replacement.partition(" …")[0])}
            if not words.isdisjoint(self.accepted):
                return True
        return bool(candidate.edits) and edited(self.text, candidate.edits) in self.corrections


def written_cases(lang: str, *, held_out: bool = False) -> Iterator[Case]:
    for number, line in enumerate(read_lines(Path(__file__).with_name("cases") / f"{lang}.txt")):
        if (number % _HELD_OUT == 0) != held_out:
            continue
        if not (parts := _BRACKETS.fullmatch(line)):
            yield Case(lang, "written", number, line)
            continue
        before, after = parts[1], parts[4]
        right, wrong = (tuple(word.replace("_", " ") for word in words.split()) for words in (parts[2], parts[3]))
        for variant, word in enumerate(right):
            yield Case(lang, "written", number, before + word + after, variant=variant)
        for variant, word in enumerate(wrong):
            slip = len(before), len(before) + len(word)
            yield Case(lang, "written", number, before + word + after, slip, right, variant)
