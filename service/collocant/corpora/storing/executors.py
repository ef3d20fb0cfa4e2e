"""Where batches run: in this process, in a pool of processes, or on a Dask cluster."""

import atexit
import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor, wait
from contextlib import contextmanager
from itertools import chain, islice
from typing import Any, TypeVar

from collocant.errors import UnavailableError
from collocant.settings import Settings

T = TypeVar("T")

_WAITING_SECONDS = 1.0
_CONNECT_SECONDS = 15


def run_in_order(
    function: Callable[..., T],
    tasks: Iterable[tuple[Any, ...]],
    settings: Settings,
    *,
    cluster: bool = True,
    pool_from: int = 2,
    waiting: Callable[[], object] = object,
) -> Generator[T, None, None]:
    """Works like `Executor.map`, but reads only a few tasks ahead, so memory does not grow with their number.

    With fewer tasks than `pool_from`, no process is started.
    `waiting` is called now and then while a result is late, and may raise to give up.
    """
    tasks = iter(tasks)
    first = list(islice(tasks, pool_from))
    with _executor(settings, cluster=cluster, few_tasks=len(first) < pool_from) as (executor, width):
        running: deque[Future[T]] = deque()
        for task in chain(first, tasks):
            with _interrupts_blocked():
                running.append(executor.submit(function, *task))
            if len(running) > 2 * width:
                yield _take_first(running, waiting)
        while running:
            yield _take_first(running, waiting)


@contextmanager
def _interrupts_blocked() -> Iterator[None]:
    """Ctrl-C reaches a whole process group. A worker started in here is deaf to it even while Python starts up."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _take_first(running: deque[Future[T]], waiting: Callable[[], object]) -> T:
    while wait([running[0]], _WAITING_SECONDS).not_done:
        waiting()
    if running[0].cancelled():  # Dask cancels tasks when its scheduler is gone.
        raise BrokenExecutor
    return running.popleft().result()


@contextmanager
def _executor(settings: Settings, *, cluster: bool, few_tasks: bool) -> Iterator[tuple[Executor, int]]:
    """Gives the executor, and how many tasks it runs at once. Tasks that have not begun by the end are dropped."""
    width = 1 if few_tasks else settings.build_processes
    if cluster and settings.dask_address:
        with _dask_client(settings.dask_address) as client:
            yield client.get_executor(pure=False), max(sum(client.nthreads().values()), settings.build_processes)
        return
    executor = ThreadPoolExecutor(1) if width == 1 else _process_pool(width)
    try:
        yield executor, width
    finally:
        # The pool must do the cancelling: if a worker dies, its thread fails on any future that was cancelled for it.
        executor.shutdown(cancel_futures=True)


def _process_pool(width: int) -> ProcessPoolExecutor:
    spawning = multiprocessing.get_context("spawn")  # Polars and ONNX Runtime do not survive a fork.
    pool = ProcessPoolExecutor(width, spawning, _follow_parent)
    # Before Python 3.11.5, a pool whose worker has died waits for ever to finish sending it a large task.
    pool._call_queue.cancel_join_thread()  # type: ignore[attr-defined]
    return pool


def _dask_client(address: str) -> Any:
    try:
        from distributed import Client

        return Client(address, set_as_default=False, timeout=_CONNECT_SECONDS)
    except ImportError as error:
        raise UnavailableError("COLLOCANT_DASK_ADDRESS is set, so install Collocant's `dask` extra.") from error
    except OSError as error:
        raise UnavailableError(f"No Dask scheduler answers at {address} (COLLOCANT_DASK_ADDRESS).") from error


def _follow_parent() -> None:
    """Ties a pool's worker to its parent.

    Left alone, a pool's workers outlive a parent that was killed, and each prints a traceback on Ctrl-C.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    atexit.register(gc.freeze)  # Otherwise the parent waits while a worker walks every loaded word list.
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
