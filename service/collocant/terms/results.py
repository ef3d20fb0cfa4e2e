"""The shapes in which terms are returned, and a list of them as a spreadsheet."""

from collections.abc import Iterable, Iterator
from typing import Annotated, NotRequired, TypedDict

from collocant.alignment.renderings import Rendering
from collocant.declarations.annotations import About
from collocant.formats.tables import write_csv
from collocant.results import Building, Example, Signature
from collocant.terms.requests import Kind

_COLUMNS = (
    "term",
    "translation",
    "other translations",
    "kind",
    "acronym",
    "long form",
    "forms",
    "frequency",
    "score",
    "verbs",
    "adjectives",
    "example",
    "source",
)


class UsualWord(TypedDict):
    word: str
    frequency: Annotated[int, About("With the term.")]


class TermResult(TypedDict):
    term: Annotated[str, About("As a glossary would cite it.", "configuration file")]
    kind: Kind
    forms: Annotated[list[str], About("As written, the commonest first.", ["configuration files"])]
    acronym: NotRequired[Annotated[str, About("If the text explains one.")]]
    long_form: NotRequired[Annotated[str, About("What the acronym stands for.")]]
    frequency: Annotated[int, About("Of all the forms together.")]
    score: Annotated[float, About("From 0 to 1.")]
    examples: list[Example]
    verbs: Annotated[list[UsualWord], About("Those that take the term as their object.")]
    adjectives: Annotated[list[UsualWord], About("Those that describe it.")]
    translations: Annotated[list[Rendering], About("Best first; empty without `to`, or when nothing is sure.")]
    accepted: Annotated[bool, About("A glossary has it.")]


class TermList(TypedDict):
    terms: list[TermResult]
    total: int
    rejected: Annotated[int, About("The number of terms that were rejected, and so are left out.")]
    against: Annotated[list[str], About("The corpora that it was compared with.")]
    lang: str
    to: str | None
    building: Building
    signature: Signature


class RejectedTerms(TypedDict):
    terms: Annotated[list[str], About("The newest first.")]
    total: int


def terms_csv(terms: Iterable[TermResult]) -> Iterator[bytes]:
    return write_csv(_COLUMNS, map(_row, terms))


def _row(it: TermResult) -> list[object]:
    best, *others = [each["phrase"] for each in it["translations"]] or [""]
    example = next(([each["text"], each["source"].get("document", "")] for each in it["examples"]), ["", ""])
    usual = ["; ".join(each["word"] for each in words) for words in (it["verbs"], it["adjectives"])]
    names = [it["kind"], it.get("acronym", ""), it.get("long_form", ""), "; ".join(it["forms"])]
    return [it["term"], best, "; ".join(others), *names, it["frequency"], it["score"], *usual, *example]
