"""Each provider's requests, paging, and empty and error replies."""

import re
import time
from itertools import takewhile

import pytest
import responses
from hypothesis import given
from hypothesis import strategies as st

from collocant.errors import InvalidInputError
from collocant.mining import client
from collocant.mining.client import ProviderError
from collocant.mining.providers import configured_providers
from collocant.mining.providers.base import Query, plain_query
from collocant.mining.providers.wikipedia import Wikipedia
from collocant.mining.searcher import Searcher
from collocant.operation.doctor import examine
from collocant.settings import Settings
from collocant.storage.cache import open_cache

KEY = "brave-key-123"
STORM = Query(("storm",), "en", 500)
HOST = "http://127.0.0.1:9"
ADDRESSES = {"wikipedia_url": HOST + "/{lang}/api.php"} | {f"{it}_url": HOST for it in ("tatoeba", "searxng", "brave")}
URLS = {
    "wikipedia": f"{HOST}/en/api.php",
    "tatoeba": f"{HOST}/v1/sentences",
    "searxng": f"{HOST}/search",
    "brave": f"{HOST}/res/v1/web/search",
}
EMPTY = {
    "wikipedia": {"batchcomplete": True, "query": {"searchinfo": {"totalhits": 0}, "search": []}},
    "tatoeba": {"data": [], "paging": {"total": 0, "has_next": False}},
    "searxng": {"results": [], "unresponsive_engines": []},
    "brave": {"type": "search", "query": {"more_results_available": False}},
}
every_provider = pytest.mark.parametrize("name", URLS)


@pytest.fixture(autouse=True)
def web(monkeypatch):
    """Takes every request, so none leaves the process."""
    monkeypatch.setattr(client, "BACKOFF_SECONDS", 0.001)
    with responses.RequestsMock() as mock:
        yield mock


@pytest.fixture
def new_searcher(tmp_path, wikimedia):
    """The searchers of one test share a cache, as workers do."""

    def new_searcher(name, **options):
        options = {**ADDRESSES, "brave_key": KEY, "contact": "ops@example.org", **options}
        settings = Settings(data_dir=tmp_path, providers=(name,), **options)
        return Searcher(configured_providers(settings)[0], settings, open_cache(settings))

    return new_searcher


@pytest.fixture
def search(new_searcher):
    def search(name, *lemmas, lang="en", wanted=500, phrase="", **options):
        return run(new_searcher(name, **options), Query(lemmas or ("storm",), lang, wanted, phrase))

    return search


def run(searcher, query=STORM):
    return searcher.snippets(query, time.monotonic() + 30)


def sent(web, parameter):
    return [call.request.params.get(parameter) for call in web.calls]


def texts(found):
    return [snippet.text for snippet in found[0]]


def wiki_page(*snippets, more=None):
    hits = [{"ns": 0, "title": "Port Elwin", "pageid": 4711, "snippet": snippet} for snippet in snippets]
    return {"query": {"search": hits}} | ({"continue": {"sroffset": more, "continue": "-||"}} if more else {})


def test_wikipedia_pages_and_credits(web, search):
    first = 'A <span class="searchmatch">storm</span> struck the &quot;old'
    web.get(f"{HOST}/fr/api.php", json=wiki_page(first, more=1))
    web.get(f"{HOST}/fr/api.php", json=wiki_page("Second."))
    found = search("wikipedia", lang="fr")
    assert texts(found) == ['A storm struck the "old', "Second."]
    assert found[0][0].source == {
        "url": f"{HOST}/fr/index.php?curid=4711",
        "title": "Port Elwin",
        "licence": "CC BY-SA 4.0",
    }
    assert (sent(web, "sroffset"), sent(web, "srwhat")) == ([None, "1"], ["text", "text"])


def test_paging_stops_at_the_number_wanted(web, search):
    web.get(URLS["wikipedia"], json=wiki_page(*["A storm."] * 60, more=60))
    assert len(texts(search("wikipedia", wanted=100))) == 100
    assert len(web.calls) == 2


def test_a_private_wikis_password_stays_out_of_links(web, search):
    web.get(re.compile(".*/api.php"), json=wiki_page('<span class="searchmatch">storm</span>'))
    snippets, _ = search("wikipedia", wikipedia_url="http://me:secret@127.0.0.1:9/api.php")
    assert snippets[0].source["url"] == f"{HOST}/index.php?curid=4711"


