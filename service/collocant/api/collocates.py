"""A word's collocates."""

from http import HTTPStatus

import flask

from collocant.api.blueprint import Blueprint, service
from collocant.api.jobs import accepted
from collocant.corpora.results import JobResult
from collocant.lookup.dictionary_jobs import finished_file
from collocant.lookup.requests import (
    CollocatesRequest,
    CompletionRequest,
    DictionaryRequest,
    GapRequest,
    SketchRequest,
    WebExamplesRequest,
)
from collocant.lookup.results import Collocates, Completions, Fillers, Sketch, WebExamples

blueprint = Blueprint("collocates", __name__, description="A word's collocates, from the model, corpora and the web")

_MEDIA_TYPES = {"csv": "text/csv", "jsonl": "application/jsonl"}
_FILE_CONTENT = {it: {"schema": {"type": "string"}} for it in _MEDIA_TYPES.values()}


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


@blueprint.post("/dictionaries")
@blueprint.takes(DictionaryRequest)
@blueprint.gives(JobResult, HTTPStatus.ACCEPTED)
def make_dictionary(request: DictionaryRequest) -> flask.Response:
    """Start a job that makes a collocation dictionary for a list of words."""
    return accepted(service().lookup.submit_dictionary(request, service().corpora.jobs))


@blueprint.get("/dictionaries/<job_id>")
@blueprint.doc(responses={"200": {"description": "OK", "content": _FILE_CONTENT}})
def get_dictionary(job_id: str) -> flask.Response:
    """Download the dictionary that a job has made."""
    path, form = finished_file(service().corpora.jobs.get(job_id), service().settings)
    name = f"dictionary.{form}"
    return flask.send_file(path, _MEDIA_TYPES[form], as_attachment=True, download_name=name, conditional=False)
