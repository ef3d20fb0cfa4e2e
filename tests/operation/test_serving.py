"""The real servers with slow, broken and concurrent callers, and what they tell their operator."""

import json
import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pytest
import requests
from prometheus_client.parser import text_string_to_metric_families

from tests.operation.support import (
    connection,
    family,
    is_gone,
    job_runner,
    post_head,
    prose,
    reply_on,
    until,
    web_workers,
)
from tests.servers.gunicorn import Server, gunicorn
from tests.servers.process import PATIENCE, free_port, listening
from tests.texts import DEBATE, DOCUMENTS, frequencies

KEY = "a-key=that-must-stay-secret"
BODY = json.dumps({"text": DEBATE}).encode()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    settings = {"workers": 2, "max_stall_seconds": 1, "max_body_bytes": 200_000}
    with gunicorn(tmp_path_factory.mktemp("served"), api_keys=KEY, anonymous_reading=True, **settings) as server:
        yield server


def log_lines(server):
    """All that follows the greeting, which must be JSON."""
    return [json.loads(line) for line in server.log.read_text().rpartition("vital.\"}'")[2].splitlines() if line]


def counted(server, route):
    samples = (it for family in text_string_to_metric_families(server.get("/metrics").text) for it in family.samples)
    return sum(it.value for it in samples if it.name == "collocant_requests_total" and it.labels["route"] == route)


@pytest.mark.long
def test_metrics_are_summed_over_workers_dead_ones_included(server):
    for total in (3, 6):
        workers = until(lambda: len(found := web_workers(server)) == 2 and found)
        assert [server.get("/languages").status_code for _ in range(3)] == [200] * 3
        for worker in workers:
            worker.kill()
        until(lambda dead=workers: all(map(is_gone, dead)))
        assert counted(server, "GET /languages") == total
    assert any("SIGKILL" in line["message"] for line in log_lines(server))


def test_the_log_has_each_request_by_id_and_nothing_that_a_caller_sent(server):
    keyed = {"Authorization": f"Bearer {KEY}", "X-Request-ID": "chosen-by-the-caller"}
    replies = [
        server.post("/corpora", {"name": "secret"}, headers=keyed),
        server.post("/extract", {"text": "They keep a secret.", "lang": "en"}),
        server.post("/v2/check", data={"text": "A secret.", "language": "en", "apiKey": KEY}),
        server.get("/collocates", word="secret", colour="secret"),
        server.get("/corpora/secret/documents/secret.txt"),
        server.get("/secret"),
    ]
    for broken in ("GET /a secret word HTTP/1.1", f"GET / HTTP/1.1\r\nAuthorization Bearer {KEY}"):
        with connection(server, f"{broken}\r\n\r\n".encode()) as caller:
            assert '"code":400' in reply_on(caller)
    logged = {line.get("request_id"): line.get("status") for line in log_lines(server)}
    assert [logged[reply.headers["X-Request-ID"]] for reply in replies] == [reply.status_code for reply in replies]
    assert logged["chosen-by-the-caller"] == 201
    assert "secret" not in server.log.read_text()


def test_a_key_is_taken_beside_a_proxys_own_password(server):
    assert server.post("/corpora", {"name": "own"}, headers={"X-API-Key": KEY}, auth=("me", "pw")).status_code == 201


def test_an_address_may_hold_accents_as_curl_sends_them(server):
    head = "GET /collocates?word=a&corpus=défis HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n"
    with connection(server, head.encode()) as caller:
        assert "no corpus named 'défis'" in reply_on(caller)


def test_names_that_differ_only_in_letter_case_conflict(server):
    replies = [server.post("/corpora", {"name": name}, headers={"X-API-Key": KEY}) for name in ("Été", "été")]
    assert [reply.status_code for reply in replies] == [201, 409]


def test_limits_that_the_server_enforces_are_named(server):
    assert "8,190 bytes" in server.get("/collocates", word="a" * 8190).json()["message"]
    endless = server.post("/extract", data=iter([b'{"text": "', b"a" * 200_000, b'"}']))
    assert (endless.status_code, "COLLOCANT_MAX_BODY_BYTES" in endless.text) == (413, True)


def test_a_caller_who_stalls_is_cut_off(server):
    with (
        connection(server, post_head("/extract", len(BODY)) + BODY[:10]) as in_body,
        connection(server, post_head("/extract", len(BODY))[:30]) as in_head,
    ):
        assert "COLLOCANT_MAX_STALL_SECONDS" in reply_on(in_body)
        assert reply_on(in_head) == ""


