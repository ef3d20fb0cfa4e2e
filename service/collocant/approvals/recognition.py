"""Recognises the glossaries' entries in a segment, the longest first."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from collocant.approvals.citations import Place, citation, is_article
from collocant.approvals.loaded import Side
from collocant.approvals.queries import Approvals, approved_of
from collocant.approvals.words import Reading
from collocant.budget import checkpoint
from collocant.languages import LANGUAGES
from collocant.results import Span

_WITHIN_WORD = re.compile(r"[-‐‑./\w]*")


class Occurrence(NamedTuple):
    """Some words of a segment, with the entries whose wording is closest to them."""

    sides: list[Side]
    positions: tuple[int, ...]
    spans: list[Span]

    @property
    def phrase(self) -> str:
        return self.sides[0].phrase

    @property
    def renderings(self) -> list[Side]:
        """What the entries give as translations, whether approved or forbidden."""
        return [side.opposite for side in self.sides if side.status != "forbidden" and side.opposite.phrase]

    @property
    def approved(self) -> list[Side]:
        return approved_of(self.renderings)

    @property
    def forbidden(self) -> list[Side]:
        return [side for side in self.renderings if side.status == "forbidden"]


def recognise(reading: Reading, other: str, glossaries: Approvals, glossary: str | None) -> list[Occurrence]:
    """Lists the entries in the text's order. `other` is the language that the segment is translated from or into."""
    stems = frozenset(chain.from_iterable(word.stems for word in reading.words))
    found: defaultdict[frozenset[int], list[tuple[Place, Side]]] = defaultdict(list)
    for side in glossaries.among(stems, reading.lang, other, glossary):
        checkpoint()
        is_name = side.phrase == side.opposite.phrase and not side.phrase.islower()
        for place in citation(side.phrase, reading.lang, is_name=is_name).places(reading):
            if not _is_another_class(place, reading, side.opposite.phrase, other):
                found[frozenset(place.positions)].append((place, side))
    closest = (_closest(matches) for matches in found.values())
    occurrences = (Occurrence(sides, it.positions, _spans(it, reading)) for it, sides in _longest(closest))
    return sorted(occurrences, key=lambda it: min(it.positions))


def _is_another_class(place: Place, reading: Reading, rendering: str, other: str) -> bool:
    """The "file" of "file a report" is not the one that "fichier" translates. Only an article makes the tagger sure."""
    word, *rest = reading.words[place.positions[0] : place.positions[0] + 2]
    is_verb = len(place.positions) == 1 and word.is_verb and any(is_article(it, reading.lang) for it in rest)
    return is_verb and other in LANGUAGES and bool(rendering) and not citation(rendering, other).has_verb


def _closest(matches: list[tuple[Place, Side]]) -> tuple[Place, list[Side]]:
    best = min((place for place, _ in matches), key=lambda it: (it.distance, not it.is_unbroken))
    return best, list(dict.fromkeys(side for place, side in matches if place.distance == best.distance))


def _longest(matches: Iterable[tuple[Place, list[Side]]]) -> Iterator[tuple[Place, list[Side]]]:
    """A word belongs to one term, except that a clause may share some: "make a decision" and "final decision"."""

    def precedence(match: tuple[Place, list[Side]]) -> tuple[int, ...]:
        positions = match[0].positions
        return -len(positions), max(positions) - min(positions), min(positions)

    owners: defaultdict[int, list[Place]] = defaultdict(list)
    for place, sides in sorted(matches, key=precedence):
        rivals = [rival for position in place.positions for rival in owners[position]]
        if not any(
            set(place.positions) <= set(it.positions) or (place.is_unbroken and it.is_unbroken) for it in rivals
        ):
            for position in place.positions:
                owners[position].append(place)
            yield place, sides


def _spans(place: Place, reading: Reading) -> list[Span]:
    """The parts of a word such as "e-mail" make one span, unless a tag stands between them."""
    spans: list[Span] = []
    for word in (reading.words[position] for position in place.positions):
        (start, end), *particle = word.spans
        gap = reading.text[spans[-1][1] : start] if spans and spans[-1][1] <= start else " "
        if _WITHIN_WORD.fullmatch(gap) and reading.text[start - 1] not in "'’":
            start = spans.pop()[0]
        spans += [(start, end), *particle]
    if place.prefix and reading.text.endswith(place.prefix, 0, spans[0][0]):
        spans[0] = spans[0][0] - len(place.prefix), spans[0][1]
    return spans
