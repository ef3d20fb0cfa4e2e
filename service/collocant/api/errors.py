"""Every failure as flask-smorest's error body, with a message that names the cause and the way out."""

import errno
import logging
import os
from http import HTTPStatus
from typing import Any

import flask
import flask_smorest
from marshmallow import fields
from werkzeug.exceptions import (
    BadRequest,
    ClientDisconnected,
    HTTPException,
    MethodNotAllowed,
    NotFound,
    RequestEntityTooLarge,
)

from collocant.api.blueprint import service
from collocant.declarations.fields import fault_message
from collocant.errors import CollocantError, InvalidInputError, LimitError, NotFoundError, UnavailableError
from collocant.logs import errno_name
from collocant.settings import variable

log = logging.getLogger(__name__)

FAULT = "A fault in the service. Its log has the details."


_BUILDING_SECONDS = 2  # A caller whose table is being made is told to ask again after so long.
# The reasons of refusals that are made before an operation is called.
_REASONS: dict[int, str] = {
    kind.status: kind.reason for kind in (InvalidInputError, LimitError, NotFoundError, UnavailableError)
} | {
    HTTPStatus.UNAUTHORIZED: "needs_key",
    HTTPStatus.FORBIDDEN: "forbidden",
    HTTPStatus.TOO_MANY_REQUESTS: "too_many_calls",
    HTTPStatus.INTERNAL_SERVER_ERROR: CollocantError.reason,
    HTTPStatus.INSUFFICIENT_STORAGE: "disk_full",
}


class ErrorSchema(flask_smorest.error_handler.ErrorSchema):  # type: ignore[misc]
    reason = fields.String(metadata={"description": "A lasting name for the cause, such as `no_corpus`."})
    details = fields.Dict(metadata={"description": "The names and numbers that the message holds."})


class Api(flask_smorest.Api):  # type: ignore[misc]
    ERROR_SCHEMA = ErrorSchema


def error_body(code: int, message: str) -> dict[str, Any]:
    reason = _REASONS.get(code, "bad_request")
    return {"code": code, "status": HTTPStatus(code).phrase, "message": message, "reason": reason}


def error_reply(code: int, message: str, **optional_fields: object) -> flask.Response:
    if flask.request.path.startswith("/v2/"):  # LanguageTool's clients expect this form
        return flask.Response(f"Error: {message}", code, mimetype="text/plain")
    reply = flask.jsonify(error_body(code, message) | {name: it for name, it in optional_fields.items() if it})
    reply.status_code = code
    return reply


def handle(error: Exception) -> flask.Response:
    if isinstance(error, RequestEntityTooLarge) or (isinstance(error, BadRequest) and _was_cut_at_the_limit()):
        error = _too_large()
    if isinstance(error, CollocantError):
        reply = error_reply(error.status, str(error), reason=error.reason, details=error.details)
        if error.reason == "building":
            reply.headers["Retry-After"] = _BUILDING_SECONDS
        return reply
    if isinstance(error, HTTPException):
        return _http_error(error)
    if isinstance(error, OSError) and errno_name(error) in ("ENOSPC", "EDQUOT"):
        return error_reply(HTTPStatus.INSUFFICIENT_STORAGE, "The server's disk is full. Nothing was changed.")
    log.error("A request failed.", exc_info=error)
    if isinstance(error, OSError):
        return error_reply(HTTPStatus.SERVICE_UNAVAILABLE, _system_failure(errno_name(error)))
    return error_reply(HTTPStatus.INTERNAL_SERVER_ERROR, FAULT)


def _system_failure(name: str | None) -> str:
    """The error's own message is left out, since it may hold a path or a private name."""
    cause = f" ({name}: {os.strerror(getattr(errno, name))})" if name else ""
    advice = "Its operator can raise the limit with `ulimit -n`." if name == "EMFILE" else "Its log has the details."
    return f"The server could not use a file or a connection{cause}. {advice}"


def _too_large() -> LimitError:
    settings, size = service().settings, flask.request.max_content_length
    name = "max_body_bytes" if size == settings.max_body_bytes else "max_upload_bytes"
    parts = f"{settings.max_list_items:,} parts ({variable('max_list_items')})"
    message = f"The body is past the limit of {size:,} bytes ({variable(name)}), or a form is past that of {parts}."
    return LimitError(message, "body_too_large", bytes=size, parts=settings.max_list_items)


def _was_cut_at_the_limit() -> bool:
    """Werkzeug reads a body of unstated length up to the limit, and passes that much on as if it were all."""
    request = flask.request
    return request.content_length is None and getattr(request.stream, "is_exhausted", False)


def _http_error(error: HTTPException) -> flask.Response:
    details = getattr(error, "data", {})
    errors = details.get("messages")
    message = fault_message(next(iter(errors.values()))) if errors else details.get("message") or _explain(error)
    reply = error_reply(
        error.code or HTTPStatus.INTERNAL_SERVER_ERROR, message, errors=errors, reason=details.get("reason")
    )
    reply.headers.extend((name, value) for name, value in error.get_headers() if name != "Content-Type")
    return reply


def _explain(error: HTTPException) -> str:
    if isinstance(error, ClientDisconnected):
        seconds = f"{service().settings.max_stall_seconds:g} seconds ({variable('max_stall_seconds')})"
        return f"The body was cut short, or stalled for more than {seconds}."
    if isinstance(error, NotFound):
        return "There is no such route. `/docs` lists them."
    if isinstance(error, MethodNotAllowed):
        return f"This route takes {', '.join(sorted(error.valid_methods or ()))}."
    return error.description or error.name
