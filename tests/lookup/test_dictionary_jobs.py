import json
import os
import time

import pytest

from collocant.corpora.intake.runner import Runner
from collocant.storage.jobs import OPEN_STATES, exports_folder
from tests.texts import DOCUMENTS


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.fixture
def runner(service):
    runner = Runner(service.settings, service.parsers, service.corpora, service.lookup.write_dictionary)
    yield runner
    runner.stop()


def test_a_list_past_the_limit_of_one_call_is_made_by_a_job_and_kept_for_a_day(client, service, store, runner):
    store("own", DOCUMENTS)
    words = ["rain", *(f"word{number}" for number in range(service.settings.max_words)), "Arguments"]
    job = client.post("/dictionaries", json={"words": words, "file_format": "jsonl"}).json
    address = f"/dictionaries/{job['id']}"
    assert client.get(address).status_code == 409
    runner.start()
    wait_until(lambda: client.get(f"/jobs/{job['id']}").json["state"] not in OPEN_STATES)
    with client.get(address) as reply:
        entries = [json.loads(line) for line in reply.text.splitlines()]
    assert [it["word"] for it in entries] == words
    assert entries[-1]["relations"] == client.get("/sketch?word=Arguments&examples=1").json["relations"]
    assert service.for_readers.corpora.jobs.page(None, 10, 0) == ([], 0)

    os.utime(path := exports_folder(service.settings) / job["id"], (0, 0))
    wait_until(lambda: not path.exists())
    assert client.get(address).status_code == 404


@pytest.mark.parametrize(("body", "status"), [({"words": []}, 422), ({"words": ["rain"], "corpus": "none"}, 404)])
def test_a_hopeless_request_starts_no_job(client, body, status):
    assert client.post("/dictionaries", json=body).status_code == status
    assert client.get("/jobs").json["total"] == 0
