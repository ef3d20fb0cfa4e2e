"""Models and corpora from their publisher or from conda-forge, downloaded once and put in place whole."""

import asyncio
import shutil
import sys
import tarfile
import tempfile
import time
import zipfile
import zlib
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, Any, NamedTuple, cast
from urllib.parse import urlsplit

import indexed_bzip2
import xxhash
import zstandard
from filelock import FileLock

from collocant.errors import UnavailableError
from collocant.settings import Settings

TIMEOUT = 10  # A source is given up after this many seconds of silence.
PROGRESS_SECONDS = 0.25  # A progress callback is called no more often than this.
_CHUNK_BYTES = 1 << 16
_BZIP2_THREADS = 4
# The bzip2 decoder reports damage as ValueError or RuntimeError.
_DAMAGE = (
    OSError,
    EOFError,
    ValueError,
    RuntimeError,
    tarfile.TarError,
    zipfile.BadZipFile,
    zlib.error,
    zstandard.ZstdError,
)

# It is called with the share done, from 0 to 1. Whatever it raises cancels the work and reaches the caller.
Progress = Callable[[float], object]
# It is given a file's path within its folder, and its content. It yields what to keep, as text to add to named files.
Sieve = Callable[[str, IO[bytes]], Iterable[tuple[str, bytes]]]


class Url(NamedTuple):
    """Names a file at its publisher's. The checksum is a SHA-256, or names its algorithm: "md5:..."."""

    address: str
    checksum: str | None = None


class CondaPackage(NamedTuple):
    spec: str  # It is a name, and perhaps a version: "nltk_data ==2019.07.04"
    channel: str = "conda-forge"


Source = Url | CondaPackage


class _Reporter:
    """Passes progress on, and tells the callback's own exception from a failure of the work."""

    def __init__(self, progress: Progress | None) -> None:
        self._progress = progress
        self._quiet_until = 0.0
        self._cancellation: Exception | None = None

    def advance(self, done: int, total: int) -> None:
        """With an unknown total, the share stays at 0 and the caller can still cancel."""
        if time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + PROGRESS_SECONDS
            self.report(min(done / total, 1) if total else 0)

    def report(self, share: float) -> None:
        try:
            if self._progress:
                self._progress(share)
        except Exception as error:
            self._cancellation = error
            raise

    def raise_if_cancelled(self) -> None:
        if self._cancellation:
            raise self._cancellation


def fetch(
    settings: Settings, what: str, sources: Sequence[Source], advice: str = "", progress: Progress | None = None
) -> Path:
    """Gets the file from the first source that is allowed and has it. `what` and `advice` go into the error.

    Progress follows the bytes received. It starts again when a source fails and the next is tried.
    """
    failures, reporter = [], _Reporter(progress)
    for source in sources:
        origin = "publisher" if isinstance(source, Url) else "conda-forge"
        if settings.download_from not in ("any", origin):
            failures.append(f"{origin}: ruled out by COLLOCANT_DOWNLOAD_FROM={settings.download_from}")
            continue
        try:
            path = _download(source, settings.models_dir / "downloads", reporter)
        except (OSError, ValueError) as error:
            reporter.raise_if_cancelled()
            failures.append(f"{origin}: {error}")
        else:
            reporter.report(1)
            return path
    advice = advice or "Check the network and try again."
    raise UnavailableError(f"Could not download {what} ({'; '.join(failures)}). {advice}")


def unpack(
    archive: Path,
    folders: Iterable[str],
    target: Path,
    progress: Progress | None = None,
    sieves: Mapping[str, Sieve] | None = None,
) -> None:
    """Unpacks the archive's folder of each name, at whatever depth, as `target/NAME`. Those already there are kept.

    Progress follows the bytes read of the archive, which is a zip file or a conda package. All of it is read, since
    conda packages do not keep a folder's files together. A folder with a sieve keeps only what that yields.
    """
    reporter = _Reporter(progress)
    with FileLock(f"{archive}.lock"):
        if missing := {name for name in folders if not (target / name).exists()}:
            print(f"Unpacking {archive.name}", file=sys.stderr)
            target.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=target, prefix=".unpacking-") as scratch:
                _extract(archive, missing, Path(scratch), reporter, sieves or {})
                for name in missing:
                    if not (target / name).exists():  # Another process may have had it from another archive.
                        Path(scratch, name).rename(target / name)
    reporter.report(1)


