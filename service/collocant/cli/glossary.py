"""`collocant glossary`."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import click

from collocant.cli import shared
from collocant.declarations.annotations import LARGEST_NUMBER
from collocant.formats.entries import Entry
from collocant.formats.glossary_contents import Omission
from collocant.formats.glossary_files import EXPORTS
from collocant.formats.glossary_tables import OMEGAT_EXTENSIONS
from collocant.glossaries.requests import (
    EntryChangesRequest,
    EntrySearchRequest,
    ImportRequest,
    NewEntryRequest,
    NewGlossaryRequest,
)

_PLACES_SHOWN = 20


@click.group()
def glossary() -> None:
    """Keep the collocations and translations that you approve."""


@glossary.command()
@click.argument("name")
@shared.options_of(NewGlossaryRequest, without=["name"], shared="--shared")
def create(name: str, **options: Any) -> None:
    """Create the empty glossary NAME."""
    shared.service().glossaries.create(name, **options)


@glossary.command()
@click.argument("name")
def share(name: str) -> None:
    """Let read keys and anonymous callers see glossary NAME, and get answers from it."""
    shared.service().glossaries.update(name, shared=True)


@glossary.command()
@click.argument("name")
def unshare(name: str) -> None:
    """Keep glossary NAME to callers who may write."""
    shared.service().glossaries.update(name, shared=False)


@glossary.command()
@click.argument("name")
@click.option("--to", metavar="LANG", required=True, help="The language of the translations, which may be any.")
def update(name: str, to: str) -> None:
    """Give glossary NAME its second language."""
    shared.service().glossaries.update(name, to=to)


@glossary.command("list")
@shared.format_option("table", "json")
def list_glossaries(form: str) -> None:
    """List the glossaries."""
    page = shared.service().glossaries.list_all(limit=LARGEST_NUMBER)
    _show(page["glossaries"], ("name", "lang", "to", "entries", "shared"), form)


@glossary.command()
@click.argument("name")
@click.confirmation_option(prompt="Delete the glossary and all its entries?")
def delete(name: str) -> None:
    """Delete glossary NAME."""
    shared.service().glossaries.delete(name)


@glossary.command()
@click.argument("name")
@click.argument("words", nargs=-1)
@shared.options_of(EntrySearchRequest, without=["glossary", "q", "limit"])
@click.option("--limit", type=int, default=LARGEST_NUMBER, help="How many to show; by default all.")
@shared.format_option("table", "json")
def search(name: str, words: tuple[str, ...], form: str, **options: Any) -> None:
    """List the entries of glossary NAME, or those that have these WORDS."""
    page = shared.service().glossaries.search(name, " ".join(words), **options)
    _show(page["entries"], ("id", "phrase", "translation", "status", "type", "note"), form)


@glossary.command()
@click.argument("name")
@click.argument("phrase")
@click.argument("translation", required=False)
@shared.options_of(NewEntryRequest, without=["glossary", "phrase", "translation"])
def add(name: str, **fields: Any) -> None:
    """Add an entry to glossary NAME."""
    added = shared.service().glossaries.add(name, **fields)
    click.echo(shared.plain(f"Added {Entry(added['phrase'], added['translation']).name}, with the id {added['id']}."))


@glossary.command()
@click.argument("name")
@click.argument("entry", type=int)
@shared.options_of(EntryChangesRequest, without=["glossary", "entry_id", "expected"])
def edit(name: str, entry: int, **fields: Any) -> None:
    """Change some fields of the ENTRY with this id; an empty value clears one."""
    shared.service().glossaries.edit(name, entry, **fields)


@glossary.command()
@click.argument("name")
@click.argument("entry", type=int)
def remove(name: str, entry: int) -> None:
    """Delete the ENTRY with this id."""
    shared.service().glossaries.remove(name, entry)


@glossary.command("import")
@click.argument("name")
@click.argument("path", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@shared.options_of(ImportRequest, without=["glossary", "filename", "file"])
@shared.format_option("text", "json")
def import_file(name: str, path: Path, to: str | None, form: str) -> None:
    """Add the entries of a TBX, XLSX, CSV or OmegaT file to glossary NAME."""
    with path.open("rb") as file:
        report = shared.service().glossaries.import_file(name, path.name, file, to)
    if form == "json":
        shared.show_json(report)
        return
    click.echo(f"Added {report['added']:,} entries; {report['duplicates']:,} were there already.")
    if "completed" in report:
        click.echo(f"The file filled gaps in {report['completed']:,} of those.")
    if "to" in report:
        click.echo(f"The glossary now has a second language: {report['to']}.")
    for guess in report.get("guesses", ()):
        click.echo(shared.plain(guess))
    for omission in report.get("left_out", ()):
        _show_omission(omission)


def _show_omission(omission: Omission) -> None:
    count, kind, name = omission["count"], omission["kind"], omission["name"]
    plural = "s" * (count != 1)
    what = f"the {kind} “{name}” ({count:,} time{plural})" if name else f"{count:,} {kind}{plural}"
    click.echo(shared.plain(f"Left out {what}. {omission['reason']}"))
    shown = omission["places"][: 1 if name else _PLACES_SHOWN]
    for place in shown:
        click.echo(f"  line {place['line']}: {shared.plain(place['text'])}")
    if not name and count > len(shown):
        click.echo(f"  and {count - len(shown):,} more, which --format json lists")


@glossary.command()
@click.argument("name")
@click.argument("path", required=False, type=click.Path(dir_okay=False, path_type=Path))
@click.option("--format", "form", help=f"One of {', '.join(EXPORTS)}; by default as PATH's extension says, or tbx.")
@click.option("--force", is_flag=True, help="Replace PATH if it exists.")
def export(name: str, path: Path | None, form: str | None, force: bool) -> None:
    """Write glossary NAME to PATH, or to standard output."""
    extension = path.suffix.lower() if path else ""
    implied = "tsv" if extension in OMEGAT_EXTENSIONS else extension[1:] or "tbx"
    chunks = shared.service().glossaries.export(name, form or implied)
    if path is None:
        shared.write(chunks)
    elif path.exists() and not force:
        raise click.ClickException(f"{path} exists. Choose another name, or add --force.")
    else:
        path.write_bytes(b"".join(chunks))


def _show(records: Sequence[Mapping[str, object]], columns: tuple[str, ...], form: str) -> None:
    if form == "json":
        shared.show_json(records)
    else:
        shared.show_table(columns, ([record[column] for column in columns] for record in records))
