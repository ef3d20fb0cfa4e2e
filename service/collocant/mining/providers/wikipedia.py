"""Wikipedia, or any other MediaWiki, through the Action API."""

import re
from collections.abc import Iterator
from http import HTTPStatus
from itertools import islice, product
from typing import Any
from urllib.parse import urljoin, urlsplit

from collocant.mining.client import MINUTE, Ask, ProviderError, RateLimit, Reply, TransientError
from collocant.mining.forms import other_forms
from collocant.mining.markup import strip_html, strip_wikitext
from collocant.mining.providers.base import Provider, Query, Snippet, json_object, plain_query
from collocant.results import Source

PAGE_SIZE = 500
WIKIPEDIA_LICENCE = "CC BY-SA 4.0"
MAXLAG_PAUSE_SECONDS = 5
TRANSIENT_CODES = {"maxlag", "ratelimited", "cirrussearch-too-busy-error", "cirrussearch-backend-error"}
# CirrusSearch stems and marks matches in double quotes. MediaWiki's own search does neither.
STEMMING_MARK = 'class="searchmatch"'
FORMS_PER_LEMMA = 4  # A wiki that does not stem gets this many more requests.
PAIR_SLOP = 4  # CirrusSearch lets the words of a pair move this many places, of which swapping them takes two.

WIKIMEDIA_HOST = re.compile(r"(.+\.)?(wik(ipedia|ibooks|inews|iquote|isource|iversity|ivoyage|imedia|tionary))\.org")
# Wikimedia allows 200 requests a minute, for all of its wikis together, to a client whose User-Agent holds an e-mail
# address, a URL or a wiki user's name. Any other gets 10. We stay a tenth below either.
CONTACT = re.compile(r"\S@\S+\.\w|https?://\w|User:\S")
PER_MINUTE_WITH_CONTACT, PER_MINUTE_WITHOUT_CONTACT = 180, 9
CONTACT_ADVICE = (
    "Wikimedia allows only about 10 searches a minute without a contact."
    " Set COLLOCANT_CONTACT to your e-mail address or your site's URL."
)


class Wikipedia(Provider):
    name = "wikipedia"

    def __init__(self, address: str, contact: str | None) -> None:
        super().__init__(address)
        host = urlsplit(address).hostname or ""
        self._is_wikipedia = host.endswith(".wikipedia.org")
        self._is_wikimedia = bool(WIKIMEDIA_HOST.fullmatch(host))
        self._lacks_contact = self._is_wikimedia and not CONTACT.search(contact or "")
        if self._lacks_contact:
            self.warning = CONTACT_ADVICE
            self.rate_limit = RateLimit(PER_MINUTE_WITHOUT_CONTACT, CONTACT_ADVICE)
        elif self._is_wikimedia:
            self.rate_limit = RateLimit(PER_MINUTE_WITH_CONTACT, "Wikimedia allows about 200 searches a minute.")

    def pages(self, ask: Ask, query: Query) -> Iterator[list[Snippet]]:
        url, wanted = self.address.replace("{lang}", query.lang), query.wanted
        params = {
            "action": "query",
            "list": "search",
            # The last tilde asks for stemming.
            "srsearch": f'"{query.words}"~{PAIR_SLOP}~' if query.phrase and self._is_wikimedia else query.words,
            "srwhat": "text",
            "srprop": "snippet",
            "srlimit": min(wanted, PAGE_SIZE),
            "format": "json",
            "formatversion": 2,
        }
        licence_params = {} if self._is_wikipedia else {"meta": "siteinfo", "siprop": "rightsinfo"}
        data = ask(url, params | licence_params, self._read)
        licence = data["query"].get("rightsinfo", {"text": WIKIPEDIA_LICENCE})["text"] or "not stated"

        def page(hits: list[dict[str, Any]]) -> list[Snippet]:
            return [_snippet(hit, url, licence) for hit in hits]

        hits = data["query"]["search"]
        if not self._is_wikimedia and not any(STEMMING_MARK in hit.get("snippet", "") for hit in hits):
            # Up to half of the snippets go to the inflected forms, which this wiki would not find by itself.
            yield page(hits[: wanted // 2])
            inflected = _inflected(query)
            for words in inflected:
                share = wanted // 2 // len(inflected) if data.get("continue") else params["srlimit"]
                yield page(ask(url, params | {"srsearch": words, "srlimit": share}, self._read)["query"]["search"])
            hits = hits[wanted // 2 :]
        yield page(hits)
        # When requests are scarce, another word's first page is worth more than this word's second.
        while data.get("continue") and data["query"]["search"] and not self._lacks_contact:
            data = ask(url, params | data["continue"], self._read)
            yield page(data["query"]["search"])

    def _read(self, reply: Reply) -> dict[str, Any]:
        if self.rate_limit and reply.status == HTTPStatus.TOO_MANY_REQUESTS:
            # Others may share our address. An early retry would only use up the next minute's requests.
            reply.check(self.rate_limit.advice, reply.retry_after or MINUTE)
        reply.check()
        return _result(reply)


def _inflected(query: Query) -> list[str]:
    """Lists the query's words in other forms, the commonest first: "sit exams", "sitting exam", "sat exam"."""
    forms = [enumerate([lemma, *other_forms(lemma, query.lang)[:FORMS_PER_LEMMA]]) for lemma in query.lemmas]
    choices = sorted(product(*forms), key=lambda choice: sum(rank for rank, _ in choice))
    queries = (plain_query(" ".join(form for _, form in choice)) for choice in choices[1:])
    return list(islice(queries, FORMS_PER_LEMMA * len(query.lemmas)))


def _result(reply: Reply) -> dict[str, Any]:
    data = json_object(reply)
    if error := data.get("error"):  # Errors come with status 200.
        message = f"{error['code']}: {error.get('info', '')}"[:200]
        if error["code"] not in TRANSIENT_CODES:
            raise ProviderError(message)
        raise TransientError(message, max(reply.retry_after, MAXLAG_PAUSE_SECONDS if error["code"] == "maxlag" else 0))
    return data


def _snippet(hit: dict[str, Any], api_url: str, licence: str) -> Snippet:
    link = urlsplit(urljoin(api_url, f"index.php?curid={int(hit['pageid'])}"))
    url = link._replace(netloc=link.netloc.rpartition("@")[2]).geturl()  # This drops the operator's password.
    text = strip_wikitext(strip_html(hit.get("snippet", "")))
    return Snippet(text, Source(url=url, title=hit["title"], licence=licence))
