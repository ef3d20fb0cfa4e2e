"""Whether a sentence is fit for a classroom: free of sexual and violent words, swearing and slurs.

Each language lists its words in `lang/xx/unsuitable.py`. There `*` stands for any letters, and `_` joins the words of a
phrase. `HARMLESS` holds the words that a `*` catches by accident. Hard drugs are listed under `VIOLENT`.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from xxhash import xxh3_64_hexdigest

from collocant.lang import module_of
from collocant.languages import LANGUAGES
from collocant.parsing.detection import detect_language

_WORD = re.compile(r"[^\W\d_]+")
_STARRED_OUT = re.compile(r"\b[^\W\d_]{1,2}\*{2,}")  # It matches "f***" and "sh**".


def is_fit_for_class(text: str, lang: str | None = None, taught: Iterable[str] = ()) -> bool:
    """`taught` holds the words that the sentence is there to show, as it spells them. Those may be on the lists.

    With no `lang`, the sentence's own words tell its language, since "war" and "bite" are harmless in some.
    """
    if "**" in text and _STARRED_OUT.search(text):
        return False
    words = _words(text)
    if not any(map(_entries_from, words)):
        return True
    allowed = set(_words(" ".join(taught)))
    objecting = {language for language, entry in _listed(words) if not allowed.issuperset(entry)}
    if not objecting:
        return True
    lang = lang or detect_language(text)
    return lang is not None and lang not in objecting


def may_be_unfit(text: str) -> bool:
    """Tells whether `is_fit_for_class` could refuse the sentence, in any language and whatever is being taught."""
    return "**" in text or (any(map(_entries_from, words := _words(text))) and any(_listed(words)))


@cache
def lists_digest() -> str:
    """Changes when a list does, so that verdicts which were stored under other lists are not trusted."""
    patterns, phrases = _lists()
    return xxh3_64_hexdigest(repr(([it.pattern for it in patterns.values()], phrases)).encode())


def _words(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFKC", text).replace("\xad", "").casefold())


def _listed(words: list[str]) -> Iterator[tuple[str, list[str]]]:
    """Gives each listed word or phrase among these words, with the language that lists it."""
    for place, word in enumerate(words):
        for lang, phrase in _entries_from(word):
            start = place - phrase.index(word)
            if start >= 0 and words[start : start + len(phrase)] == phrase:
                yield lang, phrase


@lru_cache(maxsize=50_000)
def _entries_from(word: str) -> tuple[tuple[str, list[str]], ...]:
    """Gives the entries of all languages that are this word, or whose longest word it is. Most words have none."""
    patterns, phrases = _lists()
    return (*((lang, [word]) for lang, pattern in patterns.items() if pattern.fullmatch(word)), *phrases.get(word, ()))


@cache
def _lists() -> tuple[dict[str, re.Pattern[str]], dict[str, list[tuple[str, list[str]]]]]:
    """Gives a pattern for each language's single words, and all the phrases by their longest word."""
    patterns, phrases = {}, defaultdict(list)
    for lang in LANGUAGES:
        lists = module_of(lang, "unsuitable")
        entries = " ".join([lists.SEXUAL, lists.VIOLENT, lists.SWEARING, lists.SLURS]).casefold().split()
        single = "|".join(entry for entry in entries if "_" not in entry)
        harmless = "|".join(lists.HARMLESS.casefold().split())
        patterns[lang] = re.compile(f"(?!(?:{harmless})$)(?:{single})".replace("*", ".*"))
        for phrase in (entry.split("_") for entry in entries if "_" in entry):
            phrases[max(reversed(phrase), key=len)].append((lang, phrase))
    return patterns, phrases