@pytest.mark.long
def test_slow_uploads_and_a_long_extraction_leave_room_for_look_ups(tmp_path):
    with gunicorn(tmp_path, workers=1, threads=4, max_stall_seconds=600) as server, ExitStack() as callers:
        server.store("own", DOCUMENTS)

        def look_up():
            return frequencies(server.get("/collocates", word="rain").json())["heavy rain"] == 2

        assert look_up()
        with ThreadPoolExecutor() as pool:
            extraction = pool.submit(server.post, "/extract", {"text": prose(0, 16_000)})
            answered = 0
            while not extraction.done():
                answered += look_up()
        assert extraction.result().ok and answered > 10

        # So many that waiting even a second for each would outlast the look-up's patience.
        head = post_head("/corpora/own/documents", 10**6).replace(b"close", b"keep-alive")
        uploads = [callers.enter_context(connection(server, head + b"{")) for _ in range(200)]
        assert look_up()
        refusal = reply_on(uploads[-1])
        assert "Retry-After" in refusal and "COLLOCANT_THREADS" in refusal
        callers.close()
        until(lambda: server.post("/extract", {"text": prose(0, 2000)}).ok)


@pytest.mark.long
def test_heavy_calls_leave_room_for_cheap_ones_and_stop_when_their_callers_go(tmp_path):
    endless = {"method": "chunks", "subchunks": True, "measure": "frequency", "cutoff": 2, "limit": 10_000}
    body = json.dumps({"text": prose(0, 1400), "lang": "en", "examples": 100} | endless).encode()
    with gunicorn(tmp_path, workers=1, threads=2, heavy_calls=16) as server, ExitStack() as callers:
        server.store("own", DOCUMENTS)
        assert server.get("/collocates", word="rain").ok

        def statuses():
            return [line["status"] for line in log_lines(server) if line.get("route") == "POST /extract"]

        for _ in range(20):
            callers.enter_context(connection(server, post_head("/extract", len(body)) + body))
        until(lambda: len(statuses()) >= 4)
        assert server.get("/ready").ok and server.get("/collocates", word="rain").ok
        callers.close()
        until(lambda: len(statuses()) == 20)
        assert statuses() == [503] * 4 + [408] * 16
        assert server.post("/extract", {"text": DEBATE}).ok


@pytest.mark.long
def test_shutdown_finishes_the_request_in_flight_and_leaves_nothing(tmp_path):
    with gunicorn(tmp_path, workers=1) as server:
        job_runner(server)
        with connection(server, post_head("/extract", len(BODY)) + BODY[:10]) as caller:
            assert server.get("/ready").ok  # so the earlier connection has been taken too
            everyone = family(server.process)
            [metrics] = {Path(it.path).parent for it in web_workers(server)[0].open_files() if "counter_" in it.path}
            server.process.terminate()
            until(lambda: not any(it.status == "LISTEN" for it in everyone[0].net_connections()))
            caller.sendall(BODY[10:])
            assert "play a role" in reply_on(caller)
        assert server.process.wait(PATIENCE) == 0
    assert all(map(is_gone, everyone)) and not metrics.exists()
    assert {line["level"] for line in log_lines(server)} == {"info"}


@pytest.mark.long
@pytest.mark.parametrize("module", ["unix", "windows"])
def test_either_server_does_the_work_and_stops_quietly_on_ctrl_c(tmp_path, module):
    program = f"""
import os, signal, sys, collocant.serving.{module} as chosen
from collocant.cli import main
os.setpgid(0, 0)
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.modules["collocant.serving.unix"] = chosen
main()"""
    port, log = free_port(), tmp_path / "service.log"
    settings = {"COLLOCANT_DATA_DIR": str(tmp_path), "COLLOCANT_WORKERS": "1"}
    command = [sys.executable, "-c", program, "serve", "--port", str(port)]
    with listening(command, port, log, os.environ | settings) as process:
        server = Server(f"http://127.0.0.1:{port}", process, log)
        server.store("own", DOCUMENTS)
        assert "heavy rain" in frequencies(server.get("/collocates", word="rain").json())
        assert counted(server, "GET /collocates") == 1
        assert requests.get(f"{server.url}/corpora", headers={"X-Forwarded-For": "192.0.2.1"}).status_code == 403

        padded = BODY + b" " * 10_000_000  # more than the sockets hold, so the server has taken most of it
        with connection(server, post_head("/extract", len(padded)) + padded[:-1]) as caller:
            held = [it.path for one in family(process) for it in one.open_files() if it.position > 1_000_000]
            caller.sendall(padded[-1:])
            assert "play a role" in reply_on(caller)
        assert [path for path in held if "deleted" in path] == []

        everyone = family(process)
        os.killpg(process.pid, signal.SIGINT)
        assert process.wait(PATIENCE) == 0
        until(lambda: all(map(is_gone, everyone)))
    assert {line["level"] for line in log_lines(server)} == {"info"}