def _download(source: Source, folder: Path, reporter: _Reporter) -> Path:
    import pooch

    # Each source has a folder of its own, so that what is there needs no network to be found again.
    home = folder / xxhash.xxh64_hexdigest(repr(source).encode())
    with FileLock(f"{home}.lock"):
        for mark in home.glob("*.done"):
            if (kept := mark.with_suffix("")).exists():
                return kept
        shutil.rmtree(home, ignore_errors=True)  # A killed download may have left a part of its file.
        url = source if isinstance(source, Url) else _resolve(source, folder)
        name = PurePosixPath(urlsplit(url.address).path).name or "download"
        pooch.get_logger().setLevel("WARNING")  # It would tell the user which checksum to write in our code.
        print(f"Downloading {name}", file=sys.stderr)
        pooch.retrieve(url.address, url.checksum, name, home, downloader=partial(_receive, reporter))
        (home / f"{name}.done").touch()
        return home / name


def _receive(reporter: _Reporter, address: str, path: str, _pooch: object) -> None:
    import requests
    from tqdm import tqdm

    with requests.get(address, stream=True, timeout=TIMEOUT) as response, Path(path).open("wb") as file:
        response.raise_for_status()
        size = int(response.headers.get("Content-Length", 0))
        with tqdm(total=size or None, unit="B", unit_scale=True, disable=None) as bar:
            for chunk in response.iter_content(_CHUNK_BYTES):
                bar.update(file.write(chunk))
                reporter.advance(response.raw.tell(), size)


def _resolve(package: CondaPackage, folder: Path) -> Url:
    """Finds the newest build that runs on every platform."""
    import rattler
    from rattler.exceptions import GatewayError

    gateway = rattler.Gateway(folder / "index", client=rattler.Client(timeout=TIMEOUT))
    try:
        found = asyncio.run(gateway.query([package.channel], ["noarch"], [package.spec], recursive=False))
    except GatewayError as error:
        raise OSError(error) from error
    records = [record for of_channel in found for record in of_channel]
    if not records:
        raise FileNotFoundError(f"no package {package.spec}")
    newest = max(records, key=lambda record: (record.version, record.build_number))
    return Url(newest.url, newest.sha256.hex() if newest.sha256 else None)


def _extract(archive: Path, names: set[str], root: Path, reporter: _Reporter, sieves: Mapping[str, Sieve]) -> None:
    try:
        with closing(_files(archive, reporter)) as files:
            for member, content in files:
                if path := _destination(member, names, root):
                    _write(path, content, root, sieves)
    except _DAMAGE as error:
        reporter.raise_if_cancelled()
        raise UnavailableError(f"Could not unpack {archive} ({error}). Delete it and try again.") from error
    if absent := sorted(name for name in names if not (root / name).exists()):
        raise UnavailableError(f"{archive} holds no {', '.join(absent)}. Delete it and try again.")


def _write(path: Path, content: IO[bytes], root: Path, sieves: Mapping[str, Sieve]) -> None:
    folder, *within = path.relative_to(root).parts
    if folder in sieves:
        (root / folder).mkdir(exist_ok=True)
        for name, kept in sieves[folder]("/".join(within), content):
            with (root / folder / name).open("ab") as file:
                file.write(kept)
    else:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as file:
            shutil.copyfileobj(content, file)


def _destination(member: str, names: set[str], root: Path) -> Path | None:
    """Gives None for a file that is in no wanted folder, or whose path would lead out of `root`."""
    parts = member.replace("\\", "/").split("/")
    for depth, part in enumerate(parts[:-1]):
        if part in names and (path := root.joinpath(*parts[depth:])).resolve().is_relative_to(root.resolve()):
            return path
    return None


def _files(archive: Path, reporter: _Reporter) -> Generator[tuple[str, IO[bytes]], None, None]:
    """Yields the name and content of each plain file. The content must be read before the next is asked for."""
    from tqdm.utils import CallbackIOWrapper

    size = archive.stat().st_size

    def watched(stream: Any, position: Callable[[], int]) -> IO[bytes]:
        return cast("IO[bytes]", CallbackIOWrapper(lambda _: reporter.advance(position(), size), stream))

    if archive.name.endswith(".tar.bz2"):
        with indexed_bzip2.open(str(archive), parallelization=_BZIP2_THREADS) as tar:
            yield from _tar_files(watched(tar, lambda: tar.tell_compressed() // 8))  # It counts bits.
        return
    with archive.open("rb") as file, zipfile.ZipFile(file) as members:
        for member in members.infolist():
            with members.open(member) as content:
                if archive.suffix != ".conda" and not member.is_dir():
                    yield member.filename, watched(content, file.tell)
                elif member.filename.startswith("pkg-") and member.filename.endswith(".tar.zst"):
                    with zstandard.ZstdDecompressor().stream_reader(content, read_across_frames=True) as package:
                        yield from _tar_files(watched(package, file.tell))


def _tar_files(stream: IO[bytes]) -> Iterator[tuple[str, IO[bytes]]]:
    with tarfile.open(fileobj=stream, mode="r|", bufsize=_CHUNK_BYTES) as members:
        for member in members:
            if member.isfile() and (content := members.extractfile(member)):
                yield member.name, content
