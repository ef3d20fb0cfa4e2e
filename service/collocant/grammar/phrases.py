"""Finds phrases by their words, however those are inflected."""

import re
import threading
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import chain, islice, product
from typing import NamedTuple

from collocant.grammar.language import grammar_of
from collocant.grammar.lexicon import is_reflexive, typed_lemmas
from collocant.grammar.stems import SHORTEST_STEM, WORD, cited_stems
from collocant.languages import LANGUAGES
from collocant.parsing.cleaning import folded, typed_form
from collocant.parsing.lexicons import listed

_TYPED_WORD = re.compile(r"[^\W_]+'?")
_ASIDE = re.compile(r"(?<!\w)(?:\([^()]*\)|\[[^\[\]]*\])(?!\w)|(?<=\w)\(\w{1,3}\)")
_MOST_SEQUENCES = 32
_folded = lru_cache(10_000)(folded)


class TypedPhrase(NamedTuple):
    """A phrase that somebody typed, with the lemmas that its words may stand for."""

    words: tuple[str, ...]
    reflexive: bool  # "se rendre compte" is not "rendre compte"
    has_article: bool  # "take the place" is only a second best for "took place"
    lemma_sequences: tuple[tuple[str, ...], ...]  # each takes one reading of every content word and preposition

    def distance(self, other: "TypedPhrase") -> int | None:
        """Gives 0 for the same words, 1 or 2 for the same lemmas, 3 if those are moved, and None for another phrase."""
        if self.words == other.words and (self.words or self == other):
            return 0
        if self.reflexive != other.reflexive:
            return None
        if not set(self.lemma_sequences).isdisjoint(other.lemma_sequences):
            return 1 + (self.has_article != other.has_article)
        ours = [sorted(lemmas) for lemmas in self.lemma_sequences]
        is_moved = any(sorted(lemmas) in ours for lemmas in other.lemma_sequences)
        # Inflection moves words ("trifft eine Entscheidung"); a mere swap ("boat house") is another phrase.
        return 3 if is_moved and sorted(self.words) != sorted(other.words) else None


def typed_phrase(phrase: str, lang: str) -> TypedPhrase:
    grammar = grammar_of(lang)
    words = tuple(_TYPED_WORD.findall(typed_form(phrase)))
    lemma_sequences = islice(product(*typed_lemmas(phrase, lang)), _MOST_SEQUENCES)
    return TypedPhrase(
        words,
        reflexive=is_reflexive(phrase, lang),
        has_article=any(word in grammar.words.articles for word in words),
        lemma_sequences=tuple(lemmas or words or (phrase,) for lemmas in lemma_sequences),
    )


def without_asides(phrase: str) -> str:
    """Leaves out what a glossary adds in brackets: "mount (verb)", "Logical Volume Manager (LVM)", "file(s)"."""
    bare = _ASIDE.sub("", phrase).strip() if "(" in phrase or "[" in phrase else phrase
    return bare or phrase


class PhraseIndex:
    """Numbered phrases in any language, each filed under two of its content words. Threads may share it.

    Finding lemmas is slow, so a word waits under its first letters until a query has a stem that begins likewise.
    """

    def __init__(self, phrases: Iterable[str], lang: str) -> None:
        self._lang, self._lock = lang, threading.RLock()
        self._phrases: dict[int, str] = {}
        self._typed: dict[int, TypedPhrase] = {}
        self._numbers: dict[str, dict[str, list[int]]] = {}  # by a phrase's two words, of which either may be empty
        self._is_content: dict[str, bool] = {}
        self._waiting: defaultdict[str, list[str]] = defaultdict(list)
        self._words: defaultdict[str, set[str]] = defaultdict(set)  # by stem
        self.update(enumerate(phrases))

    def update(self, phrases: Iterable[tuple[int, str]]) -> None:
        """Files each phrase in place of the one that had its number. An empty phrase only frees the number."""
        with self._lock:
            for number, phrase in phrases:
                if old := self._phrases.pop(number, ""):
                    self._shelf(old).remove(number)
                    self._typed.pop(number, None)
                if phrase:
                    self._phrases[number] = phrase
                    self._shelf(phrase).append(number)

    def among(self, stems: Iterable[str]) -> list[int]:
        """The numbers of the phrases that words with these stems could make up, and of a few others, in order."""
        with self._lock:
            words = {"", *chain.from_iterable(map(self._words_with, set(stems)))}
            shelves = [self._numbers[word] for word in words if word in self._numbers]
            return sorted(number for it in shelves for second in it.keys() & words for number in it[second])

    def find(self, typed: TypedPhrase) -> Iterator[tuple[int, int]]:
        """Yields each match's number and its distance from the typed phrase. The language must be served."""
        with self._lock:
            numbers = self.among(stems_in([*typed.words, *chain.from_iterable(typed.lemma_sequences)]))
            stored = [(number, self._as_typed(number)) for number in numbers]
        return ((number, distance) for number, it in stored if (distance := it.distance(typed)) is not None)

    def _as_typed(self, number: int) -> TypedPhrase:
        if number not in self._typed:
            self._typed[number] = typed_phrase(without_asides(self._phrases[number]), self._lang)
        return self._typed[number]

    def _shelf(self, phrase: str) -> list[int]:
        """The longest words are the rarest, so they make the shortest lists."""
        words = WORD.findall(typed_form(without_asides(phrase)))
        for word in words:
            if word not in self._is_content:
                self._admit(word)
        first, second, *_ = *sorted(filter(self._is_content.get, words), key=len, reverse=True), "", ""
        return self._numbers.setdefault(first, {}).setdefault(second, [])

    def _admit(self, word: str) -> None:
        lemma = listed(word, self._lang) if self._lang in LANGUAGES else ""
        self._is_content[word] = _function_words(self._lang).isdisjoint((word, lemma))
        for opening in {_opening(word), _opening(lemma or word)}:
            self._waiting[opening].append(word)

    def _words_with(self, stem: str) -> Iterable[str]:
        for word in self._waiting.pop(_opening(stem), ()):
            for its_stem in cited_stems(word, self._lang):
                self._words[its_stem].add(word)
        return self._words.get(stem, ())


def stems_in(lemmas: Iterable[str]) -> list[str]:
    """Spells lemmas as `PhraseIndex.among` takes them. Some have several words: "set up", "e-mail"."""
    return WORD.findall(" ".join(lemmas).casefold())


def _opening(word: str) -> str:
    """Inflection seldom changes a word's first letters."""
    return _folded(word[:SHORTEST_STEM])[:SHORTEST_STEM]


@cache
def _function_words(lang: str) -> frozenset[str]:
    """The words that one wording of a phrase may have, and another lack."""
    if lang not in LANGUAGES:
        return frozenset()
    words = grammar_of(lang).words
    forms = (words.articles, words.determiners, words.prepositions, words.contractions, words.pronouns)
    return frozenset(stems_in(chain(*forms, words.reflexives, words.copulas, words.modals, words.auxiliaries)))
