"""Asks all providers side by side, under one deadline."""

import threading
import time
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

import orjson
from cachetools import TTLCache

from collocant.errors import CollocantError, UnavailableError
from collocant.grammar.analysis import RULES_VERSION
from collocant.grammar.lexicon import is_reflexive
from collocant.grammar.pair import Pair
from collocant.mining.contexts import find_contexts, holding_pair
from collocant.mining.evidence import FORMAT_VERSION, Evidence, combine, encode, read_evidence
from collocant.mining.forms import lemmas_to_search
from collocant.mining.providers import configured_providers
from collocant.mining.providers.base import Query, plain_query
from collocant.mining.providers.tatoeba import Tatoeba, TranslatedSentence
from collocant.mining.searcher import Search, Searcher, digest
from collocant.parsing.parsers import Parser, Parsers
from collocant.settings import Settings
from collocant.storage.cache import Cache, CacheItem

PARTIAL_SECONDS = 60  # An incomplete answer is sought again after this long.
RECENT_SECONDS = 1  # A worker reuses an answer for this long without asking the shared cache.
RECENT_ENTRIES = 256
TRANSLATED_SENTENCES = 100
PAIR_SNIPPETS = 100  # A pair needs only a few examples.
PENDING = "Still searching. Ask again in a moment."


class _Target(NamedTuple):
    """Holds what one search looks for: a lemma, and perhaps just one pair that it is in."""

    lemma: str
    query: Query
    pair: tuple[str, ...] = ()  # It holds the pair's type and then its lemmas.
    reflexive: bool = False


