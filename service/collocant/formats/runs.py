"""A paragraph as word processors store it: runs of text, some of which are set above the line."""

from collections.abc import Iterable
from itertools import groupby
from operator import itemgetter

from collocant.formats.text import one_line
from collocant.parsing.note_marks import superscript

Run = tuple[str, bool]  # its text, and whether that is raised


def paragraph_text(runs: Iterable[Run]) -> str:
    text = ""
    for is_raised, alike in groupby(filter(itemgetter(0), runs), itemgetter(1)):
        stretch = "".join(piece for piece, _ in alike)
        text += superscript(text, stretch) if is_raised else stretch
    return one_line(text)
