"""The parts that several replies share. They are plain dictionaries, ready for JSON."""

from typing import Annotated, NotRequired, TypedDict

from collocant.declarations.annotations import About

Span = tuple[int, int]
Spans = Annotated[
    list[Span],
    About("Start and end of each word in `text`, in code points, in the order of the lemmas.", [[22, 26], [4, 8]]),
]
Building = Annotated[list[str], About("Corpora and models that are not ready yet; ask again later.")]
Signature = Annotated[str, About("The version, model, rules, measure and corpora behind this.")]


class Source(TypedDict, total=False):
    """Where an example comes from: a document and the sentence's offset in it, or a page on the web."""

    corpus: str
    document: str
    offset: Annotated[int, About("Of the sentence in its document, in code points.")]
    url: str
    title: str
    licence: str
    author: str


class Example(TypedDict):
    text: Annotated[str, About("As it was sent.", "The role that schools play is vital.")]
    spans: Spans
    source: Source


class Phrase(TypedDict):
    """What a collocation is, apart from any evidence for it."""

    lemmas: Annotated[list[str], About("In the type's order.", ["play", "role"])]
    type: Annotated[str, About("The parts, in order.", "V-O")]
    phrase: Annotated[str, About("The usual wording.", "play a role")]
    base: Annotated[str, About("The word that keeps its plain meaning.", "role")]


class Collocation(Phrase):
    frequency: int
    score: float
    examples: list[Example]
    known: NotRequired[Annotated[bool, About("Supplied by the caller or a glossary.")]]


class Ranking(TypedDict):
    collocations: list[Collocation]
    total: int
    lang: str
    signature: Signature


class Stretch(TypedDict):
    start: Annotated[int, About("In code points of the text as it was sent.")]
    end: int


class Edit(Stretch):
    text: Annotated[str, About("To put in place of that span.")]
