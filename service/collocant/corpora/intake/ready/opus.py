"""OPUS: corpora aligned line by line, in one language or a pair."""

import gzip
import zipfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from itertools import zip_longest
from pathlib import Path
from typing import IO, cast
from urllib.parse import quote

from collocant.corpora.intake.pending import IncomingPiece
from collocant.corpora.intake.ready.lines import documents, downloaded, lines
from collocant.errors import NotFoundError, UnavailableError
from collocant.settings import Settings
from collocant.storage.downloads import TIMEOUT, Progress

API = "https://opus.nlpl.eu/opusapi/"
DOWNLOADS = "https://object.pouta.csc.fi"


def read(corpus: str, lang: str, to: Sequence[str], settings: Settings, progress: Progress) -> Iterator[IncomingPiece]:
    name = _name(corpus, [lang, *to])
    with _archive(corpus, [lang, *to], settings, progress) as path:
        if to:
            with _aligned(path, [lang, *to]) as (rows, share_read):
                yield from documents(name, rows, to, share_read)
        else:
            yield from _read_one(path, name)


def pairs(corpus: str, lang: str, to: str, settings: Settings, progress: Progress) -> Iterator[Sequence[str]]:
    """Gives each line of the corpus with its translation."""
    with _archive(corpus, [lang, to], settings, progress) as path, _aligned(path, [lang, to]) as (rows, _):
        yield from rows


def _name(corpus: str, codes: Sequence[str]) -> str:
    return f"{corpus}.{_pair(codes)}"


def _pair(codes: Sequence[str]) -> str:
    return "-".join(sorted(codes))


def _archive(corpus: str, codes: Sequence[str], settings: Settings, progress: Progress) -> AbstractContextManager[Path]:
    if settings.download_from == "conda-forge":
        raise UnavailableError("OPUS is ruled out by COLLOCANT_DOWNLOAD_FROM=conda-forge. Set it to `any`.")
    codes = sorted(codes)
    file = f"moses/{_pair(codes)}.txt.zip" if len(codes) > 1 else f"mono/{codes[0]}.txt.gz"
    address = f"{DOWNLOADS}/OPUS-{corpus}/{quote(_latest_version(corpus, codes, file), safe='')}/{file}"
    return downloaded(address, _name(corpus, codes), "", settings, progress)


def _latest_version(corpus: str, codes: Sequence[str], file: str) -> str:
    import requests

    query = {"corpus": corpus, "preprocessing": file.split("/", maxsplit=1)[0], "version": "latest"}
    try:
        reply = requests.get(API, query | dict(zip(("source", "target"), codes, strict=False)), timeout=TIMEOUT)
        reply.raise_for_status()
        versions = [str(it["version"]) for it in reply.json()["corpora"] if it["url"].endswith(f"/{file}")]
    except (OSError, LookupError, TypeError) as error:
        raise UnavailableError(f"OPUS gave no list of versions ({error}). Check the network and try again.") from error
    if not versions:
        raise NotFoundError(f"OPUS has no corpus {corpus!r} in {' and '.join(codes)}. Spell it as OPUS does.")
    return versions[-1]


def _read_one(path: Path, name: str) -> Iterator[IncomingPiece]:
    with path.open("rb") as packed, gzip.open(packed) as file:
        size = path.stat().st_size
        yield from documents(name, zip(lines(cast(IO[bytes], file))), (), lambda: packed.tell() / size)


@contextmanager
def _aligned(path: Path, codes: Sequence[str]) -> Iterator[tuple[Iterator[Sequence[str]], Callable[[], float]]]:
    """Gives the rows of a Moses archive, and a function that tells what share of them has been read."""
    with zipfile.ZipFile(path) as archive, ExitStack() as stack:
        members = [_member(archive, f".{_pair(codes)}.{code}") for code in codes]
        files = [stack.enter_context(archive.open(member)) for member in members]
        yield _side_by_side(files), lambda: files[0].tell() / members[0].file_size


def _member(archive: zipfile.ZipFile, suffix: str) -> zipfile.ZipInfo:
    for member in archive.infolist():
        if member.filename.endswith(suffix):
            return member
    raise FileNotFoundError(f"it has no file *{suffix}")


def _side_by_side(files: Sequence[IO[bytes]]) -> Iterator[Sequence[str]]:
    for row in zip_longest(*map(lines, files)):
        if None in row:
            raise EOFError("its two languages have different numbers of lines")
        yield row
