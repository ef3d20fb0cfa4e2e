"""Comparing two versions of a document, and merging their languages."""

from collections import defaultdict, deque
from collections.abc import Collection, Iterator
from dataclasses import replace
from difflib import SequenceMatcher

import numpy as np
from numpy.typing import NDArray

from collocant.formats.document import Document
from collocant.formats.text import PART_CHARACTERS, one_line

# A wrong "revision" loses text, and a missed one only keeps too much, so both bounds are high.
_LEAST_KEPT = 0.75  # A revision keeps this share of the old text's runs of three words.
_LEAST_ALIKE = 0.85  # A short text's revision may instead keep this share of its characters.
_SHORT = 500  # In a text of so few characters, one typo spoils a large share of the runs.

_Unit = tuple[str, dict[str, str]]  # A memory's unit is a source segment with its translations by language.


def revision_score(old: str, new: str) -> float:
    """Gives how much of the old text is in the new one, up to 1, if that is plainly a revision of it, and else 0."""
    lines = old.splitlines()  # A run across two lines would not outlast a line that is put between them.
    runs = _hashed(run for line in lines for run in _runs(line))
    kept = float(np.isin(runs, _hashed(_all_runs(new))).mean()) if len(runs) else 0.0
    if kept >= _LEAST_KEPT:
        return kept
    if max(len(old), len(new)) > _SHORT:
        return 0.0
    alike = SequenceMatcher(None, one_line(old), one_line(new), autojunk=False).ratio()
    return alike if alike >= _LEAST_ALIKE else 0.0


def _runs(text: str) -> Iterator[tuple[str, ...]]:
    words = text.split()
    if 0 < len(words) < 3:
        yield tuple(words)
    yield from zip(words, words[1:], words[2:], strict=False)


def _all_runs(text: str) -> Iterator[tuple[str, ...]]:
    """Gives the runs across lines too, since the text may have been wrapped anew."""
    for start in range(0, len(text), PART_CHARACTERS):
        yield from _runs(text[start : start + PART_CHARACTERS])
    for line in text.splitlines():
        if len(words := line.split(maxsplit=2)) < 3:
            yield tuple(words)


def _hashed(runs: Iterator[tuple[str, ...]]) -> NDArray[np.int64]:
    return np.fromiter(map(hash, runs), np.int64)


def segments_of(text: str) -> list[str]:
    """Gives the lines that are not blank, which in a translation memory are its segments."""
    return list(filter(None, map(one_line, text.split("\n"))))


def with_languages(document: Document, languages: Collection[str]) -> Document:
    """Leaves out the translations into other languages."""
    return replace(document, translations={lang: document.translations[lang] for lang in sorted(languages)})


def merged(main: Document, other: Document, *, revises: bool = False) -> Document:
    """Adds the other document's translations to the main one, whose original is the same or `revises` the other's."""
    if not other.translations:
        return main
    if _match_by_segment(main, other):
        return _with_units(main, _units(other), revises=revises)
    if other.aligned and not (revises or main.translations or main.sentences) and other.text.strip():
        return replace(other, name=main.name)  # A memory's own alignment is surer than any that could be found.
    main, other = _as_running_text(main), _as_running_text(other)
    return replace(main, translations=main.translations | other.translations)


def _as_running_text(document: Document) -> Document:
    """Makes each segment of a memory a paragraph, whose breaks will guide the aligner."""
    if not document.aligned:
        return document
    translations = {lang: "\n\n".join(segments_of(text)) for lang, text in document.translations.items()}
    return Document(document.name, "\n\n".join(segments_of(document.text)), translations)


def _match_by_segment(one: Document, other: Document) -> bool:
    """Tells whether both are memories whose units can be matched. Two that cut one text differently cannot."""
    if not (one.aligned and other.aligned):
        return False
    return one.text.split() != other.text.split() or segments_of(one.text) == segments_of(other.text)


def contradicts(new: Document, old: Document, lang: str) -> bool:
    """Tells whether a differing translation rivals the old one. A memory that only adds units does not."""
    if not (new.text.strip() and _match_by_segment(old, new)):
        return True
    known = {(source, unit[lang]) for source, unit in _units(old) if lang in unit}
    translated = {source for source, _ in known}
    return any(
        lang in unit and source in translated and (source, unit[lang]) not in known for source, unit in _units(new)
    )


def with_missing_units(main: Document, other: Document) -> Document:
    """Gives a memory the other's source segments that it lacks, and translations for its untranslated ones."""
    if not (other.text.strip() and _match_by_segment(main, other)):
        return main
    sources = set(main.text.split("\n"))
    translated = {(source, lang) for source, unit in _units(main) for lang in unit}
    missing = []
    for source, unit in _units(other):
        lacking = {lang: text for lang, text in unit.items() if (source, lang) not in translated}
        if lacking or source not in sources:
            missing.append((source, lacking))
    return _with_units(main, missing, revises=False)


def _with_units(memory: Document, added: list[_Unit], *, revises: bool) -> Document:
    """Joins the units that have the same source segment, and puts the other added ones at the end.

    If the memory `revises` their sources, a mended segment takes its old translations, and a deleted one that has none
    stays deleted.
    """
    units, known = _units(memory), {source for source, _ in added}
    free_places: defaultdict[str, deque[int]] = defaultdict(deque)
    for place, (source, _) in enumerate(units):
        free_places[source].append(place)
    place, count = -1, len(units)
    for source, translations in added:
        follower = units[place + 1][0] if revises and place + 1 < count else None
        if free_places[source]:
            place = free_places[source].popleft()
        elif follower and follower not in known and revision_score(source, follower):
            place += 1
        else:
            if translations or (source and not revises):
                units.append((source, translations))
            continue
        units[place][1].update(translations)
    languages = dict.fromkeys([*memory.translations, *(lang for _, unit in added for lang in unit)])
    columns = {lang: "\n".join(unit.get(lang, "") for _, unit in units) for lang in languages}
    return Document(memory.name, "\n".join(source for source, _ in units), columns, aligned=True)


def _units(memory: Document) -> list[_Unit]:
    columns = {lang: text.split("\n") for lang, text in memory.translations.items()}
    return [
        (source, {lang: lines[number] for lang, lines in columns.items() if lines[number]})
        for number, source in enumerate(memory.text.split("\n"))
    ]
