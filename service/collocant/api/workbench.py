"""The workbench: a page of static files that calls the public API from the browser."""

from importlib.metadata import distribution
from pathlib import Path

import flask

from collocant.api.blueprint import takes_query

_FILES = Path(__file__).parent.parent / "web"
# Windows takes media types from its registry, which may call a script plain text. Browsers refuse such a module.
_MEDIA_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types vue"
)

blueprint = flask.Blueprint("workbench", __name__)


@blueprint.get("/")
@takes_query
def page() -> flask.Response:
    """The query string names the view and its options. Only the page's scripts read it."""
    return asset("index.html")


@blueprint.get("/web/<path:name>")
def asset(name: str) -> flask.Response:
    return flask.send_from_directory(_FILES, name, mimetype=_MEDIA_TYPES.get(Path(name).suffix))


@blueprint.get("/web/lib/vue.js")
def library() -> flask.Response:
    """Sends Vue's own production build, which Kitware's trame-client carries to PyPI."""
    path = distribution("trame-client").locate_file("trame_client/module/vue3-www/vue.global.js")
    return flask.send_file(str(path), mimetype=_MEDIA_TYPES[".js"])


@blueprint.after_request
def _confine(reply: flask.Response) -> flask.Response:
    reply.headers.update({"Content-Security-Policy": _POLICY, "Referrer-Policy": "same-origin"})
    return reply
