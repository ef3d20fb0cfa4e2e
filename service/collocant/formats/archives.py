"""The files inside gzip, zip and tar archives, within limits. Nothing is unpacked to disk."""

import gzip
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import PurePosixPath
from typing import BinaryIO, cast

from collocant.errors import InvalidInputError, LimitError
from collocant.settings import Settings

Opener = Callable[[], BinaryIO]
Member = tuple[str, Opener]

_BLOCK_BYTES = 1 << 20
_ENCRYPTED = 0x1
_CLUTTER = {"__macosx", "thumbs.db", "desktop.ini"}
_DAMAGE = (zipfile.BadZipFile, gzip.BadGzipFile, tarfile.TarError, zlib.error, EOFError, NotImplementedError)


def is_clutter(name: str) -> bool:
    """Tells whether a file or folder is hidden, or was left by the system or by Word."""
    return name.lower() in _CLUTTER or (name.startswith((".", "~$")) and name != "..")


@contextmanager
def reporting_damage() -> Iterator[None]:
    try:
        yield
    except (*_DAMAGE, UnicodeDecodeError) as error:
        raise InvalidInputError(f"The archive is damaged or cut short ({error}). Pack it again.") from error


class Unpacker:
    """Opens one upload's archives, and counts all that they hold against the limits."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._bytes = self._files = 0

    def check_depth(self, depth: int) -> None:
        if depth > (limit := self._settings.max_archive_depth):
            raise LimitError(f"Archives are nested more than {limit} deep (COLLOCANT_MAX_ARCHIVE_DEPTH).")

    def open_gzip(self, file: BinaryIO) -> BinaryIO:
        """A gzip file may declare a false size, so it is read through once and measured."""
        unpacked = gzip.GzipFile(fileobj=file, mode="rb")
        while block := unpacked.read(_BLOCK_BYTES):
            self._count(size=len(block))
        unpacked.seek(0)
        return cast(BinaryIO, unpacked)

    def open_zip(self, file: BinaryIO) -> zipfile.ZipFile:
        """`zipfile` never gives more of a member than its declared size, so the sum bounds the real bytes."""
        archive = zipfile.ZipFile(file)
        members = archive.infolist()
        self._count(size=sum(member.file_size for member in members), files=len(members))
        if any(member.flag_bits & _ENCRYPTED for member in members):
            raise InvalidInputError("The archive needs a password. Pack it again without one.")
        # The other methods expand a block in memory whatever size is declared.
        if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
            raise InvalidInputError("The archive uses an unusual compression. Pack it again with Deflate.")
        if any(member.header_offset < 0 for member in members):
            raise zipfile.BadZipFile("a member lies outside the file")
        return archive

    def tar_members(self, file: BinaryIO) -> Iterator[Member]:
        with tarfile.open(fileobj=file, mode="r:") as archive:
            for member in archive:
                self._count(size=member.size if member.issparse() else 0, files=1)
                if member.isfile() and _is_wanted(member.name):
                    yield member.name, cast(Opener, partial(archive.extractfile, member))

    def _count(self, size: int, files: int = 0) -> None:
        self._bytes += size
        self._files += files
        if self._bytes > (limit := self._settings.max_unpacked_bytes):
            raise LimitError(f"The archive unpacks to more than {limit:,} bytes (COLLOCANT_MAX_UNPACKED_BYTES).")
        if self._files > (limit := self._settings.max_list_items):
            raise LimitError(f"The archive holds more than {limit:,} files (COLLOCANT_MAX_LIST_ITEMS).")


def zip_members(archive: zipfile.ZipFile) -> Iterator[Member]:
    for member in archive.infolist():
        name = member.filename.replace("\\", "/")
        if not name.endswith("/") and _is_wanted(name):
            yield name, cast(Opener, partial(archive.open, member))


def _is_wanted(path: str) -> bool:
    return not any(map(is_clutter, PurePosixPath(path).parts))
