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
_LEAST_KEPT = 0.75  # of the old text's runs of three words
_LEAST_ALIKE = 0.85  # of a short text's characters
_SHORT = 500  # characters; in so short a text, one typo spoils a large share of the runs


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


def only(document: Document, languages: Collection[str]) -> Document:
    """Leaves out the translations into other languages."""
    return replace(document, translations={lang: document.translations[lang] for lang in sorted(languages)})


def merged(main: Document, other: Document, *, revises: bool = False) -> Document:
    """Adds the other document's translations to the main one, whose original is the same or `revises` the other's."""
    if not other.translations:
        return main
    if main.aligned and other.aligned:
        return _merged_memories(main, other, revises)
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


def _merged_memories(main: Document, other: Document, revises: bool) -> Document:
    """Joins the units that have the same source segment. The other memory's remaining units go at the end."""
    sources, others_sources = main.text.split("\n"), other.text.split("\n")
    units, known = _units(main), set(others_sources)
    free_places: defaultdict[str, deque[int]] = defaultdict(deque)
    for place, source in enumerate(sources):
        free_places[source].append(place)
    place, count = -1, len(sources)
    for source, unit in zip(others_sources, _units(other), strict=True):
        follower = sources[place + 1] if revises and place + 1 < count else None
        if free_places[source]:
            place = free_places[source].popleft()
        elif follower and follower not in known and revision_score(source, follower):
            place += 1
        else:
            if any(unit.values()):
                sources.append(source)
                units.append(unit)
            continue
        units[place] |= unit
    languages = [*main.translations, *other.translations]
    translations = {lang: "\n".join(unit.get(lang, "") for unit in units) for lang in languages}
    return Document(main.name, "\n".join(sources), translations, aligned=True)


def _units(memory: Document) -> list[dict[str, str]]:
    """Gives the translations of each line, by language."""
    columns = {lang: text.split("\n") for lang, text in memory.translations.items()}
    return [{lang: lines[n] for lang, lines in columns.items()} for n in range(memory.text.count("\n") + 1)]
