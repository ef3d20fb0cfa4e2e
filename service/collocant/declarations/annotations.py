"""What a field's annotation can say besides its type, and the annotated types that many operations share."""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from typing import Annotated

from collocant.errors import InvalidInputError
from collocant.languages import LANGUAGES, language_code

LONGEST_TERM = 200  # characters in a word, a collocation or a name
LARGEST_NUMBER = 2**31 - 1  # Every database can hold it. As a `limit`, it asks for all the items.


@dataclass(frozen=True, eq=False)  # `typing` hashes annotations, and an example may be a list.
class About:
    """Goes in `Annotated`. Where an annotation has several, each later one overrides only what it sets."""

    description: str | None = None
    example: object = None
    accepted: str | None = None  # names the accepted values, after the description
    low: float | None = None  # the least number, or the fewest items
    high: float | None = None  # the greatest number, or the most characters
    limit: str | None = None  # the setting that bounds this number over HTTP
    pattern: tuple[str, str] | None = None  # a regular expression to match, and the message if it does not
    standard: Callable[[str], str] | None = None  # gives the standard spelling, or raises `InvalidInputError`
    takes_null: bool | None = None  # whether JSON's null may stand for leaving it out

    def overridden_by(self, other: "About") -> "About":
        changes = {it.name: value for it in fields(other) if (value := getattr(other, it.name)) is not None}
        return replace(self, **changes)

    @property
    def help(self) -> str:
        return " ".join(filter(None, (self.description, self.accepted)))


def with_text(given: str) -> str:
    if not given or given.isspace():
        raise InvalidInputError("Is empty. Send some text.")
    return given


Term = Annotated[
    str,
    About(high=LONGEST_TERM, pattern=(r"[^\x00-\x08\x0e-\x1f]*\Z", "Holds a control character."), standard=with_text),
]
Language = Annotated[
    str,
    About(
        "Language of the text; detected when left out.",
        "en",
        accepted=f"One of {', '.join(LANGUAGES)}, also written as in `EN-us` or `fr_CA`.",
        standard=language_code,
    ),
]
WordLanguage = Annotated[Language, About("By default the named corpus's own, or else the server's default.")]
TargetLanguage = Annotated[Language, About("The language to translate into.", "fr")]
CorpusName = Annotated[Term, About("A stored corpus; by default the reference.", "europarl-sample")]
Shared = Annotated[bool, About("Whether read keys and anonymous callers see it, and get answers from it.", True)]
Limit = Annotated[int, About("Items on this page.", limit="max_page_size")]
Offset = Annotated[int, About("Items to skip.")]
Examples = Annotated[int, About("Example sentences for each item.", limit="max_examples")]


@dataclass(kw_only=True)
class PageRequest:
    limit: Limit = 100
    offset: Offset = 0
