"""Detects a text's language by how frequent its words are in each.

Rarity is in wordfreq's centibels: a word of rarity 300 occurs once in 1,000 words, and one of 600 once in a million.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from collocant.languages import LANGUAGES

SAMPLE = 400  # characters from each of the start, the middle and the end
RAREST = 600  # the lists end at one in a million words, in centibels
UNLISTED = 100  # a word missing from a list counts as ten times rarer still
HOME_ADVANTAGE = 150  # the lead, in centibels, that a language which is not served needs in order to win

# Text in these would otherwise pass for the nearest of ours.
_NEIGHBOURS = "pt ca ro nl sv da pl cs fi hu tr id"
_RIVALS = tuple(dict.fromkeys([*LANGUAGES, *_NEIGHBOURS.split()]))
_DISTANT = ("nb", "is", "sk", "sl", "sh", "lt", "lv", "vi", "fil")  # wordfreq's other languages in the Latin script
_WORD = re.compile(r"[^\W\d_]+")
LAST_LATIN = "\u024f"

_PASSAGES = 30  # of `SAMPLE` characters each, spread over a long text
_LEAST_LETTERS = 40
_COMMON, _UNCOMMON = 350, 450  # centibels: three in 10,000 words, and ten times rarer
_LEAST_TELLING_WORDS = 4  # different ones
_LEAST_TELLING_SHARE = 0.1  # of all words; running text has twice that or more
_CLEAR_LEAD = 1.5


def detect_language(text: str) -> str | None:
    """Returns the likeliest language that is served, or None if the text has no words or is clearly in another."""
    if len(text) > 3 * SAMPLE:
        middle = len(text) // 2
        text = f"{text[:SAMPLE]} {text[middle : middle + SAMPLE]} {text[-SAMPLE:]}"
    words = _WORD.findall(unicodedata.normalize("NFKC", text).replace("\xad", "").casefold())
    keys, weights = _weights()
    sought = _keys(words) + np.arange(len(_RIVALS))[:, None]
    places = keys.searchsorted(sought) % len(keys)
    scores = dict(zip(_RIVALS, (weights[places] * (keys[places] == sought)).sum(axis=1).tolist(), strict=True))
    best = max(LANGUAGES, key=scores.__getitem__)
    if scores[best] < UNLISTED * len(words) / 2 or not words or max(scores.values()) > scores[best] + HOME_ADVANTAGE:
        return None
    return best


def is_in_another_language(text: str, lang: str) -> bool:
    """True only if most of the text is surely not in `lang`. The other language need not be one that is served.

    Only another script or another language's grammatical words count, which names, code and lists of terms lack.
    """
    step = max(len(text) // _PASSAGES, SAMPLE)
    sample = " ".join(text[start : start + SAMPLE] for start in range(0, len(text), step))
    words = _WORD.findall(unicodedata.normalize("NFKC", sample).replace("\xad", ""))
    letters = "".join(words)
    if len(letters) < _LEAST_LETTERS:
        return False
    if 2 * sum(letter > LAST_LATIN for letter in letters) > len(letters):
        return True
    counts = Counter(word.casefold() for word in words if len(word) > 1 and not word.istitle())
    for rival in (*_RIVALS, *_DISTANT):
        theirs, ours = _telling_counts(counts, rival, lang), _telling_counts(counts, lang, rival)
        is_running_text = len(theirs) >= _LEAST_TELLING_WORDS and sum(theirs) >= _LEAST_TELLING_SHARE * len(words)
        if is_running_text and sum(theirs) > _CLEAR_LEAD * sum(ours):
            return True
    return False


def _telling_counts(counts: Counter[str], lang: str, rival: str) -> list[int]:
    """Returns the counts of the words that are common in `lang`, and at least ten times rarer in the rival language."""
    rarity, rivals_rarity = _rarities(lang), _rarities(rival)
    return [
        counts[word]
        for word in counts.keys() & rarity.keys()
        if rarity[word] < _COMMON and rivals_rarity.get(word, _UNCOMMON) - rarity[word] >= _UNCOMMON - _COMMON
    ]


@cache
def _rarities(lang: str) -> dict[str, int]:
    """Maps a language's few thousand commonest words to their rarities."""
    return {word: rarity for rarity, band in enumerate(_bands(lang)[:_UNCOMMON]) for word in band}


def _bands(lang: str) -> list[list[str]]:
    """Returns wordfreq's words, in one list for each centibel of rarity."""
    import wordfreq

    bands: list[list[str]] = wordfreq.read_cBpack(wordfreq.available_languages("small")[lang])
    return bands


def _keys(words: Iterable[str]) -> NDArray[np.int64]:
    return np.fromiter(map(hash, words), np.int64)


@cache
def _weights() -> tuple[NDArray[np.int64], NDArray[np.int16]]:
    """Returns a table of all languages' words as two arrays, sorted by key for binary search.

    A key is a word's hash plus its language's number. A weight says how much commoner the word is than an unlisted one.
    """
    keys, weights = [], []
    for number, lang in enumerate(_RIVALS):
        rarest = RAREST if lang in LANGUAGES else RAREST - 50
        bands = _bands(lang)[:rarest]
        keys.append(_keys(chain.from_iterable(bands)) + number)
        weights.append(RAREST + UNLISTED - np.arange(len(bands), dtype=np.int16).repeat(list(map(len, bands))))
    order = np.concatenate(keys).argsort()
    return np.concatenate(keys)[order], np.concatenate(weights)[order]