@pytest.mark.parametrize(("code", "requests"), [("search-text-disabled", 1), ("cirrussearch-too-busy-error", 3)])
def test_wikipedias_errors_come_with_status_200(web, search, code, requests):
    web.get(URLS["wikipedia"], json={"error": {"code": code, "info": "No."}})
    with pytest.raises(ProviderError, match=code):
        search("wikipedia")
    assert len(web.calls) == requests


def test_a_later_page_failing_keeps_the_earlier_ones(web, search):
    web.get(URLS["wikipedia"], json=wiki_page("First.", more=1))
    web.get(URLS["wikipedia"], status=500)
    found = search("wikipedia")
    assert (texts(found), found[1]) == (["First."], "HTTP 500.")


@pytest.mark.parametrize(
    ("address", "contact", "per_minute"),
    [
        ("https://{lang}.wikipedia.org/w/api.php", None, 9),
        ("https://{lang}.wikipedia.org/w/api.php", "Mira from the library", 9),
        ("https://en.wikivoyage.org/w/api.php", "", 9),
        ("https://{lang}.wikipedia.org/w/api.php", "ops@example.org", 180),
        ("https://{lang}.wikipedia.org/w/api.php", "https://example.org/about", 180),
        ("https://wikipedia.org.example.org/api.php", None, None),
        ("http://127.0.0.1/api.php", None, None),
    ],
)
def test_only_wikimedia_has_a_rate_limit_and_a_contact_raises_it(address, contact, per_minute):
    limit = Wikipedia(address, contact).rate_limit
    assert (limit and limit.per_minute) == per_minute


def test_without_a_contact_all_workers_and_languages_share_nine_requests_a_minute(web, search, monkeypatch):
    web.get(re.compile(".*/api.php"), json=wiki_page("A storm.", more=1))
    for lang in ("en", "fr", "de") * 3:
        assert texts(search("wikipedia", lang=lang, contact=None)) == ["A storm."]  # No second page is fetched.
    with pytest.raises(ProviderError, match=r"COLLOCANT_CONTACT.*Try again in \d+ s"):
        search("wikipedia", contact=None)
    assert len(web.calls) == 9

    monkeypatch.setattr(time, "time", lambda now=time.time: now() + 60)
    assert texts(search("wikipedia", contact=None)) == ["A storm."]


def test_a_worker_keeps_to_the_rate_limit_without_a_cache(web, new_searcher, tmp_path):
    (tmp_path / "cache").write_text("a file where the folder should be")
    web.get(URLS["wikipedia"], json=EMPTY["wikipedia"])
    searcher = new_searcher("wikipedia", contact=None)
    for _ in range(9):
        run(searcher)
    with pytest.raises(ProviderError, match="COLLOCANT_CONTACT"):
        run(searcher)


def test_a_scarce_request_is_not_spent_just_before_the_deadline(web, new_searcher):
    with pytest.raises(ProviderError, match="time for searching ran out"):
        new_searcher("wikipedia", contact=None).snippets(STORM, time.monotonic() + 0.5)
    assert not web.calls


def test_wikimedias_429_names_the_setting_for_as_long_as_the_pause_lasts(web, search):
    web.get(URLS["wikipedia"], status=429, body="<html>Too many requests.")
    for word in ("storm", "rain"):
        with pytest.raises(ProviderError, match=r"HTTP 429.*COLLOCANT_CONTACT"):
            search("wikipedia", word, contact=None)
    assert len(web.calls) == 1


@pytest.mark.usefixtures("wikimedia")
def test_the_doctor_asks_for_a_contact(tmp_path):
    def warnings(contact):
        settings = Settings(data_dir=tmp_path, providers="wikipedia", contact=contact, **ADDRESSES)
        findings = takewhile(lambda finding: not finding.part.startswith("model"), examine(settings))
        return [finding.detail for finding in findings if finding.part == "wikipedia"]

    (warning,) = warnings(None)
    assert "COLLOCANT_CONTACT" in warning
    assert warnings("ops@example.org") == []


