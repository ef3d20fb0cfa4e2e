"""The operator's own SearXNG instance."""

from collections.abc import Iterator
from http import HTTPStatus
from typing import Any

from bs4 import BeautifulSoup

from collocant.mining.client import Ask, ProviderError, Reply
from collocant.mining.markup import strip_html
from collocant.mining.providers.base import Provider, Query, Snippet, json_object, web_snippets

MAX_PAGES = 10
LIMITER_PAUSE_SECONDS = 20  # The limiter counts refused requests too, and this is its shortest window.
LIMITER_ADVICE = (
    "SearXNG's limiter refused the request. Add this machine's address to `pass_ip` under"
    " `[botdetection.ip_lists]` in its limiter.toml, or set `server.limiter: false` in its settings.yml."
)


class Searxng(Provider):
    name = "searxng"

    def __init__(self, address: str) -> None:
        super().__init__(address)
        # The limiter requires this header. The `language` parameter decides the language of the results.
        self.headers = {"Accept-Language": "en"}
        self._serves_json = True

    def pages(self, ask: Ask, query: Query) -> Iterator[list[Snippet]]:
        """Yields each page's new results.

        Some engine fails in most replies, so that is a fault only when nothing was found.
        """
        seen: set[str] = set()
        for number in range(1, MAX_PAGES + 1):
            params = {"q": query.for_web_engine, "language": query.lang, "categories": "general", "pageno": number}
            data = self._search(ask, params)
            new = [result for result in data["results"] if result.get("url") and result["url"] not in seen]
            if not new:
                if not seen and (failed := ", ".join(engine for engine, *_ in data.get("unresponsive_engines", []))):
                    raise ProviderError(f"Engines that did not answer: {failed[:200]}.")
                return
            yield [
                snippet
                for hit in new
                for snippet in web_snippets(hit["url"], hit.get("title", ""), [strip_html(hit.get("content") or "")])
            ]
            seen.update(result["url"] for result in new)

    def _search(self, ask: Ask, params: dict[str, Any]) -> dict[str, Any]:
        """A refusal of JSON is remembered, since the limiter allows only four such requests an hour."""
        url = f"{self.address.rstrip('/').removesuffix('/search')}/search"
        if self._serves_json and (data := ask(url, params | {"format": "json"}, _read_json)) is not None:
            return data
        self._serves_json = False
        try:
            return ask(url, params, _read_html)
        except UnreadablePageError:
            self._serves_json = True  # The operator may follow the error's advice.
            raise


class UnreadablePageError(ProviderError):
    """The instance's theme is not one that we can read."""


def _check(reply: Reply, detail: str = "") -> None:
    if reply.status == HTTPStatus.TOO_MANY_REQUESTS:
        reply.check(LIMITER_ADVICE, LIMITER_PAUSE_SECONDS)
    reply.check(detail)


def _read_json(reply: Reply) -> dict[str, Any] | None:
    """Returns None where JSON is turned off, as it is by default."""
    if reply.status == HTTPStatus.FORBIDDEN:
        return None
    data = json_object(reply)
    _check(reply, str(data.get("error", "")))
    return data


def _read_html(reply: Reply) -> dict[str, Any]:
    """Reads the `simple` theme's page into the shape of the JSON reply."""
    _check(reply)
    page = BeautifulSoup(reply.body, "lxml", from_encoding="utf-8")
    if not page.select_one("#urls"):
        raise UnreadablePageError("The reply is no page of results. Add `json` to `search.formats` in settings.yml.")
    results = [
        {
            "url": link.get("href"),
            "title": link.get_text().strip(),
            "content": " ".join(content.decode_contents().split()),
        }
        for article in page.select("#urls article.result")
        if (link := article.select_one("h3 > a")) and (content := article.select_one("p.content:not(.empty_element)"))
    ]
    failed = [[row.get_text(" ", strip=True)] for row in page.select("#engines_msg tr:has(td.response-error)")]
    return {"results": results, "unresponsive_engines": failed}
