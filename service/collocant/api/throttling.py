"""The limit on how many requests one caller may make in a minute."""

import time
from functools import partial

import flask
from werkzeug.exceptions import TooManyRequests

from collocant.api.access import caller_key, is_open
from collocant.api.blueprint import service
from collocant.settings import Settings, variable

_EXPOSED_RATE = 600
_MINUTE = 60


def register(app: flask.Flask, settings: Settings, *, exposed: bool) -> None:
    rate = _EXPOSED_RATE if settings.rate_limit is None and (exposed or settings.proxies) else settings.rate_limit
    if rate:
        app.before_request(partial(_limit_rate, rate))


def _limit_rate(rate: int) -> None:
    """The count is in the cache, so workers share it, and replicas too if that is Redis."""
    if is_open():
        return
    minute, second = divmod(int(time.time()), _MINUTE)
    caller = key.digest.hex()[:16] if (key := caller_key()) else flask.request.remote_addr
    if service().cache.increment(f"rate:{minute}:{caller}", _MINUTE) > rate:
        message = f"The limit is {rate:,} requests a minute ({variable('rate_limit')})."
        raise TooManyRequests(message, retry_after=_MINUTE - second)
