"""The pairs of some text, counted and with their occurrences. Posted text, snippets and stored corpora all use it.

A pair has two *sides*, each a lemma in a role, such as "decision" as the second word of V-O. A side's count is a margin
of the contingency table. Sides and types are known to other indexes by 64-bit hashes, so counts add up across indexes
without a shared vocabulary.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import numpy as np
from xxhash import xxh3_64_intdigest

from collocant.grammar.types import TYPES
from collocant.ranking.columns import Coded, Ints, encode, locate, offsets
from collocant.ranking.occurrences import Relation, Shape, Usage, fill_pattern
from collocant.ranking.passages import Passages
from collocant.results import Example

# A role is a type, whether this is its second word, the second word's preposition, and whether the first is reflexive.
Role = tuple[str, bool, str, bool]
Word = tuple[str, str]  # A word is a lemma with its part of speech.

HALF = 32  # A pair's code is its first side's number in the upper bits and its second's in the lower.
LOWER = (1 << HALF) - 1


class Keys(NamedTuple):
    """Names pairs by the hashes of their sides and type."""

    first: Ints
    second: Ints
    type: Ints

    def take(self, rows: Ints) -> "Keys":
        return Keys(self.first[rows], self.second[rows], self.type[rows])

    def joint(self) -> Ints:
        return self.first * np.uint64(0x9E3779B97F4A7C15) + self.second

    def begin_with(self, lemma: str) -> Ints:
        """Tells which of these pairs have the lemma as their first word. It knows only the types in `TYPES`."""
        roles = [role_key((kind, False, "", reflexive)) for kind in TYPES for reflexive in (False, True)]
        return locate(np.sort(np.array(roles, np.uint64)), self.first ^ np.uint64(text_key(lemma))) >= 0


class LemmaPair(NamedTuple):
    """Names a pair by its lemmas, where `Keys` has only their hashes."""

    type: str
    first: str
    preposition: str
    second: str
    reflexive: bool = False

    def other_than(self, lemma: str) -> str:
        return self.second if self.first == lemma else self.first

    def is_reflexive_use_of(self, verb: str) -> bool:
        return self.reflexive and verb == (self.second if self.type == "S-V" else self.first)


def roles_of(relation: Relation) -> tuple[Role, Role]:
    kind, preposition, reflexive = relation
    return (kind, False, "", reflexive), (kind, True, preposition, False)


def text_key(text: str) -> int:
    return xxh3_64_intdigest(text.encode(errors="surrogatepass"))


@lru_cache(maxsize=10_000)
def role_key(role: Role | str) -> int:
    """Hashes a role, or a whole type."""
    return text_key(repr(role))


def keys_of(lemma_pairs: Collection[LemmaPair]) -> Keys:
    rows = []
    for kind, first, preposition, second, reflexive in lemma_pairs:
        first_role, second_role = roles_of((kind, preposition, reflexive))
        rows.append((text_key(first) ^ role_key(first_role), text_key(second) ^ role_key(second_role), role_key(kind)))
    return Keys(*np.array(rows, np.uint64).reshape(-1, 3).T)


@dataclass(eq=False)
class Index:
    passages: Passages
    words: Coded[Word]  # It has a row per token.
    sentence_starts: Ints  # It gives each sentence's first token, and then the number of tokens.
    flaws: Ints  # It tells how poor an example each sentence makes.
    side_lemma: Coded[str]  # This column and the next have a row per side, sorted by the code of its lemma.
    side_role: Coded[Role]
    pair_code: Ints  # It has a row per pair, and is sorted.
    pair_pattern: Coded[str]  # It gives each pair's commonest wording.
    pair_starts: Ints  # It gives each pair's first occurrence, and then the number of occurrences.
    # It gives the token of each occurrence's first word. Occurrences are sorted by pair, the best example first.
    position: Ints
    shape: Coded[Shape]
    usage: Coded[Any]  # The fields of `Usage` are in plain tuples, since orjson stores no others.

    # The margins are the counts of the sides, in order, and then those of the types.

    @cached_property
    def side_type(self) -> Coded[str]:
        return encode(role[0] for role in self.side_role.values).take(self.side_role.codes)

    @cached_property
    def _lemma_codes(self) -> dict[str, int]:
        return {lemma: code for code, lemma in enumerate(self.side_lemma.values)}

    @cached_property
    def _side_starts(self) -> Ints:
        return offsets(self.side_lemma.counts())

    @cached_property
    def margin_keys(self) -> Ints:
        role_keys = np.fromiter(map(role_key, self.side_role.values), np.uint64)
        lemma_keys = np.fromiter(map(text_key, self.side_lemma.values), np.uint64)
        side_keys = lemma_keys[self.side_lemma.codes] ^ role_keys[self.side_role.codes]
        return np.concatenate([side_keys, np.fromiter(map(role_key, self.side_type.values), np.uint64)])

    @cached_property
    def margin_counts(self) -> Ints:
        frequencies = self.pair_starts[1:] - self.pair_starts[:-1]
        size = len(self.margin_keys)
        first, second, kind = (np.bincount(part, frequencies, size) for part in self.margins_of(self.pair_code))
        return (first + second + kind).astype(np.float64)

    @cached_property
    def _margins_by_key(self) -> tuple[Ints, Ints]:
        order = self.margin_keys.argsort()
        return self.margin_keys[order], np.append(order, -1).astype(np.int32)

    def margins_of(self, codes: Ints) -> tuple[Ints, Ints, Ints]:
        """Finds, for pairs given by code, the rows in `margin_keys` of their first side, second side and type."""
        first = codes >> HALF
        return first, codes & LOWER, self.side_type.codes[first] + np.int64(len(self.side_type.codes))

    @cached_property
    def _pairs_by_second(self) -> tuple[Ints, Ints]:
        seconds = self.pair_code & LOWER
        return seconds.argsort().astype(np.uint32), offsets(np.bincount(seconds, minlength=len(self.side_role.codes)))

    def sides(self, lemma: str) -> range:
        return (
            range(0) if (code := self._lemma_codes.get(lemma)) is None else range(*self._side_starts[code : code + 2])
        )

    def weight(self, lemma: str, types: Collection[str] = ()) -> float:
        """Counts the occurrences of those types (all, if none) that hold the lemma."""
        sides = self.sides(lemma)
        counts = self.margin_counts[sides.start : sides.stop]
        return float(counts @ self._is_wanted(types)[self.side_type.codes[sides.start : sides.stop]]) if sides else 0.0

    def pairs(self, types: Collection[str] = (), lemma: str | None = None) -> Ints:
        """Gives the rows of the pairs of those types (all, if none) that hold the lemma."""
        rows = np.arange(len(self.pair_code)) if lemma is None else self._pairs_with(self.sides(lemma))
        return rows[self._is_wanted(types)[self.side_type.codes[self.pair_code[rows] >> HALF]]] if types else rows

    def _is_wanted(self, types: Collection[str]) -> Ints:
        return np.array([not types or kind in types for kind in self.side_type.values], np.bool_)

    def _pairs_with(self, sides: range) -> Ints:
        start, stop = self.pair_code.searchsorted([sides.start << HALF, sides.stop << HALF]).tolist()
        order, bounds = self._pairs_by_second
        as_second = order[bounds[sides.start] : bounds[sides.stop]]
        return np.concatenate([np.arange(start, stop), as_second[(as_second < start) | (as_second >= stop)]])

    def find(self, keys: Keys) -> Ints:
        """Gives each pair's row, or -1 if it is absent."""
        ordered, sides = self._margins_by_key
        first, second = (sides[locate(ordered, side)].astype(np.int64) for side in keys[:2])
        # If either side is absent, the code is negative and so absent too.
        return locate(self.pair_code, first << HALF | second)

    def frequencies(self, rows: Ints) -> Ints:
        """Counts the occurrences of each pair. Row -1 has none."""
        counts: Ints = (self.pair_starts[rows + 1] - self.pair_starts[rows]) * (rows >= 0)
        return counts

    def lemma_pair(self, row: int) -> LemmaPair:
        code = self.pair_code.item(row)
        first, second = code >> HALF, code & LOWER
        kind, _, _, reflexive = self.side_role.at(first)
        return LemmaPair(
            kind, self.side_lemma.at(first), self.side_role.at(second)[2], self.side_lemma.at(second), reflexive
        )

    def phrase(self, row: int, lemma_pair: LemmaPair) -> str:
        return fill_pattern(self.pair_pattern.at(row), lemma_pair.first, lemma_pair.second)

    def occurrences(self, row: int) -> range:
        return range(self.pair_starts.item(row), self.pair_starts.item(row + 1))

    def usage_at(self, occurrence: int) -> Usage:
        return Usage._make(self.usage.at(occurrence))

    def usage_counts(self, row: int) -> Counter[Usage]:
        """Counts how the pair is used, over all its occurrences."""
        counts = np.bincount(self.usage.codes[self.pair_starts.item(row) : self.pair_starts.item(row + 1)])
        return Counter({Usage._make(self.usage.values[code]): counts.item(code) for code in counts.nonzero()[0]})

    def sentences_at(self, positions: Ints) -> Ints:
        return self.sentence_starts.searchsorted(positions.astype(self.sentence_starts.dtype), side="right") - 1

    def place(self, occurrence: int) -> tuple[int, list[int]]:
        """Gives an occurrence's sentence, and its tokens counted from the start of that sentence."""
        return self.tokens_at(self.position.item(occurrence), self.shape.at(occurrence))

    def tokens_at(self, position: int, shape: Shape) -> tuple[int, list[int]]:
        starts = self.sentence_starts.data
        sentence = bisect_right(starts, position) - 1
        anchor = position - starts[sentence]
        return sentence, [anchor + step for step in shape]

    def examples(self, row: int) -> Iterator[Example]:
        for occurrence in self.occurrences(row):
            yield self.passages.example(*self.place(occurrence))
