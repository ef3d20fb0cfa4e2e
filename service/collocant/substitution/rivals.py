"""The words that the reference has in a slot."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from collocant.grammar.types import TYPES
from collocant.ranking.columns import Ints, distinct, locate
from collocant.ranking.index import Keys, keys_of, role_key, text_key
from collocant.ranking.measures import Contingency, Floats
from collocant.ranking.pool import Hit, Pool
from collocant.substitution.slots import JUDGED, Slot

LEAST_FREQUENCY = 3
_LEAST_LIFT = 0.5  # times chance, which is high for a light verb: "make peace" hardly passes it
_SECOND_IS_COLLOCATE = np.array([role_key(name) for name, kind in TYPES.items() if kind.base == 0], np.uint64)


class Rival(NamedTuple):
    lemma: str
    hit: Hit
    frequency: int
    strength: float


def strengths(table: Contingency, partners: Floats) -> Floats:
    """High for a word that is frequent with its partner, takes a large share of its uses, and is so beyond chance."""
    strength: Floats = table.together**2 / partners * np.log1p(table.together / table.expected)
    return strength * (table.together >= np.maximum(_LEAST_LIFT * table.expected, LEAST_FREQUENCY))


def rivals_of(slot: Slot, pool: Pool, limit: int) -> list[Rival]:
    """The other words that go with the slot's partner, strongest first."""
    own = keys_of([slot.lemma_pair()])
    keys, _, table = pool.candidates([slot.pair.type], slot.partner)
    side = 0 if slot.is_second else 1
    strength = strengths(table, table.first if slot.is_second else table.second) * (keys[side] == own[side])
    rows = np.lexsort((keys[1 - side], -strength))[: min(limit, np.count_nonzero(strength))]
    found = []
    for hit, row in zip(pool.hits(keys.take(rows)), rows.tolist(), strict=True):
        lemma_pair = hit.lemma_pair
        lemma = lemma_pair.second if slot.is_second else lemma_pair.first
        if lemma != slot.lemma and lemma_pair == slot.lemma_pair(lemma):
            found.append(Rival(lemma, hit, int(table.together[row]), strength.item(row)))
    return found


def rivals_among(slots: Sequence[Slot], lemmas: Sequence[Sequence[str]], pool: Pool) -> list[list[Rival]]:
    """For each slot, those of its lemmas that are collocates there. All are looked up at once."""
    tried = [(number, lemma) for number, of_slot in enumerate(lemmas) for lemma in of_slot]
    keys = keys_of([slot.lemma_pair() for slot in slots]).take(np.array([number for number, _ in tried], np.int64))
    change = np.array([text_key(lemma) ^ text_key(slots[number].lemma) for number, lemma in tried], np.uint64)
    leads = _leads(keys)
    keys = Keys(keys.first ^ change * ~leads, keys.second ^ change * leads, keys.type)
    rows = np.flatnonzero(pool.frequencies(keys) >= LEAST_FREQUENCY)
    table = pool.table(keys.take(rows))
    strength = strengths(table, np.where(leads[rows], table.first, table.second))
    rows, strength = rows[strength > 0], strength[strength > 0]
    found: list[list[Rival]] = [[] for _ in slots]
    for row, hit, value in zip(rows.tolist(), pool.hits(keys.take(rows)), strength.tolist(), strict=True):
        found[tried[row][0]].append(Rival(tried[row][1], hit, hit.frequency, value))
    return found


class Strongest(NamedTuple):
    """For every base, the strength of its best collocate. Most bases have none that could raise an alarm."""

    bases: Ints  # their keys, sorted
    strengths: Floats  # then a zero

    def of(self, keys: Keys) -> Floats:
        return self.strengths[locate(self.bases, _bases(keys))]


def find_strongest(pool: Pool) -> Strongest:
    keys, _, table = pool.candidates(JUDGED)
    strength = strengths(table, np.where(_leads(keys), table.first, table.second))
    rows = np.flatnonzero(strength)
    bases, places = distinct(_bases(keys)[rows])
    best = np.zeros(len(bases) + 1)
    np.maximum.at(best, places, strength[rows])
    return Strongest(bases, best)


def _leads(keys: Keys) -> Ints:
    return np.isin(keys.type, _SECOND_IS_COLLOCATE)


def _bases(keys: Keys) -> Ints:
    return np.where(_leads(keys), keys.first, keys.second)
