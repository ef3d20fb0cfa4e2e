"""Commands that look a word up."""

from collections.abc import Iterable, Mapping
from typing import Any, BinaryIO

import click
from tqdm import tqdm

from collocant.cli import shared
from collocant.declarations.operations import checked
from collocant.lookup.export import collocates_file, dictionary_file, read_word_list
from collocant.lookup.requests import CollocatesRequest, DictionaryRequest, GapRequest
from collocant.lookup.results import SourceReport


@click.command()
@click.argument("word", nargs=-1, required=True)
@shared.options_of(CollocatesRequest, without=["word"])
@shared.format_option("table", "json", "jsonl", "csv")
def collocates(form: str, **options: Any) -> None:
    """Rank the collocates of each WORD."""
    found = shared.service().collocates(**shared.given(options))
    if form == "json":
        shared.show_json(found)
    elif form == "table":
        rows = ((it["phrase"], it["type"], *_evidence(it)) for it in found["collocations"])
        shared.show_table(("phrase", "type", "frequency", "score", "example"), rows)
        _note(f"{len(found['collocations']):,} of {found['total']:,} shown")
    else:
        shared.write(collocates_file(found["collocations"], form))
    _note_troubles(found["sources"])
    for it in found["words"]:
        if it["hint"]:
            _note(f"{it['word']}: {it['hint']}")
        if it["did_you_mean"]:
            _note(f"{it['word']}: did you mean {', '.join(it['did_you_mean'])}?")
        if others := [*(f"--pos {pos}" for pos in it["other_pos"]), *it["other_lemmas"]]:
            _note(f"{it['word']}: see also {', '.join(others)}")


@click.command()
@click.argument("phrase")
@shared.options_of(GapRequest, without=["phrase"])
@shared.format_option("table", "json")
def fill(form: str, **options: Any) -> None:
    """Find the words that fill the gap in a PHRASE, such as "? a decision"."""
    found = shared.service().lookup.fill(**shared.given(options))
    if form == "json":
        shared.show_json(found)
    else:
        rows = ((it["phrase"], *_evidence(it)) for it in found["fillers"])
        shared.show_table(("phrase", "frequency", "score", "example"), rows)
    _note_troubles(found["sources"])


@click.command()
@click.argument("file", type=click.File("rb"))
@shared.options_of(DictionaryRequest, without=["words"], file_format="--format")
def dictionary(file: BinaryIO, **options: Any) -> None:
    """Write a collocation dictionary to standard output, for the words in FILE: one on each line, or - for input."""
    request = checked(DictionaryRequest, read_word_list(file.read()), **shared.given(options))
    sketches = shared.service().lookup.dictionary.run(request)
    shared.write(
        dictionary_file(tqdm(sketches, total=len(request.words), unit="word", disable=None), request.file_format)
    )


def _evidence(found: Mapping[str, Any]) -> tuple[int, float, str]:
    return found["frequency"], found["score"], shared.first_example(found) if found["attested"] else "(predicted)"


def _note_troubles(sources: Iterable[SourceReport]) -> None:
    for source in sources:
        if source["status"] != "ok":
            _note(f"{source['name']}: {source['status']}. {source.get('error', '')}")


def _note(text: str) -> None:
    click.echo(shared.plain(text), err=True)
