"""Unusual word choices in a text, and what to write instead."""

from dataclasses import replace

import flask

from collocant.api.blueprint import Blueprint, service
from collocant.checking.requests import AlternativesRequest, CheckRequest
from collocant.checking.results import Alternatives, CheckReport

blueprint = Blueprint("check", __name__, description="Unusual word choices in a text, and what to write instead")


@blueprint.post("/check")
@blueprint.takes(CheckRequest)
@blueprint.gives(CheckReport)
def check(request: CheckRequest) -> flask.Response:
    """Flag the words that do not go with their neighbours."""
    longest = service().settings.max_request_seconds / 2  # part of an answer is better than a call that is cut off
    seconds = longest if request.seconds is None else min(request.seconds, longest)
    return flask.jsonify(service().checker.check.run(replace(request, seconds=seconds)))


@blueprint.post("/alternatives")
@blueprint.takes(AlternativesRequest)
@blueprint.gives(Alternatives)
def alternatives(request: AlternativesRequest) -> flask.Response:
    """Offer other words for the one under the cursor."""
    return flask.jsonify(service().checker.alternatives.run(request))
