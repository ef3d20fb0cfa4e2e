"""`collocant translate`, and `collocant corpus translations`."""

from pathlib import Path
from typing import Any

import click

from collocant.cli import shared
from collocant.cli.align import FILE, read_text
from collocant.cli.renderings import name_of, show_list
from collocant.cli.segment import show_segment
from collocant.translation.requests import BilingualListRequest, TranslateRequest
from collocant.translation.results import Translation, bilingual_csv


@click.command()
@click.argument("words", nargs=-1, required=True)
@shared.options_of(TranslateRequest, without=["collocation"])
@click.option("--files", nargs=2, type=FILE, metavar="SOURCE TARGET", help="Use a document and its translation.")
@click.option("--segment", is_flag=True, help="The words are a sentence: translate each term and collocation in it.")
@click.option("--target", help="With --segment, its translation, to be checked.")
@shared.format_option("table", "json")
def translate(
    words: tuple[str, ...], files: tuple[Path, Path] | None, segment: bool, form: str, **options: Any
) -> None:
    """Say how a collocation has been translated."""
    if files and (segment or options["corpus"]):
        raise click.UsageError("--files goes with neither --corpus nor --segment.")
    if options["target"] is not None and not segment:
        raise click.UsageError("--target needs --segment.")
    service, typed, options = shared.service(), " ".join(words), shared.given(options)
    if segment:
        show_segment(typed, options, form)
    elif files:
        source = read_text(files[0], options.get("lang"), service.settings)
        target = read_text(files[1], options["to"], service.settings)
        _show_translations(service.translator.translate_posted(typed, source, target, **options), form)
    else:
        _show_translations(service.translate(typed, **options), form)


def _show_translations(result: Translation, form: str) -> None:
    if form == "json":
        shared.show_json(result)
        return
    if result["translations"]:
        rows = (
            (name_of(it), it["type"], it["frequency"], f"{it['share']:.0%}", it["confidence"], shared.first_example(it))
            for it in result["translations"]
        )
        shared.show_table(("translation", "type", "count", "share", "confidence", "example"), rows)
    else:
        click.echo(result["message"], err=True)
    for example in result["examples"]:
        click.echo(f"\n{shared.plain(example['original']['text'])}\n{shared.plain(example['text'])}")


@click.command()
@click.argument("name")
@shared.options_of(BilingualListRequest, without=["corpus"])
@shared.format_option("table", "json", "csv")
def translations(name: str, form: str, **options: Any) -> None:
    """List the best collocations of corpus NAME with their translations."""
    result = shared.service().translator.top(name, **shared.given(options))
    if form == "csv":
        shared.write(bilingual_csv(result["collocations"]))
    elif form == "json":
        shared.show_json(result)
    else:
        show_list(result["collocations"])
