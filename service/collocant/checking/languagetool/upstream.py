"""The user's own LanguageTool server, whose answers are merged with ours."""

import re
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from http import HTTPStatus
from typing import Any, NamedTuple

import requests

from collocant.checking.languagetool.request import Parameters
from collocant.errors import UnavailableError
from collocant.settings import Settings, variable

SECONDS = 7  # LibreOffice gives up after ten seconds.

_CREDENTIALS = ("apiKey", "password", "username")
_FORWARDED = "forwardedByCollocant"  # This parameter ends the loop if the address is our own.


class Call(NamedTuple):
    reply: Future[Any]
    deadline: float  # counted from its start, so that the wait for it does not add to our own check


class Upstream:
    """A call starts at once and runs beside our own check. It gives None when there is no server to ask."""

    def __init__(self, settings: Settings) -> None:
        self._url = settings.languagetool_url and re.sub(r"(/v2(/check)?)?/*$", "", settings.languagetool_url, count=1)
        # Where we have keys of our own, what a client sends is one of those.
        self._withheld = _CREDENTIALS if settings.api_keys or settings.read_keys else ()
        self._threads = ThreadPoolExecutor(settings.threads, "languagetool")

    def ask(self, method: str, route: str, parameters: Parameters) -> Call | None:
        if not self._url or _FORWARDED in parameters:
            return None
        sent = {name: value for name, value in parameters.items() if name not in self._withheld} | {_FORWARDED: "true"}
        return Call(self._threads.submit(_call, method, f"{self._url}/v2/{route}", sent), time.monotonic() + SECONDS)


def _call(method: str, url: str, sent: Parameters) -> Any:
    query, form = (sent, None) if method == "GET" else (None, sent)
    reply = requests.request(method, url, params=query, data=form, timeout=SECONDS, allow_redirects=False)
    if reply.status_code != HTTPStatus.OK:
        raise _failure(f"answered with HTTP {reply.status_code}")
    return reply.json()


def checked(call: Call) -> dict[str, Any]:
    reply = _result(call)
    if isinstance(reply, dict) and _holds(reply.get("matches"), "offset", int):
        return reply
    raise _failure("sent no list of matches")


def languages(call: Call | None) -> list[dict[str, str]]:
    """Gives none if the server fails, so that an editor that is starting up still learns our languages."""
    with suppress(UnavailableError):
        if call and _holds(reply := _result(call), "longCode", str):
            return list(reply)
    return []


def _result(call: Call) -> Any:
    try:
        return call.reply.result(max(call.deadline - time.monotonic(), 0))
    except (TimeoutError, requests.RequestException):
        call.reply.cancel()
        raise _failure("gave no usable answer in time") from None


def _holds(items: Any, field: str, kind: type) -> bool:
    return isinstance(items, list) and all(isinstance(it, dict) and isinstance(it.get(field), kind) for it in items)


def _failure(what: str) -> UnavailableError:
    return UnavailableError(f"The LanguageTool server at {variable('languagetool_url')} {what}.")
