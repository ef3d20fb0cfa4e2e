"""The shapes that every interface returns. They are plain dictionaries, ready for JSON."""

from typing import NotRequired, TypedDict


class Source(TypedDict, total=False):
    """Where an example comes from: a document and the sentence's offset in it, or a page on the web."""

    corpus: str
    document: str
    offset: int
    url: str
    title: str
    licence: str
    author: str


class Example(TypedDict):
    text: str
    spans: list[tuple[int, int]]  # into `text`, in the order of the lemmas
    source: Source


class Collocation(TypedDict):
    lemmas: list[str]
    type: str
    phrase: str
    base: str
    frequency: int
    score: float
    examples: list[Example]
    word: NotRequired[str]  # in a look-up, the word as it was typed
    collocate: NotRequired[str]  # and the other one
    known: NotRequired[bool]  # supplied by the caller or a glossary


class Ranking(TypedDict):
    collocations: list[Collocation]
    total: int
    lang: str
    signature: str


class Edit(TypedDict):
    start: int
    end: int
    text: str


class Suggestion(TypedDict):
    replacement: str  # the word alone, inflected
    edits: list[Edit]  # the whole change, in text order: "a strong" may have to become "an intense"
    phrase: str
    frequency: int
    example: Example
