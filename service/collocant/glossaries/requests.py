"""What may be asked of the glossaries."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Annotated, BinaryIO

from collocant.declarations.annotations import LONGEST_TERM, About, Language, PageRequest, Shared, Term
from collocant.formats.entries import Status, entry_field, entry_type
from collocant.formats.glossary_files import EXPORTS, export_format
from collocant.formats.language_tags import language_tag

SecondLanguage = Annotated[
    str,
    About(
        example="fr",
        accepted="Any language, as a BCP 47 tag or by its English name.",
        standard=lambda given: given and language_tag(given),
    ),
]
Phrase = Annotated[str, About("In the glossary's `lang`.", "meet a condition")]
Translation = Annotated[str, About("In the glossary's `to`.", "remplir une condition")]
EntryType = Annotated[str, About("The phrase's type, such as V-O.", "V-O", standard=entry_type)]
Note = Annotated[str, About("Free text.")]
ExampleSentence = Annotated[str, About("A sentence that uses the phrase.", "Both conditions were met.")]
ExampleSource = Annotated[str, About("Where the example comes from.", "contract.docx")]
EntryStatus = Annotated[
    Status, About("Of the translation, or of the phrase if it has none. A new entry is `admitted`.", "preferred")
]
Expected = Annotated[
    Mapping[Annotated[str, About(standard=entry_field)], str],
    About("Fields as you last read them. If one has changed since, the reply is a 409 with its present value."),
]


@dataclass
class NewGlossaryRequest:
    name: Annotated[Term, About("Letters, digits, spaces and `-_.`.", "house-style")]
    lang: Annotated[Language, About("Language of the phrases.")]
    to: Annotated[SecondLanguage | None, About("Language of the translations, if any.", takes_null=True)] = None
    shared: Shared = False


@dataclass
class GlossaryChangesRequest:
    glossary: str
    _: KW_ONLY
    shared: Shared | None = None
    to: Annotated[
        SecondLanguage | None,
        About("Language of the translations. It can be changed, or emptied, until an entry has one."),
    ] = None


@dataclass
class EntrySearchRequest(PageRequest):
    glossary: str
    q: Annotated[
        str,
        About(
            "Words to find in the phrase, translation or note, case and accents aside.", "condition", high=LONGEST_TERM
        ),
    ] = ""
    type: Annotated[EntryType, About("Keep this type only, such as V-O.")] = ""
    status: Annotated[EntryStatus, About("Keep this status only.")] | None = None


@dataclass(kw_only=True)
class _EntryDetails:
    type: EntryType | None = None
    note: Note | None = None
    example: ExampleSentence | None = None
    source: ExampleSource | None = None
    status: EntryStatus | None = None


@dataclass
class NewEntryRequest(_EntryDetails):
    glossary: str
    phrase: Phrase
    translation: Translation = ""


@dataclass
class EntryChangesRequest(_EntryDetails):
    glossary: str
    entry_id: int
    _: KW_ONLY
    phrase: Phrase | None = None
    translation: Translation | None = None
    expected: Expected | None = None


@dataclass
class EntryRemovalRequest:
    glossary: str
    entry_id: int
    expected: Expected | None = None


@dataclass
class ImportRequest:
    glossary: str
    filename: str
    file: BinaryIO
    to: Annotated[
        SecondLanguage | None,
        About("The glossary's second language, if it has none and the file does not tell which."),
    ] = None


@dataclass
class ExportRequest:
    glossary: str
    format: Annotated[str, About(f"One of {', '.join(EXPORTS)}.", standard=export_format)] = "tbx"
