"""What stored text tells of a word or a collocation."""

import flask

from collocant.api.blueprint import Blueprint, service
from collocant.lookup.requests import (
    ConcordanceRequest,
    DifferenceRequest,
    KeyCollocationsRequest,
    SimilarRequest,
    UsageRequest,
)
from collocant.lookup.results import Concordance, Difference, KeyCollocations, Similar, UsageResult

blueprint = Blueprint("profiles", __name__, description="What stored text tells of a word or a collocation")


@blueprint.get("/concordance")
@blueprint.takes(ConcordanceRequest, location="query")
@blueprint.gives(Concordance)
def concordance(request: ConcordanceRequest) -> flask.Response:
    """List the sentences that hold a word or a collocation."""
    return flask.jsonify(service().profiles.concordance.run(request))


@blueprint.get("/usage")
@blueprint.takes(UsageRequest, location="query")
@blueprint.gives(UsageResult)
def usage(request: UsageRequest) -> flask.Response:
    """Tell how often a collocation is passive or plural, and which articles and prepositions it takes."""
    return flask.jsonify(service().profiles.usage.run(request))


@blueprint.get("/similar")
@blueprint.takes(SimilarRequest, location="query")
@blueprint.gives(Similar)
def similar(request: SimilarRequest) -> flask.Response:
    """List the words that share most of a word's collocates."""
    return flask.jsonify(service().profiles.similar.run(request))


@blueprint.get("/difference")
@blueprint.takes(DifferenceRequest, location="query")
@blueprint.gives(Difference)
def difference(request: DifferenceRequest) -> flask.Response:
    """Compare two words' collocates, relation by relation."""
    return flask.jsonify(service().profiles.difference.run(request))


@blueprint.get("/corpora/<name>/key-collocations")
@blueprint.takes(KeyCollocationsRequest, location="query", name="corpus")
@blueprint.gives(KeyCollocations)
def key_collocations(request: KeyCollocationsRequest) -> flask.Response:
    """Rank the collocations that set one corpus apart from another."""
    return flask.jsonify(service().profiles.key_collocations.run(request))
