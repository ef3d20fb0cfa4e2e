"""Working on columns that are too long for memory. They wait in temporary files, and are merged a block at a time."""

import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from itertools import pairwise, starmap

import numpy as np

from collocant.corpora.storing.executors import run_in_order
from collocant.ranking.columns import Ints
from collocant.ranking.workspace import IN_MEMORY, Block, Workspace, sorted_block
from collocant.settings import Settings
from collocant.storage import arrays

_SMALL_BYTES = 1_000_000  # A column of this size stays in memory.
_ROWS_AT_ONCE = 2_000_000
_SAMPLES_A_BLOCK = 2000


class DiskWorkspace(Workspace):
    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    def joined(self, blocks: Iterable[Block]) -> list[Ints]:
        """Gives the columns mapped from files that have no name."""
        with ExitStack() as stack:
            files: list[tempfile.SpooledTemporaryFile[bytes]] = []
            for block in blocks:
                files = files or [stack.enter_context(self._file()) for _ in block]
                for file, column in zip(files, block, strict=True):
                    file.write(np.ascontiguousarray(column).reshape(-1).view(np.uint8).data)
            return [
                np.frombuffer(_content(file), column.dtype).reshape(-1, *column.shape[1:])
                for file, column in zip(files, block, strict=True)
            ]

    def _file(self) -> "tempfile.SpooledTemporaryFile[bytes]":
        return tempfile.SpooledTemporaryFile(_SMALL_BYTES, dir=str(self.settings.data_dir))

    def batches(self, blocks: Iterable[Ints]) -> Iterator[Ints]:
        waiting: list[Ints] = []
        for block in blocks:
            if sum(map(len, waiting)) >= _ROWS_AT_ONCE:
                yield np.concatenate(waiting)
                waiting = []
            waiting.append(block)
        yield np.concatenate(waiting)

    def merged(self, runs: Sequence[Block]) -> Iterator[Block]:
        """Sorts on the cluster if there is one and the runs are long."""
        step = _ROWS_AT_ONCE // _SAMPLES_A_BLOCK
        pivots = np.unique(np.sort(np.concatenate([run[0][step::step] for run in runs]))[::_SAMPLES_A_BLOCK])[1:]
        cuts = np.array([[0, *run[0].searchsorted(pivots), len(run[0])] for run in runs])
        parts = (
            [[column[start:stop] for column in run] for run, start, stop in zip(runs, starts, stops, strict=True)]
            for starts, stops in pairwise(cuts.T.tolist())
        )
        tasks = (tuple(IN_MEMORY.joined(it)) for it in parts)
        if len(pivots) and self.settings.dask_address:
            return run_in_order(sorted_block, tasks, self.settings)
        return starmap(sorted_block, tasks)  # A pool of processes would spend more on copying than it saved.


def _content(file: "tempfile.SpooledTemporaryFile[bytes]") -> bytes | memoryview:
    is_small = file.tell() <= _SMALL_BYTES
    file.seek(0)
    return file.read() if is_small else arrays.mapped(file)
