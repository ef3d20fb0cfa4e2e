"""Glossaries as files: which format a file has, which second language it brings, and the formats for export."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import PurePosixPath
from typing import BinaryIO, NamedTuple

from collocant.errors import InvalidInputError, UnknownChoiceError
from collocant.formats.archives import Unpacker, reporting_damage
from collocant.formats.entries import Entry
from collocant.formats.glossary_contents import Contents
from collocant.formats.glossary_tables import (
    read_table,
    read_workbook,
    write_glossary_csv,
    write_glossary_workbook,
    write_omegat,
)
from collocant.formats.language_tags import find_language_tag
from collocant.formats.tbx import read_tbx, write_tbx
from collocant.formats.text import open_text
from collocant.formats.workbooks import is_workbook
from collocant.settings import Settings


def read_glossary(name: str, file: BinaryIO, lang: str, to: str | None, settings: Settings) -> Contents:
    """Reads a seekable file. With no `to`, the file's own second language is taken, if it has just one."""
    read = _reader(name, file, to, settings)
    file.seek(0)
    read(file, contents := Contents(lang, to, settings.max_list_items))
    if to:
        return contents
    if others := sorted(contents.other_languages):
        if len(others) == 1 and find_language_tag(others[0]):
            return read_glossary(name, file, lang, others[0], settings)
        raise InvalidInputError(
            f"The file has translations in {', '.join(others[:30])}, and a glossary takes one known language. "
            "Choose it as the glossary's second language (`to`).",
            "no_second_language",
            languages=others[:30],
        )
    for line, entry in contents.entries:
        if entry.translation:
            raise InvalidInputError(
                f"Line {line} has the translation {entry.translation!r}, but the glossary has one language and the "
                "file names no other. Name it in a header row. Or give the glossary its second language (`to`).",
                "no_second_language",
            )
    return contents


def _reader(name: str, file: BinaryIO, to: str | None, settings: Settings) -> Callable[[BinaryIO, Contents], None]:
    if is_workbook(file):
        with reporting_damage():
            Unpacker(settings).open_zip(file)
        return read_workbook
    with open_text(file, language=to) as text:
        head = text.read(50_000).lstrip()
    suffix = PurePosixPath(name.lower()).suffix
    if not head:
        raise InvalidInputError("The file is empty.")
    if suffix != ".tbx" and not re.match(r"<(?:\?xml|!|martif|tbx)", head):
        return partial(read_table, suffix=suffix)
    if not re.search(r"<(?:martif|tbx)\b", head):
        raise InvalidInputError("This is not a TBX term base. Export it as TBX or CSV.")
    return read_tbx


class Export(NamedTuple):
    extension: str
    media_type: str
    write: Callable[[Iterable[Entry], str, str | None], Iterator[bytes]]


EXPORTS = {
    "tbx": Export(".tbx", "application/x-tbx+xml", write_tbx),
    "tsv": Export(".txt", "text/tab-separated-values", write_omegat),
    "csv": Export(".csv", "text/csv", write_glossary_csv),
    "xlsx": Export(
        ".xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", write_glossary_workbook
    ),
}


def export_format(given: str) -> str:
    if given.lower() not in EXPORTS:
        raise UnknownChoiceError("format", given, EXPORTS)
    return given.lower()
