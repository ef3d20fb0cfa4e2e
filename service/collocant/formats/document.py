"""The file formats with their extensions, and the documents that reading a file gives."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, TypedDict

from collocant.parsing.sentence import Sentence

NO_TEXT = "It holds no text."

FORMATS = {
    "text": ("txt", "text"),
    "markdown": ("md", "markdown", "mdx"),
    "html": ("html", "htm", "xhtml"),
    "docx": ("docx",),
    "odt": ("odt", "ott", "fodt", "odp"),
    "epub": ("epub",),
    "pdf": ("pdf",),
    "rtf": ("rtf",),
    "latex": ("tex", "latex"),
    "subtitles": ("srt", "vtt", "ass", "ssa"),
    "conllu": ("conllu", "conll"),
    "tmx": ("tmx",),
    "xliff": ("xlf", "xliff", "sdlxliff", "mqxliff", "mxliff"),
    "po": ("po",),
    "sheet": ("csv", "tsv", "tab"),
    "xlsx": ("xlsx", "xlsm"),
    "gzip": ("gz", "tgz"),
    "zip": ("zip",),
    "tar": ("tar",),
}


@dataclass(frozen=True)
class Document:
    """Holds a file's text, or a piece of it.

    A long file comes as successive pieces of one name, the first at `start` 0.
    """

    name: str
    text: str
    translations: dict[str, str] = field(default_factory=dict)  # The keys are language codes.
    aligned: bool = False  # If so, every language has one segment a line, and an empty line for a missing one.
    sentences: list[Sentence] | None = None  # These parses came with the file. Their offsets point into `text`.
    start: int = 0  # This is the offset of `text` in the whole document.
    notes: list[str] = field(default_factory=list)  # These tell the file's sender what of it was not read.


@dataclass(frozen=True)
class Unreadable:
    """Stands for a file that could not be read. Any pieces of that name that came before it are to be dropped."""

    name: str
    cause: str


class Unit(NamedTuple):
    """Holds one segment of a translation memory or job, with its translations."""

    id: str  # This tells where to find the unit in its file.
    segments: dict[str, str]  # The keys are language tags, as the file has them.


class Note(TypedDict):
    name: str
    note: str


def notes_of(documents: Iterable[Document]) -> list[Note]:
    return [{"name": document.name, "note": note} for document in documents for note in document.notes]
