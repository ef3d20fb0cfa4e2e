"""Results as CSV and JSON Lines, in pieces that can be streamed."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain

import orjson

from collocant.results import Collocation

_COLUMNS = ("phrase", "lemmas", "type", "base", "frequency", "score", "example", "source")
# A spreadsheet runs a cell that begins like this. Leading apostrophes match too, so that `unguarded` is exact.
_FORMULA = re.compile(r"'*(?:[\t\r]|\s*[=+\-@＝＋－＠])")


def write_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> Iterator[bytes]:
    """Text is quoted and can never run as a formula; numbers stay numbers."""
    yield "\ufeff".encode()  # Without this mark, Excel takes UTF-8 for the local code page.
    buffer = io.StringIO()
    writer = csv.writer(buffer, quoting=csv.QUOTE_NONNUMERIC)
    for row in chain([header], rows):
        writer.writerow([f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in row])
        yield buffer.getvalue().encode(errors="replace")
        buffer.seek(0)
        buffer.truncate()


def unguarded(cell: str) -> str:
    """Takes off the apostrophe that `write_csv` puts before a formula."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def collocations_csv(collocations: Iterable[Collocation]) -> Iterator[bytes]:
    """Writes a row for each collocation, with its best example."""
    return write_csv(_COLUMNS, map(_row, collocations))


def _row(found: Collocation) -> list[object]:
    row = [found["phrase"], " ".join(found["lemmas"]), found["type"], found["base"], found["frequency"], found["score"]]
    if not found["examples"]:
        return [*row, "", ""]
    best = found["examples"][0]
    return [*row, best["text"], best["source"].get("url") or best["source"].get("document", "")]


def json_lines(rows: Iterable[Mapping[str, object]]) -> Iterator[bytes]:
    return (orjson.dumps(row, option=orjson.OPT_APPEND_NEWLINE) for row in rows)
