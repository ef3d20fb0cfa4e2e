"""What may be asked of the stored corpora and their jobs."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from pathlib import Path
from typing import Annotated, BinaryIO, NotRequired, TypedDict

from collocant.declarations.annotations import About, CorpusName, Language, PageRequest, Shared, Term
from collocant.errors import InvalidInputError

LONGEST_DOCUMENT_NAME = 1000

DocumentText = Annotated[str, About("Paragraphs are set apart by blank lines.", "We reached a deal.")]
Translations = Annotated[Mapping[Language, str] | None, About("By language.", {"fr": "…"}, takes_null=True)]
Replace = Annotated[
    bool, About("A stored document gives way to any text of its name. By default it does so only to a revision.")
]


@dataclass
class NewCorpusRequest:
    name: Annotated[Term, About("Up to 64 letters, digits, dots, hyphens and underscores.", "debates")]
    lang: Annotated[Language | None, About("Of its originals; by default the server's.")] = None
    _: KW_ONLY
    shared: Shared = False


@dataclass
class SharingRequest:
    corpus: str
    shared: Shared


@dataclass
class DocumentListRequest(PageRequest):
    corpus: str


class NamedDocumentBody(TypedDict):
    name: Annotated[Term, About("If another text has it, a number is added.", "a.txt", high=LONGEST_DOCUMENT_NAME)]
    text: DocumentText
    translations: NotRequired[Translations]


@dataclass
class DocumentsRequest:
    corpus: str
    documents: Annotated[Sequence[NamedDocumentBody], About("Each with a name, a text and any translations.", low=1)]
    _: KW_ONLY
    replace: Replace = False


@dataclass
class ReplacementRequest:
    corpus: str
    document: str
    text: DocumentText
    translations: Translations = None


@dataclass(kw_only=True)
class FileOptions:
    """How the files of one job pair up, and what they may replace."""

    to: Annotated[Sequence[Language], About("The languages of the translations among the files. May repeat.")] = ()
    rule: Annotated[
        Term | None,
        About("How names pair up: a pattern with one * for each language.", "src/*.txt,done/*_v2.txt"),
    ] = None
    line_aligned: Annotated[bool, About("Line n of a translation translates line n of its original.")] = False
    replace: Replace = False

    def __post_init__(self) -> None:
        if self.rule and not self.to:
            raise InvalidInputError(
                "A pairing rule needs `to`, the language of the translations.", "no_second_language"
            )


@dataclass
class FilesRequest(FileOptions):
    corpus: str
    paths: Sequence[str | Path]


@dataclass
class UploadsRequest(FileOptions):
    corpus: str
    uploads: Iterable[tuple[str, BinaryIO]]  # Each stream comes after its file's name.


@dataclass
class PullRequest:
    ready: str
    _: KW_ONLY
    lang: Annotated[Language | None, About("Of the original, where the corpus has several languages.")] = None
    to: Annotated[Sequence[Language], About("The language of a translation to take with it.")] = ()
    name: Annotated[str | None, About("Store it under this name, or add it to this corpus.")] = None
    starter: bool = False  # Nobody waits for a starter, and it ranks after the user's own corpora.


@dataclass
class ExcerptRequest:
    corpus: str
    document: str
    _: KW_ONLY
    lang: Annotated[Language | None, About("By default the corpus's own.")] = None
    to: Annotated[Language | None, About("Also give the sentences' translations into this language.")] = None
    start: Annotated[int, About("In code points.")] = 0
    length: Annotated[int, About("The most code points to give.", limit="max_text_characters")] = 100_000


@dataclass
class JobListRequest(PageRequest):
    corpus: Annotated[CorpusName | None, About("Only this corpus's jobs.")] = None
