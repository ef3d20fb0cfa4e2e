"""The shapes in which translations are returned, and a bilingual list as a spreadsheet."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NotRequired, TypedDict

from collocant.formats.tables import write_csv
from collocant.results import Example

_SOURCE_COLUMNS = ("phrase", "type", "frequency")
_COLUMNS = (
    *_SOURCE_COLUMNS,
    "translation",
    "count",
    "share",
    "confidence",
    "glossary",
    "example",
    "translated example",
)


class Phrase(TypedDict):
    lemmas: list[str]
    type: str
    phrase: str
    base: str


class BilingualExample(Example):
    """The translated sentence, with the sentence that it translates."""

    original: Example


class Line(BilingualExample):
    rendering: str | None


class Rendering(Phrase):
    frequency: int  # among the contexts read
    share: float
    score: float
    confidence: float
    approved: bool
    glossary: NotRequired[str]
    note: NotRequired[str]
    examples: list[BilingualExample]


class Counted(Phrase):
    frequency: int


class Located(Phrase):
    occurrences: list[list[tuple[int, int]]]  # the spans of each occurrence's words


class SourceReport(TypedDict):
    name: str
    kind: str  # "corpus", "text" or "web"
    status: str
    contexts: int
    error: NotRequired[str]


class Brief(TypedDict):
    translations: list[Rendering]
    contexts: int  # how many were read


class Findings(Brief):
    collocation: Counted | None  # as it was understood
    examples: list[BilingualExample]  # aligned sentences to go by when there is no translation
    sources: list[SourceReport]


def bilingual_csv(collocations: Iterable[Mapping[str, Any]]) -> Iterator[bytes]:
    """A row for each translation, and one for a collocation that has none."""
    return write_csv(_COLUMNS, (row for collocation in collocations for row in _rows(collocation)))


def _rows(collocation: Mapping[str, Any]) -> Iterator[list[object]]:
    source = [collocation[column] for column in _SOURCE_COLUMNS]
    for it in collocation["translations"]:
        example = next(([each["original"]["text"], each["text"]] for each in it["examples"]), ["", ""])
        yield [*source, it["phrase"], it["frequency"], it["share"], it["confidence"], it.get("glossary", ""), *example]
    if not collocation["translations"]:
        yield [*source, *[""] * (len(_COLUMNS) - len(source))]
