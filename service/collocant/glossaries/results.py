"""What the glossaries reply."""

from typing import Annotated, NotRequired, TypedDict

from collocant.declarations.annotations import About, Shared
from collocant.formats.glossary_contents import Omission
from collocant.glossaries.requests import (
    EntryStatus,
    EntryType,
    ExampleSentence,
    ExampleSource,
    Note,
    Phrase,
    Translation,
)


class GlossaryResult(TypedDict):
    name: str
    lang: Annotated[str, About("Language of the phrases.", "en")]
    to: Annotated[str | None, About("Language of the translations, if any.", "fr")]
    shared: Shared
    entries: Annotated[int, About("The number of entries.")]


class GlossariesResult(TypedDict):
    glossaries: list[GlossaryResult]
    total: int


class EntryResult(TypedDict):
    id: int
    phrase: Phrase
    translation: Translation
    type: EntryType
    note: Note
    example: ExampleSentence
    source: ExampleSource
    status: EntryStatus


class EntriesResult(TypedDict):
    entries: list[EntryResult]
    total: int


class Imported(TypedDict):
    added: int
    duplicates: Annotated[int, About("Entries that were there already.")]
    completed: NotRequired[
        Annotated[int, About("Stored entries that gained a translation, a status or another field.")]
    ]
    to: NotRequired[Annotated[str, About("The second language, if the glossary has just gained it.")]]
    guesses: NotRequired[Annotated[list[str], About("How what the file leaves open was read, in sentences.")]]
    left_out: NotRequired[
        Annotated[
            list[Omission],
            About(
                "What was not imported, and how often. Each has its first 1,000 places, or three if it has a `name`: "
                "a column's heading, a language's tag or a field's name."
            ),
        ]
    ]
