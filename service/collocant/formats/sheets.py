"""CSV and TSV files as spreadsheets save them: any common separator, titles above the header, empty rows."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import BinaryIO, NamedTuple, TextIO

from collocant.errors import InvalidInputError
from collocant.formats.text import lines, open_text
from collocant.languages import known_language
from collocant.parsing.cleaning import folded
from collocant.parsing.detection import detect_language

_SEPARATORS = "\t;,|"
_LEAST_ROWS_WITH_COMMAS = 3  # One or two phrases may well have a comma each.
TOP_ROWS = 30  # A header may stand this far down.

_SIDES = {"source": 0, "src": 0, "original": 0, "target": 1, "tgt": 1, "trg": 1, "translation": 1}
_FILLERS = {*_SIDES, "text", "segment", "sentence", "term", "phrase", "language", "lang"}
_HEADING_WORD = re.compile(r"[a-z0-9]+(?:[-_](?:[a-z]{2}|419|han[st]|latn|cyrl|arab)\b)*")

LanguageFinder = Callable[[str], str | None]


class Row(NamedTuple):
    line: int
    cells: list[str]  # Empty cells at the end are dropped.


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
            while cells and not cells[-1].strip():
                cells.pop()
            if cells and (line > 1 or not cells[0].startswith("sep=")):  # That line tells Excel the separator.
                yield Row(line, cells)
            line = reader.line_num + 1
    except csv.Error as error:
        raise InvalidInputError(f"The row at line {line} is broken ({error}). Check its quotation marks.") from error


def named_cells(row: Row, columns: Sequence[str]) -> dict[str, list[str]]:
    """Gives a row's filled cells by the name of their column.

    Several columns may share a name, or have the empty one.
    """
    if len(row.cells) > len(columns):
        raise InvalidInputError(
            f"Line {row.line} has {len(row.cells)} cells, for a table of {len(columns)}. "
            "Name every column in a header row, and quote cells that hold the separator."
        )
    named: dict[str, list[str]] = {}
    for name, cell in zip(columns, row.cells, strict=False):
        if cell.strip():
            named.setdefault(name, []).append(cell)
    return named


def header_languages(cells: list[str], languages: Sequence[str], find: LanguageFinder = known_language) -> list[str]:
    """Gives each heading's language, or "" for none. "Source" and "Target" together stand for the two `languages`."""
    named = [_column_language(cell, find) or "" for cell in cells]
    sides = [_side(cell) for cell in cells]
    if {0, 1} <= set(sides) and len(languages) == 2 and not any(map(known_language, named)):
        return [name if side is None else name or languages[side] for name, side in zip(named, sides, strict=True)]
    return named


def _column_language(heading: str, find: LanguageFinder) -> str | None:
    """Finds the language of a heading such as `EN-us`, `Français`, `German (Austria)`, `source_en` or `Term (sv)`."""
    plain = re.sub(rf"\b({'|'.join(_FILLERS)})[-_]", r"\1 ", folded(heading))
    names = []
    for part in re.split(r"[(\[]", plain)[:2]:
        if words := [word for word in _HEADING_WORD.findall(part) if word not in _FILLERS]:
            names.append(" ".join(words))
    if len(names) == 2:  # The brackets may hold a region, which is ignored, or a script.
        return find(f"{names[0]} ({names[1]})") or find(names[0])
    return find(names[0]) if names else None


def _side(heading: str) -> int | None:
    """Gives 0 for a heading such as "Source text", and 1 for one such as "Target"."""
    words = re.findall(r"[^\W_]+", heading.lower())
    return _SIDES.get(words[0]) if words and _FILLERS.issuperset(words) else None


def column_order(rows: list[Row], languages: Sequence[str]) -> list[str]:
    """Orders `languages` as the columns of a table with no header, if the columns' words show that clearly."""
    full = [row.cells for row in rows if len(row.cells) >= len(languages)]
    detected = [detect_language(" ".join(cells[index] for cells in full)) or "" for index in range(len(languages))]
    by_verdict = {known_language(language) or "": language for language in languages}  # Others are not detected.
    is_clear = len(by_verdict) == len(languages) and sorted(detected) == sorted(by_verdict)
    return [by_verdict[verdict] for verdict in detected] if is_clear else list(languages)


def read_sheet(file: BinaryIO, languages: Sequence[str]) -> Iterator[dict[str, str]]:
    """Reads each row's segments by language. With no header that names them, the columns are in `languages`."""
    rows = read_rows(file, lambda cells: _count_languages(header_languages(cells, languages)) > 1)
    top = list(islice(rows, TOP_ROWS))
    start, columns = _layout(top, languages)
    body = (row for row in chain(top[start:], rows) if not start or row.cells != top[start - 1].cells)
    # A lone cell is a title, a footer or a segment that was never translated.
    needed = min(2, _count_languages(columns))
    units = ({lang: cells[0] for lang, cells in named_cells(row, columns).items() if lang} for row in body)
    return (unit for unit in units if len(unit) >= needed)


def _layout(top: list[Row], languages: Sequence[str]) -> tuple[int, list[str]]:
    """Finds the index of the first row of segments, and each column's language."""
    headers = [header_languages(row.cells, languages) for row in top]
    for index, named in enumerate(headers):
        if _count_languages(named) > 1:
            return index + 1, named
    for index, named in enumerate(headers):
        if _filled(named) == 1:
            return index + 1, named
        if _filled(top[index].cells) > 1:
            break
    if len(languages) < 2:
        raise InvalidInputError(
            "No header names the columns' languages. Add one (en, fr), or give `lang` and `to`.", "no_header"
        )
    return 0, column_order(top, languages)


def _count_languages(languages: Iterable[str]) -> int:
    return len(set(languages) - {""})


def _filled(cells: Iterable[str]) -> int:
    return sum(map(bool, cells))
