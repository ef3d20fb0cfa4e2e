"""Tatoeba: whole sentences that volunteers wrote, and their translations."""

from collections.abc import Iterator
from typing import Any, NamedTuple
from urllib.parse import parse_qs, urlsplit

from collocant.languages import LANGUAGES
from collocant.mining.client import Ask, Reply
from collocant.mining.forms import other_forms
from collocant.mining.providers.base import Provider, Query, Snippet, json_object
from collocant.results import Source

PAGE_SIZE = 500
TRANSLATED_PAGE_SIZE = 50
MAX_FORMS = 20
# Tatoeba's "relevance" puts the shortest sentences first. A seed keeps a random order the same from page to page.
ORDER = "random:1"


class TranslatedSentence(NamedTuple):
    text: str
    translation: str
    source: Source  # It credits the authors of both.


class Tatoeba(Provider):
    name = "tatoeba"
    curated = True

    def pages(self, ask: Ask, query: Query) -> Iterator[list[Snippet]]:
        # The shortest sentences hold no collocation.
        for rows in self._rows(ask, query, {"limit": min(query.wanted, PAGE_SIZE), "word_count": "4-"}):
            yield [Snippet(row["text"], _source(row)) for row in rows]

    def translations(self, ask: Ask, query: Query, to: str) -> Iterator[TranslatedSentence]:
        """Gives one translation of each sentence, so that a much translated one does not outvote the others."""
        target = LANGUAGES[to].iso639_3
        filters = {"trans:lang": target, "trans:is_direct": "yes", "trans:is_unapproved": "no"}
        for rows in self._rows(ask, query, {"limit": TRANSLATED_PAGE_SIZE, **filters}):
            for row in rows:
                if other := next((other for other in row["translations"] if _is_trusted(other, target)), None):
                    yield TranslatedSentence(row["text"], other["text"], _source(row, other))

    def _rows(self, ask: Ask, query: Query, options: dict[str, Any]) -> Iterator[list[dict[str, Any]]]:
        terms = " ".join(_in_any_form(lemma, query.lang) for lemma in query.lemmas)
        params = {"lang": LANGUAGES[query.lang].iso639_3, "q": terms, "sort": ORDER, **options}
        params |= {"is_unapproved": "no", "is_orphan": "no"}
        while True:
            data = ask(f"{self.address.rstrip('/')}/v1/sentences", params, _read)
            yield data["data"]
            # Only the cursor is taken from the link: requests go to the configured address and nowhere else.
            link = (data.get("paging") or {}).get("next") or ""
            cursor = parse_qs(urlsplit(link).query).get("after")
            if not cursor or not data["data"] or cursor == params.get("after"):
                return
            params["after"] = cursor


def _in_any_form(lemma: str, lang: str) -> str:
    """Tatoeba's stemmer does not know irregular forms, so they are spelt out: "(take|took|taken) off"."""
    head, space, rest = lemma.partition(" ")
    forms = other_forms(head, lang)[:MAX_FORMS]
    return f"({'|'.join([head, *forms])}){space}{rest}" if forms else lemma


def _read(reply: Reply) -> dict[str, Any]:
    data = json_object(reply)
    reply.check(str(data.get("message", "")))
    return data


def _is_trusted(translation: dict[str, Any], lang: str) -> bool:
    return translation["lang"] == lang and translation.get("is_direct", True) and not translation.get("is_unapproved")


def _source(row: dict[str, Any], *translations: dict[str, Any]) -> Source:
    def listed(field: str) -> str:
        return ", ".join(dict.fromkeys(each[field] for each in (row, *translations) if each.get(field)))

    url = f"https://tatoeba.org/en/sentences/show/{row['id']}"
    source = Source(url=url, title=f"Tatoeba sentence {row['id']}", licence=listed("license"))
    if author := listed("owner"):
        source["author"] = author
    return source
