"""Whether the service is up, and what it can parse."""

import flask
from marshmallow import Schema, fields

from collocant import __version__
from collocant.api import monitoring
from collocant.api.blueprint import Blueprint, service
from collocant.api.schemas import about, nested_list
from collocant.errors import UnavailableError
from collocant.languages import LANGUAGES

blueprint = Blueprint("status", __name__, description="The state of the service")


class HealthSchema(Schema):
    status = fields.String(required=True, metadata=about("Always `ok`.", "ok"))
    version = fields.String(required=True)


class ReadinessSchema(Schema):
    status = fields.String(required=True)
    cache = fields.String(required=True, allow_none=True, metadata=about("The store in use: `redis` or `disk`."))


class SamplesSchema(Schema):
    nouns = fields.List(fields.String(), required=True)
    phrase = fields.String(required=True)
    rivals = fields.List(fields.String(), required=True, metadata=about("Two near-synonyms to compare."))


class LanguageSchema(Schema):
    code = fields.String(required=True)
    name = fields.String(required=True)
    model = fields.String(required=True)
    version = fields.String(required=True, allow_none=True)
    licence = fields.String(required=True, allow_none=True)
    state = fields.String(required=True, metadata=about("`loaded`, `installed`, `on demand` or `not installed`."))
    engine = fields.String(required=True, allow_none=True, metadata=about("`fast` or `spacy`, once tried."))
    samples = fields.Nested(SamplesSchema, required=True, metadata=about("Words and a phrase to try."))


class LanguagesSchema(Schema):
    languages = nested_list(LanguageSchema)


@blueprint.get("/health")
@blueprint.response(200, HealthSchema)
def health() -> flask.Response:
    """Tell that this process is alive."""
    return flask.jsonify(status="ok", version=__version__)


@blueprint.get("/ready")
@blueprint.response(200, ReadinessSchema)
def ready() -> flask.Response:
    """Tell whether this process can answer: 503 while the catalogue or the default language's model is missing."""
    parts, lang = service(), service().settings.default_lang
    parts.corpora.catalogue.state()
    if parts.parsers.status(lang)["state"] not in ("installed", "loaded"):
        raise UnavailableError(f"The model for {lang} is not installed. Run `collocant models install {lang}`.")
    return flask.jsonify(status="ready", cache=parts.cache.store_in_use())


@blueprint.get("/metrics")
@blueprint.response(200, {"type": "string"}, content_type="text/plain")
def metrics() -> flask.Response:
    """Give Prometheus metrics, summed over the workers."""
    return monitoring.metrics_reply(service().corpora.jobs.counts())


@blueprint.get("/languages")
@blueprint.response(200, LanguagesSchema)
def languages() -> flask.Response:
    """List the languages, each with its model and that model's state."""
    status = service().parsers.status
    rows = [{"code": code, "name": it.name, **status(code), "samples": it.samples} for code, it in LANGUAGES.items()]
    return flask.jsonify(languages=rows)
