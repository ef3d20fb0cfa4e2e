"""`collocant terms`."""

from typing import Any

import click

from collocant.cli import shared
from collocant.terms.requests import AcceptanceRequest, RejectedTermsRequest, RejectionRequest, TermsRequest
from collocant.terms.results import TermResult, terms_csv


@click.group()
def terms() -> None:
    """List a corpus's terms, and accept or reject them."""


@terms.command("list")
@click.argument("name")
@shared.options_of(TermsRequest, without=["corpus"], q="--search")
@shared.format_option("table", "json", "csv")
def list_terms(name: str, form: str, **options: Any) -> None:
    """List the terms of corpus NAME, the best first."""
    listed = shared.service().terms(name, **shared.given(options))
    if form == "json":
        shared.show_json(listed)
    elif form == "csv":
        shared.write(terms_csv(listed["terms"]))
    else:
        last = "translations" if listed["to"] else "example"
        rows = (_row(it, translated=bool(listed["to"])) for it in listed["terms"])
        shared.show_table(("term", "frequency", "score", "verbs", "adjectives", last), rows)
        click.echo(f"{len(listed['terms']):,} of {listed['total']:,} shown", err=True)


def _row(it: TermResult, *, translated: bool) -> list[object]:
    name = f"{it['long_form']} ({it['acronym']})" if "acronym" in it else it["term"]
    usual = [", ".join(each["word"] for each in words[:3]) for words in (it["verbs"], it["adjectives"])]
    last = "; ".join(each["phrase"] for each in it["translations"]) if translated else shared.first_example(it, 60)
    return [name, it["frequency"], it["score"], *usual, last]


@terms.command()
@click.argument("name")
@click.argument("term")
@shared.options_of(AcceptanceRequest, without=["corpus", "term"])
def accept(name: str, term: str, **options: Any) -> None:
    """Add a TERM of corpus NAME to a glossary, with its translation and its best example."""
    entry = shared.service().terminologist.accept(name, term, **shared.given(options))
    click.echo(shared.plain(" = ".join(filter(None, (entry["phrase"], entry["translation"])))))


@terms.command()
@click.argument("name")
@click.argument("term")
@shared.options_of(RejectionRequest, without=["corpus", "term"])
def reject(name: str, term: str, lang: str | None) -> None:
    """Keep a TERM out of the list of corpus NAME."""
    shared.service().terminologist.reject(name, term, lang=lang)


@terms.command()
@click.argument("name")
@click.argument("term")
@shared.options_of(RejectionRequest, without=["corpus", "term"])
def restore(name: str, term: str, lang: str | None) -> None:
    """Take back the rejection of a TERM of corpus NAME."""
    shared.service().terminologist.restore(name, term, lang=lang)


@terms.command()
@click.argument("name")
@shared.options_of(RejectedTermsRequest, without=["corpus"])
def rejected(name: str, **options: Any) -> None:
    """List the rejected terms of corpus NAME, the newest first."""
    for term in shared.service().terminologist.rejected(name, **shared.given(options))["terms"]:
        click.echo(shared.plain(term))
