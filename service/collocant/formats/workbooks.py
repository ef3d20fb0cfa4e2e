"""The rows of an XLSX workbook's sheets."""

import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any, BinaryIO, NamedTuple

from collocant.budget import checkpoint
from collocant.errors import CollocantError, InvalidInputError

_ZIP_START = b"PK\x03\x04"

# openpyxl warns of each style and extension that it would lose on saving, and nothing is saved here.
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
