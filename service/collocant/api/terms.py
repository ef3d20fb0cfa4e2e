"""A corpus's terms."""

from http import HTTPStatus

import flask

from collocant.api.attachments import attachment
from collocant.api.blueprint import Blueprint, created, service
from collocant.glossaries.results import EntryResult
from collocant.terms.requests import AcceptanceRequest, RejectedTermsRequest, RejectionRequest, TermsRequest
from collocant.terms.results import RejectedTerms, TermList, terms_csv

blueprint = Blueprint("terms", __name__, description="The words and phrases that belong to a corpus's subject")


@blueprint.get("/corpora/<name>/terms")
@blueprint.takes(TermsRequest, location="query", formats=["csv"], name="corpus")
@blueprint.gives(TermList)
def list_terms(request: TermsRequest, form: str) -> flask.Response:
    """List a corpus's terms, each with its forms, an example, and its usual verbs and adjectives."""
    listed = service().terms.run(request)
    if form == "json":
        return flask.jsonify(listed)
    return attachment(b"".join(terms_csv(listed["terms"])), "text/csv", "terms.csv")


@blueprint.post("/corpora/<name>/terms/accepted")
@blueprint.takes(AcceptanceRequest, name="corpus")
@blueprint.gives(EntryResult, HTTPStatus.CREATED)
def accept_term(request: AcceptanceRequest) -> flask.Response:
    """Add a term to a glossary, with its translation and its best example."""
    return created(service().terminologist.accept.run(request))


@blueprint.post("/corpora/<name>/terms/rejected")
@blueprint.takes(RejectionRequest, name="corpus")
@blueprint.response(HTTPStatus.NO_CONTENT)
def reject_term(request: RejectionRequest) -> None:
    """Keep a term out of the corpus's list."""
    service().terminologist.reject.run(request)


@blueprint.get("/corpora/<name>/terms/rejected")
@blueprint.takes(RejectedTermsRequest, location="query", name="corpus")
@blueprint.gives(RejectedTerms)
def list_rejected_terms(request: RejectedTermsRequest) -> flask.Response:
    """List the terms that were rejected."""
    return flask.jsonify(service().terminologist.rejected.run(request))


@blueprint.delete("/corpora/<name>/terms/rejected")
@blueprint.takes(RejectionRequest, location="query", name="corpus")
@blueprint.response(HTTPStatus.NO_CONTENT)
def restore_term(request: RejectionRequest) -> None:
    """Take a rejection back."""
    service().terminologist.restore.run(request)
