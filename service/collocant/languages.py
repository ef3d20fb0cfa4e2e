"""The languages served, and their tags as people write them. Each is a folder of `lang/` with a `facts.toml`."""

import re
import tomllib
from pathlib import Path
from typing import NamedTuple, TypedDict

from collocant.errors import UnknownChoiceError

FOLDERS = Path(__file__).with_name("lang")


class PipelineFacts(TypedDict):
    name: str  # of the default spaCy pipeline
    licence: str
    on_demand: bool  # false if the licence is one that the user should accept first, by installing the pipeline
    checksums: dict[str, str]  # the SHA-256 of each pipeline's wheel; one with none comes from conda-forge alone


class CorpusFacts(TypedDict):
    news: str  # the Leipzig corpus behind `general-xx`
    debates_at_first_start: bool  # if false, `europarl-sample` gains the language once its pipeline is installed


class Samples(TypedDict):
    """What the workbench offers to someone who has typed nothing yet."""

    nouns: list[str]
    phrase: str
    rivals: list[str]  # two near-synonyms to compare


class Language(NamedTuple):
    """The content of a `facts.toml`. It is data, so that settings can know the languages without loading any."""

    name: str
    position: int  # in lists of languages
    iso639_3: str
    other_names: str  # as file names and column headings have it: in the languages served, with and without accents
    regions: list[str]  # in tags such as `fr-CA`
    initials: str  # the letters that mark it after a number in a file's name: 35F.txt
    pipeline: PipelineFacts
    corpora: CorpusFacts
    samples: Samples


def _discover() -> dict[str, Language]:
    found = {it.parent.name: Language(**tomllib.loads(it.read_text("utf-8"))) for it in FOLDERS.glob("*/facts.toml")}
    return dict(sorted(found.items(), key=lambda item: (item[1].position, item[0])))


LANGUAGES = _discover()

# Each language's names in lower case, besides its two-letter code.
NAMES = {code: (it.iso639_3, it.name.lower(), *it.other_names.split()) for code, it in LANGUAGES.items()}

_CODES = {name: code for code, names in NAMES.items() for name in (code, *names)}


def known_language(tag: str) -> str | None:
    """The code behind `EN-us`, `fr_CA`, `deu` or `Italiano`; None for a language that is not served."""
    return _CODES.get(re.split(r"[-_]", tag.strip().lower())[0])


def language_code(tag: str) -> str:
    if code := known_language(tag):
        return code
    raise UnknownChoiceError("language", tag, LANGUAGES)