@pytest.mark.parametrize(
    ("name", "parameter", "expected"),
    [("wikipedia", "srsearch", '"sit exam"~4~'), ("searxng", "q", '"sit an exam"'), ("brave", "q", '"sit an exam"')],
)
def test_a_pair_is_asked_for_in_each_providers_own_syntax(web, search, name, parameter, expected):
    web.get(URLS[name], json=EMPTY[name])
    search(name, "sit", "exam", phrase="sit an exam")
    assert sent(web, parameter) == [expected]


@pytest.mark.parametrize(
    ("lang", "lemma", "forms"),
    [("en", "eat", {"eat", "ate", "eaten"}), ("fr", "prendre", {"prendre", "prend", "pris", "prennent"})],
)
def test_tatoeba_is_asked_for_irregular_forms_in_a_random_order(web, search, lang, lemma, forms):
    web.get(URLS["tatoeba"], json=EMPTY["tatoeba"])
    search("tatoeba", lemma, lang=lang)
    (query,) = sent(web, "q")
    assert forms <= set(re.fullmatch(r"\((.*)\)", query)[1].split("|"))
    assert sent(web, "sort") == ["random:1"]


def test_tatoeba_is_asked_for_every_word_of_a_pair(web, search):
    web.get(URLS["tatoeba"], json=EMPTY["tatoeba"])
    search("tatoeba", "take off", "coat", phrase="take off a coat")
    assert re.fullmatch(r"\(take\|[a-z|]*took[a-z|]*\) off \(coat\|[a-z|]+\)", sent(web, "q")[0])


def test_tatoeba_follows_the_cursor_but_not_the_link(web, search):
    row = {"id": 7, "text": "Is 1 <b & 2?", "license": "CC BY 2.0 FR", "owner": "mira_k"}
    link = "http://127.0.0.1:9/elsewhere/v1/sentences?q=storm&after=1250%2C7"
    web.get(URLS["tatoeba"], json={"data": [row], "paging": {"next": link}})
    web.get(URLS["tatoeba"], json={"data": [row | {"id": 8, "license": "CC0 1.0", "owner": None}], "paging": {}})
    first, second = search("tatoeba", lang="de")[0]
    assert (sent(web, "after"), sent(web, "lang")) == ([None, "1250,7"], ["deu", "deu"])
    assert (first.text, first.source["author"], first.source["licence"]) == (row["text"], "mira_k", "CC BY 2.0 FR")
    assert second.source["url"] == "https://tatoeba.org/en/sentences/show/8"
    assert "author" not in second.source


def test_tatoebas_refusal_is_quoted(web, search):
    web.get(URLS["tatoeba"], status=400, json={"message": "Unknown parameter", "code": 400})
    with pytest.raises(ProviderError, match="HTTP 400: Unknown parameter"):
        search("tatoeba")


def searx_page(*urls, failed=()):
    results = [{"url": url, "title": "Log", "content": f"From {url}"} for url in urls]
    return {"results": results, "unresponsive_engines": [[engine, "délai dépassé"] for engine in failed]}


def test_searxng_pages_until_no_address_is_new(web, search):
    for page in [("http://a", "javascript:x"), ("http://a", "http://b"), ("http://b",)]:
        web.get(URLS["searxng"], json=searx_page(*page))
    assert texts(search("searxng")) == ["From http://a", "From http://b"]
    assert sent(web, "pageno") == ["1", "2", "3"]


def test_searxng_with_a_dead_engine_has_answered(web, search):
    web.get(URLS["searxng"], json=searx_page("http://a", failed=["beta"]))
    web.get(URLS["searxng"], json=searx_page(failed=["beta"]))
    found = search("searxng")
    assert (texts(found), found[1]) == (["From http://a"], None)


class Limiter:
    """Answers as SearXNG does with its limiter on. The limiter comes before the check of the format."""

    def __init__(self, *, serves_json, passed=False):
        self.serves_json, self.passed, self.json_requests = serves_json, passed, 0

    def __call__(self, request):
        is_json = request.params.get("format") == "json"
        self.json_requests += is_json
        is_bot = not request.headers.get("Accept-Language") or request.headers["User-Agent"].startswith("python")
        if not self.passed and (is_bot or (is_json and self.json_requests > 4)):
            return 429, {}, "Too Many Requests"
        if not is_json:
            return 200, {}, '<div id="urls"></div>'
        return (200, {}, '{"results": []}') if self.serves_json else (403, {}, "Forbidden")


