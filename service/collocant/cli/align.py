"""`collocant align`, and `collocant corpus memory`."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from collocant.cli import shared
from collocant.errors import InvalidInputError
from collocant.languages import language_code
from collocant.settings import Settings
from collocant.translation.requests import AlignRequest, MemoryRequest

if TYPE_CHECKING:
    from collocant.translation.aligner import SentenceResult

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command()
@click.argument("source", type=FILE)
@click.argument("target", type=FILE)
@shared.options_of(AlignRequest, without=["source", "target", "paired"])
@shared.format_option("table", "json", "tmx")
def align(source: Path, target: Path, lang: str | None, to: str | None, form: str) -> None:
    """Link the sentences of a document to those of its translation."""
    from collocant.translation.aligner import Aligner

    settings = Settings()
    aligner, texts = Aligner(settings), (read_text(source, lang, settings), read_text(target, to, settings))
    if form == "tmx":
        shared.write(aligner.memory(*texts, lang, to))
        return
    alignment = aligner.align(*texts, lang, to)
    if form == "json":
        shared.show_json(alignment)
    if not alignment["parallel"]:
        raise InvalidInputError(alignment["message"])
    if form == "table":
        ours, theirs = alignment["source_sentences"], alignment["target_sentences"]
        rows = ((it["score"], _said(ours, it["source"]), _said(theirs, it["target"])) for it in alignment["links"])
        shared.show_table(("score", "source", "target"), rows)


def _said(sentences: Sequence["SentenceResult"], numbers: Sequence[int]) -> str:
    return " ".join(sentences[number]["text"] for number in numbers)


def read_text(path: Path, lang: str | None, settings: Settings) -> str:
    """Reads a file in any format that a corpus takes."""
    from collocant.extraction.documents import read_files, whole_text

    with path.open("rb") as file:
        return whole_text(read_files([(path.name, file)], lang and language_code(lang), settings))


@click.command()
@click.argument("name")
@shared.options_of(MemoryRequest, without=["corpus"])
def memory(name: str, lang: str | None, to: str) -> None:
    """Write the aligned sentences of corpus NAME to standard output as TMX."""
    shared.write(shared.service().translator.memory(name, to, lang))
