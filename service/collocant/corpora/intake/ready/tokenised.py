"""Tokenised text back into ordinary text, so that examples read well and the parser sees what it was trained on."""

import re
from functools import cache

from collocant.parsing.writing import writing_of

# Unlike a language's rules for apostrophes and spaced marks, which parsing applies to any text, these are safe only
# where every mark is a token. They look behind only after a plain character, which is far faster.
_MARKS = (
    (r" (?:\xad|-(?: ?-)?)(?= )", " –"),
    (r" ' (?:(?<=\b[dlN] ' )|(?<=[Dd]ell ' ))", "'"),  # in foreign words and names
    (r'" (?<= " )([^"]+?) "(?= )', r'"\1"'),
    (r"' (?<= ' )([^']+?) '(?= )", r"'\1'"),
    (r' "(?=[ .?!]*$)', '"'),  # these two end and open a quotation of several sentences
    (r' " ', ' "'),
    (r" '(?<=s ')(?= )", "'"),
    (r"([(\[¿¡“‘$£]) ", r"\1"),
    (r" (?=[,)\]”]|[.’](?!\w))", ""),
    (r" / ", "/"),
)


@cache
def _rules(lang: str) -> list[tuple[re.Pattern[str], str]]:
    unspaced = [mark for mark in ";:!?«»%" if mark not in writing_of(lang).spaced_marks]
    closed = [("« " if mark == "«" else re.escape(f" {mark}"), mark) for mark in unspaced]
    return [(re.compile(pattern), replacement) for pattern, replacement in (*_MARKS, *closed)]


def detokenise(line: str, lang: str) -> str:
    """Takes the tokens of one sentence, with single spaces between them."""
    line = f" {line} "
    if (split := writing_of(lang).split_apostrophe) and ("'" in line or "’" in line):
        line = re.sub(split, lambda found: found[0].replace(" ", ""), line)
    for pattern, replacement in _rules(lang):
        line = pattern.sub(replacement, line)
    return line.strip()
