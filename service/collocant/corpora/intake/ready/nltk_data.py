"""NLTK's corpora: each from a zip of its own, or all from one large package."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import IO

from filelock import FileLock

from collocant.corpora.intake.ready.lines import step
from collocant.settings import Settings
from collocant.storage.downloads import CondaPackage, Progress, Source, Url, fetch, unpack

ZIPS = "https://raw.githubusercontent.com/nltk/nltk_data/gh-pages/packages/corpora"
PACKAGE = CondaPackage("nltk_data")
CHECKSUMS = {
    "europarl_raw": "ad553e177baac263840c10980e6f3e76d5d15f7f7a078bd98520b36edb69b27c",
    "abc": "129bb6001beb828049a90a59b7dd3c2f0594a47012e48fc5177dfae38e658565",
    "masc_tagged": "678a5141cf3381bedb1839c58a330507337be07c7c71603279c0ef5337032304",
    "state_union": "366c1dc82b2abf896f42b2ec50ba802a0141a29f75d29ca48a7a243ce5bfbe8d",
    "framenet_v17": "md5:aaef1cfdcf37000cf2a5c562407fbddb",
    "wordnet": "md5:b3f38606f626e54c6f060548546f71f0",
}
SENTENCES = "sentences.txt"  # It is all that is kept of a dictionary's entries, and has an example on each line.

_FRAMENET_SENTENCE = re.compile(rb"<text>([^<\n]+)</text>")
_WORDNET_EXAMPLE = re.compile(rb'[;:|] "([^"\n]+)"')


def obtain(names: Sequence[str], settings: Settings, progress: Progress) -> list[Path]:
    """Gives each corpus's folder. The package gives up all that we use at once, so that it need not be kept."""
    texts = settings.models_dir / "texts"
    if not all((texts / name).exists() for name in names):
        with FileLock(settings.models_dir / "texts.lock"):
            missing = [name for name in names if not (texts / name).exists()]
            for number, name in enumerate(missing):
                if not (texts / name).exists():
                    _download(name, texts, settings, progress, number, len(missing))
    return [texts / name for name in names]


def _download(name: str, texts: Path, settings: Settings, progress: Progress, number: int, wanted: int) -> None:
    """The corpus has that number among those wanted. If the package has to be fetched, it brings the others too."""
    sources: list[Source] = [Url(f"{ZIPS}/{name}.zip", CHECKSUMS[name]), PACKAGE]
    archive = fetch(settings, f"NLTK's {name}", sources, progress=step(progress, 2 * number, 2 * wanted))
    is_package = archive.suffix != ".zip"
    start, stop = (number + 0.5) / wanted, 1 if is_package else (number + 1) / wanted
    folders = list(CHECKSUMS) if is_package else [name]
    unpack(archive, folders, texts, lambda share: progress(start + share * (stop - start)), _SIEVES)
    archive.unlink()


def _sift_framenet(path: str, content: IO[bytes]) -> Iterator[tuple[str, bytes]]:
    """The sentences are 25 of FrameNet's 850 MB. They keep their XML escapes."""
    if path.startswith("lu/") and path.endswith(".xml"):
        yield SENTENCES, b"".join(line + b"\n" for line in _FRAMENET_SENTENCE.findall(content.read()))


def _sift_wordnet(path: str, content: IO[bytes]) -> Iterator[tuple[str, bytes]]:
    """WordNet's licence asks to stay with every copy."""
    if path.startswith("data."):
        yield SENTENCES, b"".join(line + b"\n" for line in _WORDNET_EXAMPLE.findall(content.read()))
    elif path == "LICENSE":
        yield path, content.read()


_SIEVES = {"framenet_v17": _sift_framenet, "wordnet": _sift_wordnet}
