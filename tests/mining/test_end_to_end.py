"""`GET /collocates` through gunicorn, a real Redis and a real MediaWiki with model-written pages."""

from concurrent.futures import ThreadPoolExecutor

import pytest
import redis
import requests

from collocant.mining.evidence import occurrences
from collocant.mining.miner import Miner
from collocant.settings import Settings
from collocant.storage.cache import open_cache
from tests.servers.gunicorn import gunicorn
from tests.servers.mediawiki import LICENCE, mediawiki
from tests.servers.process import free_port
from tests.servers.redis import redis_server

PAGES = {
    "Harbour": "The '''mayor''' presented an argument for a deeper [[harbour]].<ref>Council minutes</ref>",
    "Orchard": "Two growers presented their arguments at the fair.",
    "Library": "The argument was presented by a retired teacher.",
    "Library (copy)": "The argument was presented by a retired teacher.",
    "Court": "== Appeal ==\nThe judges [[Rejection|rejected]] the argument.\n\nThe clerk kept his promise.",
    "Ferry": "Most islanders rejected that argument at once. The captain broke a promise.",
    "Marché": "Le maire a présenté un argument très solide pour le nouveau marché.",
    "School": "The school has a long history.\n\nIts oldest pupils sat their exams in the barn.",
    "Barn": "The cat sat in the barn during the exam.",
    "Mill": "The miller offered a simple solution.",
}


@pytest.fixture(scope="module")
def wiki(tmp_path_factory):
    with mediawiki(tmp_path_factory.mktemp("wiki"), PAGES) as wiki:
        yield wiki


@pytest.fixture(scope="module")
def cache(tmp_path_factory):
    with redis_server(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture(scope="module")
def service(tmp_path_factory, wiki, cache):
    """Tatoeba's address is a closed port, so that every answer also has a failed provider in it."""
    web = {"wikipedia_url": wiki.api_url, "tatoeba_url": f"http://127.0.0.1:{free_port()}", "search_seconds": 100}
    folder = tmp_path_factory.mktemp("service")
    with gunicorn(folder, providers="wikipedia,tatoeba", redis_url=cache.url, workers=2, **web) as server:
        yield server


def look_up(service, word, **query):
    reply = service.get("/collocates", **{"word": word, "type": "V-O", "source": "web", **query})
    assert reply.status_code == 200, reply.text
    return reply.json()


def frequencies(answer):
    return {each["collocate"]: each["frequency"] for each in answer["collocations"]}


def test_twenty_callers_cause_one_search_that_serves_every_form_type_and_measure(service, wiki, cache):
    with ThreadPoolExecutor(20) as pool:
        answers = list(pool.map(lambda _: look_up(service, "argument"), range(20)))
    assert all(frequencies(answer) == {"present": 3, "reject": 2} for answer in answers)

    again = look_up(service, "ARGUMENTS", measure="frequency")
    assert frequencies(again) == frequencies(answers[0])
    assert [(each["name"], each["status"], each["cached"]) for each in again["sources"]] == [
        ("wikipedia", "ok", True),
        ("tatoeba", "failed", False),
    ]
    look_up(service, "argument", type="A-N")
    assert [query for query in wiki.searches() if "argument" in query] == ["argument", "arguments"]
    assert redis.Redis.from_url(cache.url).keys("collocant:contexts:*")


def test_an_example_is_clean_marked_and_credited(service):
    (offer,) = look_up(service, "solution")["collocations"]
    (example,) = offer["examples"]
    assert [example["text"][start:end] for start, end in example["spans"]] == ["offered", "solution"]
    assert (example["source"]["title"], example["source"]["licence"]) == ("Mill", LICENCE)
    assert PAGES["Mill"] in requests.get(example["source"]["url"] + "&action=raw", timeout=60).text


def test_a_pair_is_found_in_other_forms_by_a_wiki_that_does_not_stem(wiki, parsers, tmp_path):
    settings = Settings(data_dir=tmp_path, providers="wikipedia", wikipedia_url=wiki.api_url, search_seconds=100)
    evidence = Miner(settings, parsers, open_cache(settings)).gather_pair(
        "V-O", ["sit", "exam"], "sit an exam", "en", 100
    )
    (found,) = occurrences(evidence)
    assert ([found.text[start:end] for start, end in found.spans], found.source["title"]) == (
        ["sat", "exams"],
        "School",
    )


def test_killing_redis_fails_no_answer(service, wiki, cache):
    before = look_up(service, "solution")["collocations"]
    cache.process.kill()
    with ThreadPoolExecutor(20) as pool:
        answers = list(pool.map(lambda _: look_up(service, "promise"), range(20)))
    assert all(frequencies(answer) == {"keep": 1, "break": 1} for answer in answers)
    assert wiki.searches().count("promise") == 1
    assert look_up(service, "solution")["collocations"] == before
