"""Everyday English: the sentences with which FrameNet and WordNet illustrate their words."""

import html
import re
from collections.abc import Iterator
from pathlib import Path

from collocant.corpora.intake.pending import IncomingPiece
from collocant.corpora.intake.ready import nltk_data
from collocant.corpora.intake.ready.lines import documents
from collocant.corpora.intake.ready.tokenised import detokenise
from collocant.settings import Settings
from collocant.storage.downloads import Progress

# FrameNet's longer sentences would double the parsing. They have fewer everyday words, and make poor examples.
_MOST_TOKENS = 25
# FrameNet opens a quotation with ` or ``, and closes it with " or ''.
_QUOTATION = re.compile(r"`+ ?([^`\"]+?) ?(?:\"|'')")
_QUOTATION_MARK = re.compile(r"`+|''|\"")


def read(settings: Settings, progress: Progress) -> Iterator[IncomingPiece]:
    framenet, wordnet = nltk_data.obtain(["framenet_v17", "wordnet"], settings, progress)
    short = (line for line in _lines(framenet) if len(line.split()) <= _MOST_TOKENS)
    parts = {"FrameNet": list(dict.fromkeys(map(_ordinary, short))), "WordNet": _lines(wordnet)}
    done, total = 0, sum(map(len, parts.values()))
    for name, sentences in parts.items():
        for document, _ in documents(name, zip(sentences), (), lambda: 0):
            done += document.text.count("\n") + 1
            yield document, done / total


def _lines(folder: Path) -> list[str]:
    """A sentence may illustrate several words, but counts once. Sorting gives one order, whatever the archive's."""
    return sorted({line.strip() for line in (folder / nltk_data.SENTENCES).read_text("utf-8").split("\n")} - {""})


def _ordinary(line: str) -> str:
    """Drops the marks of a quotation that begins or ends in another sentence."""
    quoted = _QUOTATION.sub(r"“\1”", html.unescape(line))
    if len(_QUOTATION_MARK.findall(quoted)) % 2 or "`" in quoted:
        quoted = _QUOTATION_MARK.sub("", quoted)
    return detokenise(" ".join(quoted.replace("''", '"').split()), "en")
