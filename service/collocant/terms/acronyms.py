"""Acronyms that a text explains, as in "Logical Volume Manager (LVM)" and "LVM (Logical Volume Manager)"."""

import re
from collections import defaultdict

import numpy as np

from collocant.parsing.cleaning import folded
from collocant.ranking.columns import Ints
from collocant.terms.candidates import Places
from collocant.terms.text import ACRONYM, Text, matching


def explained_acronyms(text: Text, places: Places) -> Ints:
    """Gives a row for each explanation, with the candidates that are the acronym and its long form."""
    opens, closes = (np.pad(matching(text.written, re.compile(it)), 3) for it in (r"\(", r"[),;]"))
    is_acronym = np.pad(matching(text.written, ACRONYM), 3)
    starts, stops = places.starts + 3, places.stops + 3
    precedes = opens[stops] & is_acronym[stops + 1] & closes[stops + 2]
    follows = is_acronym[starts - 2] & opens[starts - 1] & closes[stops]
    alone = np.flatnonzero(is_acronym[starts] & (stops - starts == 1))
    acronyms = dict(zip(places.starts[alone].tolist(), places.owners[alone].tolist(), strict=True))
    rivals = defaultdict(list)
    for place in np.flatnonzero(precedes | follows).tolist():
        start, stop = places.starts.item(place), places.stops.item(place)
        acronym = stop + 1 if precedes[place] else start - 2
        words = [text.written.at(word) for word in range(start, stop)]
        if acronym in acronyms and (found := initials_used(text.stems.at(acronym), words)):
            rivals[acronym].append((-found, stop - start, places.owners.item(place)))
    return np.array([(acronyms[it], min(found)[-1]) for it, found in rivals.items()], np.int64).reshape(-1, 2)


def initials_used(acronym: str, words: list[str]) -> int:
    """Counts the words whose initials are in the acronym, or gives 0 if it cannot stand for them.

    Its letters must all come in order, from the first word's initial on (Schwartz and Hearst, 2003).
    """
    letters, phrase = folded(acronym), folded(" ".join(words))
    rest = iter(phrase)
    if len(phrase) < 2 * len(letters) or phrase[0] != letters[0] or not all(it in rest for it in letters):
        return 0
    return len(set(letters) & {part[0] for part in re.findall(r"\w+", phrase)})
