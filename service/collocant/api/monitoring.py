"""An id, a line in the log and a count in the metrics for each request."""

import logging
import random
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from types import SimpleNamespace

import flask
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector

from collocant.logs import request_id

log = logging.getLogger(__name__)

_USABLE_ID = re.compile(r"[\w.-]{8,64}\Z", re.ASCII)
_OWN = CollectorRegistry()
_REQUESTS = Counter("collocant_requests", "Requests answered.", ["route", "status"], registry=_OWN)
_SECONDS = Histogram(
    "collocant_request_seconds",
    "Time to answer.",
    ["route"],
    registry=_OWN,
    buckets=(0.002, 0.01, 0.05, 0.25, 1, 5, 30),
)


def register(app: flask.Flask) -> None:
    app.before_request(_begin)
    app.after_request(_end)
    app.teardown_request(_forget_id)


def _begin() -> None:
    given = flask.request.environ.get("HTTP_X_REQUEST_ID", "")
    request_id.set(given if _USABLE_ID.match(given) else f"{random.getrandbits(64):016x}")
    flask.g.started = time.perf_counter()


def _end(reply: flask.Response) -> flask.Response:
    seconds, request = time.perf_counter() - flask.g.started, flask.request
    # The path and the query hold users' words, so only the route's pattern is recorded.
    route = f"{request.method} {request.url_rule}" if request.url_rule else "none"
    with suppress(OSError):  # a full disk must not fail the reply
        _REQUESTS.labels(route, reply.status_code).inc()
        _SECONDS.labels(route).observe(seconds)
    log.info("request", extra={"fields": {"route": route, "status": reply.status_code, "ms": round(seconds * 1000, 1)}})
    reply.headers["X-Request-ID"] = request_id.get() or ""
    return reply


def _forget_id(_error: BaseException | None) -> None:
    request_id.set(None)


def metrics_reply(jobs: Mapping[str, int]) -> flask.Response:
    workers = CollectorRegistry()
    try:
        MultiProcessCollector(workers)  # type: ignore[no-untyped-call]
    except ValueError:  # not under gunicorn, so this process is all there is
        workers = _OWN
    gauge = GaugeMetricFamily("collocant_jobs", "Jobs in the catalogue.", labels=["state"])
    for state, count in jobs.items():
        gauge.add_metric([state], count)
    text = generate_latest(workers) + generate_latest(SimpleNamespace(collect=lambda: [gauge]))
    return flask.Response(text, content_type=CONTENT_TYPE_LATEST)
