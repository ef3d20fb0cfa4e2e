"""`collocant models`."""

import click

from collocant.cli import shared
from collocant.language_model.registry import LanguageModels
from collocant.languages import LANGUAGES, language_code
from collocant.parsing import models as pipelines
from collocant.parsing.lexicons import lexicon
from collocant.parsing.parsers import Parsers
from collocant.settings import Settings


@click.group()
def models() -> None:
    """List and install each language's parser and language model."""


@models.command("list")
def list_models() -> None:
    """Show each language's models, with their licences and states."""
    parsers, language_models = Parsers(settings := Settings()), LanguageModels(settings)
    rows: list[tuple[str | None, ...]] = []
    for lang in LANGUAGES:
        parser, model = parsers.status(lang), language_models.status(lang)
        rows.append((lang, "parser", parser["model"], parser["licence"], parser["state"]))
        rows.append((lang, "language model", model["name"], model["licence"], model["state"]))
    shared.show_table(("lang", "kind", "model", "licence", "state"), rows)


@models.command()
@click.argument("languages", nargs=-1, required=True, type=language_code)
@click.option("--parser-only", is_flag=True, help="Leave the language model until it is first needed.")
def install(languages: tuple[str, ...], parser_only: bool) -> None:
    """Download the models of some LANGUAGES, and make them ready to run."""
    settings = Settings()
    for lang in languages:
        prepare(settings, lang)
        if settings.language_models and not parser_only:
            LanguageModels(settings).install(lang)


def prepare(settings: Settings, lang: str) -> None:
    name, licence = pipelines.pipeline_name(settings, lang), pipelines.licence(settings, lang)
    click.echo(f"{LANGUAGES[lang].name}: {name}, licence {licence or 'not stated'}", err=True)
    pipelines.install(settings, lang)
    parsers = Parsers(settings)
    if not parsers.status(lang)["engine"]:
        click.echo("Converting it for speed, which is done once...", err=True)
        parsers.get(lang)
        lexicon(lang)
