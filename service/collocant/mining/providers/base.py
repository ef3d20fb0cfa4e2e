"""What every search provider offers."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import orjson

from collocant.mining.client import Ask, RateLimit, Reply, TransientError
from collocant.parsing.cleaning import typed_form
from collocant.results import Source

# Together, these keep a query within the 300 characters that CirrusSearch takes.
MAX_QUERY_WORDS = 6
MAX_WORD_LENGTH = 48


class Query(NamedTuple):
    """Holds what to search for: one word, or a pair of words. Every text in it has been through `plain_query`."""

    lemmas: tuple[str, ...]  # A result must hold each of these, in any form.
    lang: str
    wanted: int  # The search stops at this many snippets.
    phrase: str = ""  # A pair also has its usual wording, such as "sit an exam".

    @property
    def words(self) -> str:
        return plain_query(" ".join(self.lemmas))

    @property
    def for_web_engine(self) -> str:
        """A web engine finds two loose words anywhere on a page, so a pair is asked for as a quoted phrase."""
        return f'"{self.phrase}"' if self.phrase else self.words


class Snippet(NamedTuple):
    text: str  # It has no markup. A line break or an ellipsis stands between passages.
    source: Source


class Provider(ABC):
    name: str
    storable = True  # Its terms let results be kept.
    curated = False  # Its texts are whole sentences, known to be in the language asked for.

    def __init__(self, address: str) -> None:
        self.address = address
        self.headers: Mapping[str, str] = {}
        self.secret_headers: Mapping[str, str] = {}
        self.rate_limit: RateLimit | None = None
        self.warning = ""  # This is what the operator should change to get more from the provider.

    @abstractmethod
    def pages(self, ask: Ask, query: Query) -> Iterator[list[Snippet]]:
        """Yields the snippets of each reply. A page is fetched only when the caller asks for it."""


def plain_query(text: str) -> str:
    """Keeps bare lower-case words, which no provider reads as an operator, a keyword (`OR`) or a command."""
    words = re.findall(r"[^\W_]+(?:['-][^\W_]+)*", typed_form(text))
    return " ".join([word for word in words if len(word) <= MAX_WORD_LENGTH][:MAX_QUERY_WORDS])


def json_object(reply: Reply) -> dict[str, Any]:
    """Reads the reply's JSON. An error's body may be anything, and then counts as empty."""
    try:
        if isinstance(data := orjson.loads(reply.body), dict):
            return data
    except orjson.JSONDecodeError:
        pass
    if reply.status == 200:
        raise TransientError("The reply is not the JSON expected. Check the provider's address.")
    return {}


def web_snippets(url: str, title: str, texts: list[str]) -> list[Snippet]:
    """Credits texts to a web page. Clients make a link of `url`, so only HTTP and HTTPS are accepted."""
    if not url.lower().startswith(("http://", "https://")):
        return []
    return [Snippet(text, Source(url=url, title=title, licence="not stated")) for text in texts if text]
