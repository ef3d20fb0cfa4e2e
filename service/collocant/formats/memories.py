"""Aligned segments, from whatever format, as documents in the languages asked for."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import BinaryIO

from collocant.errors import InvalidInputError
from collocant.formats.document import NO_TEXT, Document
from collocant.formats.inline_codes import language_of_tag
from collocant.formats.text import batches, lines, one_line, open_text


def aligned_documents(
    name: str, units: Iterable[Mapping[str, str]], lang: str | None, to: Sequence[str]
) -> Iterator[Document]:
    """Makes pieces of a document of `units`, which hold segments by language tag.

    With no `lang`, the original is in the first served language found.
    """
    start = 0
    for batch in batches(_chosen_sides(units, lang, to), lambda unit: len(unit[0]) + sum(map(len, unit[1].values()))):
        text = "\n".join(original for original, _ in batch)
        present = dict.fromkeys(code for _, others in batch for code in others)
        translations = {code: "\n".join(others.get(code, "") for _, others in batch) for code in present}
        yield Document(name, text, translations, aligned=True, start=start)
        start += len(text) + 1


def _chosen_sides(
    units: Iterable[Mapping[str, str]], lang: str | None, to: Sequence[str]
) -> Iterator[tuple[str, dict[str, str]]]:
    """Gives each unit's segment in `lang` with its translations, and refuses a file that has none of use."""
    found: set[str] = set()
    usable = False
    for unit in units:
        segments: dict[str, str] = {}
        for tag, segment in unit.items():
            if segment := one_line(segment):
                code = language_of_tag(tag)
                found.add(code or tag[:20] or "no language tag")
                if code:
                    segments.setdefault(code, segment)
        lang = lang or next(iter(segments), None)
        original = segments.pop(lang or "", "")
        others = {code: segment for code, segment in segments.items() if not to or code in to}
        if original:
            usable = usable or bool(others) or not to
        if original or (others and to):  # A translation that was asked for stays even if it has no original.
            yield original, others
    if not found:
        raise InvalidInputError("It holds no translated segment." if to else NO_TEXT)
    if not usable:
        wanted = (lang or "a language served") + (f" with a translation into {' or '.join(to)}" if to else "")
        raise InvalidInputError(f"It has no segment in {wanted}. Its languages are: {', '.join(sorted(found)[:30])}.")


def noting_untranslated(
    units: Iterable[Mapping[str, str]], notes: list[str], keep: bool
) -> Iterator[Mapping[str, str]]:
    """Passes the units on, but those with no translation only if `keep`. At their end, `notes` counts these."""
    untranslated = 0
    for unit in units:
        sides = sum(bool(segment.strip()) for segment in unit.values())
        untranslated += sides == 1
        if sides > 1 or keep:
            yield unit
    if untranslated:
        which = f"{untranslated:,} segments have" if untranslated > 1 else "1 segment has"
        fate = "" if keep else f", and {'were' if untranslated > 1 else 'was'} left out"
        notes.append(f"{which} no finished translation{fate}.")


def read_line_pairs(name: str, source: BinaryIO, target: BinaryIO, lang: str, to: str) -> Iterator[Document]:
    """Reads two files in which line n translates line n. Unequal lengths are refused before any piece is given."""
    counts = _count_lines(source), _count_lines(target)
    if counts[0] != counts[1]:
        raise InvalidInputError(
            f"The files are not aligned line by line: {lang} has {counts[0]:,} lines and {to} has {counts[1]:,}."
        )
    with open_text(source) as originals, open_text(target) as translations:
        pairs = zip_longest(lines(originals), lines(translations), fillvalue="")
        yield from aligned_documents(name, ({lang: one, to: other} for one, other in pairs), lang, [to])


def _count_lines(file: BinaryIO) -> int:
    """Blank lines at the end do not count."""
    with open_text(file) as text:
        return max((number for number, line in enumerate(lines(text), 1) if not line.isspace()), default=0)
