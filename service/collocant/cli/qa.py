"""`collocant qa`."""

import sys
from collections import Counter
from pathlib import Path
from typing import Any

import click

from collocant.checking.review import FileReview, FileReviewRequest
from collocant.cli import shared
from collocant.errors import CollocantError
from collocant.formats.tables import json_lines, write_csv

_TYPES = ("xliff", "po", "tmx")
_COLUMNS = ("file", "unit", "kind", "message", "source", "target", "glossary", "note")


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@shared.options_of(FileReviewRequest, without=["filename", "file"])
@shared.format_option("text", "jsonl", "csv")
def qa(files: tuple[Path, ...], form: str, **options: Any) -> None:
    """Check the translations in XLIFF, PO and TMX files or folders, for their terms and their word choice.

    Exits with 1 if there is an issue, and with 2 if a file could not be checked.
    """
    from collocant.formats.folders import find_files

    if not (paths := find_files(files, types=_TYPES)):
        raise click.UsageError("There is no XLIFF, PO or TMX file to check.")
    reviewer, status = shared.service().reviewer, 0
    if form == "csv":
        shared.write(write_csv(_COLUMNS, ()))
    for path in paths:
        try:
            with path.open("rb") as file:
                report = reviewer.file(path.name, file, **options)
        except (CollocantError, OSError) as error:
            click.echo(shared.plain(f"Error: {path}: {error}"), err=True)
            status = 2
            continue
        _show([{"file": str(path), **issue} for issue in report["issues"]], form)
        click.echo(shared.plain(f"{path}: {_summary(report)}"), err=True)
        status = max(status, bool(report["issues"]))
    sys.exit(int(status))


def _show(issues: list[dict[str, Any]], form: str) -> None:
    if form == "jsonl":
        shared.write(json_lines(issues))
    elif form == "csv":
        _mark, _header, *rows = write_csv(_COLUMNS, ([it.get(name, "") for name in _COLUMNS] for it in issues))
        shared.write(rows)
    else:
        for issue in issues:
            line = "{file}:{unit}: {kind}: {message}".format_map(issue).replace(":line ", ":", 1)
            click.echo("\n    ".join(map(shared.plain, (line, issue["source"], issue["target"]))))


def _summary(report: FileReview) -> str:
    """Says what was checked too, since a clean result means no more than that."""
    counts = Counter(issue["kind"] for issue in report["issues"])
    found = ", ".join(f"{count:,} {kind}" for kind, count in counts.items()) or "no issue"
    against = [*(f"the glossary “{name}”" for name in report["glossaries"]), *["usual word choice"] * report["wording"]]
    skipped = f" Untranslated or fuzzy, and not checked: {report['untranslated']:,}." * bool(report["untranslated"])
    segments = f"{report['segments']:,} segment{'s' * (report['segments'] != 1)}"
    return f"{found} in {segments} from {report['lang']} into {report['to']}, against {' and '.join(against)}.{skipped}"
