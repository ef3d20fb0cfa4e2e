"""What reading a glossary file gives: its entries, and an account of all that was left out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypedDict, TypeVar

from collocant.errors import InvalidInputError, LimitError
from collocant.formats.entries import Entry, Status
from collocant.formats.text import one_line

Term = TypeVar("Term")
Kind = Literal["sheet", "row", "column", "language", "concept", "term", "field"]

UNSURE = "It is marked as fuzzy, or as not yet approved."
UNKNOWN_STATUS = "This status is not known, so the entry is admitted."

_MOST_PLACES = 1000
_MOST_SAMPLES = 3  # A column, a language or a field is known by its name, so a few of its places are enough.
_MOST_NAMES = 200
_LONGEST_TEXT = 100


class Place(TypedDict):
    line: int
    text: str


class Omission(TypedDict):
    """All the parts of one kind and name that were left out for one reason."""

    kind: Kind
    name: str
    reason: str
    count: int
    places: list[Place]


class Omissions:
    """Gathers omissions in groups, so that the report on a large file stays short."""

    def __init__(self) -> None:
        self._groups: dict[tuple[Kind, str, str], Omission] = {}

    def add(self, kind: Kind, reason: str, line: int, text: str, name: str = "") -> None:
        if (kind, name, reason) not in self._groups and len(self._groups) >= _MOST_NAMES:
            name = ""
        if (group := self._groups.get((kind, name, reason))) is None:
            group = Omission(kind=kind, name=_shortened(name), reason=reason, count=0, places=[])
            self._groups[kind, name, reason] = group
        group["count"] += 1
        if len(group["places"]) < (_MOST_SAMPLES if name else _MOST_PLACES):
            group["places"].append(Place(line=line, text=_shortened(text)))

    def report(self) -> list[Omission]:
        return list(self._groups.values())


@dataclass
class Contents:
    """Collects what a glossary file holds, with phrases in `lang` and translations in `to`."""

    lang: str
    to: str | None
    max_entries: int
    entries: list[tuple[int, Entry]] = field(default_factory=list)  # Each comes after the number of its line.
    left_out: Omissions = field(default_factory=Omissions)
    other_languages: set[str] = field(default_factory=set)  # The file translates phrases into these too.
    guesses: list[str] = field(default_factory=list)  # Each says how something that the file leaves open was read.

    def add(self, line: int, entry: Entry) -> None:
        if len(self.entries) >= self.max_entries:
            limit = f"{self.max_entries:,} entries (COLLOCANT_MAX_LIST_ITEMS)"
            raise LimitError(f"The file has more than {limit}. Split it.")
        try:
            self.entries.append((line, entry.cleaned()))
        except InvalidInputError as error:
            raise InvalidInputError(f"Line {line}: {error}") from error

    def skip_translation(self, language: str, line: int, text: str) -> None:
        self.other_languages.add(language)
        self.left_out.add("language", "The glossary does not have this language.", line, text, language)


def pairings(
    phrases: Sequence[tuple[Term, Status]], translations: Sequence[tuple[Term, Status]]
) -> Iterator[tuple[tuple[Term, ...], Status]]:
    """Gives the terms and the status of each entry that a concept makes.

    A forbidden phrase makes an entry of its own, unless its translations are forbidden with it.
    """
    is_all_forbidden = all(status == "forbidden" for _, status in translations)
    for phrase, status in phrases:
        if not translations or (status == "forbidden" and not is_all_forbidden):
            yield (phrase,), status
        else:
            yield from (((phrase, translation), its_status) for translation, its_status in translations)


def _shortened(text: str) -> str:
    text = one_line(text)
    return text if len(text) <= _LONGEST_TEXT else f"{text[: _LONGEST_TEXT - 1]}…"
