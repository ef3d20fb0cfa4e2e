"""The replies about a word or a collocation."""

from typing import Annotated, Literal, NotRequired, TypedDict

from collocant.declarations.annotations import About
from collocant.results import Building, Collocation, Example, Phrase, Signature
from collocant.words.classes import Side, WordClass

Attested = Annotated[bool, About("False if only the language model gives it; it then has no count and no example.")]
Suggestions = Annotated[list[str], About("For a word that is not known, or a phrase.")]


class Collocate(Phrase):
    word: Annotated[str, About("The word looked up, as typed.", "role")]
    collocate: Annotated[str, About("The other word.", "play")]
    attested: Attested
    frequency: int
    score: Annotated[float, About("From 0 to 1 where the language model takes part, and otherwise the measure's.")]
    examples: list[Example]


class SourceReport(TypedDict):
    word: str
    name: Annotated[str, About("A provider, a corpus or a language model.", "wikipedia")]
    kind: Literal["web", "corpus", "model"]
    status: Literal["ok", "partial", "pending", "failed", "building"]
    contexts: Annotated[int, About("Snippets kept, a corpus's occurrences of the pairs, or the pairs predicted.")]
    cached: bool
    error: NotRequired[str]
    progress: NotRequired[Annotated[float, About("Of a language model that is being fetched, from 0 to 1.")]]


class Reading(TypedDict):
    word: str
    lemma: Annotated[str | None, About("As looked up; null if nothing was found.")]
    pos: Annotated[WordClass | None, About("The reading shown; null if all are shown together.")]
    other_pos: Annotated[list[WordClass], About("The lemma's other parts of speech.")]
    other_lemmas: Annotated[list[str], About('Other lemmas that the word may stand for: "see" for "saw".')]
    did_you_mean: Suggestions
    hint: Annotated[str | None, About("If nothing was found: why, and what to try.")]


class WordResult(Reading):
    total: int


class Answer(TypedDict):
    lang: str
    building: Building


class Provenance(Answer):
    sources: list[SourceReport]
    signature: Signature


class Collocates(Provenance):
    collocations: list[Collocate]
    total: int
    words: list[WordResult]


class RelationHeading(TypedDict):
    type: str
    place: Annotated[Side, About("Of the word in the type.")]
    title: Annotated[str, About("In plain words.", "verbs with argument as object")]


class RelationResult(RelationHeading):
    frequency: int
    total: int
    collocations: list[Collocate]


class Sketch(Reading, Provenance):
    relations: list[RelationResult]


class Completion(TypedDict):
    lemma: str
    frequency: Annotated[int, About("Occurrences of its pairs.")]


class Completions(TypedDict):
    words: list[Completion]
    lang: str


class Filler(TypedDict):
    lemma: Annotated[str, About("Of the word that fills the gap.", "make")]
    phrase: Annotated[str, About("With the gap filled.", "make a decision")]
    attested: Attested
    frequency: int
    score: Annotated[float, About("Its estimated share of all that fills the gap.")]
    examples: list[Example]


class Fillers(Answer):
    fillers: list[Filler]
    total: int
    sources: list[SourceReport]


class WebExamples(TypedDict):
    examples: list[Example]
    total: int
    sources: Annotated[list[SourceReport], About("Empty if web search is off.")]
    lang: str


class Line(Example):
    before: str
    after: str


class Concordance(Answer):
    lines: list[Line]
    total: int
    did_you_mean: Suggestions


class Share(TypedDict):
    value: Annotated[str, About("`none` stands for the lack of one.", "in")]
    frequency: int
    share: float


class Habits(TypedDict):
    passive: Annotated[float | None, About("A share; null without a verb.")]
    plural: Annotated[float | None, About("A share; null without a noun.")]
    articles: list[Share] | None
    next_prepositions: list[Share]


class UsageResult(Collocation, Habits, Answer):
    pass


class NeighbourResult(TypedDict):
    lemma: str
    similarity: Annotated[float, About("From 0 to 1.")]
    shared: Annotated[int, About("Collocates in common.")]


class Similar(Answer):
    lemma: str | None
    word_class: str | None
    other_classes: list[str]
    similar: list[NeighbourResult]
    did_you_mean: Suggestions


class Contrast(TypedDict):
    collocate: str
    preference: Annotated[float, About("From -1, for `word` alone, to 1, for `other` alone.")]
    frequencies: Annotated[list[int], About("With `word`, and with `other`.")]
    phrases: list[str | None]
    lemmas: list[list[str] | None]


class ContrastedRelation(RelationHeading):
    collocates: list[Contrast]


class Difference(Answer):
    lemmas: list[str]
    relations: list[ContrastedRelation]


class KeyCollocation(Collocation):
    reference_frequency: int


class KeyCollocations(Answer):
    collocations: list[KeyCollocation]
    total: int
    against: list[str]
    signature: Signature
