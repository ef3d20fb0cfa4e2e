"""What the heading of a table's column means, and what a status means, in any of the languages served."""

import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import Literal, NamedTuple, TypeVar

from collocant.formats.entries import Status
from collocant.lang import module_of
from collocant.languages import LANGUAGES, NAMES
from collocant.parsing.cleaning import folded

Mark = Status | Literal["unsure"]  # An unsure term is fuzzy or under review, and is not imported.
LanguageFinder = Callable[[str], str | None]
Meaning = TypeVar("Meaning")

_MARKS: tuple[Mark, ...] = ("forbidden", "unsure", "preferred", "admitted")  # the strictest first
_DETAILS = ("number", "status", "reference", "note", "example", "type")  # Of two in a heading, the earlier counts.
_TERMS = ("translation", "original", "source", "term")
_ENDINGS = ("", *"e a s es as er en ne".split())  # noqa: SIM905 (of adjectives: "française", "englischer")
_WORD = re.compile(r"[^\W_]+(?:[-_](?:[a-z]{2}|419|han[st]|latn|cyrl|arab)\b)*")  # A language's tag is one word.
_HUMP = re.compile(r"(?<=[a-z]{2})(?=[A-Z])")
_MOST_WORDS = 6
_LONGEST_CODE = 3


class HeadingWords(NamedTuple):
    """One language's words, between spaces. An underscore joins the words of a status."""

    term: str
    source: str  # heads either the originals or where they come from
    original: str
    translation: str
    type: str
    note: str
    example: str
    reference: str
    status: str
    number: str
    filler: str
    preferred: str
    admitted: str
    forbidden: str
    unsure: str
    yes: str
    no: str  # also negates a status


class Heading(NamedTuple):
    field: str = ""  # as `HeadingWords` names it, if the heading has one
    language: str = ""
    status: Mark | None = None  # as in "Forbidden translation" or "Fuzzy"
    is_exact: bool = False  # whether all of its words are known

    @property
    def holds_terms(self) -> bool:
        return self.field in _TERMS or bool(self.language and not self.field)


def read_heading(text: str, find_language: LanguageFinder) -> Heading:
    """Reads one such as `EN-us`, `Terme anglais`, `German (Austria)`, `source_en` or `translator_comments`."""
    outside, _, bracketed = re.sub(r"[)\]]", "", folded(_HUMP.sub(" ", text)).replace("[", "(")).partition("(")
    words, aside = _heading_words(outside), _heading_words(bracketed)
    if not 0 < len(words) <= _MOST_WORDS:
        return Heading()
    status, words = _take_status(words)
    fields = {field for field in (*_DETAILS, *_TERMS) if not _vocabulary(field).isdisjoint(words)}
    language, rest = _language(words, bracketed, find_language)
    if not language and (fields or status):
        language = _language(aside, "", find_language)[0]
    if "source" in fields and not fields.isdisjoint(("note", "example")) and words[0] not in _vocabulary("source"):
        fields.add("reference")  # "Definition source"
    field = next((it for it in (*_DETAILS, *_TERMS) if it in fields), "")
    if field == "source" and "term" in fields:
        field = "original"
    if rest and field in (*_TERMS, "number", "type") and not language:
        return Heading()
    return Heading(field, language, status if not rest else None, is_exact=not rest)


def _heading_words(text: str) -> list[str]:
    """Parts "term_en", which looks like a language's tag."""
    words = []
    for word in _WORD.findall(text):
        first, *_ = parts = re.split("[-_]", word, maxsplit=1)
        is_tag = len(first) < _LONGEST_CODE or (len(first) == _LONGEST_CODE and first not in _known())
        words += [word] if is_tag else parts
    return words


def _language(words: list[str], qualifier: str, find: LanguageFinder) -> tuple[str, list[str]]:
    """Gives the language that the words name, and those of them that are not known."""
    unknown = [word for word in words if word not in _known()]
    if named := next((word for word in unknown if word in _language_names()), None):
        return _language_names()[named], [word for word in unknown if word != named and len(word) > 2]
    if not unknown and words:  # "de" and "en" are codes at either end, and prepositions between other words.
        ends = [word for word in (words[0], words[-1]) if len(word) < _LONGEST_CODE]
        unknown = [word for word in ends if word in LANGUAGES or len(words) == 1][:1]
    name = " ".join(unknown)
    if name and (language := (qualifier and find(f"{name} ({qualifier})")) or find(name)):
        return language, []
    return "", [word for word in unknown if word not in _known()]


def _take_status(words: list[str]) -> tuple[Mark | None, list[str]]:
    """Finds the longest run of words that is a status, and gives the other words with it."""
    for length in (3, 2, 1):
        for start in range(len(words) - length + 1):
            if mark := _marks().get("_".join(words[start : start + length])):
                return mark, words[:start] + words[start + length :]
    return None, words


@lru_cache(1024)
def read_status(text: str) -> Mark | None:
    """Reads one such as "Deprecated", "preferredTerm-admn-sts", "à éviter" or "nicht freigegeben"."""
    mark, others = _take_status(_status_words(text))
    if mark and not _vocabulary("no").isdisjoint(others):
        return "unsure" if mark == "admitted" else "admitted"
    return mark


def read_remark(text: str) -> Mark | None:
    """The status in a note that says only that its entry is forbidden or fuzzy."""
    if len(text.split()) > _MOST_WORDS:
        return None
    mark, others = _take_status(words := _status_words(text))
    is_sure = mark == "forbidden" or words == ["fuzzy"]
    return mark if is_sure and _vocabulary("filler").union(_vocabulary("term")).issuperset(others) else None


def _status_words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+(?:'t)?", folded(_HUMP.sub(" ", text[:200])))


@lru_cache(1024)
def read_answer(text: str) -> bool | None:
    """Reads a cell that says yes or no."""
    word = folded(text)
    return True if word in _vocabulary("yes") else False if word in _vocabulary("no") else None


def strictest(marks: Iterable[Mark | None]) -> Mark:
    given = set(marks)
    return next((mark for mark in _MARKS if mark in given), "admitted")


@cache
def _vocabulary(field: str) -> frozenset[str]:
    lists = (getattr(module_of(lang, "headings").HEADINGS, field) for lang in LANGUAGES)
    return frozenset(folded(" ".join(lists)).split())


@cache
def _known() -> frozenset[str]:
    return frozenset().union(*map(_vocabulary, (*_DETAILS, *_TERMS, "filler")))


@cache
def _marks() -> dict[str, Mark]:
    return _inflected((word, mark) for mark in _MARKS for word in _vocabulary(mark))


@cache
def _language_names() -> dict[str, str]:
    names = [(folded(name), code) for code, listed in NAMES.items() for name in listed if len(name) > _LONGEST_CODE]
    return _inflected(names)


def _inflected(meanings: Iterable[tuple[str, Meaning]]) -> dict[str, Meaning]:
    """Adds the forms that each word has as an adjective."""
    listed = dict(meanings)
    long = {word: meaning for word, meaning in listed.items() if len(word) > _LONGEST_CODE}
    return {word.removesuffix("o") + end: meaning for word, meaning in long.items() for end in _ENDINGS} | listed
