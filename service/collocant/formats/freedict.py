"""FreeDict's bilingual dictionaries, in the form that dictd serves."""

import gzip
import re
import string
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from collocant.formats.archives import reporting_damage
from collocant.formats.text import one_line
from collocant.languages import LANGUAGES

_DIGITS = {digit: value for value, digit in enumerate(f"{string.ascii_uppercase}{string.ascii_lowercase}0123456789+/")}
_MAX_WORDS = 3  # The large dictionaries also translate whole sentences.
_SENSE_NUMBER = re.compile(r"\d+\. ")
# Where several definitions share their translations, the number of the second one ends the line: "1. maison 2."
_NUMBERS = re.compile(r"^\s*\d+\. |(?:^| )\d+\.\s*$")
_ANNOTATION = re.compile(
    r"<[^<>]*>|\[[^\[\]]*\]|\([^()]*\)|\{[^{}]*\}|(?<!\S)/[^/]+/|(?<!\S)(?:(?:sb|sth|etw|jd[mns]?)\.(?:'s)?/?)+"
)


def read_dictionary(folder: Path, lang: str, to: str) -> dict[str, set[str]]:
    """Reads the translations of each word or short phrase, all in lower case; empty when no dictionary is installed."""
    translations = defaultdict(set)
    for word, translation in _pairs(folder, lang, to):
        translations[word].add(translation)
    for translation, word in _pairs(folder, to, lang):
        translations[word].add(translation)
    return dict(translations)


def _pairs(folder: Path, lang: str, to: str) -> Iterator[tuple[str, str]]:
    for head, *rest in _entries(folder / f"freedict-{LANGUAGES[lang].iso639_3}-{LANGUAGES[to].iso639_3}"):
        # The line after the headword translates it, as does each numbered one. The others are notes and examples.
        senses = [line for index, line in enumerate(rest) if not index or _SENSE_NUMBER.match(line)]
        translations = _terms(",".join(_NUMBERS.sub("", line) for line in senses))
        yield from ((word, translation) for word in _terms(head) for translation in translations)


def _entries(stem: Path) -> Iterator[list[str]]:
    index, packed = stem.with_suffix(".index"), stem.with_suffix(".dict.dz")
    if not (index.is_file() and packed.is_file()):
        return
    with reporting_damage(), index.open(encoding="utf-8") as rows:
        data = gzip.decompress(packed.read_bytes())
        for row in rows:
            headword, offset, length = row.rstrip("\n").split("\t")[:3]
            if headword.count(" ") < _MAX_WORDS and not headword.startswith(("00database", "00-database")):
                start = _number(offset)
                yield data[start : start + _number(length)].decode().split("\n")


def _number(digits: str) -> int:
    """Reads a number in a dictionary's index. dictd writes offsets and lengths in base 64."""
    number = 0
    for digit in digits:
        number = number * 64 + _DIGITS[digit]
    return number


def _terms(line: str) -> list[str]:
    terms = map(one_line, re.split("[,;]", _ANNOTATION.sub("", line).lower()))
    return [sys.intern(term) for term in terms if term and term.count(" ") < _MAX_WORDS]
