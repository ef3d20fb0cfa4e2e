"""Finding a typed collocation among a glossary's phrases."""

import re
import threading
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import chain, islice, product
from typing import NamedTuple

from collocant.grammar.language import grammar_of
from collocant.grammar.lexicon import is_reflexive, typed_lemmas
from collocant.parsing.cleaning import folded, typed_form
from collocant.parsing.lexicons import listed

_WORD = re.compile(r"[^\W_]+'?")
_MOST_READINGS = 32
_OPENING = 3  # letters, which inflection seldom changes in every word of a phrase
_opening = lru_cache(10_000)(folded)


class TypedPhrase(NamedTuple):
    words: tuple[str, ...]
    reflexive: bool  # "se rendre compte" is not "rendre compte"
    has_article: bool  # "take the place" is only a second best for "took place"
    readings: tuple[tuple[str, ...], ...]  # each a possible lemma for every content word and preposition

    def index_keys(self) -> Iterator[tuple[bool | str, ...]]:
        return ((self.reflexive, *sorted(reading)) for reading in self.readings)


def typed_phrase(phrase: str, lang: str) -> TypedPhrase:
    grammar = grammar_of(lang)
    words = tuple(_WORD.findall(typed_form(phrase)))
    readings = islice(product(*typed_lemmas(phrase, lang)), _MOST_READINGS)
    return TypedPhrase(
        words,
        reflexive=is_reflexive(phrase, lang),
        has_article=any(word in grammar.words.articles for word in words),
        readings=tuple(reading or words or (phrase,) for reading in readings),
    )


def _openings(word: str, lang: str) -> set[str]:
    """An irregular form begins otherwise than its lemma, of which the lexicon gives a cheap guess."""
    return {_opening(form[:_OPENING]) for form in (word, listed(word, lang)) if form}


class PhraseIndex:
    """Lemmas are dear, so a phrase's are found only once a word that begins like one of its own is looked for."""

    def __init__(self, phrases: Sequence[str], lang: str) -> None:
        self._phrases, self._lang, self._lock = phrases, lang, threading.Lock()
        self._wordings: dict[int, TypedPhrase] = {}
        self._positions: defaultdict[tuple[bool | str, ...], list[int]] = defaultdict(list)
        self._waiting: defaultdict[str, list[int]] = defaultdict(list)
        closed = {*grammar_of(lang).words.articles, *grammar_of(lang).words.prepositions}
        openings = cache(partial(_openings, lang=lang))
        for position, phrase in enumerate(phrases):
            words = _WORD.findall(typed_form(phrase)) or phrase.split()
            for word in set(words) - closed or words:
                for opening in openings(word):
                    self._waiting[opening].append(position)

    def _read(self, typed: TypedPhrase) -> None:
        with self._lock:
            for word in {*typed.words, *chain.from_iterable(typed.readings)}:
                for position in self._waiting.pop(_opening(word[:_OPENING]), ()):
                    if position not in self._wordings:
                        wording = self._wordings[position] = typed_phrase(self._phrases[position], self._lang)
                        for key in set(wording.index_keys()):
                            self._positions[key].append(position)

    def find(self, typed: TypedPhrase) -> Iterator[tuple[int, int]]:
        """Each match's position and distance: the same words are closest, then the same lemmas, then another order."""
        self._read(typed)
        for position in sorted({position for key in typed.index_keys() for position in self._positions.get(key, ())}):
            stored = self._wordings[position]
            if stored.words == typed.words:
                yield position, 0
            elif not set(stored.readings).isdisjoint(typed.readings):
                yield position, 1 + (stored.has_article != typed.has_article)
            # Inflection moves words ("trifft eine Entscheidung"); a mere swap ("boat house") is another phrase.
            elif sorted(stored.words) != sorted(typed.words):
                yield position, 3
