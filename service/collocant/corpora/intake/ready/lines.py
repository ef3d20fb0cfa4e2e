"""A downloaded archive that holds a sentence a line, read as a stream of documents."""

import io
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from collocant.errors import UnavailableError
from collocant.formats import text
from collocant.formats.document import Document
from collocant.settings import Settings
from collocant.storage.downloads import Progress, Url, fetch

_DAMAGE = (tarfile.TarError, zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError)


@contextmanager
def downloaded(address: str, what: str, advice: str, settings: Settings, progress: Progress) -> Iterator[Path]:
    """The archive goes once it has been read or found damaged. It stays for a build that was only interrupted."""
    archive = fetch(settings, what, [Url(address)], advice, progress)
    try:
        yield archive
    except _DAMAGE as error:
        _discard(archive)
        raise UnavailableError(f"The download of {what} cannot be read ({error}). Try again later.") from error
    _discard(archive)


def _discard(archive: Path) -> None:
    with suppress(OSError):  # another build may have it open
        archive.unlink()


def step(progress: Progress, number: int, steps: int) -> Progress:
    """Reports the progress of one of several equal steps, counted from 0, as progress of the whole."""
    return lambda share: progress((number + share) / steps)


def lines(file: IO[bytes]) -> Iterator[str]:
    """Only a line feed ends a line: a stray carriage return must not shift one side of a pair."""
    stream = io.TextIOWrapper(file, "utf-8-sig", errors="replace", newline="\n")
    yield from text.lines(stream)
    stream.detach()


def documents(
    name: str, rows: Iterable[Sequence[str]], to: Sequence[str], share_read: Callable[[], float]
) -> Iterator[tuple[Document, float]]:
    """A row is a line and its translations. Documents are named by their lines, and no sentence runs over two."""
    last = 0
    for batch in text.batches(rows, lambda row: sum(map(len, row))):
        first, last = last + 1, last + len(batch)
        original, *others = ("\n".join(map(text.one_line, column)) for column in zip(*batch, strict=True))
        translations = dict(zip(to, others, strict=True))
        yield Document(f"{name}/{first:09}-{last:09}", original, translations, aligned=True), share_read()
    if not last:
        raise EOFError("it holds no sentences")
