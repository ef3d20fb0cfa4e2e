"""Asks all providers side by side, under one deadline."""

import threading
import time
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice

import orjson
from cachetools import TTLCache

from collocant.errors import CollocantError, UnavailableError
from collocant.grammar.analysis import RULES_VERSION
from collocant.grammar.pair import Pair
from collocant.mining.contexts import find_contexts
from collocant.mining.evidence import FORMAT_VERSION, Evidence, combine, encode, read_evidence
from collocant.mining.forms import lemmas_to_search
from collocant.mining.providers import configured_providers
from collocant.mining.providers.base import plain_query
from collocant.mining.providers.tatoeba import Tatoeba, TranslatedSentence
from collocant.mining.searcher import Search, Searcher, digest
from collocant.parsing.parsers import Parser, Parsers
from collocant.settings import Settings
from collocant.storage.cache import Cache, CacheItem

PARTIAL_SECONDS = 60  # an incomplete answer is soon sought again
RECENT_SECONDS = 1  # how far a worker may lag behind the shared cache, in return for not asking it
RECENT_ENTRIES = 256
TRANSLATED_SENTENCES = 100
PENDING = "Still searching. Ask again in a moment."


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
        """Each provider's evidence for a word, given as the lemmas that it may have. A failure is evidence too."""
        return self.gather_many([lemmas], lang, seconds)[0]

    def gather_many(self, words: Sequence[Sequence[str]], lang: str, seconds: float) -> list[list[Evidence]]:
        if not self._searchers:
            return [[] for _ in words]
        parser = self._parsers.get(lang)
        deadline = time.monotonic() + seconds
        lemma_sets = [lemmas_to_search(lemmas, lang) or [""] for lemmas in words]
        begun = [
            [[self._begin(searcher, lemma, parser, seconds) for lemma in lemmas] for searcher in self._searchers]
            for lemmas in lemma_sets
        ]
        return [[combine([collect(deadline) for collect in parts]) for parts in word] for word in begun]

    def translated_sentences(
        self, words: Sequence[str], lang: str, to: str, seconds: float
    ) -> list[TranslatedSentence]:
        """Tatoeba's sentences that hold all of `words`, in any form. There are none when Tatoeba is turned off."""
        query = plain_query(" ".join(words))
        for searcher in self._searchers:
            if query and isinstance(tatoeba := searcher.provider, Tatoeba):
                break
        else:
            return []

        def compute(deadline: float) -> CacheItem:
            with searcher.asking(deadline) as ask:
                rows = list(islice(tatoeba.translations(ask, query, lang, to), TRANSLATED_SENTENCES))
            return CacheItem(orjson.dumps(rows, default=list), self._settings.cache_seconds)

        key = f"translations:{FORMAT_VERSION}:{searcher.identity}:{digest(query, lang, to)}"
        try:
            value = self._cache.get(key) or searcher.finish(
                searcher.start(key, compute, seconds), time.monotonic() + seconds
            )
        except CollocantError as error:
            raise UnavailableError(f"{tatoeba.name}: {error}") from error
        if value is None:
            raise UnavailableError(f"{tatoeba.name}: {PENDING}")
        return [TranslatedSentence(*row) for row in orjson.loads(value)]

    def _begin(self, searcher: Searcher, lemma: str, parser: Parser, seconds: float) -> Callable[[float], Evidence]:
        """Start a search if one is needed. The function returned waits for the evidence until a deadline."""
        made_by = digest(lemma, parser.lang, parser.signature, RULES_VERSION, Pair._fields, self._settings.snippets)
        key = f"contexts:{FORMAT_VERSION}:{searcher.identity}:{made_by}"
        if searcher.provider.storable and (evidence := self._cached(key, searcher.provider.name, lemma)):
            return lambda _: evidence
        search = searcher.start(key, partial(self._mine, searcher, lemma, parser), seconds)
        return partial(_collect, searcher, search, lemma)

    def _cached(self, key: str, name: str, lemma: str) -> Evidence | None:
        with self._recent_lock:
            evidence = self._recent.get(key)
        if evidence is None and (value := self._cache.get(key)):
            evidence = read_evidence(name, lemma, value, cached=True, storable=True)
            with self._recent_lock:
                self._recent[key] = evidence
        return evidence

    def _mine(self, searcher: Searcher, lemma: str, parser: Parser, deadline: float) -> CacheItem:
        query = plain_query(lemma)
        snippets, problem = searcher.snippets(query, parser.lang, deadline) if query else ([], None)
        contexts = find_contexts(snippets, lemma, parser, curated=searcher.provider.curated)
        seconds = self._settings.cache_seconds
        return CacheItem(encode(contexts, problem), min(seconds, PARTIAL_SECONDS) if problem else seconds)


def _collect(searcher: Searcher, search: Search, lemma: str, deadline: float) -> Evidence:
    provider = searcher.provider
    try:
        value = searcher.finish(search, deadline)
    except CollocantError as error:
        return Evidence(provider.name, "failed", str(error))
    if value is None:
        return Evidence(provider.name, "pending", PENDING)
    return read_evidence(provider.name, lemma, value, cached=False, storable=provider.storable)
