"""Glossaries as tables: XLSX, CSV, and OmegaT's tab-separated text."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import BinaryIO

from collocant.errors import InvalidInputError
from collocant.formats import sheets
from collocant.formats.entries import Entry, Status, entry_type
from collocant.formats.glossary_contents import UNKNOWN_STATUS, UNSURE, Contents, pairings
from collocant.formats.glossary_layout import SIDES, Column, Layout, find_layout, is_header
from collocant.formats.headings import Mark, read_answer, read_remark, read_status, strictest
from collocant.formats.tables import unguarded, write_csv
from collocant.formats.workbooks import Row, read_sheets, write_workbook

OMEGAT_EXTENSIONS = (".txt", ".utf8", ".tab")

_CODING = "# -*- coding: utf-8 -*-"
_LINE_BREAK = "\u2028"  # It stands for a note's line breaks, since OmegaT's format has no quoting.
_RULE = re.compile(r"\s*(?:```\w*|[-=_]{3,})\s*")  # Such lines surround a table that was copied from a message.


def read_table(file: BinaryIO, contents: Contents, suffix: str) -> None:
    """Adds the entries of a table whose file name ends in `suffix`."""
    rows = _content_rows(file, contents, suffix)
    top = list(islice(rows, sheets.TOP_ROWS))
    _read_rows(chain(top, rows), find_layout(top, contents.lang, contents.to), contents)


def read_workbook(file: BinaryIO, contents: Contents) -> None:
    """Adds the entries of the sheets whose header fits the glossary or, if none has one, of those with no header."""
    tables, faults = [], []
    for sheet in read_sheets(file):
        if not (top := list(islice(sheet.rows, sheets.TOP_ROWS))):
            continue
        if sheet.is_hidden:
            contents.left_out.add("sheet", "It is hidden.", top[0].line, _joined(top[0].cells), sheet.name)
            continue
        try:
            tables.append((sheet, top, find_layout(top, contents.lang, contents.to)))
        except InvalidInputError as error:
            faults.append(f"Sheet “{sheet.name}”: {error}")
            contents.left_out.add("sheet", str(error), top[0].line, _joined(top[0].cells), sheet.name)
    has_header = any(layout.header for *_, layout in tables)
    if not tables or (faults and not has_header):
        raise InvalidInputError(faults[0] if faults else "The file is empty.")
    for sheet, top, layout in tables:
        if has_header and not layout.header:
            reason = "It has no header, as the other sheets have."
            contents.left_out.add("sheet", reason, top[0].line, _joined(top[0].cells), sheet.name)
            continue
        try:
            _read_rows(chain(top, sheet.rows), layout, contents)
        except InvalidInputError as error:
            raise InvalidInputError(f"Sheet “{sheet.name}”: {error}") from error


def _content_rows(file: BinaryIO, contents: Contents, suffix: str) -> Iterator[Row]:
    """Gives the rows that are neither comments nor rules, without the apostrophes that guard against formulas."""

    def heads_table(cells: list[str]) -> bool:
        return is_header(cells, contents.lang, contents.to)

    for line, cells in sheets.read_rows(file, heads_table, tabbed=suffix in OMEGAT_EXTENSIONS, language=contents.to):
        is_comment = suffix != ".csv" and cells[0].startswith("#")
        if is_comment and cells[len(Entry._fields) - 1 :] == ["forbidden"]:  # `write_omegat` hides these from OmegaT.
            yield Row(line, list(map(unguarded, [cells[0][1:], *cells[1:]])))
        elif is_comment and not (len(cells) > 1 and heads_table(cells)):
            if "-*-" not in cells[0]:  # OmegaT names the encoding in such a comment.
                contents.left_out.add("row", "Rows that begin with # are comments.", line, _joined(cells))
        elif not _RULE.fullmatch("".join(cells)):
            yield Row(line, list(map(unguarded, cells)))


def _read_rows(rows: Iterable[Row], layout: Layout, contents: Contents) -> None:
    contents.guesses += [guess for guess in layout.guesses if guess not in contents.guesses]
    lacks_phrases = False
    for row in rows:
        if row.line < layout.first_line:
            contents.left_out.add("row", "Rows above the table are taken for titles.", row.line, _joined(row.cells))
        elif not layout.header or row.cells != layout.header.cells:
            lacks_phrases |= not _read_row(row, layout, contents)
    if lacks_phrases and not contents.entries:
        raise InvalidInputError(f"It has no term in {contents.lang}: that column is empty.")


def _read_row(row: Row, layout: Layout, contents: Contents) -> bool:
    """Adds the row's entries, and tells whether it had a phrase."""
    cells = [it for it in zip(layout.columns, sheets.padded(row, len(layout.columns)), strict=True) if it[1].strip()]
    if not any(column.field == "phrase" for column, _ in cells):
        contents.left_out.add("row", f"There is no phrase in {contents.lang}.", row.line, _joined(row.cells))
        return False
    phrases, translations = _terms(row, cells, layout, contents)
    if not phrases:
        return True
    details = {field: dict.fromkeys(cell for it, cell in cells if it.field == field) for field in Entry._fields}
    note, example, source = ("\n".join(details[field]) for field in ("note", "example", "source"))
    kind = _type(details["type"], row.line, contents)
    for (phrase, *translation), status in pairings(phrases, translations):
        contents.add(row.line, Entry(phrase, "".join(translation), kind, note, example, source, status))
    for column, cell in cells:
        if column.field == "language":
            contents.skip_translation(column.language, row.line, cell)
        elif column.field == "number":
            contents.left_out.add("column", "A glossary numbers its entries itself.", row.line, cell, column.name)
        elif not column.field:
            contents.left_out.add("column", "Its heading is no known language or field.", row.line, cell, column.name)
        elif column.field == "status" and not _mark(column, cell) and read_answer(cell) is None:
            contents.left_out.add("field", UNKNOWN_STATUS, row.line, cell, column.name)
    return True


