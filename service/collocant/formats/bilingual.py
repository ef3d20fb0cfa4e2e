"""The segments of an XLIFF, PO or TMX file in one pair of languages, served or not."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from collocant.errors import InvalidInputError
from collocant.formats.document import Unit
from collocant.formats.language_tags import find_language_tag


class Segment(NamedTuple):
    unit: str
    source: str
    target: str  # empty if there is no finished translation


class Bilingual(NamedTuple):
    lang: str
    to: str
    segments: Iterator[Segment]


def in_two_languages(units: Iterator[Unit], lang: str | None, to: str | None) -> Bilingual:
    """A language that is not given is taken from the first unit that has a translation."""
    read: list[Unit] = []
    found: dict[str, None] = {}
    for unit in units:
        read.append(unit)
        tags = list(_by_language(unit))
        found |= dict.fromkeys(tags)
        if len(tags) > 1 and {lang, to} <= {None, *tags}:
            break
    else:
        wanted = f" from {lang}" * bool(lang) + f" into {to}" * bool(to)
        listed = f" Its languages are: {', '.join(it or 'one with no tag' for it in list(found)[:30])}." * bool(found)
        raise InvalidInputError(f"It has no translated segment{wanted}.{listed}", "no_translation")
    others = [tag for tag in tags if tag not in (lang, to)]
    source = lang or others.pop(0)
    if not (source and (to or (len(others) == 1 and others[0]))):
        raise InvalidInputError(
            "The file does not tell which two languages to check. Give `lang` and `to`.", "unknown_language"
        )
    target = to or others[0]
    return Bilingual(source, target, _segments(chain(read, units), source, target))


def _by_language(unit: Unit) -> dict[str, str]:
    return {find_language_tag(tag) or "": text for tag, text in unit.segments.items() if text.strip()}


def _segments(units: Iterator[Unit], lang: str, to: str) -> Iterator[Segment]:
    for unit in units:
        if lang in (texts := _by_language(unit)):
            yield Segment(unit.id, texts[lang], texts.get(to, ""))
