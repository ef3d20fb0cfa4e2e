"""Finding given chunks in a text. A chunk is a row of *slots*: its words' codes, with 0 for a gap and after its end."""

from collections.abc import Iterator, Sequence

import numpy as np

from collocant.budget import checkpoint
from collocant.errors import InvalidInputError
from collocant.ranking.chunks.text import GAP, ChunkText, plain, word_pattern
from collocant.ranking.columns import Ints
from collocant.ranking.ordered import locate_many
from collocant.ranking.units.tokens import PLACE_FACTORS

_MOST_SLOTS = len(PLACE_FACTORS)
_BLOCK = 1_000_000  # This many words are searched at once.


def keys_of(text: ChunkText, slots: Ints) -> Ints:
    keys = np.zeros(len(slots), np.uint64)
    for column, factor in zip(slots.T, PLACE_FACTORS, strict=False):
        keys += text.hashes[column] * factor
    return keys


def slots_of(text: ChunkText, chunks: Sequence[str], lang: str) -> Ints:
    """Reads typed chunks, such as "as _ as possible". Repeats, and those with a word not in the text, are dropped."""
    pattern, codes = word_pattern(lang), {word: code for code, word in enumerate(text.vocabulary)}
    rows = {}
    for chunk in chunks:
        words = [word for part in chunk.split(GAP) for word in ("", *map(plain, pattern.findall(part)))][1:]
        if not words or not words[0] or not words[-1] or len(words) > _MOST_SLOTS:
            raise InvalidInputError(
                f"{chunk[:60]!r} is no chunk. Give up to {_MOST_SLOTS} words, with {GAP} for each gap between them."
            )
        if all(word in codes for word in words):
            rows[tuple(words)] = [codes[word] for word in words] + [0] * (_MOST_SLOTS - len(words))
    return np.array(list(rows.values()), np.int32).reshape(-1, _MOST_SLOTS)


class _Keys:
    """Holds hashes behind a bit filter, which rules out most absent ones at one look."""

    def __init__(self, keys: Ints) -> None:
        self._order = np.append(keys.argsort(), -1)
        self._ordered = keys[self._order[:-1]]
        bits = min(len(keys).bit_length() + 4, 24)
        self._shift = np.uint64(64 - bits)
        self._present = np.zeros(1 << bits, np.bool_)
        self._present[keys >> self._shift] = True

    def might_hold(self, keys: Ints) -> Ints:
        return np.flatnonzero(self._present[(keys >> self._shift).view(np.int64)])

    def find(self, keys: Ints) -> tuple[Ints, Ints]:
        """Finds the keys that are in this set, and gives their places in `keys` and in the set."""
        places = self.might_hold(keys)
        found = self._order[locate_many(self._ordered, keys[places])]
        return places[found >= 0], found[found >= 0]


def occurrences(text: ChunkText, slots: Ints, firsts: range | None = None) -> Iterator[tuple[Ints, Ints]]:
    """Gives every occurrence's chunk and the position of its first word, in the blocks that start at `firsts`."""
    is_first = np.zeros(len(text.vocabulary), np.bool_)
    is_first[slots[:, 0]] = True
    root = _Branch(text, slots, np.arange(len(slots)), 0)
    for first in firsts or _firsts(text):
        starts = np.flatnonzero(is_first[text.words[first : first + _BLOCK]]) + first
        yield from root.search(starts, np.zeros(len(starts), np.uint64))


def _firsts(text: ChunkText) -> range:
    return range(0, max(len(text.words), 1), _BLOCK)


class _Branch:
    """Holds the chunks that have their words in the same slots, up to this one."""

    def __init__(self, text: ChunkText, slots: Ints, chunks: Ints, slot: int) -> None:
        self._text, self._slot = text, slot
        keys = keys_of(text, slots[chunks, : slot + 1])
        later = np.column_stack([slots[chunks, slot + 1 :] > 0, np.ones(len(chunks), np.bool_)])
        following = later.argmax(axis=1) + slot + 1
        ends = following == slots.shape[1]
        self._ending, self._whole, self._begun = chunks[ends], _Keys(keys[ends]), _Keys(keys[~ends])
        self._branches = [_Branch(text, slots, chunks[following == at], at) for at in set(following[~ends].tolist())]

    def search(self, starts: Ints, keys: Ints) -> Iterator[tuple[Ints, Ints]]:
        checkpoint()
        text = self._text
        fits = text.room[starts] >= self._slot
        starts = starts[fits]
        keys = keys[fits] + text.hashes[text.words[starts + self._slot]] * PLACE_FACTORS[self._slot]
        places, chunks = self._whole.find(keys)
        yield self._ending[chunks], starts[places]
        places = self._begun.might_hold(keys)
        for branch in self._branches:
            yield from branch.search(starts[places], keys[places])


def frequencies(text: ChunkText, slots: Ints) -> Ints:
    counts = np.zeros(len(slots), np.int64)
    for chunks, _ in occurrences(text, slots):
        np.add.at(counts, chunks, 1)
    return counts


def first_occurrences(text: ChunkText, slots: Ints, enough: int) -> tuple[Ints, Ints]:
    """Gives what `all_occurrences` does, but seeks a chunk in no further block once it has been found so often."""
    counts, found = np.zeros(len(slots), np.int64), [(np.empty(0, np.int64), np.empty(0, np.int64))]
    for first in _firsts(text):
        sought = np.flatnonzero(counts < enough)
        for chunks, starts in occurrences(text, slots[sought], range(first, first + 1)) if len(sought) else ():
            found.append((sought[chunks], starts))
            np.add.at(counts, sought[chunks], 1)
    chunks, starts = map(np.concatenate, zip(*found, strict=True))
    return chunks, starts


def all_occurrences(text: ChunkText, slots: Ints) -> tuple[Ints, Ints]:
    chunks, starts = map(np.concatenate, zip(*occurrences(text, slots), strict=True))
    return chunks, starts
