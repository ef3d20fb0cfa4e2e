import pytest
from click.testing import CliRunner

from collocant.api.app import create_app
from collocant.cli.root import root
from collocant.settings import Settings
from tests.contract import checked_client
from tests.servers.redis import redis_server

WRITER, READER = "w" * 20, "r" * 20
NEW_CORPUS = {"json": {"name": "own"}}


@pytest.fixture
def serve(tmp_path):
    def start(exposed=False, folder="data", **settings):
        return checked_client(create_app(Settings(data_dir=tmp_path / folder, **settings), exposed=exposed))

    return start


def bearer(key):
    return {"Authorization": f"Bearer {key}"}


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "127.0.0.1:8000"}, 200),
        ({"Host": "[::1]:8000"}, 200),
        ({"Host": "localhost:8000", "Origin": "http://localhost:8000"}, 200),
        ({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}, 200),
        ({"Host": "other.example"}, 403),
        ({"Host": "other.example", "Origin": "http://other.example"}, 403),
        ({"Origin": "https://other.example"}, 403),
        ({"Host": "localhost:8000", "Origin": "http://localhost:3000"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"}, 403),
    ],
)
def test_only_our_own_pages_may_call(client, headers, status):
    reply = client.get("/corpora", headers=headers)
    assert reply.status_code == status
    assert "Access-Control-Allow-Origin" not in reply.headers


def test_a_listed_origin_gets_cors_headers_on_errors_too(serve):
    client = serve(allowed_origins="https://app.example", api_keys=WRITER)
    page = {"Origin": "https://app.example"}
    replies = client.options("/extract", headers=page), client.get("/corpora", headers=page)
    assert [reply.status_code for reply in replies] == [200, 401]
    assert {reply.headers["Access-Control-Allow-Origin"] for reply in replies} == {"https://app.example"}


def test_an_origin_is_taken_as_written_and_may_send_a_key(serve):
    client = serve(allowed_origins="http://[::1]:3000,https://App.example/")
    asking = {"Access-Control-Request-Method": "PATCH", "Access-Control-Request-Headers": "x-api-key"}
    for origin in ("http://[::1]:3000", "https://app.example"):
        headers = client.options("/corpora", headers=asking | {"Origin": origin}).headers
        assert (headers["Access-Control-Allow-Origin"], headers["Vary"]) == (origin, "Origin")
        assert "PATCH" in headers["Access-Control-Allow-Methods"]
        assert headers["Access-Control-Allow-Headers"] == "x-api-key"
    assert (
        "Access-Control-Allow-Origin" not in client.get("/corpora", headers={"Origin": "https://appxexample"}).headers
    )


def test_without_keys_other_machines_are_refused(client):
    assert client.get("/corpora", environ_base={"REMOTE_ADDR": "192.0.2.1"}).status_code == 403


@pytest.mark.parametrize(
    "header", ["Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Forwarded-Port", "X-Real-IP"]
)
def test_without_keys_a_call_through_a_proxy_is_refused(client, header):
    reply = client.post("/corpora", headers={header: "127.0.0.1"}, **NEW_CORPUS)
    assert (reply.status_code, "COLLOCANT_API_KEYS" in reply.json["message"]) == (403, True)
    assert client.get("/health", headers={header: "127.0.0.1"}).status_code == 200


def test_the_service_does_not_start_behind_a_proxy_without_keys(monkeypatch):
    monkeypatch.setattr("collocant.cli.serve.start_logging", lambda _: pytest.fail("It went on to start."))
    result = CliRunner().invoke(root, ["serve"], env={"COLLOCANT_PROXIES": "1"})
    assert (result.exit_code, "COLLOCANT_API_KEYS" in result.output) == (1, True)


def test_a_key_is_enough_through_a_proxy(serve):
    headers = bearer(WRITER) | {"X-Forwarded-For": "192.0.2.1", "X-Forwarded-Host": "words.example"}
    assert serve(api_keys=WRITER, proxies=1).post("/corpora", headers=headers, **NEW_CORPUS).status_code == 201


def test_keys_read_or_write(serve):
    client = serve(exposed=True, api_keys=WRITER, read_keys=READER)
    callers = [{}, bearer("x" * 20), bearer(READER), {"X-API-Key": WRITER}]
    assert [client.get("/corpora", headers=it).status_code for it in callers] == [401, 401, 200, 200]
    assert [client.post("/corpora", headers=it, **NEW_CORPUS).status_code for it in callers] == [401, 401, 403, 201]
    assert client.post("/extract", json={"text": "We pay rent."}, headers=bearer(READER)).status_code == 200
    assert client.get("/health").status_code == 200


def test_anonymous_reading_is_only_reading(serve):
    client = serve(exposed=True, api_keys=WRITER, anonymous_reading=True)
    assert client.get("/corpora", headers={"Host": "words.example"}).status_code == 200
    assert client.post("/corpora", **NEW_CORPUS).status_code == 401


def test_metrics_tell_a_reader_nothing_of_private_corpora(serve):
    client = serve(api_keys=WRITER, read_keys=READER)
    client.post("/corpora", json={"name": "secret"}, headers=bearer(WRITER))
    body = {"documents": [{"name": "secret.txt", "text": "We keep a secret."}]}
    assert client.post("/corpora/secret/documents", json=body, headers=bearer(WRITER)).status_code == 202
    whole, restricted = (client.get("/metrics", headers=bearer(key)).text for key in (WRITER, READER))
    assert 'collocant_jobs{state="queued"} 1.0' in whole and 'collocant_jobs{state="queued"} 0.0' in restricted
    assert "secret" not in restricted


def test_a_short_key_is_refused_without_being_shown():
    with pytest.raises(ValueError, match="at least 16") as refusal:
        Settings(api_keys="hunter2")
    assert "hunter2" not in str(refusal.value)


@pytest.fixture
def frozen_minute(monkeypatch):
    monkeypatch.setattr("collocant.api.throttling.time", type("Clock", (), {"time": staticmethod(lambda: 615.0)}))


@pytest.mark.usefixtures("frozen_minute")
def test_replicas_share_a_rate_limit_through_redis(serve, tmp_path):
    with redis_server(tmp_path) as redis:
        settings = {"api_keys": WRITER, "read_keys": READER, "rate_limit": 3, "redis_url": redis.url}
        one, other = serve(folder="one", **settings), serve(folder="other", **settings)
        replies = [client.get("/corpora", headers=bearer(WRITER)) for client in (one, other, one, other)]
        assert [reply.status_code for reply in replies] == [200, 200, 200, 429]
        assert replies[-1].headers["Retry-After"] == "45"
        assert "COLLOCANT_RATE_LIMIT" in replies[-1].json["message"]
        assert one.get("/corpora", headers=bearer(READER)).status_code == 200


@pytest.mark.usefixtures("frozen_minute")
@pytest.mark.parametrize(("exposed", "last"), [(True, 429), (False, 401)])
def test_the_rate_limit_is_on_by_default_only_off_loopback(serve, exposed, last):
    client = serve(exposed=exposed, api_keys=WRITER).application.test_client()
    assert [client.get("/corpora").status_code for _ in range(601)][-2:] == [401, last]
