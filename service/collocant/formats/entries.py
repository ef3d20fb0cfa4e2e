"""A glossary's entry, in the one form that every file format can hold without loss."""

import re
import unicodedata
from typing import Literal, NamedTuple, get_args

from collocant.errors import InvalidInputError, UnknownChoiceError
from collocant.formats.text import one_line
from collocant.formats.xml import writable
from collocant.grammar.types import type_name

Status = Literal["preferred", "admitted", "forbidden"]

STATUSES: tuple[Status, ...] = get_args(Status)
MAX_PHRASE_CHARACTERS = 300
MAX_FIELD_CHARACTERS = 10_000

_CHAIN_TYPE = re.compile(r"(?:adv|[vosanp])(?:-(?:adv|[vosanp])){2,9}")


class Entry(NamedTuple):
    phrase: str
    translation: str = ""
    type: str = ""
    note: str = ""
    example: str = ""
    source: str = ""
    status: Status = "admitted"  # It is said of the translation, or of the phrase if there is none.

    @property
    def name(self) -> str:
        """The entry as a message names it."""
        return f"“{self.phrase}” → “{self.translation}”" if self.translation else f"“{self.phrase}”"

    def identity(self) -> tuple[str, ...]:
        return self[: len(IDENTITY)]

    def cleaned(self) -> "Entry":
        """Checks the entry, and gives it single spaces and composed accents. Only the note keeps its line breaks."""
        for field, value in self._asdict().items():
            limit = MAX_PHRASE_CHARACTERS if field in ("phrase", "translation") else MAX_FIELD_CHARACTERS
            if len(value) > limit:
                raise InvalidInputError(f"The {field} is longer than {limit:,} characters.")
        entry = Entry._make(map(_clean, self))
        if not entry.phrase:
            raise InvalidInputError("The phrase is empty.")
        note = "\n".join(map(_clean, self.note.splitlines())).strip()
        return entry._replace(type=entry_type(entry.type), note=note)


IDENTITY = Entry._fields[:3]  # No two entries of a glossary agree in phrase, translation and type.


def entry_type(given: str) -> str:
    """Gives the name of a pair's type, or of a chain's ("V-A-N"), whatever its letter case."""
    if _CHAIN_TYPE.fullmatch(given.lower()):
        return given.title()
    return given and type_name(given)


def entry_field(given: str) -> str:
    if given not in Entry._fields:
        raise UnknownChoiceError("field", given, Entry._fields)
    return given


def _clean(text: str) -> str:
    if not text.isprintable():  # Some control characters are spaces, so they go in two steps.
        text = writable(one_line(text))
    return text and one_line(unicodedata.normalize("NFC", text))
