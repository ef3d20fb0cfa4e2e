"""Two texts as arrays: sentence lengths, the kind of break after each sentence, and stems in one shared vocabulary."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from collocant.alignment.sentences.everyday import MEANINGS
from collocant.parsing.cleaning import without_accents
from collocant.parsing.compiled import compiled
from collocant.ranking.columns import locate

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]

STEM_LETTERS = 4
# Later words say little that the first ones have not, and one endless line must not cost more than its share.
MAX_WORDS = 128

# Cognates swap these letters (Kultur, culture; Zentrum, centre; system, sistema), and these marks do the same work.
_ALIKE = dict(zip("kqzyjßœæ«»„“”‹›–—", 'ccciisoe"""""""--', strict=True))
_MARKS = '?!:;("%€$£§/'
_SKIP, _LETTER, _DIGIT, _MARK = range(4)
_HASH_BITS = (1 << 48) - 1
_LOWER_CASE = 0x20  # This is the bit that tells the cases of a Latin-1 letter apart.

_ENDINGS = {".": 0, "?": 1, "!": 2, ":": 3, ";": 4, "…": 0}
_OPEN_ENDING = 5
_CLOSERS = " \t\r\n\u00a0\u202f\"'»«”“’)]-–—"
BREAKS = 4 * (_OPEN_ENDING + 1)
ENDS_PARAGRAPH = np.arange(BREAKS) % 2 == 1


class Side(NamedTuple):
    """Sentence `i` has the words `stems[starts[i] : starts[i + 1]]`."""

    stems: Ints
    starts: Ints
    lengths: Ints
    breaks: Ints
    counts: Ints  # This counts each stem of the shared vocabulary, which opens with the everyday meanings.


def read_sides(
    source: Sequence[str],
    target: Sequence[str],
    source_paragraphs: Sequence[int] | None,
    target_paragraphs: Sequence[int] | None,
) -> tuple[Side, Side]:
    """Turns both texts into arrays.

    Names, numbers, marks, cognates and everyday words get the same stem on both sides.
    """
    hashes, words, starts, lengths = _read([*source, *target])
    everyday, meanings = _everyday_words()
    places = locate(everyday, words)
    stems, size = _number(hashes)
    stems, size = np.where(places >= 0, meanings[places], stems + len(MEANINGS)), size + len(MEANINGS)

    def side(first: int, texts: Sequence[str], paragraphs: Sequence[int] | None) -> Side:
        bounds = starts[first : first + len(texts) + 1]
        own = stems[bounds[0] : bounds[-1]]
        own_lengths = lengths[first : first + len(texts)]
        return Side(own, bounds - bounds[0], own_lengths, _breaks(texts, paragraphs), np.bincount(own, minlength=size))

    return side(0, source, source_paragraphs), side(len(source), target, target_paragraphs)


def _read(sentences: Sequence[str]) -> tuple[Ints, Ints, Ints, Ints]:
    points = np.frombuffer("".join(sentences).encode("utf-32-le", "surrogatepass"), np.uint32)
    return _hash_words(points, np.cumsum([len(sentence) for sentence in sentences]), *_alphabet())


@cache
def _everyday_words() -> tuple[Ints, Ints]:
    """Gives the sorted hashes of the everyday words, and the number of each word's meaning."""
    words = _read([word for words in MEANINGS for word in words])[1]
    order = words.argsort()
    return words[order], np.arange(len(MEANINGS)).repeat([len(words) for words in MEANINGS])[order]


def _breaks(sentences: Sequence[str], paragraphs: Sequence[int] | None) -> Ints:
    """Classes the break after each sentence by the mark before it, the letter case after it, and any paragraph end."""
    endings = np.array([_ENDINGS.get(sentence.rstrip(_CLOSERS)[-1:], _OPEN_ENDING) for sentence in sentences])
    runs_on = np.array([sentence.lstrip(_CLOSERS)[:1].islower() for sentence in sentences[1:]] + [False])
    breaks: Ints = 4 * endings + 2 * runs_on
    if paragraphs is not None:
        breaks[np.flatnonzero(np.diff(paragraphs))] += 1
    return breaks


@cache
def _alphabet() -> tuple[Ints, Ints]:
    """Gives the plain form and the kind of each code point, up to the end of the currency signs."""
    lowered = (chr(point).lower()[0] for point in range(0x2100))
    bare = (without_accents(character)[0] if character.isalpha() else character for character in lowered)
    plain = [_ALIKE.get(character, character) for character in bare]
    kinds = [_LETTER if c.isalpha() else _DIGIT if c.isdigit() else _MARK if c in _MARKS else _SKIP for c in plain]
    return np.array([ord(character) for character in plain]), np.array(kinds)


@compiled
def _hash_words(points: NDArray[np.uint32], ends: Ints, plain: Ints, kinds: Ints) -> tuple[Ints, Ints, Ints, Ints]:
    """Hashes stems and whole words. Also gives each sentence's first word, and its length in letters and digits."""
    room = min(len(points), MAX_WORDS * len(ends))
    stems, words = np.empty(room, np.int64), np.empty(room, np.int64)
    starts = np.zeros(len(ends) + 1, np.int64)
    lengths = np.zeros(len(ends), np.int64)
    word = -1
    for sentence in range(len(ends)):
        last_kind, last, letters = _SKIP, 0, 0
        for at in range(ends[sentence - 1] if sentence else 0, ends[sentence]):
            point = int(points[at])
            if 0x300 <= point < 0x370 or point == 0xAD:  # Combining accents and soft hyphens are skipped.
                continue
            kind, character = (kinds[point], plain[point]) if point < len(kinds) else (_SKIP, 0)
            lengths[sentence] += kind in (_LETTER, _DIGIT)
            if kind != _SKIP and word + 1 - starts[sentence] < MAX_WORDS:
                if kind != last_kind or kind == _MARK:
                    word += 1
                    stems[word], words[word], letters = character, 0, 1
                elif kind == _DIGIT or (letters < STEM_LETTERS and character != last):
                    stems[word] = _hash(stems[word], character)
                    letters += 1
                words[word] = _hash(words[word], point | _LOWER_CASE)
            last_kind, last = kind, character
        starts[sentence + 1] = word + 1
    return stems[: word + 1], words[: word + 1], starts, lengths


@compiled
def _hash(earlier: int, character: int) -> int:
    return (earlier * 8461 + character) & _HASH_BITS


@compiled
def _number(hashes: Ints) -> tuple[Ints, int]:
    numbers = {-1: -1}  # No hash is negative; the entry tells numba the types.
    stems = np.empty_like(hashes)
    for at, value in enumerate(hashes):
        stems[at] = numbers.setdefault(value, len(numbers) - 1)
    return stems, len(numbers) - 1