@pytest.mark.parametrize("options", [{"serves_json": False}, {"serves_json": True, "passed": True}])
def test_searxngs_limiter_admits_us_as_installed_or_by_its_pass_list(web, new_searcher, options):
    web.add_callback("GET", URLS["searxng"], Limiter(**options))
    searcher = new_searcher("searxng")
    assert [run(searcher) for _ in range(6)] == [([], None)] * 6


def test_a_refusal_by_searxngs_limiter_names_the_pass_list_and_is_not_repeated(web, new_searcher):
    web.add_callback("GET", URLS["searxng"], Limiter(serves_json=True))
    searcher = new_searcher("searxng")
    for _ in range(4):
        run(searcher)
    for _ in range(2):
        with pytest.raises(ProviderError, match=r"pass_ip.*limiter\.toml.*settings\.yml"):
            searcher.snippets(STORM, time.monotonic() + 8)
    assert len(web.calls) == 5


def test_searxng_is_asked_for_json_again_after_a_page_that_we_cannot_read(web, new_searcher):
    searcher = new_searcher("searxng")
    for reply in [{"status": 403}, {"body": "<p>Another theme</p>"}, {"json": searx_page()}]:
        web.get(URLS["searxng"], **reply)
    with pytest.raises(ProviderError, match=r"search\.formats"):
        run(searcher)
    assert run(searcher) == ([], None)


def test_searxng_with_only_dead_engines_has_failed(web, search):
    web.get(URLS["searxng"], json=searx_page(failed=["beta"]))
    with pytest.raises(ProviderError, match="beta"):
        search("searxng")


def test_searxng_without_json_is_read_as_html(web, search):
    page = """<div id="urls">
      <article class="result"><h3><a href="http://a">Café log</a></h3>
        <p class="content">A fierce
           <span class="highlight">storm</span> &amp; rain.</p></article>
      <article class="result"><h3><a href="http://b">B</a></h3><p class="content empty_element">None.</p></article>
    </div><div id="engines_msg"><table><tr><td>beta</td><td class="response-error">timeout</td></tr></table></div>"""
    web.get(URLS["searxng"], status=403)
    web.get(URLS["searxng"], body=page, content_type="text/html")
    (snippet,), problem = search("searxng")
    assert (snippet.text, snippet.source["title"]) == ("A fierce storm & rain.", "Café log")
    assert problem is None
    assert sent(web, "format") == ["json", None, None]


def test_brave_counts_its_offset_in_pages(web, search):
    hits = [{"url": "https://a", "title": "A", "description": "One.", "extra_snippets": ["Two."]}, {"url": "https://b"}]
    web.get(URLS["brave"], json={"query": {"more_results_available": True}, "web": {"results": hits}})
    assert texts(search("brave")) == ["One.", "Two."] * 10
    assert sent(web, "offset") == list("0123456789")
    assert web.calls[0].request.headers["X-Subscription-Token"] == KEY


def test_braves_key_is_never_shown(web, search):
    web.get(URLS["brave"], status=422, json={"error": {"code": "SUBSCRIPTION_TOKEN_INVALID", "detail": f"Bad {KEY}"}})
    for key, cause in [(KEY, "SUBSCRIPTION_TOKEN_INVALID"), (f"{KEY}\nmore", "InvalidHeader")]:
        with pytest.raises(ProviderError, match=cause) as failure:
            search("brave", brave_key=key)
        assert KEY not in str(failure.value)


def test_braves_key_does_not_follow_a_redirect(web, search):
    web.get(URLS["brave"], status=302, headers={"Location": f"{HOST}/elsewhere"})
    with pytest.raises(ProviderError, match="HTTP 302"):
        search("brave")


def test_braves_spent_month_is_not_retried(web, search):
    headers = {"X-RateLimit-Limit": "2, 9000", "X-RateLimit-Remaining": "0, 0", "X-RateLimit-Reset": "1, 604800"}
    web.get(URLS["brave"], status=429, headers=headers, json={"error": {"code": "RATE_LIMITED"}})
    with pytest.raises(ProviderError, match="RATE_LIMITED"):
        search("brave")
    assert len(web.calls) == 1


