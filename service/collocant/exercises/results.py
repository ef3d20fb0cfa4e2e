"""The teacher's replies."""

from typing import Annotated, Literal, NotRequired, TypedDict

from collocant.declarations.annotations import About
from collocant.exercises.requests import Level
from collocant.results import Building, Signature, Source

Verdict = Literal["right", "unsure", "wrong"]


class Exercise(TypedDict):
    before: Annotated[str, About("The sentence up to the gap.", "We have ")]
    answer: Annotated[str, About("What the sentence has in the gap.", "made")]
    after: Annotated[str, About("The rest of the sentence.", " a decision.")]
    accepted: Annotated[list[str], About("The answer, then for gap-fill the likeliest other words that are right.")]
    hint: Annotated[str, About("The first letter, and a mark for each other one.", "m___")]
    choices: NotRequired[Annotated[list[str], About("For `choice`: the answer and wrong words, shuffled.")]]
    phrase: Annotated[str, About("The collocation practised.", "make a decision")]
    lemmas: list[str]
    type: str
    frequency: Annotated[int, About("In the reference.")]
    level: Level
    attested: Annotated[bool, About("False if the sentence is a pattern that the language model filled.")]
    shortened: Annotated[bool, About("Whether the sentence is one clause of the source's.")]
    source: Source


class ExerciseSet(TypedDict):
    exercises: Annotated[list[Exercise], About("Easiest first. Fewer than `limit` if the evidence allows no more.")]
    shortfall: NotRequired[
        Annotated[str, About("If there are fewer than `limit`, or no language model judged them: why, and what to do.")]
    ]
    did_you_mean: Annotated[list[str], About("Near spellings of a `word` that gave nothing.")]
    lang: str
    building: Building
    signature: Signature


class Marking(TypedDict):
    verdict: Annotated[Verdict, About("`unsure` if the word is unusual there, or no language model is ready to judge.")]
    lang: str
    building: Building
