"""`collocant corpus pull`."""

from typing import Any

import click

from collocant.cli import shared
from collocant.cli.corpus import finish
from collocant.corpora.requests import PullRequest


@click.command()
@click.argument("ready", metavar="[NAME]", required=False)
@shared.options_of(PullRequest, without=["ready", "starter"])
def pull(ready: str | None, **options: Any) -> None:
    """Download a ready corpus and build it. With no NAME, list them."""
    from collocant.corpora.intake.ready.table import COLLECTIONS, STARTERS, ready_corpus
    from collocant.declarations.operations import checked

    if not ready:
        rows = [(row.name, row.size, row.terms.licence) for row in STARTERS.values()]
        rows += [(form, "any", terms.licence) for form, terms in COLLECTIONS.items()]
        shared.show_table(("name", "size", "licence"), rows)
        return
    request = checked(PullRequest, ready, **options)
    row = ready_corpus(ready, request.lang, request.to)
    click.echo(f"{row.name}: {row.size}\nLicence: {row.terms.licence}\nCredit: {row.terms.credit}")
    service = shared.service()
    name = request.name or row.name
    is_new = all(stored.name != name for stored in service.corpora.catalogue.all())
    try:
        finish(service, service.corpora.pull.run(request))
    finally:
        if is_new:
            service.corpora.delete_if_empty(name)
