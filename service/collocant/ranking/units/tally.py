"""Occurrences of units, counted. Each type has contingency tables of its own."""

from collections.abc import Iterable, Iterator
from itertools import chain, starmap
from typing import NamedTuple

import numpy as np

from collocant.budget import checkpoint
from collocant.ranking.columns import Ints, distinct, locate, offsets
from collocant.ranking.index import Keys, text_key
from collocant.ranking.measures import Contingency
from collocant.ranking.ordered import locate_many, run_starts
from collocant.ranking.pool import Candidates
from collocant.ranking.units.tokens import PLACE_FACTORS, TokenTable
from collocant.ranking.workspace import Block, Workspace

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
    counts: Ints  # It has a column for each field of `Contingency`.

    def frequencies(self, units: Ints) -> Ints:
        """Counts the occurrences of each unit. Unit -1 has none."""
        counts: Ints = (self.starts[units + 1].astype(np.int64) - self.starts[units]) * (units >= 0)
        return counts

    def find(self, keys: Keys) -> Ints:
        return locate(self.joint, keys.joint())

    def samples(self, units: Ints) -> Ints:
        """Gives one occurrence of each unit."""
        return self.rows[self.starts[units]]

    def holding(self, tokens: TokenTable, lemma: str, *, reflexive: bool = False) -> Ints:
        """Tells which units have the lemma. With `reflexive`, they must have it as a reflexive verb."""
        [code] = np.flatnonzero(tokens.lemma_keys == text_key(lemma)).tolist() or [-1]
        holds = np.zeros(len(self.joint), np.bool_)
        for units in numbers_below(len(holds)):
            checkpoint()
            rows = self.samples(units)
            cells = np.flatnonzero(tokens.lemmas.codes.take(rows) == code)
            holds[units[(cells[tokens.reflexive[rows.take(cells)]] if reflexive else cells) // rows.shape[1]]] = True
        return holds

    def candidates(self, units: Ints) -> Candidates:
        """The candidates' keys work with `find` only, and not with an index."""
        joint, tables = self.joint[units], self.table[units]
        table = Contingency(*self.counts[tables].T.astype(np.float64))
        return Candidates(Keys(np.zeros_like(joint), joint, self.types[tables]), table.together, table)

    def best_rows(self, tokens: TokenTable, unit: int, wanted: int) -> Ints:
        """Gives the occurrences that make the best examples: in good sentences, with their words close together."""
        rows = self.rows[self.starts[unit] : self.starts[unit + 1]]
        if len(rows) == 1:
            return rows
        spread = rows.max(axis=1) - np.where(rows < 0, rows[:, :1], rows).min(axis=1)
        flaws = tokens.flaws[tokens.sentences_at(rows[:, 0])] + spread
        return rows[np.lexsort((rows[:, 0], flaws))[:wanted]]


class Counts(NamedTuple):
    """Tells how often units and their parts occur. That is all that another text's scores need of a reference."""

    keys: Ints  # The keys of units, of their parts and of their types are sorted together.
    counts: Ints  # A zero follows the last count, for keys that are absent.

    def of(self, keys: Ints) -> Ints:
        return self.counts[locate_many(self.keys, keys)]

    def table(self, keys: Keys) -> Contingency:
        return Contingency(*self.of(_all(keys)).astype(np.float64).reshape(4, -1))


def tally(tokens: TokenTable, rows: Iterable[Ints], workspace: Workspace, least: int = 1) -> Tally:
    """Takes one block of occurrences or more. Units that occur less than `least` times only count towards margins."""
    runs = [workspace.joined([_run(tokens, batch)]) for batch in workspace.batches(rows)]
    margins = _counted((np.concatenate(run[1:4]) for run in runs), workspace)
    occurrences = tables = 0

    def units_of(block: Block) -> Block:
        nonlocal occurrences, tables
        bounds = run_starts(block[0])
        sizes = np.diff(bounds)
        is_kept, frequencies = sizes >= least, sizes[sizes >= least]
        joint, *keys = (column[bounds[:-1][is_kept]] for column in block[:4])
        counts = np.array([frequencies, *map(margins.of, keys)], np.uint32)
        kinds, table = distinct(sum(map(np.multiply, (*counts, keys[2]), PLACE_FACTORS), np.zeros_like(joint)))
        samples = np.empty(len(kinds), np.int64)  # This will name one unit that has each table.
        samples[table] = np.arange(len(table))
        starts, table = occurrences + offsets(frequencies.astype(np.uint32))[:-1], (tables + table).astype(np.uint32)
        occurrences, tables = occurrences + int(frequencies.sum()), tables + len(kinds)
        kept = block[4] if least == 1 else block[4][is_kept.repeat(sizes)]
        return kept, starts, joint, table, keys[2][samples], counts[:, samples].T

    def columns() -> Iterator[Block]:
        for block in workspace.merged(runs):
            yield (last := units_of(block))
        yield last[0][:0], np.array([occurrences], np.uint32), *(column[:0] for column in last[2:])

    kept, starts, joint, table, types, counts = workspace.joined(columns())
    return Tally(kept, starts, joint, np.ones(len(joint), np.bool_), table, types, counts)


def _run(tokens: TokenTable, rows: Ints) -> Block:
    """Sorts occurrences by their unit. They come after the keys of the unit, of its two parts and of its type."""
    keys = Keys(*np.concatenate([tokens.keys(block) for block in blocks(rows)], axis=1))
    order = (joint := keys.joint()).argsort()
    return joint[order], *keys.take(order), rows[order]


def counts_of(parts: Iterable[tuple[TokenTable, Iterable[Ints]]], workspace: Workspace, least: int = 1) -> Counts:
    """Takes the tokens of each part of a text, with the blocks of its occurrences."""
    keys = (_all(tokens.keys(block)) for tokens, rows in parts for block in rows)
    return _counted(workspace.batches(chain([np.empty(0, np.uint64)], keys)), workspace, least)


def _counted(batches: Iterable[Ints], workspace: Workspace, least: int = 1) -> Counts:
    def run_of(keys: Ints) -> Block:
        keys.sort()
        starts = run_starts(keys)
        return keys[starts[:-1]], np.diff(starts).astype(np.uint32)

    def summed(keys: Ints, counts: Ints) -> Block:
        starts = run_starts(keys)
        totals = np.diff(offsets(counts)[starts])
        return keys[starts[:-1][totals >= least]], totals[totals >= least]

    runs = [workspace.joined([run_of(keys)]) for keys in batches]
    absent = np.empty(0, np.uint64), np.zeros(1, np.uint32)
    return Counts(*workspace.joined(chain(starmap(summed, workspace.merged(runs)), [absent])))


def _all(keys: Keys) -> Ints:
    return np.concatenate([keys.joint(), *keys])


def blocks(rows: Ints) -> Iterator[Ints]:
    """Cuts rows into blocks. It gives at least one, so that there is always something to concatenate."""
    return (rows[start : start + BLOCK] for start in range(0, max(len(rows), 1), BLOCK))


def numbers_below(stop: int) -> Iterator[Ints]:
    """Gives `np.arange(stop)` as `blocks` would."""
    return (np.arange(start, min(start + BLOCK, stop)) for start in range(0, max(stop, 1), BLOCK))


def true_rows(is_wanted: Ints) -> Iterator[Ints]:
    """Gives `np.flatnonzero(is_wanted)`, in one block or more."""
    return (np.flatnonzero(block) + number * BLOCK for number, block in enumerate(blocks(is_wanted)))
