"""NLTK's corpora: each from a zip of its own, or all from one large package."""

from pathlib import Path

from filelock import FileLock

from collocant.settings import Settings
from collocant.storage.downloads import CondaPackage, Url, fetch, unpack

ZIPS = "https://raw.githubusercontent.com/nltk/nltk_data/gh-pages/packages/corpora"
PACKAGE = CondaPackage("nltk_data")
CHECKSUMS = {
    "europarl_raw": "ad553e177baac263840c10980e6f3e76d5d15f7f7a078bd98520b36edb69b27c",
    "abc": "129bb6001beb828049a90a59b7dd3c2f0594a47012e48fc5177dfae38e658565",
    "masc_tagged": "678a5141cf3381bedb1839c58a330507337be07c7c71603279c0ef5337032304",
    "state_union": "366c1dc82b2abf896f42b2ec50ba802a0141a29f75d29ca48a7a243ce5bfbe8d",
}


def obtain(name: str, settings: Settings) -> Path:
    """The corpus's folder. The package gives up every corpus that we use at once, so that it need not be kept."""
    texts = settings.models_dir / "texts"
    if not (texts / name).exists():
        with FileLock(settings.models_dir / "texts.lock"):
            if not (texts / name).exists():
                archive = fetch(settings, f"NLTK's {name}", [Url(f"{ZIPS}/{name}.zip", CHECKSUMS[name]), PACKAGE])
                unpack(archive, [name] if archive.suffix == ".zip" else CHECKSUMS, texts)
                archive.unlink()
    return texts / name
