"""The shapes in which a phrase's translations are returned."""

from typing import Annotated, NotRequired, TypedDict

from collocant.declarations.annotations import About
from collocant.formats.entries import Status
from collocant.results import Example, Phrase


class BilingualExample(Example):
    """The translated sentence, with the sentence that it translates."""

    original: Annotated[Example, About("What `text` translates.")]


class Rendering(Phrase):
    frequency: Annotated[int, About("Among the contexts read.")]
    share: Annotated[float, About("Of the contexts read, from 0 to 1.")]
    score: Annotated[float, About("The frequency, each context weighted by how clear it is.")]
    confidence: Annotated[float, About("Roughly the probability that it is a right translation.")]
    approved: Annotated[bool, About("In a glossary.")]
    glossary: NotRequired[str]
    status: NotRequired[Annotated[Status, About("The glossary's.")]]
    note: NotRequired[Annotated[str, About("The glossary's.")]]
    examples: list[BilingualExample]


class Brief(TypedDict):
    """A collocation's translations, as an item of a list shows them."""

    translations: Annotated[list[Rendering], About("Best first; empty when nothing is sure.")]
    contexts: Annotated[int, About("Occurrences read.")]
