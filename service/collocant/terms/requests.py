"""What may be asked about a corpus's terms."""

from dataclasses import KW_ONLY, dataclass
from typing import Annotated, Literal

from collocant.declarations.annotations import (
    LONGEST_TERM,
    About,
    CorpusName,
    Language,
    PageRequest,
    TargetLanguage,
    Term,
)

MOST_EXAMPLES = 10

Kind = Literal["noun", "name", "adjective", "verb"]
CorpusLanguage = Annotated[Language, About("The language of the terms; by default the corpus's own.")]
ListedTerm = Annotated[Term, About("As it is listed, or in one of its forms.", "role")]


@dataclass
class TermsRequest(PageRequest):
    corpus: str
    _: KW_ONLY
    lang: CorpusLanguage | None = None
    to: Annotated[TargetLanguage | None, About("Give each term's translations into this language.")] = None
    against: Annotated[CorpusName | None, About("The corpus to compare with; by default the starters.")] = None
    glossary: Annotated[Term | None, About("The one glossary to use; by default all.", "house-style")] = None
    kind: Annotated[Kind | None, About("Keep this kind only.")] = None
    q: Annotated[str, About("Keep the terms that hold this, case and accents aside.", high=LONGEST_TERM)] = ""
    examples: Annotated[int, About("Example sentences for each term.", high=MOST_EXAMPLES)] = 1


@dataclass
class AcceptanceRequest:
    corpus: str
    term: ListedTerm
    glossary: Annotated[Term, About("It is created if there is none of this name.", "house-style")]
    _: KW_ONLY
    lang: CorpusLanguage | None = None
    to: Annotated[TargetLanguage | None, About("The language of the translation; by default the glossary's.")] = None
    translation: Annotated[str | None, About("By default the best that the corpus has. It may be empty.")] = None


@dataclass
class RejectionRequest:
    corpus: str
    term: ListedTerm
    _: KW_ONLY
    lang: CorpusLanguage | None = None


@dataclass
class RejectedTermsRequest(PageRequest):
    corpus: str
    _: KW_ONLY
    lang: CorpusLanguage | None = None