def _terms(
    row: Row, cells: list[tuple[Column, str]], layout: Layout, contents: Contents
) -> tuple[list[tuple[str, Status]], list[tuple[str, Status]]]:
    """Gives the phrases and the translations, each with its status. A row's status is that of its translations."""
    marks = [(column.about, _mark(column, cell)) for column, cell in cells if column.field == "status"]
    if not layout.has_statuses:
        marks = [(None, read_remark(cell)) for column, cell in cells if column.field in ("", "note")]
    of_row = [mark for about, mark in marks if about is None]
    if strictest(of_row) == "unsure":
        contents.left_out.add("row", UNSURE, row.line, _joined(row.cells))
        return [], []
    judged = "translation" if any(column.field == "translation" for column, _ in cells) else "phrase"
    terms: dict[str, dict[str, Status]] = {side: {} for side in SIDES}
    for column, cell in cells:
        if column.field in SIDES:
            own = [mark for about, mark in marks if about == column.place]
            status = strictest([column.status, *own, *(of_row if column.field == judged else ())])
            if status == "unsure":
                contents.left_out.add("term", UNSURE, row.line, cell)
            else:
                terms[column.field].setdefault(cell, status)
    return list(terms["phrase"].items()), list(terms["translation"].items())


def _mark(column: Column, cell: str) -> Mark | None:
    """What a cell says of a status. Under a heading such as "Fuzzy" or "Approved", it says yes or no."""
    answer = read_answer(cell)
    if answer is None:
        return read_status(cell)
    if column.status in (None, "admitted"):
        return "admitted" if answer else "unsure"
    return column.status if answer else None


def _type(given: Iterable[str], line: int, contents: Contents) -> str:
    kept = ""
    for kind in given:
        try:
            name = entry_type(kind.strip())
        except InvalidInputError:
            contents.left_out.add("field", "It is no type of collocation, such as V-O.", line, kind, "type")
            continue
        if kept:
            contents.left_out.add("field", "An entry has one type.", line, kind, "type")
        kept = kept or name
    return kept


def _joined(cells: list[str]) -> str:
    return " | ".join(filter(str.strip, cells))


def write_omegat(entries: Iterable[Entry], lang: str, to: str | None) -> Iterator[bytes]:
    """OmegaT reads the first three columns and skips lines that start with "#", as forbidden entries do."""
    yield f"{_CODING}\n# {lang}\t{to or 'translation'}\tnote\ttype\texample\tsource\tstatus\n".encode()
    for entry in entries:
        note = entry.note.replace("\n", _LINE_BREAK)
        cells = (entry.phrase, entry.translation, note, entry.type, entry.example, entry.source, entry.status)
        # After a space, a cell is neither a comment nor, in a spreadsheet, a formula or a quotation.
        line = "\t".join(f" {cell}" if cell.startswith(tuple("#=+-@\"'")) else cell for cell in cells)
        yield f"{'#' * (entry.status == 'forbidden')}{line}\n".encode()


def write_glossary_csv(entries: Iterable[Entry], lang: str, to: str | None) -> Iterator[bytes]:
    return write_csv(_header(lang, to), entries)


def write_glossary_workbook(entries: Iterable[Entry], lang: str, to: str | None) -> Iterator[bytes]:
    return write_workbook(_header(lang, to), entries)


def _header(lang: str, to: str | None) -> list[str]:
    return [lang, to or "translation", *Entry._fields[2:]]
