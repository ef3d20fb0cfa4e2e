"""The command's entry point, which gathers the subcommands and turns failures into one line each."""

from typing import Any

import click
import pydantic

from collocant import __version__
from collocant.cli import (
    align,
    check,
    corpus,
    exercises,
    extract,
    glossary,
    lookup,
    models,
    operation,
    pull,
    qa,
    serve,
    terms,
    translate,
)
from collocant.errors import CollocantError
from collocant.settings import variable


class _Root(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except CollocantError as error:
            raise click.ClickException(str(error)) from error
        except pydantic.ValidationError as error:
            faults = (f"{variable(str(fault['loc'][0]))}: {fault['msg']}" for fault in error.errors())
            raise click.ClickException("; ".join(faults)) from error
        except BrokenPipeError:
            raise  # click ends quietly on it, as `| head` needs
        except OSError as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=_Root, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(__version__)
def root() -> None:
    """Which words go together. Settings are COLLOCANT_* environment variables."""


for command in (
    serve.serve,
    serve.worker,
    serve.openapi,
    extract.extract,
    lookup.collocates,
    lookup.fill,
    lookup.dictionary,
    align.align,
    translate.translate,
    terms.terms,
    check.check,
    qa.qa,
    exercises.exercises,
    exercises.mark,
    corpus.corpus,
    glossary.glossary,
    models.models,
    operation.doctor,
    operation.backup,
    operation.restore,
):
    root.add_command(command)
for command in (pull.pull, extract.collocations, align.memory, translate.translations):
    corpus.corpus.add_command(command)
