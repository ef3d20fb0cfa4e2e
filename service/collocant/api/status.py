"""Whether the service is up, what it can parse, and what the caller may do."""

from typing import Annotated, TypedDict

import flask

from collocant import __version__
from collocant.api import monitoring
from collocant.api.blueprint import Blueprint, service
from collocant.declarations.annotations import About
from collocant.errors import UnavailableError
from collocant.languages import LANGUAGES, Samples
from collocant.parsing.parsers import Status

blueprint = Blueprint("status", __name__, description="The state of the service")


class Health(TypedDict):
    status: Annotated[str, About("Always `ok`.", "ok")]
    version: str


class Readiness(TypedDict):
    status: str
    cache: Annotated[str | None, About("The store in use: `redis` or `disk`.")]


class LanguageResult(Status):
    code: str
    name: str
    samples: Annotated[Samples, About("Words and a phrase to try, and two near-synonyms to compare.")]


class Languages(TypedDict):
    languages: Annotated[list[LanguageResult], About("Each has no `engine` until its model has been tried.")]


class Access(TypedDict):
    may_write: Annotated[bool, About("False for a read key and an anonymous caller, who see only what is shared.")]


@blueprint.get("/health")
@blueprint.gives(Health)
def health() -> flask.Response:
    """Tell that this process is alive."""
    return flask.jsonify(Health(status="ok", version=__version__))


@blueprint.get("/ready")
@blueprint.gives(Readiness)
def ready() -> flask.Response:
    """Tell whether this process can answer: 503 while the catalogue or the default language's model is missing."""
    parts, lang = service(), service().settings.default_lang
    parts.corpora.catalogue.state()
    if parts.parsers.status(lang)["state"] not in ("installed", "loaded"):
        raise UnavailableError(
            f"The model for {lang} is not installed. Run `collocant models install {lang}`.", "no_model", lang=lang
        )
    return flask.jsonify(Readiness(status="ready", cache=parts.cache.store_in_use()))


@blueprint.get("/metrics")
@blueprint.response(200, {"type": "string"}, content_type="text/plain")
def metrics() -> flask.Response:
    """Give Prometheus metrics, summed over the workers."""
    return monitoring.metrics_reply(service().corpora.jobs.counts())


@blueprint.get("/access")
@blueprint.gives(Access)
def access() -> flask.Response:
    """Tell whether this caller may change corpora and glossaries."""
    return flask.jsonify(Access(may_write=not flask.g.get("is_reader")))


@blueprint.get("/languages")
@blueprint.gives(Languages)
def languages() -> flask.Response:
    """List the languages, each with its model and that model's state."""
    status = service().parsers.status
    rows: list[LanguageResult] = [
        {"code": code, "name": it.name, **status(code), "samples": it.samples} for code, it in LANGUAGES.items()
    ]
    return flask.jsonify(Languages(languages=rows))
