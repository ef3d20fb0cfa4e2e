"""The shapes of the checker's answers."""

from collections.abc import Iterable
from typing import Annotated, NotRequired, TypedDict

from collocant.declarations.annotations import About
from collocant.results import Building, Edit, Example, Signature, Span, Stretch


class Suggestion(TypedDict):
    replacement: Annotated[str, About("The new word, inflected to fit; empty where a word is to go.", "made")]
    edits: Annotated[list[Edit], About("The whole change in text order, with any article or particle that it affects.")]
    phrase: Annotated[str, About("The collocation that it makes.", "make a decision")]
    attested: Annotated[bool, About("False if only the language model gives it.")]
    frequency: Annotated[int, About("Of that collocation in the reference.")]
    example: Annotated[Example | None, About("From the reference; null unless it is attested.")]


class MarkedWord(Stretch):
    word: Annotated[str, About("The text from `start` to `end`.", "did")]


class Match(MarkedWord):
    type: Annotated[str, About("Of the unusual pair.", "V-O")]
    phrase: Annotated[str, About("That pair in words.", "do a decision")]
    frequency: Annotated[int, About("Of that pair in the reference.")]
    confidence: Annotated[float, About("The chance that the word is a slip, from 0 to 1.", 0.97)]
    message: str
    sentence: Annotated[Span, About("Its start and end.")]
    suggestions: Annotated[list[Suggestion], About("Best first; at least one.")]
    document: NotRequired[Annotated[int, About("With `texts`, which of them it is in, counted from 0.")]]


class Provenance(TypedDict):
    lang: str
    language_model: Annotated[str | None, About("The model that was asked; null if the answer is from counts alone.")]
    building: Building
    signature: Signature


class CheckReport(Provenance):
    matches: Annotated[list[Match], About("In text order.")]
    unchecked: Annotated[int, About("Sentences that there was no time for. Send the text again to have the rest.")]
    reference_words: Annotated[int, About("The reference's size. With 0 and no language model, nothing can match.")]


class Alternatives(MarkedWord, Provenance):
    alternatives: Annotated[list[Suggestion], About("Best first. None for a word that is in no pair, or for no word.")]


def edited(text: str, edits: Iterable[Edit], start: int = 0, end: int | None = None) -> str:
    """The text, or that stretch of it, with a suggestion's edits made."""
    pieces: list[str] = []
    for edit in edits:
        pieces += text[start : edit["start"]], edit["text"]
        start = edit["end"]
    return "".join(pieces) + text[start:end]
