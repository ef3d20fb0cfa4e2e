"""The replies of extraction."""

from typing import Annotated, NotRequired, TypedDict

from collocant.declarations.annotations import About
from collocant.formats.document import Note
from collocant.results import Building, Collocation, Ranking, Span


class Pattern(TypedDict):
    type: Annotated[str, About("May be asked for as a `type`.", "N-Conj")]
    induced: Annotated[bool, About("Outside the table of types.")]
    frequency: int
    pairs: Annotated[int, About("Different ones.")]
    productivity: Annotated[float, About("The share of its occurrences that are seen only once (Baayen's P).")]
    collocations: Annotated[list[Collocation], About("The five best.")]


class Mark(TypedDict):
    chunk: str
    document: str
    spans: Annotated[list[Span], About("Of its words, in the document.")]


class ListResult(Ranking):
    patterns: NotRequired[Annotated[list[Pattern], About("With `method=patterns`: most pairs first.")]]
    marks: NotRequired[Annotated[list[Mark], About("With `chunks`: each occurrence, in text order.")]]
    notes: NotRequired[Annotated[list[Note], About("What was not read of a file.")]]


class StoredRanking(ListResult):
    building: Building


class FileText(TypedDict):
    name: str
    text: str
    start: Annotated[int, About("In the document; a long one comes in several parts.")]
    translations: Annotated[dict[str, str], About("Of a memory, by language.")]


class FileTexts(TypedDict):
    documents: list[FileText]
    notes: Annotated[list[Note], About("What was not read of a file.")]
