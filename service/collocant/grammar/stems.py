"""Splits a text into words, and gives what a word's inflected forms have in common, in any language.

A language that is served has lemmas. In any other, forms are known by the letters with which they begin.
"""

import re
import unicodedata
from functools import lru_cache

from collocant.grammar.language import grammar_of
from collocant.grammar.lexicon import possible_lemmas
from collocant.grammar.morphology import REMEMBERED_WORDS
from collocant.grammar.traits import PLURAL
from collocant.languages import LANGUAGES

# Thai, Lao, Burmese, Khmer, Japanese, Chinese and Korean leave no space before an ending or the next word.
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30fa\u30fc-\u30ff\u3400-\u9fff\uac00-\ud7af"
_MARKS = "\u0300-\u036f\u05b0-\u05bd\u064b-\u065f\u0900-\u0963\u0966-\u0dff"  # `\w` lacks accents and vowel signs.
_RAISED = "¹²³⁰⁴-⁹"  # These digits are note marks.
WORD = re.compile(rf"[{_UNSPACED}]|(?:[^\W{_UNSPACED}{_RAISED}]|[{_MARKS}])+(?:[+#]+(?![\w+#]))?")  # "C++" is not "C".

SHORTEST_STEM = 3
_CITED_ENDING = 2  # An inflected form may replace so many of a cited word's letters,
_LONGEST_ENDING = 4  # and may have so many after the stem.
_LONGEST_PREFIX = 3  # Arabic and Hebrew write articles and prepositions onto the front of a word.
_LONGEST_WORD = 80


def cited_stems(word: str, lang: str) -> frozenset[str]:
    """The stems of a word as a glossary cites it."""
    if lang in LANGUAGES:
        return stems(word, lang)
    word = word.casefold()
    return _beginnings(word, max(len(word) - _CITED_ENDING, SHORTEST_STEM + 1))


def stems(word: str, lang: str) -> frozenset[str]:
    """The stems of a word in a text. It may be a form of a cited word if the two have a stem in common."""
    return _stems(word, lang) if len(word) <= _LONGEST_WORD else frozenset([word.casefold()])


def nominal_stems(word: str, lang: str) -> frozenset[str]:
    """The stems that a word has if it is no verb: "settings" is a form of "setting", but not of "set"."""
    return _nominal_stems(word, lang) if lang in LANGUAGES and len(word) <= _LONGEST_WORD else stems(word, lang)


@lru_cache(REMEMBERED_WORDS // 5)
def _nominal_stems(word: str, lang: str) -> frozenset[str]:
    morphology, possible = grammar_of(lang).morphology, _stems(word, lang)
    lemmas = (word, morphology.lemma(word, "NOUN", PLURAL), morphology.lemma(word, "ADJ"))
    others = (stem for stem in possible if not morphology.is_verb(stem))
    return possible & {*map(str.casefold, lemmas), *others}


@lru_cache(REMEMBERED_WORDS // 5)
def _stems(word: str, lang: str) -> frozenset[str]:
    if lang in LANGUAGES:
        return frozenset(form.casefold() for form in (word, *possible_lemmas(word, lang)))
    word = word.casefold()
    prefix = _LONGEST_PREFIX if unicodedata.bidirectional(word[0]) in ("R", "AL") else 0
    forms = [word, *(word[cut:] for cut in range(1, min(prefix, len(word) - SHORTEST_STEM) + 1))]
    return frozenset().union(*(_beginnings(it, max(len(it) - _LONGEST_ENDING, SHORTEST_STEM)) for it in forms))


def _beginnings(word: str, shortest: int) -> frozenset[str]:
    if not word.isalpha() and any(map(str.isdigit, word)):
        return frozenset([word])
    return frozenset([word, *(word[:length] for length in range(shortest, len(word)))])
