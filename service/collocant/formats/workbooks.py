"""The rows of an XLSX workbook's sheets, read and written."""

import io
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from typing import Any, BinaryIO, NamedTuple

from collocant.budget import checkpoint
from collocant.errors import CollocantError, InvalidInputError

_ZIP_START = b"PK\x03\x04"
_ESCAPE = re.compile(r"_(?=x[\dA-Fa-f]{4}_)")  # A workbook reads "_x0041_" as "A".

# openpyxl warns of each style and extension that it would lose on saving, and no file that is read is saved.
warnings.filterwarnings("ignore", module="openpyxl")


class Row(NamedTuple):
    line: int
    cells: list[str]  # Empty cells at the end are dropped.


class Sheet(NamedTuple):
    name: str
    is_hidden: bool
    rows: Iterator[Row]  # those that hold something


def is_workbook(file: BinaryIO) -> bool:
    """Whether a seekable file is a zip archive, as a workbook is and no table of text."""
    file.seek(0)
    start = file.read(len(_ZIP_START))
    file.seek(0)
    return start == _ZIP_START


def read_sheets(file: BinaryIO) -> list[Sheet]:
    """A formula gives the value that was saved with it. The caller holds the archive to the limits on its size."""
    import openpyxl

    with _reporting_damage():
        book = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
        return [Sheet(it.title, it.sheet_state != "visible", _rows(it)) for it in book.worksheets]


def workbook_rows(file: BinaryIO) -> Iterator[Row]:
    """The rows of all the sheets that are not hidden."""
    return (row for sheet in read_sheets(file) if not sheet.is_hidden for row in sheet.rows)


def write_workbook(header: Sequence[str], rows: Iterable[Sequence[str]]) -> Iterator[bytes]:
    """Every cell is text, so none can run as a formula."""
    import openpyxl
    from openpyxl.cell import WriteOnlyCell

    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet("Glossary")
    sheet.freeze_panes = "A2"
    for row in (header, *rows):
        checkpoint()
        cells = [WriteOnlyCell(sheet, _ESCAPE.sub("_x005F_", text)) if text else None for text in row]
        for cell in filter(None, cells):
            cell.data_type = "s"
        sheet.append(cells)
    book.save(file := io.BytesIO())
    yield file.getvalue()


def _rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # Some programs state too few rows or columns.
    with _reporting_damage():
        for line, row in enumerate(sheet.iter_rows(), 1):
            checkpoint()
            if cells := trimmed("" if cell.data_type == "e" else _text(cell.value) for cell in row):
                yield Row(line, cells)


def trimmed(cells: Iterable[str]) -> list[str]:
    kept = list(cells)
    while kept and not kept[-1].strip():
        kept.pop()
    return kept


def _text(value: object) -> str:
    from openpyxl.utils.escape import unescape

    if isinstance(value, datetime):
        return str(value).removesuffix(" 00:00:00")
    return "" if value is None else unescape(str(value))


@contextmanager
def _reporting_damage() -> Iterator[None]:
    """openpyxl has no error of its own for a damaged file: it raises whatever the damage leads to."""
    try:
        yield
    except CollocantError:
        raise
    except Exception as error:
        raise InvalidInputError("It is no XLSX workbook, or is damaged. Save the table as XLSX or CSV.") from error
