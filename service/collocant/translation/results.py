"""The shapes in which translations are returned, and a bilingual list as a spreadsheet."""

from collections.abc import Iterable, Iterator
from typing import Annotated, NotRequired, TypedDict

from collocant.alignment.renderings import BilingualExample, Brief
from collocant.declarations.annotations import About
from collocant.formats.tables import write_csv
from collocant.results import Building, Collocation, Phrase, Signature

_COLUMNS = (
    "phrase",
    "type",
    "frequency",
    "translation",
    "count",
    "share",
    "confidence",
    "glossary",
    "example",
    "translated example",
)


class Provenance(TypedDict):
    building: Building
    lang: str
    to: str
    signature: Signature


class Understood(Phrase):
    frequency: int


class TranslationSource(TypedDict):
    name: Annotated[str, About("A corpus, `text` or `tatoeba`.", "europarl-sample")]
    kind: Annotated[str, About("`corpus`, `text` or `web`.")]
    status: Annotated[str, About("`ok` or `failed`.")]
    contexts: Annotated[int, About("Aligned occurrences that it has.")]
    error: NotRequired[str]


class Findings(Brief):
    collocation: Annotated[Understood | None, About("As it was found.")]
    examples: Annotated[list[BilingualExample], About("Aligned sentences to go by, when no translation is found.")]
    sources: list[TranslationSource]


class Translation(Findings, Provenance):
    message: NotRequired[Annotated[str, About("Why there is no translation.")]]


class TranslatedCollocation(Collocation, Brief):
    pass


class BilingualList(Provenance):
    collocations: list[TranslatedCollocation]
    total: int


class BilingualLine(BilingualExample):
    rendering: Annotated[str | None, About("What `spans` mark, if anything is sure.")]


class BilingualConcordance(Provenance):
    lines: list[BilingualLine]
    total: int


def bilingual_csv(collocations: Iterable[TranslatedCollocation]) -> Iterator[bytes]:
    """A row for each translation, and one for a collocation that has none."""
    return write_csv(_COLUMNS, (row for collocation in collocations for row in _rows(collocation)))


def _rows(collocation: TranslatedCollocation) -> Iterator[list[object]]:
    source = [collocation["phrase"], collocation["type"], collocation["frequency"]]
    for it in collocation["translations"]:
        example = next(([each["original"]["text"], each["text"]] for each in it["examples"]), ["", ""])
        yield [*source, it["phrase"], it["frequency"], it["share"], it["confidence"], it.get("glossary", ""), *example]
    if not collocation["translations"]:
        yield [*source, *[""] * (len(_COLUMNS) - len(source))]
