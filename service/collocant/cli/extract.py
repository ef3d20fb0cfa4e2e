"""`collocant extract` and `collocant corpus collocations`."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import click

from collocant.cli import shared
from collocant.cli.shared import Command
from collocant.extraction.query import ExtractFilesRequest, StoredListRequest
from collocant.formats.text import decode

_LINES = click.Path(exists=True, dir_okay=False, path_type=Path)


def list_options(declaration: type, source: str) -> Callable[[Command], Command]:
    """`source` names the request's field for the text, which a command takes as its argument."""
    return shared.options(
        shared.options_of(declaration, without=[source], chunks="--chunk", by_document="--by-document/--whole"),
        click.option("--known-from", type=_LINES, help="A file of known collocations, one a line."),
        click.option("--chunks-from", type=_LINES, help="A file of chunks to mark, one a line."),
        shared.format_option("table", "json", "jsonl", "csv"),
    )


def _query(options: dict[str, Any]) -> dict[str, Any]:
    query = shared.given(options)
    for name in ("known", "chunks"):
        if path := query.pop(f"{name}_from", None):
            query[name] = [*query.get(name, ()), *filter(str.strip, decode(path.read_bytes()).splitlines())]
    return query


def _show(ranking: Mapping[str, Any], form: str) -> None:
    if form == "table" and "patterns" in ranking:
        header = ("type", "induced", "frequency", "pairs", "productivity")
        rows = (
            [*map(it.get, header), ", ".join(best["phrase"] for best in it["collocations"])]
            for it in ranking["patterns"]
        )
        shared.show_table((*header, "best"), rows)
    elif form == "table" and "marks" in ranking:
        marks = ((it["document"], it["spans"][0][0], it["spans"][-1][1], it["chunk"]) for it in ranking["marks"])
        shared.show_table(("document", "start", "end", "chunk"), marks)
    elif form == "table":
        found = [
            it | {"phrase": f"{it['phrase']} (known)"} if it.get("known") else it for it in ranking["collocations"]
        ]
        shared.show_ranking({**ranking, "collocations": found}, form)
    else:
        shared.show_ranking(ranking, form)


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(exists=True, allow_dash=True, path_type=Path))
@list_options(ExtractFilesRequest, "paths")
def extract(files: tuple[Path, ...], form: str, **options: Any) -> None:
    """Rank the collocations of some files or folders; - is standard input."""
    ranking = shared.service().extractor.extract_files(files, **_query(options))
    _show(ranking, form)
    for note in ranking.get("notes", ()):
        click.echo(shared.plain(f"{note['name']}: {note['note']}"), err=True)


@click.command()
@click.argument("name")
@list_options(StoredListRequest, "corpus")
def collocations(name: str, form: str, **options: Any) -> None:
    """Rank the collocations of a stored corpus."""
    _show(shared.service().extractor.extract_stored(name, **_query(options)), form)
