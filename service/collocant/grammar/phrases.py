"""Finds a typed collocation among a glossary's phrases, however it is inflected."""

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
_MOST_SEQUENCES = 32
_OPENING = 3  # Inflection seldom changes the first three letters of every word in a phrase.
_opening = lru_cache(10_000)(folded)


class TypedPhrase(NamedTuple):
    """A phrase that somebody typed, with the lemmas that its words may stand for."""

    words: tuple[str, ...]
    reflexive: bool  # "se rendre compte" is not "rendre compte"
    has_article: bool  # "take the place" is only a second best for "took place"
    lemma_sequences: tuple[tuple[str, ...], ...]  # each takes one reading of every content word and preposition

    def index_keys(self) -> Iterator[tuple[bool | str, ...]]:
        """Yields a key for each choice of lemmas. The keys ignore word order."""
        return ((self.reflexive, *sorted(lemmas)) for lemmas in self.lemma_sequences)


def typed_phrase(phrase: str, lang: str) -> TypedPhrase:
    grammar = grammar_of(lang)
    words = tuple(_WORD.findall(typed_form(phrase)))
    lemma_sequences = islice(product(*typed_lemmas(phrase, lang)), _MOST_SEQUENCES)
    return TypedPhrase(
        words,
        reflexive=is_reflexive(phrase, lang),
        has_article=any(word in grammar.words.articles for word in words),
        lemma_sequences=tuple(lemmas or words or (phrase,) for lemmas in lemma_sequences),
    )


def _openings(word: str, lang: str) -> set[str]:
    """Returns the first letters of the word and of its listed lemma, which differ if the form is irregular."""
    return {_opening(form[:_OPENING]) for form in (word, listed(word, lang)) if form}


class PhraseIndex:
    """Phrases that can be searched by their lemmas.

    Finding lemmas is slow, so a phrase waits under the first letters of its words, and is indexed only when a query has
    a word that begins likewise.
    """

    def __init__(self, phrases: Sequence[str], lang: str) -> None:
        self._phrases, self._lang, self._lock = phrases, lang, threading.Lock()
        self._indexed: dict[int, TypedPhrase] = {}
        self._positions: defaultdict[tuple[bool | str, ...], list[int]] = defaultdict(list)
        self._waiting: defaultdict[str, list[int]] = defaultdict(list)
        closed = {*grammar_of(lang).words.articles, *grammar_of(lang).words.prepositions}
        openings = cache(partial(_openings, lang=lang))
        for position, phrase in enumerate(phrases):
            words = _WORD.findall(typed_form(phrase)) or phrase.split()
            for word in set(words) - closed or words:
                for opening in openings(word):
                    self._waiting[opening].append(position)

    def _index_candidates(self, typed: TypedPhrase) -> None:
        """Indexes the waiting phrases that this query could match."""
        with self._lock:
            for word in {*typed.words, *chain.from_iterable(typed.lemma_sequences)}:
                for position in self._waiting.pop(_opening(word[:_OPENING]), ()):
                    if position not in self._indexed:
                        phrase = self._indexed[position] = typed_phrase(self._phrases[position], self._lang)
                        for key in set(phrase.index_keys()):
                            self._positions[key].append(position)

    def find(self, typed: TypedPhrase) -> Iterator[tuple[int, int]]:
        """Yields each match's position and distance: 0 for the same words, 1 or 2 for the same lemmas, else 3."""
        self._index_candidates(typed)
        for position in sorted({position for key in typed.index_keys() for position in self._positions.get(key, ())}):
            stored = self._indexed[position]
            if stored.words == typed.words:
                yield position, 0
            elif not set(stored.lemma_sequences).isdisjoint(typed.lemma_sequences):
                yield position, 1 + (stored.has_article != typed.has_article)
            # Inflection moves words ("trifft eine Entscheidung"); a mere swap ("boat house") is another phrase.
            elif sorted(stored.words) != sorted(typed.words):
                yield position, 3
