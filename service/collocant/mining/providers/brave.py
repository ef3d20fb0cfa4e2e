"""Brave's search API. Its terms forbid keeping results."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from collocant.mining.client import Ask, Reply
from collocant.mining.markup import strip_html
from collocant.mining.providers.base import Provider, Query, Snippet, json_object, web_snippets

PAGE_SIZE = 20
MAX_PAGES = 10
SEARCH_LANGS = {"pt": "pt-br"}  # Brave refuses these codes without a region.


class Brave(Provider):
    name = "brave"
    storable = False

    def __init__(self, address: str, key: str) -> None:
        super().__init__(address)
        self._key = key.strip()
        self.headers = {"Accept": "application/json"}
        self.secret_headers = {"X-Subscription-Token": self._key}

    def pages(self, ask: Ask, query: Query) -> Iterator[list[Snippet]]:
        params = {
            "q": query.for_web_engine,
            "search_lang": SEARCH_LANGS.get(query.lang, query.lang),
            "country": "ALL",
            "count": PAGE_SIZE,
            "result_filter": "web",
            "extra_snippets": "true",
            "text_decorations": "false",
            "spellcheck": "false",
        }
        for offset in range(MAX_PAGES):  # The offset counts pages, not results.
            data = ask(f"{self.address.rstrip('/')}/res/v1/web/search", params | {"offset": offset}, self._read)
            snippets = []
            for hit in (data.get("web") or {}).get("results", []):
                texts = [hit.get("description") or "", *(hit.get("extra_snippets") or [])]
                snippets += web_snippets(hit["url"], strip_html(hit.get("title", "")), list(map(strip_html, texts)))
            yield snippets
            if not data["query"].get("more_results_available"):
                return

    def _read(self, reply: Reply) -> dict[str, Any]:
        data = json_object(reply)
        error = data.get("error") or {}
        detail = " ".join(str(error[field]) for field in ("code", "detail") if field in error)
        reply.check(detail.replace(self._key, "[key]"), _seconds_until_allowed(reply))
        return data


def _seconds_until_allowed(reply: Reply) -> int:
    """Reads the pause that the rate limit asks for.

    Each header lists a value for the second and one for the month. A limit of 0 means that there is none.
    """
    headers = (reply.headers.get(f"X-RateLimit-{name}", "") for name in ("Limit", "Remaining", "Reset"))
    windows = zip_longest(*(header.replace(" ", "").split(",") for header in headers), fillvalue="")
    waits = [int(reset) for limit, left, reset in windows if limit != "0" and left == "0" and reset.isdecimal()]
    return max(waits, default=0)
