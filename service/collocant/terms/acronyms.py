"""Acronyms that a text explains, as in "Logical Volume Manager (LVM)" and "LVM (Logical Volume Manager)"."""

import re
from collections import defaultdict

import numpy as np
from rapidfuzz.distance import LCSseq

from collocant.parsing.cleaning import folded
from collocant.ranking.columns import Ints
from collocant.terms.candidates import Places
from collocant.terms.text import ACRONYM, Text

_MARGIN = 3  # This many rows before and after the text let every word have neighbours.
_INITIAL = re.compile(r"(?<![^\W_])[^\W_]|(?<=[a-z])[A-Z]")
_LETTERS_PER_INITIAL = 4  # A compound that has no initials to go by is longer than this for each letter.


def explained_acronyms(text: Text, places: Places) -> Ints:
    """Gives a row for each explanation, with the candidates that are the acronym and its long form."""
    opens, closes = (np.pad(text.match(it), _MARGIN) for it in (r"\(", r"[),;]"))
    is_acronym = np.pad(text.match(ACRONYM), _MARGIN)
    starts, stops = places.starts + _MARGIN, places.stops + _MARGIN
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
    """Counts the acronym's letters that are initials of the words, or gives 0 if it cannot stand for them.

    Its letters must all come in order, from the first word's initial on (Schwartz and Hearst, 2003).
    """
    letters, phrase = folded(acronym), folded(" ".join(words))
    rest = iter(phrase)
    if acronym in words or not phrase.startswith(letters[0]) or not all(it in rest for it in letters):
        return 0
    used = LCSseq.similarity(letters, folded("".join(_INITIAL.findall(" ".join(words)))))
    is_compound = len(phrase) > _LETTERS_PER_INITIAL * len(letters)
    return used if used > 1 or is_compound else 0