@pytest.mark.parametrize("status", [429, 503])
def test_braves_monthly_limit_of_zero_is_no_limit(web, search, status):
    headers = {"X-RateLimit-Limit": "50, 0", "X-RateLimit-Remaining": "49, 0", "X-RateLimit-Reset": "1, 604800"}
    web.get(URLS["brave"], status=status, headers=headers)
    web.get(URLS["brave"], json=EMPTY["brave"])
    assert search("brave") == ([], None)


@every_provider
def test_no_results_is_an_answer_and_the_client_names_itself(web, search, name):
    web.get(URLS[name], json=EMPTY[name])
    assert search(name, contact="ops@example.org") == ([], None)
    agent = web.calls[0].request.headers["User-Agent"]
    assert re.fullmatch(r"Collocant/\S+ \(.*ops@example.org\) python-requests/\S+", agent)


@every_provider
@pytest.mark.parametrize(
    ("reply", "cause", "requests"),
    [
        ({"status": 503}, "HTTP 503", 3),
        ({"status": 202, "json": {}}, "HTTP 202", 3),
        ({"status": 404, "body": "<html>"}, "HTTP 404", 1),
        ({"body": '{"data": [{"id"'}, "not the JSON expected", 3),
        ({"json": {"something": "else"}}, "not in the form expected", 1),
    ],
)
def test_a_bad_reply_is_a_failure_after_bounded_retries(web, search, name, reply, cause, requests):
    web.get(URLS[name], **reply)
    with pytest.raises(ProviderError, match=cause):
        search(name)
    assert len(web.calls) == requests


@every_provider
def test_a_short_retry_after_is_waited_out(web, search, name, monkeypatch):
    naps = []
    monkeypatch.setattr(time, "sleep", naps.append)
    web.get(URLS[name], status=429, headers={"Retry-After": "20"})
    web.get(URLS[name], json=EMPTY[name])
    assert search(name) == ([], None)
    assert 10 < max(naps) <= 20


@pytest.mark.parametrize("retry_after", ["600", "Fri, 01 Jan 2100 00:00:00 GMT"])
def test_a_long_retry_after_holds_for_other_words_and_workers(web, search, retry_after):
    web.get(URLS["tatoeba"], status=429, headers={"Retry-After": retry_after})
    for word in ("storm", "rain"):
        with pytest.raises(ProviderError, match="asked for a pause"):
            search("tatoeba", word)
    assert len(web.calls) == 1


@pytest.mark.parametrize(
    ("word", "query"),
    [
        ("-storm*", "storm"),
        ('insource:/x/ OR "y"~2', "insource x or y 2"),
        ("!!g :fr <3 rain?", "g fr 3 rain"),
        ("=a|b @text NEAR/2", "a b text near 2"),
        ("Aujourd’hui", "aujourd'hui"),
        ("de\u0301cision well-known", "décision well-known"),
    ],
)
def test_query_syntax_is_taken_out(word, query):
    assert plain_query(word) == query


@given(st.text() | st.text("ab -'!\"*:", max_size=900) | st.just("word" * 15 + " long" * 99))
def test_any_query_is_bare_words_within_the_providers_limits(text):
    query = plain_query(text)
    assert len(query) <= 300
    assert all(word[0].isalnum() and re.fullmatch(r"[\w'-]+", word) for word in query.split())


def test_providers_are_those_named_or_else_all_that_are_set_up():
    def names(**options):
        return [provider.name for provider in configured_providers(Settings(**options))]

    assert names(providers=None) == ["wikipedia", "tatoeba"]
    assert names(providers=None, brave_key=KEY) == ["wikipedia", "tatoeba", "brave"]
    assert names(providers="Tatoeba, tatoeba") == ["tatoeba"]
    assert names(providers="none") == []
    for name, way_out in [("searxng", "COLLOCANT_SEARXNG_URL"), ("bing", "wikipedia, tatoeba, searxng, brave")]:
        with pytest.raises(InvalidInputError, match=way_out):
            names(providers=name)
