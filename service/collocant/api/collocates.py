"""A word's collocates."""

import flask

from collocant.api.blueprint import Blueprint, service
from collocant.lookup.requests import (
    CollocatesRequest,
    CompletionRequest,
    GapRequest,
    SketchRequest,
    WebExamplesRequest,
)
from collocant.lookup.results import Collocates, Completions, Fillers, Sketch, WebExamples

blueprint = Blueprint("collocates", __name__, description="A word's collocates, from the model, corpora and the web")


@blueprint.get("/collocates")
@blueprint.takes(CollocatesRequest, location="query")
@blueprint.gives(Collocates)
def collocates(request: CollocatesRequest) -> flask.Response:
    """Rank a word's collocates."""
    return flask.jsonify(service().lookup.collocates.run(request))


@blueprint.get("/sketch")
@blueprint.takes(SketchRequest, location="query")
@blueprint.gives(Sketch)
def sketch(request: SketchRequest) -> flask.Response:
    """Give all of a word's relations, each with its best collocates."""
    return flask.jsonify(service().lookup.sketch.run(request))


@blueprint.get("/fill")
@blueprint.takes(GapRequest, location="query")
@blueprint.gives(Fillers)
def fill(request: GapRequest) -> flask.Response:
    """Find the words that fill the gap in a phrase."""
    return flask.jsonify(service().lookup.fill.run(request))


@blueprint.get("/web-examples")
@blueprint.takes(WebExamplesRequest, location="query")
@blueprint.gives(WebExamples)
def web_examples(request: WebExamplesRequest) -> flask.Response:
    """Search the web for sentences with one collocation, such as a predicted one."""
    return flask.jsonify(service().lookup.web_examples.run(request))


@blueprint.get("/complete")
@blueprint.takes(CompletionRequest, location="query")
@blueprint.gives(Completions)
def complete(request: CompletionRequest) -> flask.Response:
    """Complete a typed prefix from the stored corpora."""
    return flask.jsonify(service().lookup.complete.run(request))
