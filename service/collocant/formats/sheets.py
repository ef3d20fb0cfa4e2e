"""Tables as spreadsheets save them: any common separator, titles above the header, empty rows."""

import csv
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import BinaryIO, TextIO

from collocant.errors import InvalidInputError
from collocant.formats.headings import read_heading
from collocant.formats.text import lines, open_text
from collocant.formats.workbooks import Row, is_workbook, read_sheets, trimmed
from collocant.languages import known_language
from collocant.parsing.detection import detect_language

_SEPARATORS = "\t;,|"
_LEAST_ROWS_WITH_COMMAS = 3  # One or two phrases may well have a comma each.
TOP_ROWS = 30  # A header may stand this far down.
_SIDES = {"source": 0, "original": 0, "translation": 1}


def read_rows(
    file: BinaryIO, is_header: Callable[[list[str]], bool], tabbed: bool = False, language: str | None = None
) -> Iterator[Row]:
    """Reads the rows that hold something, split at the separator that shows a header, or else at the most regular one.

    The rows of a `tabbed` file may have a single cell, so another separator needs a header or must be in every row.
    `language` is passed on to `open_text`.
    """
    with open_text(file, newline="", language=language) as text:
        top = list(islice(filter(str.strip, lines(text)), TOP_ROWS))
        fits = {separator: _fit(top, separator, is_header) for separator in _SEPARATORS}
        separator = max(fits, key=fits.__getitem__)
        shows_header, rows_split = fits[separator]
        least = max(sum(not line.startswith("#") for line in top), _LEAST_ROWS_WITH_COMMAS if separator == "," else 0)
        if tabbed and not shows_header and rows_split < least:
            separator = "\t"
        quoted = separator != "\t" or _follows_quoting(text)
        yield from _rows(text, separator, quoted)


def _fit(top: list[str], separator: str, is_header: Callable[[list[str]], bool]) -> tuple[bool, int]:
    """Tells how well a separator suits the first rows: whether it shows a header, and how many rows it splits alike."""
    rows: list[list[str]] = []
    with suppress(csv.Error):  # The fault is reported when the file is read.
        rows += csv.reader(top, delimiter=separator, skipinitialspace=True)
    widths = Counter(len(row) for row in rows if len(row) > 1)
    # Text is full of commas, but a tab is there for a reason.
    return any(map(is_header, rows)), widths.total() if separator == "\t" else max(widths.values(), default=0)


def _follows_quoting(text: TextIO) -> bool:
    """Tells whether a TSV file's cells are quoted.

    A spreadsheet quotes the cells of a TSV file, but in a corpus's file a quotation mark is only text.
    """
    try:
        return not any("\t" in cell and "\n" in cell for row in _rows(text, "\t", True) for cell in row.cells)
    except InvalidInputError:
        return False


def _rows(text: TextIO, separator: str, quoted: bool) -> Iterator[Row]:
    text.seek(0)
    reader = csv.reader(
        lines(text),
        delimiter=separator,
        quotechar='"' if quoted else None,
        skipinitialspace=separator != "\t",
        strict=True,
    )
    line = 1
    try:
        for cells in reader:
            if (cells := trimmed(cells)) and (
                line > 1 or not cells[0].startswith("sep=")
            ):  # That line tells Excel the separator.
                yield Row(line, cells)
            line = reader.line_num + 1
    except csv.Error as error:
        raise InvalidInputError(f"The row at line {line} is broken ({error}). Check its quotation marks.") from error


def padded(row: Row, width: int) -> list[str]:
    """Gives a cell for each of a table's columns, and refuses a row that has more."""
    if len(row.cells) > width:
        raise InvalidInputError(
            f"Line {row.line} has {len(row.cells)} cells, for a table of {width}. "
            "Name every column in a header row, and quote cells that hold the separator."
        )
    return row.cells + [""] * (width - len(row.cells))


def _header_languages(cells: list[str], languages: Sequence[str]) -> list[str]:
    """Gives each heading's language, or "" for none. "Source" and "Target" together stand for the two `languages`."""
    headings = [read_heading(cell, known_language) for cell in cells]
    exact = {it.language for it in headings if it.holds_terms and it.is_exact}
    named = [it.language if it.holds_terms and (it.is_exact or it.language not in exact) else "" for it in headings]
    sides = [_SIDES.get(it.field) if it.is_exact else None for it in headings]
    if {0, 1} <= set(sides) and len(languages) == 2 and set(named) <= {"", *languages}:
        unnamed = ["" if language in named else language for language in languages]
        spare = [it for it in unnamed if it]
        unnamed = spare * 2 if len(spare) == 1 else unnamed
        return [name or ("" if side is None else unnamed[side]) for name, side in zip(named, sides, strict=True)]
    return named if exact else [""] * len(cells)


def column_order(rows: list[Row], languages: Sequence[str]) -> list[str]:
    """Orders `languages` as the columns of a table with no header, if the columns' words show that clearly."""
    full = [row.cells for row in rows if len(row.cells) >= len(languages)]
    detected = [detect_language(" ".join(cells[index] for cells in full)) or "" for index in range(len(languages))]
    by_verdict = {known_language(language) or "": language for language in languages}  # Others are not detected.
    is_clear = len(by_verdict) == len(languages) and sorted(detected) == sorted(by_verdict)
    return [by_verdict[verdict] for verdict in detected] if is_clear else list(languages)


def read_sheet(file: BinaryIO, languages: Sequence[str]) -> Iterator[dict[str, str]]:
    """Reads each row's segments by language, from a CSV, TSV or XLSX file.

    With no header that names them, the columns are in `languages`.
    """
    if not is_workbook(file):
        rows = read_rows(file, lambda cells: _count_languages(_header_languages(cells, languages)) > 1)
        return _units(list(islice(rows, TOP_ROWS)), rows, languages)
    sheets = [(list(islice(it.rows, TOP_ROWS)), it.rows) for it in read_sheets(file) if not it.is_hidden]
    # Beside sheets with a header, one that lacks it holds instructions or the like.
    headed = [(top, rows) for top, rows in sheets if _header(top, languages)]
    return chain.from_iterable(_units(top, rows, languages) for top, rows in headed or sheets if top)


def _units(top: list[Row], rest: Iterator[Row], languages: Sequence[str]) -> Iterator[dict[str, str]]:
    if not (header := _header(top, languages)) and len(languages) < 2:
        raise InvalidInputError("No header names the columns' languages. Add one (en, fr). Or give `lang` and `to`.")
    start, columns = header or (0, column_order(top, languages))
    body = (row for row in chain(top[start:], rest) if not start or row.cells != top[start - 1].cells)
    return (_segments(row, columns) for row in body)


def _segments(row: Row, columns: list[str]) -> dict[str, str]:
    segments: dict[str, str] = {}
    for lang, cell in zip(columns, padded(row, len(columns)), strict=True):
        if lang and cell.strip():
            segments.setdefault(lang, cell)
    return segments


def _header(top: list[Row], languages: Sequence[str]) -> tuple[int, list[str]] | None:
    """Finds the index of the first row after the header, and each column's language."""
    headers = [_header_languages(row.cells, languages) for row in top]
    for index, named in enumerate(headers):
        if _count_languages(named) > 1:
            return index + 1, named
    for index, named in enumerate(headers):
        if _filled(named) == 1:
            return index + 1, named
        if _filled(top[index].cells) > 1:
            break
    return None


def _count_languages(languages: Iterable[str]) -> int:
    return len(set(languages) - {""})


def _filled(cells: Iterable[str]) -> int:
    return sum(map(bool, cells))
