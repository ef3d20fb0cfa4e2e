"""Tokenised text back into ordinary text, so that examples read well and the parser sees what it was trained on."""

import re

Rules = list[tuple[re.Pattern[str], str]]


def _rules(*rows: tuple[str, str]) -> Rules:
    """Patterns open with a plain character where they can, and look behind only then: that is many times faster."""
    return [(re.compile(pattern), replacement) for pattern, replacement in rows]


_APOSTROPHES = {
    "en": _rules(
        (r" (['’])(?<=[\w.)] .) ?(?=(?:s|t|d|m|re|ve|ll)\b)| (?=['’]S\b|n['’]t\b)", r"\1"),
        (r" ' (?<=\b[Oo] ' )(?=clock|[A-Z])", "'"),
    ),
    "fr": _rules((r"\b((?i:[cdjlmnst]|\w*qu|aujourd|dell)) ?' ", r"\1'")),
    "it": _rules(
        (r"E(?<!\wE) ?' ", "È "),
        (r" '(?<=\b[pm]o ')", "'"),
        (r" ' (?<=[lL] ' )", "'"),
        (r" '(?<=[^\W\daeiou] ')(?= (?i:[aeiouhèé]))", "'"),
        (r"' (?<=[^\W\daeiou]' )", "'"),
    ),
}
_PUNCTUATION = _rules(
    (r" (?:\xad|-(?: ?-)?)(?= )", " –"),
    (r" ' (?:(?<=\b[dlN] ' )|(?<=Dell ' ))", "'"),  # in foreign words and names
    (r'" (?<= " )([^"]+?) "(?= )', r'"\1"'),
    (r"' (?<= ' )([^']+?) '(?= )", r"'\1'"),
    (r' "(?=[ .?!]*$)', '"'),  # these two end and open a quotation of several sentences
    (r' " ', ' "'),
    (r" '(?<=s ')(?= )", "'"),
    (r"([(\[¿¡“‘$£]) ", r"\1"),
    (r" (?=[,)\]”]|[.’](?!\w))", ""),
    (r" / ", "/"),
)
_HIGH_MARKS = _rules((r" (?=[;:?!»])", ""), (r"« ", "«"))
_SPACING = {"en": _HIGH_MARKS + _rules((r" %", "%")), "fr": []}


def detokenise(line: str, lang: str) -> str:
    """Takes the tokens of one sentence, with single spaces between them."""
    line = f" {line} "
    for pattern, replacement in (*_APOSTROPHES.get(lang, ()), *_PUNCTUATION, *_SPACING.get(lang, _HIGH_MARKS)):
        line = pattern.sub(replacement, line)
    return line.strip()
