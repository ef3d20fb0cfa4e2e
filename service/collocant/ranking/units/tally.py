"""Occurrences of units, counted. Each type has contingency tables of its own."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from collocant.ranking.columns import Ints, distinct, locate
from collocant.ranking.index import Keys, text_key
from collocant.ranking.measures import Contingency
from collocant.ranking.ordered import locate_many, run_starts
from collocant.ranking.pool import Candidates
from collocant.ranking.units.tokens import PLACE_FACTORS, TokenTable

BLOCK = 250_000  # This many rows are worked on at once, which bounds the memory of intermediate columns.


class Tally(NamedTuple):
    """Holds units with their occurrences and counts.

    Most units are rare, and have the same contingency table as many others. Each table is kept and scored once.
    """

    rows: Ints  # Each row is an occurrence. They are sorted by unit.
    starts: Ints  # It gives each unit's first occurrence, and then the number of occurrences.
    joint: Ints  # It gives each unit's key, and is sorted.
    listed: Ints  # It tells which units are shown. The others only count towards margins.
    table: Ints  # It gives each unit's contingency table, as a place in the next two fields.
    types: Ints  # It gives each table's type.
    counts: Ints  # It has a row for each field of `Contingency`.

    def frequencies(self, units: Ints) -> Ints:
        """Counts the occurrences of each unit. Unit -1 has none."""
        counts: Ints = (self.starts[units + 1] - self.starts[units]) * (units >= 0)
        return counts

    def find(self, keys: Keys) -> Ints:
        return locate(self.joint, keys.joint())

    def samples(self, units: Ints) -> Ints:
        """Gives one occurrence of each unit."""
        return self.rows[self.starts[units]]

    def holding(self, tokens: TokenTable, lemma: str, *, reflexive: bool = False) -> Ints:
        """Tells which units have the lemma. With `reflexive`, they must have it as a reflexive verb."""
        [code] = np.flatnonzero(tokens.lemma_keys == text_key(lemma)).tolist() or [-1]
        wanted = tokens.lemmas.codes == code
        cells = np.flatnonzero((wanted & tokens.reflexive if reflexive else wanted)[self.rows])
        holds = np.zeros(len(self.joint), np.bool_)
        holds[self.starts.searchsorted((cells // self.rows.shape[1]).astype(np.int32), side="right") - 1] = True
        return holds

    def candidates(self, units: Ints) -> Candidates:
        """The candidates' keys work with `find` only, and not with an index."""
        joint, tables = self.joint[units], self.table[units]
        table = Contingency(*self.counts[:, tables].astype(np.float64))
        return Candidates(Keys(np.zeros_like(joint), joint, self.types[tables]), table.together, table)

    def best_rows(self, tokens: TokenTable, unit: int, wanted: int) -> Ints:
        """Gives the occurrences that make the best examples: in good sentences, with their words close together."""
        rows = self.rows[self.starts[unit] : self.starts[unit + 1]]
        if len(rows) == 1:
            return rows
        spread = rows.max(axis=1) - np.where(rows < 0, rows[:, :1], rows).min(axis=1)
        flaws = tokens.flaws[tokens.sentences_at(rows[:, 0])] + spread
        return rows[np.lexsort((rows[:, 0], flaws))[:wanted]]


def tally(tokens: TokenTable, rows: Ints) -> Tally:
    joint = np.concatenate([tokens.keys(block).joint() for block in blocks(rows)])
    order = joint.argsort()
    joint, rows = joint[order], rows[order]
    del order
    starts = run_starts(joint)
    joint, frequencies = joint[starts[:-1]], np.diff(starts)
    keys = Keys(*np.concatenate([tokens.keys(rows[firsts]) for firsts in blocks(starts[:-1])], axis=1))
    counts = np.array([frequencies, *(_totals(column, frequencies) for column in keys)], np.uint32)
    kinds, tables = distinct(sum(map(np.multiply, (*counts, keys.type), PLACE_FACTORS), np.zeros_like(joint)))
    units = np.empty(len(kinds), np.int64)  # This will name one unit that has each table.
    units[tables] = np.arange(len(tables))
    listed = np.ones(len(joint), np.bool_)
    return Tally(rows, starts, joint, listed, tables.astype(np.uint32), keys.type[units], counts[:, units])


def _totals(keys: Ints, frequencies: Ints) -> Ints:
    """Counts, for each unit, the occurrences of all units with the same key."""
    places = distinct(keys)[1]
    return np.bincount(places, frequencies).astype(np.uint32)[places]


def blocks(rows: Ints) -> Iterator[Ints]:
    """Cuts rows into blocks. It gives at least one, so that there is always something to concatenate."""
    return (rows[start : start + BLOCK] for start in range(0, max(len(rows), 1), BLOCK))


class Counts(NamedTuple):
    """Tells how often units and their parts occur. That is all that another text's scores need of a reference."""

    keys: Ints  # The keys of units, of their parts and of their types are sorted together.
    counts: Ints  # A zero follows the last count, for keys that are absent.

    def table(self, keys: Keys) -> Contingency:
        return Contingency(*self.counts[locate_many(self.keys, _all(keys))].astype(np.float64).reshape(4, -1))


def counts_of(tokens: TokenTable, rows: Ints) -> Counts:
    keys = np.concatenate([_all(tokens.keys(block)) for block in blocks(rows)])
    keys.sort()
    starts = run_starts(keys)
    return Counts(keys[starts[:-1]], np.diff(starts, append=starts[-1]))


def _all(keys: Keys) -> Ints:
    return np.concatenate([keys.joint(), *keys])
