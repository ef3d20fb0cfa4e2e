"""`collocant exercises` and `collocant mark`."""

import re
import sys
from typing import Any, BinaryIO

import click

from collocant.cli import shared
from collocant.errors import InvalidInputError
from collocant.exercises.requests import ExercisesRequest, MarkRequest
from collocant.exercises.results import Exercise

_WITH_ONE_GAP = re.compile(r"([^][]*)\[([^][]+)\]([^][]*)")


@click.command()
@click.argument("word", required=False)
@click.option(
    "--file", type=click.File("rb"), help="Practise the collocations of this plain text; - is standard input."
)
@shared.options_of(ExercisesRequest, without=["word", "text"])
@shared.format_option("text", "json", "apkg", "anki")
def exercises(file: BinaryIO | None, form: str, **options: Any) -> None:
    """Make exercises for a word, a glossary or a text."""
    from collocant.exercises.anki import anki_notes, anki_package
    from collocant.formats.text import decode

    if form == "apkg" and sys.stdout.isatty():
        raise InvalidInputError("A package is not text. Send it to a file: add `> collocations.apkg`.")
    made = shared.service().teacher.exercises(text=decode(file.read()) if file else None, **shared.given(options))
    if not made["exercises"]:
        raise click.ClickException(shared.plain(made["shortfall"]))
    if form == "json":
        shared.show_json(made)
    elif form == "text":
        numbered = list(enumerate(made["exercises"], 1))
        click.echo("\n".join(shared.plain(f"{number}. {_question(it)}") for number, it in numbered) + "\n\nAnswers")
        click.echo("\n".join(shared.plain(f"{number}. {', '.join(it['accepted'])}") for number, it in numbered))
    else:
        shared.write([anki_package(made) if form == "apkg" else anki_notes(made)])
    if "shortfall" in made:
        click.echo(shared.plain(made["shortfall"]), err=True)


def _question(exercise: Exercise) -> str:
    gap = f"[{' / '.join(exercise['choices'])}]" if "choices" in exercise else exercise["hint"]
    return exercise["before"] + gap + exercise["after"]


@click.command()
@click.argument("sentence")
@click.argument("given")
@shared.options_of(MarkRequest, without=["before", "answer", "after", "given"])
def mark(sentence: str, given: str, lang: str | None) -> None:
    """Judge the answer GIVEN for the gap in SENTENCE, as in: "We [made] a decision." reached"""
    if not (parts := _WITH_ONE_GAP.fullmatch(sentence)):
        raise InvalidInputError('Put the sentence\'s own answer in square brackets, as in "We [made] a decision."')
    before, answer, after = parts.groups()
    marked = shared.service().teacher.mark(before=before, answer=answer, after=after, given=given, lang=lang)
    click.echo(marked["verdict"])
