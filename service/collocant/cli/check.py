"""`collocant check`."""

import re
import sys
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import click

from collocant.checking.requests import CheckRequest
from collocant.checking.results import Match
from collocant.cli import shared
from collocant.errors import CollocantError, InvalidInputError, UnavailableError
from collocant.formats.tables import json_lines

_MARKDOWN = (".md", ".markdown")
_PROSE = ("txt", "md", "markdown")


class _Failure(click.ClickException):
    exit_code = 2  # 1 stands for a match


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(exists=True, allow_dash=True, path_type=Path))
@shared.options_of(CheckRequest, without=["text", "texts", "seconds"])
@shared.format_option("text", "jsonl")
def check(files: tuple[Path, ...], form: str, **options: Any) -> None:
    """Flag unusual word choices in text and Markdown files or folders; - is standard input.

    Exits with 1 if anything is flagged, and with 2 if a file could not be checked.
    """
    checker, flagged = shared.service().checker, False
    for path in _paths(files):
        try:
            text = _prose(path)
            report = checker.check(text, **options)
            if text.strip() and not (report["reference_words"] or report["language_model"]):
                raise UnavailableError(f"No corpus in {report['lang']} is stored. Add one with `collocant corpus`.")
        except (CollocantError, OSError) as error:
            raise _Failure(f"{shared.plain(path)}: {error}") from error
        found = list(_placed(report["matches"], path, text))
        flagged |= bool(found)
        shared.write(json_lines(found) if form == "jsonl" else map(_line, found))
    sys.exit(1 if flagged else 0)


def _paths(files: Sequence[Path]) -> list[Path]:
    from collocant.formats.folders import find_files

    paths = [it for path in files for it in (find_files([path], types=_PROSE) if path.is_dir() else [path])]
    if not paths:
        raise _Failure("There is no text or Markdown file to check.")
    return paths


def _prose(path: Path) -> str:
    from collocant.formats.markdown import blank_markup
    from collocant.formats.text import decode

    try:
        text = decode(sys.stdin.buffer.read() if str(path) == "-" else path.read_bytes())
    except InvalidInputError as error:
        raise InvalidInputError("Only plain text has lines and columns. Save it as text or Markdown.") from error
    return blank_markup(text) if path.suffix.lower() in _MARKDOWN else text


def _placed(matches: Sequence[Match], path: Path, text: str) -> Iterator[dict[str, Any]]:
    starts = [0, *(newline.end() for newline in re.finditer(r"\r\n?|\n", text))]
    for match in matches:
        line = bisect_right(starts, match["start"])
        yield {"file": str(path), "line": line, "column": match["start"] - starts[line - 1] + 1, **match}


def _line(match: dict[str, Any]) -> bytes:
    return (shared.plain("{file}:{line}:{column}: {message}".format_map(match)) + "\n").encode(errors="replace")
