"""Orders for derived tables, which web workers leave for the job runner. Each is a small file in the data folder."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import orjson
from filelock import FileLock, Timeout

from collocant.corpora.storing.shards import Shard
from collocant.corpora.storing.tables import digest
from collocant.errors import CollocantError, LimitError, UnavailableError
from collocant.storage.files import atomic_write


class Order(NamedTuple):
    table: str
    options: list[Any]
    lang: str
    shards: dict[str, list[Shard]]  # The keys are the ids of corpora. An empty list stands for all that one then has.


class Orders:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.are_taken = False  # It is true in a server. A program or a command makes its own tables.

    def place(self, order: Order) -> None:
        if not (path := self._path(order, ".order")).exists():
            self._write(path, list(order))

    def waiting(self) -> Iterator[Order]:
        """Gives the orders that nobody is at work on, the oldest first. Each is locked until the next is asked for.

        An order is withdrawn as it is given, in case it kills its runner.
        """
        for path in sorted(self._folder.glob("*.order"), key=lambda it: it.stat().st_mtime_ns):
            with suppress(Timeout, FileNotFoundError), FileLock(path.with_suffix(".lock"), timeout=0):
                order = Order(*orjson.loads(path.read_bytes()))
                path.unlink()
                yield order
                with suppress(OSError):  # Windows keeps a file that is open.
                    path.with_suffix(".lock").unlink()

    def fail(self, order: Order, error: CollocantError) -> None:
        self._write(self._path(order, ".failed"), [isinstance(error, LimitError), str(error), error.reason])

    def raise_failure(self, order: Order) -> None:
        """Tells one request why the order failed. The next one places it again."""
        with suppress(FileNotFoundError):
            is_past_limit, message, reason = orjson.loads((path := self._path(order, ".failed")).read_bytes())
            path.unlink()
            raise (LimitError if is_past_limit else UnavailableError)(message, reason)

    def _path(self, order: Order, suffix: str) -> Path:
        return self._folder / (digest(orjson.dumps(list(order))) + suffix)

    def _write(self, path: Path, content: object) -> None:
        self._folder.mkdir(exist_ok=True)
        with atomic_write(path) as draft:
            draft.write_bytes(orjson.dumps(content))
