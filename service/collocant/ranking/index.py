"""The pairs of some text, counted and with their occurrences. Posted text, snippets and stored corpora all use it.

A pair has two *sides*, each a lemma in a role, such as "decision" as the second word of V-O. A side's count is a margin
of the contingency table. Sides and types are known to other indexes by 64-bit hashes, so counts add up across indexes
without a shared vocabulary.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import numpy as np
from xxhash import xxh3_64_intdigest

from collocant.grammar.types import TYPES
from collocant.ranking.columns import Coded, Ints, encode, grouped, locate, offsets, place_of, ranges
from collocant.ranking.occurrences import Relation, Shape, Usage, fill_pattern
from collocant.ranking.passages import Passages
from collocant.ranking.spellings import Spellings, spellings_of

# A role is a type, whether this is its second word, the second word's preposition, and whether the first is reflexive.
Role = tuple[str, bool, str, bool]
Word = tuple[str, str]  # A word is a lemma with its part of speech.

HALF = 32  # A pair's code is its first side's number in the upper bits and its second's in the lower.
LOWER = (1 << HALF) - 1

_BEST_TOKENS = 1000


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


def keys_of_texts(texts: Iterable[str]) -> Ints:
    return np.fromiter(map(text_key, texts), np.uint64)


class ByKey(NamedTuple):
    """Finds rows by their hashes."""

    keys: Ints  # They are sorted.
    rows: Ints  # A -1 follows the last, for keys that are absent.

    @staticmethod
    def of(keys: Ints) -> "ByKey":
        order = keys.argsort()
        return ByKey(keys[order], np.append(order, -1).astype(np.int32))


class Postings(NamedTuple):
    """Lists the tokens of each lemma, whatever its case and part of speech, in the order of the text."""

    keys: Ints  # These hashes of the lemmas in lower case are sorted.
    of_word: Ints  # Each distinct word has its lemma's place among the keys.
    tokens: Ints
    starts: Ints


class Grouping(NamedTuple):
    rows: Ints
    starts: Ints


class Losses(NamedTuple):
    """Tells how many occurrences some rows have lost."""

    rows: Ints  # They are sorted.
    counts: Ints  # A zero follows the last, for rows that have lost none.

    @staticmethod
    def of(rows: Ints) -> "Losses":
        distinct, counts = np.unique(rows, return_counts=True)
        return Losses(distinct.astype(np.int64), np.append(counts, 0))

    def at(self, rows: Ints) -> Ints:
        return self.counts[locate(self.rows, rows)]


class Removal(NamedTuple):
    """Marks the text that an index still holds but must no longer count or show."""

    bounds: Ints  # Each stretch has its first token and the one after its last. They are sorted.
    pairs: Losses
    margins: Losses


@dataclass(eq=False)
class Index:
    """Its columns include any removed text, and its methods leave that out."""

    passages: Passages
    words: Coded[Word]  # It has a row per token.
    sentence_starts: Ints  # It gives each sentence's first token, and then the number of tokens.
    flaws: Ints  # It tells how poor an example each sentence makes.
    side_lemma: Coded[str]  # This column and the next have a row per side, sorted by the code of its lemma.
    side_role: Coded[Role]
    pair_code: Ints  # It has a row per pair, and is sorted.
    pair_pattern: Coded[str]  # It gives each pair's commonest wording.
    pair_starts: Ints  # It gives each pair's first occurrence, and then the number of occurrences.
    # It gives the token of each occurrence's first word. Occurrences are sorted by pair, and then by their rating.
    position: Ints
    rating: Ints  # It tells how poor an example each occurrence makes, on the scale of `ranking.examples`.
    shape: Coded[Shape]
    usage: Coded[Any]  # The fields of `Usage` are in plain tuples, since orjson stores no others.
    handicap: int = 0  # It is added to every rating, when the examples of several indexes compete.
    is_screened: bool = False  # If it is true, the ratings tell which sentences may be unfit for a classroom.
    removal: Removal | None = None

    # The cached properties are the index's *lookups*. A stored index maps them from its file, with its columns.
    # The margins are the counts of the sides, in order, and then those of the types.

    @cached_property
    def side_type(self) -> Coded[str]:
        return encode(role[0] for role in self.side_role.values).take(self.side_role.codes)

    @cached_property
    def lemma_keys(self) -> Ints:
        return keys_of_texts(self.side_lemma.values)

    @cached_property
    def lemmas_by_key(self) -> ByKey:
        return ByKey.of(self.lemma_keys)

    @cached_property
    def side_starts(self) -> Ints:
        return offsets(self.side_lemma.counts())

    @cached_property
    def margin_keys(self) -> Ints:
        role_keys = np.fromiter(map(role_key, self.side_role.values), np.uint64)
        side_keys = self.lemma_keys[self.side_lemma.codes] ^ role_keys[self.side_role.codes]
        return np.concatenate([side_keys, np.fromiter(map(role_key, self.side_type.values), np.uint64)])

    @cached_property
    def margin_counts(self) -> Ints:
        frequencies = self.pair_starts[1:] - self.pair_starts[:-1]
        size = len(self.margin_keys)
        first, second, kind = (np.bincount(part, frequencies, size) for part in self.margins_of(self.pair_code))
        return (first + second + kind).astype(np.float64)

    @cached_property
    def margins_by_key(self) -> ByKey:
        return ByKey.of(self.margin_keys)

    @cached_property
    def pairs_by_second(self) -> Grouping:
        seconds = self.pair_code & LOWER
        starts = offsets(np.bincount(seconds, minlength=len(self.side_role.codes)))
        return Grouping(np.sort(seconds << HALF | np.arange(len(seconds))).astype(np.uint32), starts)

    @cached_property
    def in_text_order(self) -> Ints:
        """Lists the occurrences by their position."""
        packed = self.position.astype(np.int64)
        packed <<= HALF
        packed |= np.arange(len(packed), dtype=np.uint32)
        packed.sort()
        return packed.astype(np.uint32)

    @cached_property
    def postings(self) -> Postings:
        keys, of_word = np.unique(keys_of_texts(it.lower() for it, _ in self.words.values), return_inverse=True)
        return Postings(keys, of_word.astype(np.uint32), *grouped(self.words.codes, of_word, len(keys)))

    @cached_property
    def token_flaws(self) -> Ints:
        """Gives each token the flaws of its sentence."""
        return self.flaws.repeat(np.diff(self.sentence_starts))

    @cached_property
    def best_postings(self) -> Grouping:
        """Lists, for each very common lemma of `postings`, its first tokens in the best sentences."""
        _, _, tokens, starts = self.postings
        is_common = np.diff(starts) > 2 * _BEST_TOKENS
        own = (tokens[starts[place] : starts[place + 1]] for place in np.flatnonzero(is_common))
        best = [it[self.token_flaws[it].argsort(kind="stable")[:_BEST_TOKENS]] for it in own]
        return Grouping(np.concatenate([tokens[:0], *best]), offsets(is_common * np.uint32(_BEST_TOKENS)))

    @cached_property
    def spellings(self) -> Spellings:
        lemmas, codes = self.side_lemma
        return spellings_of(lemmas, np.bincount(codes, self.margin_counts[: len(codes)], len(lemmas)))

    def without(self, bounds: Ints) -> "Index":
        """Gives the index less these stretches of tokens. The cost follows their size, and not the index's."""
        if not len(bounds):
            return self
        rows = self.rows_of(self.occurrences_within(bounds[::2].tolist(), bounds[1::2].tolist()))
        margins = np.concatenate(self.margins_of(self.pair_code[rows]))
        index = copy(self)
        index.removal = Removal(bounds.astype(np.int64), Losses.of(rows), Losses.of(margins))
        return index

    def occurrences_within(self, starts: Iterable[int], stops: Iterable[int]) -> Ints:
        """Gives the occurrences in these stretches of tokens, in the order of the text, removed ones too."""
        order, position = self.in_text_order.data, self.position.data.__getitem__
        firsts, ends = ([bisect_left(order, token, key=position) for token in it] for it in (starts, stops))
        return self.in_text_order[ranges(np.array(firsts, np.int64), np.array(ends, np.int64))]

    def is_present(self, tokens: Ints) -> Ints:
        """Tells which of the tokens have not been removed."""
        if not self.removal:
            return np.ones(len(tokens), np.bool_)
        return np.asarray(self.removal.bounds.searchsorted(tokens, side="right") & 1 == 0)

    def margins_of(self, codes: Ints) -> tuple[Ints, Ints, Ints]:
        """Finds, for pairs given by code, the rows in `margin_keys` of their first side, second side and type."""
        first = codes >> HALF
        return first, codes & LOWER, self.side_type.codes[first] + np.int64(len(self.side_type.codes))

    def margins_at(self, rows: Ints) -> Ints:
        counts = self.margin_counts[rows]
        return counts - self.removal.margins.at(rows) if self.removal else counts

    def margins(self, keys: Ints) -> Ints:
        """Counts how often each of these sides or types occurs."""
        rows = self._find_margins(keys)
        return np.asarray(self.margins_at(rows) * (rows >= 0)) if len(self.pair_code) else np.zeros(len(keys))

    def _find_margins(self, keys: Ints) -> Ints:
        ordered, rows = self.margins_by_key
        return rows[locate(ordered, keys)].astype(np.int64)

    def sides(self, lemma: str) -> range:
        keys, codes = self.lemmas_by_key
        code, starts = codes.item(place_of(keys, text_key(lemma))), self.side_starts.data
        return range(0) if code < 0 else range(starts[code], starts[code + 1])

    def sides_in(self, lemma: str, types: Collection[str]) -> Ints:
        """Gives the lemma's sides in those types (all, if none)."""
        sides = self.sides(lemma)
        rows = np.arange(sides.start, sides.stop)
        return rows[self._is_wanted(types)[self.side_type.codes[rows]]] if types and sides else rows

    def weight(self, lemma: str, types: Collection[str] = ()) -> float:
        """Counts the occurrences of those types (all, if none) that hold the lemma."""
        return float(sum(self.margins_at(self.sides_in(lemma, types)).tolist())) if self.sides(lemma) else 0.0

    def pairs(self, types: Collection[str] = (), lemma: str | None = None, among: range | None = None) -> Ints:
        """Gives the rows of the pairs of those types (all, if none) that hold the lemma, or else are `among` these."""
        if lemma is not None:
            rows = self._pairs_with(self.sides(lemma))
        else:
            rows = np.arange(len(self.pair_code)) if among is None else np.arange(among.start, among.stop)
        if types:
            rows = rows[self._is_wanted(types)[self.side_type.codes[self.pair_code[rows] >> HALF]]]
        return rows[self.frequencies(rows) > 0] if self.removal else rows

    def _is_wanted(self, types: Collection[str]) -> Ints:
        return np.array([kind in types for kind in self.side_type.values], np.bool_)

    def _pairs_with(self, sides: range) -> Ints:
        codes, (order, bounds) = self.pair_code.data, self.pairs_by_second
        start, stop = bisect_left(codes, sides.start << HALF), bisect_left(codes, sides.stop << HALF)
        as_second = order[bounds.item(sides.start) : bounds.item(sides.stop)]
        return np.concatenate([np.arange(start, stop), as_second[(as_second < start) | (as_second >= stop)]])

    def find(self, keys: Keys) -> Ints:
        """Gives each pair's row, or -1 if it is absent."""
        # If either side is absent, the code is negative and so absent too.
        rows = locate(self.pair_code, self._find_margins(keys.first) << HALF | self._find_margins(keys.second))
        return np.where(self.frequencies(rows) > 0, rows, -1) if self.removal else rows

    def frequencies(self, rows: Ints) -> Ints:
        """Counts the occurrences of each pair. Row -1 has none."""
        counts: Ints = (self.pair_starts[rows + 1] - self.pair_starts[rows]) * (rows >= 0)
        return counts - self.removal.pairs.at(rows) if self.removal else counts

    def frequency(self, row: int) -> int:
        lost = self.removal.pairs.counts.item(place_of(self.removal.pairs.rows, row)) if self.removal else 0
        return int(self.pair_starts.item(row + 1) - self.pair_starts.item(row) - lost)

    def lemma_pair(self, row: int) -> LemmaPair:
        code = self.pair_code.item(row)
        first, second = code >> HALF, code & LOWER
        kind, _, _, reflexive = self.side_role.at(first)
        return LemmaPair(
            kind, self.side_lemma.at(first), self.side_role.at(second)[2], self.side_lemma.at(second), reflexive
        )

    def phrase(self, row: int, lemma_pair: LemmaPair) -> str:
        return fill_pattern(self.pair_pattern.at(row), lemma_pair.first, lemma_pair.second)

    def occurrences(self, row: int) -> Sequence[int]:
        """Gives the pair's occurrences, the best example first."""
        if self.removal and place_of(self.removal.pairs.rows, row) >= 0:
            return self.occurrences_of(np.array([row])).data
        return range(self.pair_starts.item(row), self.pair_starts.item(row + 1))

    def occurrences_of(self, rows: Ints) -> Ints:
        found = ranges(self.pair_starts[rows], self.pair_starts[rows + 1])
        return found[self.is_present(self.position[found])] if self.removal else found

    def rows_of(self, occurrences: Ints) -> Ints:
        """Gives the pair that each occurrence is of."""
        return self.pair_starts.searchsorted(occurrences.astype(self.pair_starts.dtype), side="right") - 1

    def usage_at(self, occurrence: int) -> Usage:
        return Usage._make(self.usage.at(occurrence))

    def usage_counts(self, row: int) -> Counter[Usage]:
        """Counts how the pair is used, over all its occurrences."""
        own = self.occurrences(row)
        counts = np.bincount(self.usage.codes[slice(own.start, own.stop) if isinstance(own, range) else own])
        return Counter(
            {Usage._make(self.usage.values[code]): counts.item(code) for code in counts.nonzero()[0].tolist()}
        )

    def lemma_number(self, lemma: str) -> int:
        """Gives a lemma's place in `postings`, or -1. It must be in lower case."""
        return place_of(self.postings.keys, text_key(lemma))

    def best_tokens_of_lemma(self, lemma: str) -> Ints:
        """Gives the lemma's part of `best_postings`, which may be empty."""
        (tokens, starts), place = self.best_postings, self.lemma_number(lemma)
        best = tokens[starts.item(place) : starts.item(place + 1)] if place >= 0 else tokens[:0]
        return best[self.is_present(best)] if self.removal else best

    def tokens_of_lemma(self, lemma: str) -> Ints:
        """Gives, in the order of the text, the tokens that have a lemma. It must be in lower case."""
        (_, _, tokens, starts), place = self.postings, self.lemma_number(lemma)
        found = tokens[starts.item(place) : starts.item(place + 1)] if place >= 0 else tokens[:0]
        if self.removal and len(found):
            cuts = [0, *found.searchsorted(self.removal.bounds.astype(found.dtype)).tolist(), len(found)]
            if cuts[1:-1:2] != cuts[2::2]:
                return np.concatenate([found[a:b] for a, b in zip(cuts[::2], cuts[1::2], strict=True)])
        return found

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
