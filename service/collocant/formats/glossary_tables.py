"""Glossaries as tables: CSV, and OmegaT's tab-separated text."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice, product, takewhile
from typing import BinaryIO, NamedTuple

from collocant.errors import InvalidInputError
from collocant.formats import sheets
from collocant.formats.entries import Entry
from collocant.formats.glossary_contents import Contents
from collocant.formats.language_tags import find_language_tag, is_widely_used
from collocant.formats.sheets import Row
from collocant.formats.tables import unguarded, write_csv
from collocant.languages import LANGUAGES

OMEGAT_EXTENSIONS = (".txt", ".utf8", ".tab")

_CODING = "# -*- coding: utf-8 -*-"
_LINE_BREAK = "\u2028"  # It stands for a note's line breaks, since OmegaT's format has no quoting.
_RULE = re.compile(r"\s*(?:```\w*|[-=_]{3,})\s*")  # Such lines surround a table that was copied from a message.
_NUMBERING = ("id", "no", "nr")  # These head a column of row numbers more often than one in the language of that code.
_HEADINGS = {
    heading: field
    for field, headings in {
        "phrase": "phrase term collocation expression",
        "translation": "translation target",
        "type": "type",
        "note": "note notes comment comments definition",
        "example": "example context",
        "source": "source reference",
    }.items()
    for heading in headings.split()
}


class _Layout(NamedTuple):
    columns: list[str]  # Each is an entry's field, the tag of a language that the glossary lacks, or "" if unknown.
    first_line: int  # Any rows before this line are titles.
    header: Row | None = None


def read_table(file: BinaryIO, contents: Contents, suffix: str) -> None:
    """Adds the entries of a table whose file name ends in `suffix`."""
    rows = _content_rows(file, contents, suffix)
    top = list(islice(rows, sheets.TOP_ROWS))
    layout = _layout(top, contents.lang, contents.to)
    lacks_phrases = False
    for row in chain(top, rows):
        if row.line < layout.first_line:
            contents.left_out.add("row", "Rows above the table are taken for titles.", row.line, _joined(row.cells))
        elif not layout.header or row.cells != layout.header.cells:
            lacks_phrases |= not _read_row(row, layout, contents)
    if lacks_phrases and not contents.entries:
        raise InvalidInputError(f"It has no term in {contents.lang}: that column is empty.")


def _content_rows(file: BinaryIO, contents: Contents, suffix: str) -> Iterator[Row]:
    """Gives the rows that are neither comments nor rules, without the apostrophes that guard against formulas."""

    def is_header(cells: list[str]) -> bool:
        return _is_header(_columns(cells, contents.lang, contents.to))

    for line, cells in sheets.read_rows(file, is_header, tabbed=suffix in OMEGAT_EXTENSIONS, language=contents.to):
        if suffix != ".csv" and cells[0].startswith("#") and not (len(cells) > 1 and is_header(cells)):
            if "-*-" not in cells[0]:  # OmegaT names the encoding in such a comment.
                contents.left_out.add("row", "Rows that begin with # are comments.", line, _joined(cells))
        elif not _RULE.fullmatch("".join(cells)):
            yield Row(line, list(map(unguarded, cells)))


def _read_row(row: Row, layout: _Layout, contents: Contents) -> bool:
    """Adds the row's entries, and tells whether it had a phrase."""
    cells = sheets.named_cells(row, layout.columns)
    if "phrase" not in cells and cells.keys() - {"type", "note", "example", "source"}:
        contents.left_out.add("row", f"There is no phrase in {contents.lang}.", row.line, _joined(row.cells))
        return False
    phrases, translations, kinds, *details = (dict.fromkeys(cells.get(field, [""])) for field in Entry._fields)
    kind, *other_kinds = kinds
    for phrase, translation in product(phrases, translations):
        contents.add(row.line, Entry(phrase, translation, kind, *map("\n".join, details)))
    for other_kind in other_kinds:
        contents.left_out.add("field", "An entry has one type.", row.line, other_kind, "type")
    for index, (column, cell) in enumerate(zip(layout.columns, row.cells, strict=False)):
        if column in Entry._fields or not cell.strip():
            continue
        if column:
            contents.skip_translation(column, row.line, cell)
        elif layout.header:
            heading = layout.header.cells[index].strip() or f"number {index + 1}"
            contents.left_out.add("column", "Its heading is no known language or field.", row.line, cell, heading)
    return True


def _joined(cells: list[str]) -> str:
    return " | ".join(filter(str.strip, cells))


