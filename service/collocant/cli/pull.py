"""`collocant corpus pull`."""

from collections.abc import Sequence

import click

from collocant.cli import shared
from collocant.cli.corpus import finish


@click.command()
@click.argument("ready", metavar="[NAME]", required=False)
@shared.language_option(help="Of the original, where the corpus has several languages.")
@shared.language_option("--to", multiple=True, help="Of the translation to take with it.")
@click.option("--name", help="Store it under this name, or add it to this corpus.")
def pull(ready: str | None, lang: str | None, to: Sequence[str], name: str | None) -> None:
    """Download a ready corpus and build it. With no NAME, list them."""
    from collocant.corpora.intake.ready.table import COLLECTIONS, STARTERS, ready_corpus

    if not ready:
        rows = [(row.name, row.size, row.terms.licence) for row in STARTERS.values()]
        rows += [(form, "any", terms.licence) for form, terms in COLLECTIONS.items()]
        shared.show_table(("name", "size", "licence"), rows)
        return
    row = ready_corpus(ready, lang, to)
    click.echo(f"{row.name}: {row.size}\nLicence: {row.terms.licence}\nCredit: {row.terms.credit}")
    service = shared.service()
    name = name or row.name
    is_new = all(stored.name != name for stored in service.corpora.catalogue.all())
    try:
        finish(service, service.corpora.pull(ready, name=name, lang=lang, to=to))
    finally:
        if is_new:
            service.corpora.delete_if_empty(name)
