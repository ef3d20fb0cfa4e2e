"""Where long columns are put together and merged. This one is in memory, and a stored corpus has one on disk."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from collocant.ranking.columns import Ints

Block = Sequence[Ints]  # A block is some columns of one length.


class Workspace:
    def joined(self, blocks: Iterable[Block]) -> list[Ints]:
        """Lays one block or more end to end."""
        return [np.concatenate(parts) if parts[1:] else parts[0] for parts in zip(*blocks, strict=True)]

    def batches(self, blocks: Iterable[Ints]) -> Iterator[Ints]:
        """Joins one block of rows or more into batches that can be sorted in memory."""
        yield np.concatenate(list(blocks))

    def merged(self, runs: Sequence[Block]) -> Iterator[Block]:
        """Merges one run or more, each sorted by its first column.

        Rows with the same key come in one block, in the order of their runs.
        """
        yield sorted_block(*IN_MEMORY.joined(runs)) if runs[1:] else runs[0]


IN_MEMORY = Workspace()


def sorted_block(*columns: Ints) -> Block:
    """Sorts by the first column, and keeps the order of rows with the same key."""
    order = columns[0].argsort(kind="stable")
    return [column[order] for column in columns]
