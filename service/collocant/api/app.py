"""The application factory, which only wires the parts together."""

import io
import tempfile
from http import HTTPStatus
from typing import IO, Any

import flask
import flask_smorest
import orjson
from flask.json.provider import JSONProvider
from werkzeug.exceptions import HTTPException
from werkzeug.middleware.proxy_fix import ProxyFix
from werkzeug.routing import PathConverter

from collocant import __version__
from collocant.api import (
    access,
    align,
    check,
    collocates,
    corpora,
    docs,
    errors,
    exercises,
    extract,
    glossaries,
    jobs,
    languagetool,
    monitoring,
    profiles,
    status,
    terms,
    throttling,
    translate,
    workbench,
    workload,
)
from collocant.api.blueprint import service
from collocant.service import Collocant
from collocant.settings import Settings

_RESOURCES = (
    extract,
    collocates,
    profiles,
    align,
    translate,
    terms,
    check,
    languagetool,
    exercises,
    corpora,
    jobs,
    glossaries,
    status,
)
_SPOOL_BYTES = 500_000


class _FastJson(JSONProvider):
    def dumps(self, obj: Any, **options: Any) -> str:
        return orjson.dumps(obj, option=orjson.OPT_NON_STR_KEYS).decode()

    def loads(self, s: str | bytes, **options: Any) -> Any:
        return orjson.loads(s)

    def response(self, *args: Any, **fields: Any) -> flask.Response:
        options = orjson.OPT_NON_STR_KEYS | orjson.OPT_APPEND_NEWLINE
        return flask.Response(orjson.dumps(args[0] if args else fields, option=options), mimetype="application/json")


class _Request(flask.Request):
    def _get_file_stream(self, *args: Any, **options: Any) -> IO[bytes]:
        """Posted text never touches the disk. A file for a corpus may be huge, and goes where it will be kept."""
        if self.endpoint != "corpora.add_documents":
            return io.BytesIO()
        return tempfile.SpooledTemporaryFile(_SPOOL_BYTES, dir=str(service().settings.data_dir))


class _DocumentName(PathConverter):
    """Matches any name at all. One may start with a slash, as a full path does, or hold a line break."""

    regex = "(?s:.+?)"
    part_isolating = False


def create_app(settings: Settings | None = None, *, exposed: bool = False) -> flask.Flask:
    """`exposed` says that the server listens on more than loopback."""
    settings = settings or Settings()
    app = flask.Flask("collocant", static_folder=None)
    app.json, app.request_class = _FastJson(app), _Request
    app.url_map.converters["document"], app.url_map.merge_slashes = _DocumentName, False
    app.config.update(
        API_TITLE="Collocant",
        API_VERSION=__version__,
        OPENAPI_VERSION="3.1.0",
        MAX_CONTENT_LENGTH=settings.max_body_bytes,
        MAX_FORM_MEMORY_SIZE=settings.max_body_bytes,
        MAX_FORM_PARTS=settings.max_list_items,
    )
    app.extensions["collocant"] = Collocant(settings, runs_own_jobs=False)
    api = errors.Api(app, spec_kwargs=docs.SPEC_OPTIONS)
    for resource in _RESOURCES:
        api.register_blueprint(resource.blueprint)
    docs.register(app, api)
    app.register_blueprint(workbench.blueprint)
    monitoring.register(app)
    access.register(app, settings, exposed=exposed)
    workload.register(app, settings)  # before the key is sought, which may be in the body
    throttling.register(app, settings, exposed=exposed)
    app.before_request(access.require_key)
    app.before_request(_refuse_stray_query)
    if count := settings.proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=count, x_proto=count, x_host=count)  # type: ignore[method-assign]
    app.register_error_handler(Exception, errors.handle)
    app.register_error_handler(HTTPException, errors.handle)
    return app


def _refuse_stray_query() -> None:
    request = flask.request
    view = flask.current_app.view_functions.get(request.endpoint or "")
    if request.query_string and view and not hasattr(view, "takes_query"):
        message = "This route takes no query parameters. Any options go in the body."
        flask_smorest.abort(HTTPStatus.UNPROCESSABLE_ENTITY, message=message)
