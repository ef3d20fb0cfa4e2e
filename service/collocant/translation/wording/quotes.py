"""What quoting a verb phrase and a noun phrase have in common."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from collocant.alignment.sketches import DETERMINER, PREPOSITION
from collocant.translation.wording.lines import Line

SLIGHT, GRAVE = 1, 10  # A slight flaw makes a quote less typical. A grave one may make it ungrammatical.


class Quote(NamedTuple):
    flaws: int
    text: str


class Cue(NamedTuple):
    """Tells what the typed query asks of a quote, and how a sentence's original departs from that.

    The translation is likely to depart in the same way.
    """

    singular: bool = False
    article: str = ""  # This is the kind of the typed article, such as "indefinite".
    departs: bool = False  # The original's noun has another number or another kind of article.
    has_plural: bool = False  # It is in the plural, though the query is not.
    has_possessor: bool = False
    has_capital: bool = False


def joined(line: Line, forms: Mapping[int, str]) -> str:
    """Joins the forms that some tokens are given, with spaces where the sentence has them."""
    text, last = "", None
    for token, form in forms.items():
        is_elided = text.endswith("'") and last is not None and line.class_of(last) in (DETERMINER, PREPOSITION)
        text += form if last is None or is_elided or (last == token - 1 and line.is_attached(token)) else f" {form}"
        last = token
    return text


def determiner_flaws(line: Line, determiners: Iterable[str], cue: Cue) -> int:
    """A citation has a plain article or none. It has a possessive only if the expression calls for one."""
    words = line.grammar.words
    kinds = {words.articles.get(it.lower()) for it in determiners if it.lower() not in words.contractions}
    if None in kinds:
        return GRAVE
    return SLIGHT * (2 + cue.has_possessor) if "possessive" in kinds and cue.article != "possessive" else 0


def determiners_in(text: str, line: Line) -> list[str]:
    """Finds them in a wording that has no tokens."""
    words = line.grammar.words
    said = text.lower().replace("'", "' ").split()[:-1]
    return [it for it in said if it in words.articles or (it in words.determiners and it != words.negation)]
