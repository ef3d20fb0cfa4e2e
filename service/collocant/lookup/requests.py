"""What may be asked about a word or a collocation."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field, fields
from typing import Annotated, Literal

from collocant.declarations.annotations import About, CorpusName, Examples, Limit, Offset, Term, WordLanguage
from collocant.errors import UnknownChoiceError
from collocant.grammar.types import type_name
from collocant.ranking.measures import DEFAULT_MEASURE, MEASURES, measure_name
from collocant.ranking.requests import Bounds, Types
from collocant.ranking.selection import Selection
from collocant.words.classes import class_name

_SOURCES = ("both", "web", "corpus")


def _source_name(given: str) -> str:
    if given.lower() not in _SOURCES:
        raise UnknownChoiceError("source", given, _SOURCES)
    return given.lower()


Word = Annotated[Term, About("In any form or letter case.", "argument")]
TypedCollocation = Annotated[Term, About("As typed: inflected, with or without articles.", "played a role")]
Lemmas = Annotated[Sequence[Term], About("Those of a result, to name it exactly.", ["play", "role"])]
PartOfSpeech = Annotated[
    Literal["noun", "verb", "adjective", "adverb"] | None, About("The reading to look up; by default the likeliest.")
]
Measure = Annotated[
    str | None,
    About(
        "Rank counted evidence alone, without the language model.",
        accepted=f"One of {', '.join(MEASURES)}.",
        standard=measure_name,
    ),
]


@dataclass(kw_only=True)
class StoredTextRequest:
    lang: WordLanguage | None = None
    corpus: CorpusName | None = None


@dataclass(kw_only=True)
class _Selectable(Bounds):
    def selection(self, measure: str | None = None) -> Selection:
        bounds = {it.name: getattr(self, it.name) for it in fields(Bounds)}
        return Selection(measure=measure or DEFAULT_MEASURE, **bounds)


@dataclass(kw_only=True)
class LookupRequest(_Selectable, StoredTextRequest):
    corpus: Annotated[CorpusName | None, About("Count in this corpus alone, without the language model.")] = None
    type: Types = ()
    pos: PartOfSpeech = None
    source: Annotated[str, About("Where counts come from: `web`, `corpus` or `both`.", standard=_source_name)] = "both"
    measure: Measure = None


@dataclass
class CollocatesRequest(LookupRequest):
    word: Annotated[
        Sequence[Word], About("May repeat; the filters and the page then apply to each word.", ["argument"], low=1)
    ]
    limit: Limit = field(default=20, kw_only=True)


@dataclass
class SketchRequest(LookupRequest):
    word: Word
    limit: Annotated[Limit, About("Collocates in each relation.")] = field(default=10, kw_only=True)


@dataclass
class DictionaryRequest(StoredTextRequest):
    words: Annotated[Sequence[Word], About("The headwords, each in any form.", ["argument", "rain"], low=1)]
    _: KW_ONLY
    corpus: Annotated[CorpusName | None, About("Count in this corpus alone, without the language model.")] = None
    type: Types = ()
    pos: PartOfSpeech = None
    measure: Measure = None
    limit: Annotated[Limit, About("Collocates in each relation.")] = 10
    examples: Examples = 1
    file_format: Annotated[Literal["csv", "jsonl"], About("A row for each collocation, or a line for each word.")] = (
        "csv"
    )


@dataclass
class CompletionRequest(StoredTextRequest):
    prefix: Annotated[Term, About("Letter case and accents are ignored.", "argu")]
    limit: Limit = field(default=10, kw_only=True)


@dataclass
class GapRequest(StoredTextRequest):
    phrase: Annotated[Term, About("A few words, with `?` for the one that is sought.", "? a decision")]
    _: KW_ONLY
    corpus: Annotated[CorpusName | None, About("Count in this corpus alone, without the language model.")] = None
    limit: Limit = 20
    examples: Examples = 2


@dataclass
class WebExamplesRequest:
    collocation: Annotated[Term, About("The `phrase` of a result. It is sent to the search providers.", "sit an exam")]
    _: KW_ONLY
    type: Annotated[str, About("That result's type.", "V-O", standard=type_name)]
    lemmas: Annotated[Lemmas, About("That result's lemmas.", ["sit", "exam"], low=2)]
    lang: WordLanguage | None = None
    limit: Limit = 8


@dataclass(kw_only=True)
class ConcordanceRequest(StoredTextRequest):
    word: Annotated[Word | None, About("Instead of a collocation, a word in any form.")] = None
    collocation: TypedCollocation | None = None
    lemmas: Lemmas = ()
    type: Types = ()
    order: Annotated[Literal["text", "best"], About("As in the `text`, or `best` examples first.")] = "text"
    context: Annotated[int, About("Sentences to show before and after.", high=10)] = 1
    limit: Limit = 50
    offset: Offset = 0


@dataclass
class UsageRequest(StoredTextRequest):
    collocation: TypedCollocation | None = None
    _: KW_ONLY
    lemmas: Lemmas = ()
    type: Types = ()
    examples: Examples = 2


@dataclass
class SimilarRequest(StoredTextRequest):
    word: Word
    _: KW_ONLY
    word_class: Annotated[
        str | None, About("By default the word's commonest.", accepted="One of N, V, A, Adv.", standard=class_name)
    ] = None
    limit: Limit = 20


@dataclass
class DifferenceRequest(StoredTextRequest):
    word: Annotated[Word, About(example="strong")]
    other: Annotated[Word, About("The word to compare it with.", "powerful")]
    _: KW_ONLY
    type: Types = ()
    limit: Annotated[Limit, About("Collocates of each word in each relation.")] = 8


@dataclass
class KeyCollocationsRequest(_Selectable):
    corpus: Term
    _: KW_ONLY
    against: Annotated[
        CorpusName | None, About("The corpus to compare with; by default the rest of the reference.")
    ] = None
    lang: WordLanguage | None = None
    type: Types = ()
    smoothing: Annotated[float, About("100 favours common pairs, and 0.1 rare ones.", low=0.001, high=1e6)] = 1.0
    min_frequency: Annotated[int | None, About("Leave out what is less frequent than this.")] = 2
