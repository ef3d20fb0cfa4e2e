"""Who may call: API keys, and defences against pages on other sites that use the caller's browser."""

import hashlib
import hmac
import ipaddress
import re
from functools import lru_cache, partial
from http import HTTPStatus
from typing import NamedTuple, cast

import flask
from flask_cors import CORS
from flask_smorest import abort
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import Unauthorized

from collocant.api.blueprint import service
from collocant.settings import Settings

_OPEN_ENDPOINTS = ("status.health", "status.ready", "openapi_json", "openapi_yaml")
_OPEN_BLUEPRINTS = ("swagger_ui", "workbench")  # files that hold no data
# These take a body but store nothing. Every other route that is not a GET needs a key that may write.
_READING_BLUEPRINTS = ("extract", "align", "translate", "check", "languagetool", "exercises")
_SAFE_METHODS = ("GET", "HEAD", "OPTIONS")
_PROXY_HEADERS = ("HTTP_FORWARDED", "HTTP_X_FORWARDED_", "HTTP_X_REAL_IP")


class Key(NamedTuple):
    digest: bytes
    may_write: bool


@lru_cache(maxsize=256)
def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.strip("[]").removeprefix("::ffff:")).is_loopback
    except ValueError:
        return host.lower().rstrip(".") == "localhost"


def register(app: flask.Flask, settings: Settings, *, exposed: bool) -> None:
    keys = [Key(_digest(key.get_secret_value()), True) for key in settings.api_keys]
    keys += [Key(_digest(key.get_secret_value()), False) for key in settings.read_keys]
    origins = {origin.lower().rstrip("/") for origin in settings.allowed_origins}
    app.extensions["keys"] = keys
    app.before_request(partial(_refuse_foreign_pages, origins))
    if settings.allowed_hosts or not exposed:
        app.before_request(partial(_refuse_foreign_hosts, {host.lower() for host in settings.allowed_hosts}))
    app.after_request(_forbid_sniffing)
    if origins:
        CORS(
            app,
            # Given as strings, origins such as "http://[::1]" would be taken for patterns.
            origins=[re.compile(re.escape(origin), re.IGNORECASE) for origin in origins],
            allow_headers=["Authorization", "Content-Type", "X-API-Key", "X-Request-ID"],
            expose_headers=["Collocant-Notes", "Content-Disposition", "Location", "Retry-After", "X-Request-ID"],
            max_age=600,
        )


def require_key() -> None:
    """Runs after the rate limit, so that refused calls count too."""
    if is_open():
        return
    request, settings = flask.request, service().settings
    if not (settings.api_keys or settings.read_keys):
        _require_local_caller()
        return
    key = caller_key()
    flask.g.is_reader = not (key and key.may_write)
    writes = request.method not in _SAFE_METHODS and request.blueprint not in _READING_BLUEPRINTS
    if not key and (writes or not settings.anonymous_reading):
        message = "This needs a valid API key. Send it as `Authorization: Bearer KEY`."
        raise Unauthorized(message, www_authenticate=WWWAuthenticate("Bearer"))
    if key and writes and not key.may_write:
        abort(
            HTTPStatus.FORBIDDEN,
            message="This key may only read. Changes need one of COLLOCANT_API_KEYS.",
            reason="read_only",
        )


def _require_local_caller() -> None:
    """A proxy on this machine makes every caller seem local, and whatever it says of them may be forged."""
    request = flask.request
    if any(name.startswith(_PROXY_HEADERS) for name in request.environ):
        message = "A call through a proxy needs a key. Set COLLOCANT_API_KEYS, and COLLOCANT_PROXIES=1 for one proxy."
        abort(HTTPStatus.FORBIDDEN, message=message)
    if not is_loopback(request.remote_addr or "localhost"):
        abort(HTTPStatus.FORBIDDEN, message="With no COLLOCANT_API_KEYS set, only this machine may call.")


def is_open() -> bool:
    """Tells whether this call needs no key."""
    request = flask.request
    return request.method == "OPTIONS" or request.endpoint in _OPEN_ENDPOINTS or request.blueprint in _OPEN_BLUEPRINTS


def caller_key() -> Key | None:
    """Finds the key that the call gives. This is put off until needed, since it may mean reading the body."""
    if "key" not in flask.g:
        keys = flask.current_app.extensions["keys"]
        digest = _digest(_given_key()) if keys else b""
        flask.g.key = next(iter([key for key in keys if hmac.compare_digest(key.digest, digest)]), None)
    return cast("Key | None", flask.g.key)


def _digest(key: str) -> bytes:
    return hashlib.sha256(key.encode(errors="replace")).digest()


def _given_key() -> str:
    request = flask.request
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    given = token.strip() if scheme.lower() == "bearer" else request.headers.get("X-API-Key")
    if not given and request.blueprint == "languagetool":  # its clients can send a key in no other way
        given = request.values.get("apiKey") or request.values.get("password")
    return given or ""


def _refuse_foreign_pages(origins: set[str]) -> None:
    environ = flask.request.environ
    if origin := environ.get("HTTP_ORIGIN", "").lower():
        # Behind a proxy that rewrites Host, only the browser knows that the page is our own.
        is_own = (
            environ.get("HTTP_SEC_FETCH_SITE") == "same-origin"
            or origin.partition("://")[2] == flask.request.host.lower()
        )
        foreign = not (is_own or origin in origins)
    else:  # an image or a script asks without naming its page; a link that the user follows may come from anywhere
        foreign = environ.get("HTTP_SEC_FETCH_SITE", "none") not in ("none", "same-origin") and (
            environ.get("HTTP_SEC_FETCH_DEST") != "document" or flask.request.method != "GET"
        )
    if foreign:
        abort(
            HTTPStatus.FORBIDDEN,
            message="Pages from other origins may not call. COLLOCANT_ALLOWED_ORIGINS lists any that may.",
        )


def _refuse_foreign_hosts(hosts: set[str]) -> None:
    """A site can point its own name at this machine, and its pages then count as ours. It cannot know a key."""
    host = flask.request.host.lower()
    name = host if host.endswith("]") else host.rsplit(":", 1)[0]
    if not (is_loopback(name) or name in hosts or is_open() or caller_key()):
        abort(
            HTTPStatus.FORBIDDEN, message="Call the service as localhost, or list this name in COLLOCANT_ALLOWED_HOSTS."
        )


def _forbid_sniffing(reply: flask.Response) -> flask.Response:
    reply.headers["X-Content-Type-Options"] = "nosniff"
    return reply
