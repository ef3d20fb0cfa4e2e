"""The shapes of the checker's answers."""

from collections.abc import Iterable
from typing import TypedDict

from collocant.results import Edit, Suggestion


class Match(TypedDict):
    start: int
    end: int
    word: str
    type: str
    phrase: str
    frequency: int
    message: str
    sentence: tuple[int, int]
    suggestions: list[Suggestion]


class Report(TypedDict):
    matches: list[Match]
    lang: str
    reference_words: int
    building: list[str]
    signature: str


class Alternatives(TypedDict):
    start: int
    end: int
    word: str
    alternatives: list[Suggestion]
    lang: str
    building: list[str]
    signature: str


def edited(text: str, edits: Iterable[Edit], start: int = 0, end: int | None = None) -> str:
    """The text, or that stretch of it, with a suggestion's edits made."""
    pieces: list[str] = []
    for edit in edits:
        pieces += text[start : edit["start"]], edit["text"]
        start = edit["end"]
    return "".join(pieces) + text[start:end]