def _columns(headings: list[str], lang: str, to: str | None) -> list[str]:
    """Gives what the columns would hold if this row were the header."""

    def language_of(name: str) -> str | None:
        tag = find_language_tag(name)
        return tag if tag and (tag == to or is_widely_used(tag)) else None

    languages = sheets.header_languages(headings, [lang, to or "translation"], language_of)
    sides = {lang: "phrase", to: "translation"}
    fields = [_HEADINGS.get(heading.strip(" \t#:*").lower(), "") for heading in headings]
    return [  # Beside a column of phrases, "Source" is where they come from.
        field if field == "source" and "phrase" in fields else sides.get(language, language) or field
        for field, language in zip(fields, languages, strict=True)
    ]


def _is_header(columns: list[str]) -> bool:
    """Many short words are also the codes of languages, so those not served count only beside the phrases."""
    known = {it for it in columns if it and ("phrase" in columns or it in Entry._fields or it in LANGUAGES)}
    return len(known) > 1 or columns == ["phrase"]


def _layout(top: list[Row], lang: str, to: str | None) -> _Layout:
    """Finds the header among the first rows. Without one, the columns are OmegaT's."""
    candidates = [_columns(row.cells, lang, to) for row in top]
    headers = [index for index, columns in enumerate(candidates) if _is_header(columns) and len(columns) > 1]
    if headers:
        return _checked_layout(top[headers[0]], top[headers[0] + 1 :], lang, to)
    if top and (candidates[0] in (["phrase"], ["translation"]) or _names_only_languages(candidates[0])):
        return _checked_layout(top[0], top[1:], lang, to)
    if top and [column for column in candidates[0] if column] == ["phrase"]:
        unknown = [cell for cell, column in zip(top[0].cells, candidates[0], strict=True) if cell and not column]
        if not unknown:
            return _Layout(candidates[0], top[0].line, top[0])
        raise InvalidInputError(
            f"Line {top[0].line} looks like a header, but {unknown[0][:60]!r} is no known language or field. "
            f"Head the columns with language codes or fields, as in `{lang}`, `{to or 'translation'}` and `note`."
        )
    if to and sheets.column_order(top, [lang, to]) == [to, lang]:
        return _Layout(["translation", "phrase", "note"], _line_after_titles(top))
    return _Layout(["phrase", "translation", "note"], _line_after_titles(top))


def _line_after_titles(top: list[Row]) -> int:
    """With no header, titles are the lone cells that an empty line parts from a table which has no others."""
    titles = sum(1 for _ in takewhile(lambda row: len(row.cells) == 1, top))
    table = top[titles:]
    if titles and table and table[0].line > top[titles - 1].line + 1 and all(len(row.cells) > 1 for row in table):
        return table[0].line
    return 0


def _names_only_languages(columns: list[str]) -> bool:
    return all(columns) and len(set(columns)) > 1


def _checked_layout(header: Row, below: list[Row], lang: str, to: str | None) -> _Layout:
    headings = list(header.cells)
    for index, heading in enumerate(headings):
        has_digits = any(re.search(r"\d", cell) for row in below for cell in row.cells[index : index + 1])
        if has_digits and heading.strip(" .#").lower() in _NUMBERING and heading != to:
            headings[index] = ""
    columns = _columns(headings, lang, to)
    if "phrase" not in columns:
        raise InvalidInputError(f"The header at line {header.line} has no column `{lang}` or `phrase`.")
    if to and "translation" not in columns and set(columns) - {"", *Entry._fields}:
        raise InvalidInputError(f"The header at line {header.line} names another language, and no column `{to}`.")
    return _Layout(columns, header.line, header)


def write_omegat(entries: Iterable[Entry], lang: str, to: str | None) -> Iterator[bytes]:
    """OmegaT reads the first three columns and skips lines that start with "#"."""
    yield f"{_CODING}\n# {lang}\t{to or 'translation'}\tnote\ttype\texample\tsource\n".encode()
    for entry in entries:
        note = entry.note.replace("\n", _LINE_BREAK)
        cells = (entry.phrase, entry.translation, note, entry.type, entry.example, entry.source)
        # After a space, a cell is neither a comment nor, in a spreadsheet, a formula or a quotation.
        yield ("\t".join(f" {cell}" if cell.startswith(tuple("#=+-@\"'")) else cell for cell in cells) + "\n").encode()


def write_glossary_csv(entries: Iterable[Entry], lang: str, to: str | None) -> Iterator[bytes]:
    return write_csv([lang, to or "translation", *Entry._fields[2:]], entries)
