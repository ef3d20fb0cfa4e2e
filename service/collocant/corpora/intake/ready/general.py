"""Language on all subjects, which debates lack: Leipzig's news, or for English three of NLTK's corpora in its place."""

import logging
import re
from collections.abc import Iterator
from pathlib import Path

from collocant.corpora.intake.pending import IncomingPiece
from collocant.corpora.intake.ready import leipzig, nltk_data
from collocant.corpora.intake.ready.tokenised import detokenise
from collocant.errors import UnavailableError
from collocant.formats.document import Document
from collocant.formats.text import one_line
from collocant.languages import LANGUAGES
from collocant.settings import Settings
from collocant.storage.downloads import Progress

log = logging.getLogger(__name__)

# These genres are full of headers, addresses, false starts and stage directions, or are no model for a writer.
_UNFIT_GENRES = {"spam", "email", "twitter", "jokes", "movie-script", "face-to-face", "telephone"}
_TAG = re.compile(r"_[^\s_]*(?!\S)")
_STRAY_MARK = re.compile(r'(?<=[.,!?]")\?')  # left after closing quotes by some change of encoding
_TAGGED_HYPHEN = re.compile(r"_[^\s_]* -_- ")
_AUDIENCE = re.compile(r" ?[(\[](?:applause|laughter)[a-z .]*[)\]]", re.IGNORECASE)


def read_news(lang: str, settings: Settings, progress: Progress) -> Iterator[IncomingPiece]:
    return leipzig.read(LANGUAGES[lang].corpora["news"], settings, progress)


def read_english(settings: Settings, progress: Progress) -> Iterator[IncomingPiece]:
    news = read_news("en", settings, progress)
    try:
        first = next(news)
    except UnavailableError as error:
        log.info("general-en is made of NLTK's corpora instead. %s", error)
        yield from _read_nltk(settings, progress)
    else:
        yield first
        yield from news


def _read_nltk(settings: Settings, progress: Progress) -> Iterator[IncomingPiece]:
    abc, masc, speeches = nltk_data.obtain(["abc", "masc_tagged", "state_union"], settings, progress)
    files = [
        *((path, _news) for path in sorted(abc.glob("*.txt"))),
        *((path, _untagged) for path in _fit_files(masc)),
        *((path, _speech) for path in sorted(speeches.glob("*.txt"))),
    ]
    total, done = sum(path.stat().st_size for path, _ in files), 0
    for path, text_of in files:
        done += path.stat().st_size
        yield Document(path.relative_to(abc.parent).as_posix(), text_of(path)), done / total


def _fit_files(masc: Path) -> list[Path]:
    genres = dict(line.rsplit(None, 1) for line in (masc / "categories.txt").read_text("utf-8").strip().splitlines())
    return [it for it in sorted(masc.glob("*/*.txt")) if genres.get(f"{it.parent.name}/{it.name}") not in _UNFIT_GENRES]


def _news(path: Path) -> str:
    """The file has a paragraph a line. Some stories are there twice, and would count double."""
    return "\n\n".join(dict.fromkeys(filter(None, map(one_line, path.read_text("cp1252", "replace").split("\n")))))


def _speech(path: Path) -> str:
    """The file has a paragraph a line. The few dashes and curly quotes are in Big5."""
    return _AUDIENCE.sub("", path.read_text("cp950", "replace"))


def _untagged(path: Path) -> str:
    """Tokens are `word_TAG`. A hyphen within a word has the tag `-`, and a dash another."""
    lines = map(one_line, path.read_text("utf-8", "replace").split("\n"))
    text = "\n".join(detokenise(_TAG.sub("", _TAGGED_HYPHEN.sub("-", line)), "en") for line in lines)
    return _STRAY_MARK.sub("", text)
