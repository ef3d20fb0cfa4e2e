"""`collocant corpus`."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from tqdm import tqdm

from collocant.cli import shared
from collocant.corpora.requests import FileOptions
from collocant.declarations.annotations import LARGEST_NUMBER
from collocant.errors import InvalidInputError
from collocant.formats.folders import find_files
from collocant.languages import language_code

if TYPE_CHECKING:
    from collocant.service import Collocant
    from collocant.storage.jobs import Job


@click.group()
def corpus() -> None:
    """Build and read stored corpora."""


@corpus.command()
@click.argument("name")
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@shared.language_option(help="Of a new corpus; detected when left out.")
@shared.options_of(FileOptions, line_aligned="--line-aligned", replace="--replace")
@click.option("--shared", "is_shared", is_flag=True, help="Share the corpus with read keys and anonymous callers.")
@click.option("--include", multiple=True, help="Take only names that match this pattern. May repeat.")
@click.option("--exclude", multiple=True, help="Leave out files or subfolders that match. May repeat.")
@click.option("--type", "types", multiple=True, help="Take only this extension or format. May repeat.")
@click.option("--subfolders/--no-subfolders", default=True)
@click.option("--newer", type=click.DateTime(), metavar="DATE", help="Take only files changed since then.")
@click.option("--older", type=click.DateTime(), metavar="DATE", help="Take only files changed before then.")
def add(
    name: str,
    paths: Sequence[Path],
    lang: str | None,
    to: Sequence[str],
    rule: str | None,
    line_aligned: bool,
    replace: bool,
    is_shared: bool,
    **filters: Any,
) -> None:
    """Add files and folders to corpus NAME, creating it if need be."""
    from collocant.corpora.intake.inputs import guess_language

    service = shared.service()
    if not (files := find_files(paths, **filters)):
        raise InvalidInputError("No file is there, or none passes the filters.")
    is_new = all(stored.name != name for stored in service.corpora.catalogue.all())
    if is_new or lang:
        service.corpora.ensure(name, lang or guess_language(files, list(map(language_code, to)), service.settings))
    try:
        job = service.corpora.add_files(name, files, to=to, rule=rule, line_aligned=line_aligned, replace=replace)
        finish(service, job)
        if is_shared:
            service.corpora.share(name, True)
    finally:
        if is_new:
            service.corpora.delete_if_empty(name)


@corpus.command("list")
@shared.format_option("table", "json")
def list_corpora(form: str) -> None:
    """List the corpora."""
    found = shared.service().corpora.list_all(limit=LARGEST_NUMBER)["corpora"]
    if form == "json":
        shared.show_json(found)
        return
    rows = []
    for it in found:
        languages = " ".join(it["languages"]) or it["lang"]
        rows.append((it["name"], languages, it["documents"], it["words"], "yes" if it["shared"] else "no"))
    shared.show_table(("name", "languages", "documents", "words", "shared"), rows)


@corpus.command()
@click.argument("name")
def share(name: str) -> None:
    """Let read keys and anonymous callers see corpus NAME, and get answers from it."""
    shared.service().corpora.share(name, True)


@corpus.command()
@click.argument("name")
def unshare(name: str) -> None:
    """Keep corpus NAME to callers who may write."""
    shared.service().corpora.share(name, False)


@corpus.command()
@click.argument("name")
def documents(name: str) -> None:
    """List the documents of corpus NAME."""
    found = shared.service().corpora.list_documents(name, limit=LARGEST_NUMBER)["documents"]
    rows = ((it["name"], " ".join(it["languages"]), it["words"]) for it in found)
    shared.show_table(("name", "languages", "words"), rows)


@corpus.command()
@click.argument("name")
@click.argument("document", nargs=-1, required=True)
def remove(name: str, document: Sequence[str]) -> None:
    """Remove some documents from corpus NAME."""
    from collocant.corpora.intake.inputs import name_of

    service = shared.service()
    stored = {it["name"] for it in service.corpora.list_documents(name, limit=LARGEST_NUMBER)["documents"]}
    names = [it if it in stored else name_of(Path(it)) for it in document]  # `add` stores "./a.txt" as "a.txt"
    finish(service, service.corpora.remove_documents(name, names))


@corpus.command()
@click.argument("name")
def rebuild(name: str) -> None:
    """Parse again whatever today's models have not parsed."""
    service = shared.service()
    finish(service, service.corpora.rebuild(name))


@corpus.command()
@click.argument("name")
@click.confirmation_option(prompt="Delete the corpus and all its documents?")
def delete(name: str) -> None:
    """Delete corpus NAME."""
    shared.service().corpora.delete(name)


def finish(service: "Collocant", job: "Job") -> None:
    """Runs the job with a progress bar, and prints its report."""
    started = time.monotonic()
    with tqdm(
        total=1.0, desc=job.corpus, bar_format="{l_bar}{bar}| {elapsed}<{remaining}", disable=None, leave=False
    ) as bar:
        job = service.finish(job, lambda progress: bar.update(progress - bar.n))
    if job.state != "done":
        raise click.ClickException(shared.plain(job.error or f"The job was {job.state}."))
    notes = [
        *(f"skipped {it['name']}: {it['reason']}" for it in job.report["skipped"]),
        *(f"unpaired {name}" for name in job.report["unpaired"]),
        *(f"replaced {name}" for name in job.report["replaced"]),
        *(f"{it['name']}: {it['note']}" for it in job.report["notes"]),
    ]
    for note in notes:
        click.echo(shared.plain(note), err=True)
    now = service.corpora.describe(job.corpus)
    seconds = time.monotonic() - started
    click.echo(f"Added {job.report['added']:,} documents in {seconds:.1f} s; {job.corpus} has {now['documents']:,}.")
    columns = ("words", "sentences", "pairs")
    shared.show_table(("lang", *columns), ((lang, *map(it.get, columns)) for lang, it in now["languages"].items()))
