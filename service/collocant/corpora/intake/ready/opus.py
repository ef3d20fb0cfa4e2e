"""OPUS: corpora aligned line by line, in one language or a pair."""

import gzip
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from itertools import zip_longest
from pathlib import Path
from typing import IO, cast
from urllib.parse import quote

from collocant.corpora.intake.ready.lines import documents, downloaded, lines
from collocant.corpora.intake.spool import Arrival
from collocant.errors import NotFoundError, UnavailableError
from collocant.settings import Settings
from collocant.storage.downloads import TIMEOUT

API = "https://opus.nlpl.eu/opusapi/"
DOWNLOADS = "https://object.pouta.csc.fi"


def read(corpus: str, lang: str, to: Sequence[str], settings: Settings) -> Iterator[Arrival]:
    if settings.download_from == "conda-forge":
        raise UnavailableError("OPUS is ruled out by COLLOCANT_DOWNLOAD_FROM=conda-forge. Set it to `any`.")
    codes = sorted([lang, *to])
    pair = "-".join(codes)
    file = f"moses/{pair}.txt.zip" if to else f"mono/{lang}.txt.gz"
    address = f"{DOWNLOADS}/OPUS-{corpus}/{quote(_latest_version(corpus, codes, file), safe='')}/{file}"
    name = f"{corpus}.{pair}"
    with downloaded(address, name, "", settings) as path:
        yield from _read_pair(path, name, lang, to) if to else _read_one(path, name)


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


def _read_one(path: Path, name: str) -> Iterator[Arrival]:
    with path.open("rb") as packed, gzip.open(packed) as file:
        size = path.stat().st_size
        yield from documents(name, zip(lines(cast(IO[bytes], file))), (), lambda: packed.tell() / size)


def _read_pair(path: Path, name: str, lang: str, to: Sequence[str]) -> Iterator[Arrival]:
    with zipfile.ZipFile(path) as archive, ExitStack() as stack:
        members = [_member(archive, f"{Path(name).suffix}.{code}") for code in (lang, *to)]
        files = [stack.enter_context(archive.open(member)) for member in members]
        yield from documents(name, _side_by_side(files), to, lambda: files[0].tell() / members[0].file_size)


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