class Miner:
    def __init__(self, settings: Settings, parsers: Parsers, cache: Cache) -> None:
        self.providers = configured_providers(settings)
        self._searchers = [Searcher(provider, settings, cache) for provider in self.providers]
        self._settings = settings
        self._parsers = parsers
        self._cache = cache
        self._recent: TTLCache[str, Evidence] = TTLCache(RECENT_ENTRIES, RECENT_SECONDS)
        self._recent_lock = threading.Lock()

    def gather(self, lemmas: Sequence[str], lang: str, seconds: float) -> list[Evidence]:
        """Gives each provider's evidence for a word, named by the lemmas that it may have. Failures are included."""
        return self.gather_many([lemmas], lang, seconds)[0]

    def gather_many(self, words: Sequence[Sequence[str]], lang: str, seconds: float) -> list[list[Evidence]]:
        """Does what `gather` does for each of several words, all within the same `seconds`."""
        if not self._searchers:
            return [[] for _ in words]
        wanted = self._settings.snippets
        targets = [
            [_Target(it, _query([it], lang, wanted)) for it in lemmas_to_search(lemmas, lang) or [""]]
            for lemmas in words
        ]
        return self._gather(targets, lang, seconds)

    def gather_pair(self, kind: str, lemmas: Sequence[str], phrase: str, lang: str, seconds: float) -> list[Evidence]:
        """Searches for one pair, such as `gather_pair("V-O", ["sit", "exam"], "sit an exam", "en", 10)`.

        `kind` is a name in `TYPES`, and `lemmas` are in the order of `Pair.lemmas`, with any preposition. Each provider
        gives one `Evidence`, with the same statuses, caching and rate limits as for a word; with the web off, the list
        is empty. `evidence.occurrences` turns the list into sentences with spans and sources, whole ones first. It
        gives only sentences in which the parser finds this very pair, in any wording: "Exams were sat in June."
        """
        if not self._searchers:
            return []
        lowered = [lemma.lower() for lemma in lemmas]
        # A preposition between the two words is left out of the query, since it may merge with an article ("du").
        query = _query([lowered[0], lowered[-1]], lang, PAIR_SNIPPETS, phrase)
        target = _Target(lowered[0], query, (kind, *lowered), is_reflexive(phrase, lang))
        return self._gather([[target]], lang, seconds)[0]

    def translated_sentences(
        self, words: Sequence[str], lang: str, to: str, seconds: float
    ) -> list[TranslatedSentence]:
        """Gives Tatoeba's sentences that hold all of `words`, in any form, or none when Tatoeba is turned off."""
        query = _query(plain_query(" ".join(words)).split(), lang, TRANSLATED_SENTENCES)
        for searcher in self._searchers:
            if query.lemmas and isinstance(tatoeba := searcher.provider, Tatoeba):
                break
        else:
            return []

        def compute(deadline: float) -> CacheItem:
            with searcher.asking(deadline) as ask:
                rows = list(islice(tatoeba.translations(ask, query, to), query.wanted))
            return CacheItem(orjson.dumps(rows, default=list), self._settings.cache_seconds)

        key = f"translations:{FORMAT_VERSION}:{searcher.identity}:{digest(query, to)}"
        try:
            value = self._cache.get(key) or searcher.finish(
                searcher.start(key, compute, seconds), time.monotonic() + seconds
            )
        except CollocantError as error:
            raise UnavailableError(f"{tatoeba.name}: {error}") from error
        if value is None:
            raise UnavailableError(f"{tatoeba.name}: {PENDING}")
        return [TranslatedSentence(*row) for row in orjson.loads(value)]

    def _gather(self, words: Sequence[Sequence[_Target]], lang: str, seconds: float) -> list[list[Evidence]]:
        """Starts every search before waiting for any. The result has a row per word and a column per provider."""
        parser = self._parsers.get(lang)
        deadline = time.monotonic() + seconds
        begun = [
            [[self._begin(searcher, target, parser, seconds) for target in targets] for searcher in self._searchers]
            for targets in words
        ]
        return [[combine([collect(deadline) for collect in parts]) for parts in word] for word in begun]

    def _begin(
        self, searcher: Searcher, target: _Target, parser: Parser, seconds: float
    ) -> Callable[[float], Evidence]:
        """Starts a search if one is needed. The function returned waits for the evidence until a deadline."""
        made_by = digest(target, parser.signature, RULES_VERSION, Pair._fields)
        key = f"contexts:{FORMAT_VERSION}:{searcher.identity}:{made_by}"
        if searcher.provider.storable and (evidence := self._cached(key, searcher.provider.name, target.lemma)):
            return lambda _: evidence
        search = searcher.start(key, partial(self._mine, searcher, target, parser), seconds)
        return partial(_collect, searcher, search, target.lemma)

    def _cached(self, key: str, name: str, lemma: str) -> Evidence | None:
        with self._recent_lock:
            evidence = self._recent.get(key)
        if evidence is None and (value := self._cache.get(key)):
            evidence = read_evidence(name, lemma, value, cached=True, storable=True)
            with self._recent_lock:
                self._recent[key] = evidence
        return evidence

    def _mine(self, searcher: Searcher, target: _Target, parser: Parser, deadline: float) -> CacheItem:
        snippets, problem = searcher.snippets(target.query, deadline) if target.query.lemmas else ([], None)
        contexts = find_contexts(snippets, target.lemma, parser, curated=searcher.provider.curated)
        if target.pair:
            contexts = holding_pair(contexts, target.pair[0], target.pair[1:], reflexive=target.reflexive)
        seconds = self._settings.cache_seconds
        return CacheItem(encode(contexts, problem), min(seconds, PARTIAL_SECONDS) if problem else seconds)


def _query(lemmas: Sequence[str], lang: str, wanted: int, phrase: str = "") -> Query:
    return Query(tuple(filter(None, map(plain_query, lemmas))), lang, wanted, plain_query(phrase))


def _collect(searcher: Searcher, search: Search, lemma: str, deadline: float) -> Evidence:
    provider = searcher.provider
    try:
        value = searcher.finish(search, deadline)
    except CollocantError as error:
        return Evidence(provider.name, "failed", str(error))
    if value is None:
        return Evidence(provider.name, "pending", PENDING)
    return read_evidence(provider.name, lemma, value, cached=False, storable=provider.storable)
