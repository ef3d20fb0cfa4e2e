"""What may be asked of the aligner and the translator."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Annotated

from collocant.declarations.annotations import (
    About,
    CorpusName,
    Examples,
    Language,
    Limit,
    PageRequest,
    TargetLanguage,
    Term,
    WordLanguage,
)
from collocant.formats.language_tags import language_tag
from collocant.languages import LANGUAGES
from collocant.ranking.requests import Types
from collocant.ranking.selection import Selection

MOST_CONTEXTS = 5000

Passage = str | Sequence[str]  # running text, or its sentences
SourceText = Annotated[
    Passage, About("A text, or a list of its sentences.", "Schools play a vital role. We reached an agreement.")
]
TargetText = Annotated[
    Passage, About("Its translation.", "Les écoles jouent un rôle vital. Nous sommes parvenus à un accord.")
]
SourceTextLanguage = Annotated[Language, About("Of the source; detected when left out.")]
TargetTextLanguage = Annotated[TargetLanguage, About("Of the target; detected when left out.")]
CorpusLanguage = Annotated[Language, About("The source language; by default the corpus's own.")]
AnyTargetLanguage = Annotated[
    TargetLanguage,
    About(
        accepted=f"One of {', '.join(LANGUAGES)}; or any other, by its tag or name, which only glossaries can answer.",
        standard=language_tag,
    ),
]
TypedCollocation = Annotated[Term, About("As typed: inflected or not, a pair, a chain or a word.", "played a role")]
ParallelCorpus = Annotated[CorpusName, About("One corpus; by default all that have both languages, your own first.")]
GlossaryName = Annotated[Term, About("The one glossary to use; by default all.", "legal")]
Renderings = Annotated[int, About("The most translations to give for a collocation.", low=1)]
RenderingExamples = Annotated[Examples, About("Example sentences for each translation.")]


@dataclass
class AlignRequest:
    source: SourceText
    target: TargetText
    lang: SourceTextLanguage | None = None
    to: TargetTextLanguage | None = None
    _: KW_ONLY
    paired: Annotated[bool, About("The two lists match item by item, as when you have mended the links.")] = False


@dataclass
class MemoryRequest:
    corpus: str
    to: TargetLanguage
    lang: CorpusLanguage | None = None


@dataclass(kw_only=True)
class TranslationOptions:
    """How to translate a collocation, wherever the evidence comes from."""

    type: Types = ()
    glossary: GlossaryName | None = None
    renderings: Renderings = 5
    examples: RenderingExamples = 2
    contexts: Annotated[int, About("Occurrences to read, spread over all of them.", low=1, high=MOST_CONTEXTS)] = 50


@dataclass
class TranslateRequest(TranslationOptions):
    collocation: TypedCollocation
    to: AnyTargetLanguage
    _: KW_ONLY
    lang: WordLanguage | None = None
    corpus: ParallelCorpus | None = None


@dataclass
class PostedTranslateRequest(TranslationOptions):
    collocation: TypedCollocation
    source: SourceText
    target: TargetText
    _: KW_ONLY
    lang: SourceTextLanguage | None = None
    to: TargetTextLanguage | None = None


@dataclass
class BilingualConcordanceRequest(PageRequest):
    collocation: TypedCollocation
    to: TargetLanguage
    _: KW_ONLY
    lang: WordLanguage | None = None
    corpus: ParallelCorpus | None = None
    type: Types = ()
    limit: Limit = 20


@dataclass
class BilingualListRequest(Selection):
    corpus: str
    to: TargetLanguage
    _: KW_ONLY
    lang: CorpusLanguage | None = None
    type: Types = ()
    glossary: GlossaryName | None = None
    renderings: Renderings = 3
    examples: RenderingExamples = 1
