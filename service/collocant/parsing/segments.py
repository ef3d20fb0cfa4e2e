"""Finds paragraphs and sentences by rule, without a model. A span has no white space at either end."""

import re
from collections.abc import Iterator
from itertools import pairwise

from collocant.parsing.cleaning import GLUE, SILENT
from collocant.parsing.markup import hide_tags
from collocant.parsing.note_marks import hide_note_marks
from collocant.parsing.writing import BoundaryWords, boundary_words, writing_of

Span = tuple[int, int]

MAX_SENTENCE = 2000  # characters; a longer run without a full stop is cut, which bounds the parser's memory
NARROWEST_PAGE, WIDEST_PAGE = 20, 160  # columns at which text is wrapped

_OPENING = "\"'“‘„«(["
_CLOSING = "\"'”’“»«›‹)\\]"
_STOP = re.compile(
    # The group is atomic, since Python 3.11.2 gets a possessive one wrong.
    rf"[.!?…](?<![.!?…].)[.!?…]*+(?>(?:[{_CLOSING}{SILENT}]|\s[»”)](?!\w)|\s\"(?=\s|$))*)"
    rf"(?=\s++[\s{SILENT}\"'`“‘„«»‹(\[¿¡—–-]{{0,300}}+(\w+|[%$]?\{{|%[\w(]))"  # a word or a placeholder
)
_ENDS_SENTENCE = re.compile(rf"[.!?…][\s{_CLOSING}{SILENT}]*$")
_LIST_ITEM = re.compile(r"[•◦▪‣●■·]|(?:[-*+–—|]|#+|\(?(?:\d{1,2}(?:\.\d+)*|[a-z]|[ivx]+)[.)])\s")
_CLAUSE_END = re.compile(r".*[;:,]\s|.*\s", re.DOTALL)


def paragraphs(text: str, lang: str | None = None) -> list[Span]:
    """Returns the paragraphs' spans. Wrapped lines are joined, and a heading or a list item stands alone."""
    spans, words = [], boundary_words(lang)
    for block in _blocks(text):
        lines = [text[start:end].replace(GLUE, "").strip() or GLUE for start, end in block]
        start = block[0][0]
        for index in range(1, len(block)):
            if not _runs_on(lines[index - 1], lines[index], lines[max(0, index - 4) : index + 3], words):
                spans.append((start, block[index - 1][1]))
                start = block[index][0]
        spans.append((start, block[-1][1]))
    return spans


def split_sentences(text: str, lang: str) -> list[Span]:
    """Returns the sentences' spans. The parser uses this too, so the two always agree."""
    text = _without_marks(text, lang)
    return [
        (offset + start, offset + end)
        for offset, stop in paragraphs(text, lang)
        for start, end in _sentences(text[offset:stop], lang)
    ]


def paragraph_sentences(paragraph: str, lang: str) -> list[Span]:
    """Returns the sentences' spans within one paragraph. An overlong sentence is cut, at a comma if possible."""
    return _sentences(_without_marks(paragraph, lang), lang)


def _without_marks(text: str, lang: str) -> str:
    """Hides what may stand between a full stop and the next sentence."""
    return hide_note_marks(hide_tags(text, lang), lang)


def _sentences(paragraph: str, lang: str) -> list[Span]:
    ends = [stop.end() for stop in _STOP.finditer(paragraph) if _is_boundary(stop, lang)]
    spans = []
    start = 0
    for end in [*ends, len(paragraph)]:
        while end - start > MAX_SENTENCE:
            clause = _CLAUSE_END.match(paragraph, start + MAX_SENTENCE // 2, start + MAX_SENTENCE)
            cut = clause.end() if clause else start + MAX_SENTENCE
            spans.append(_trimmed(paragraph[start:cut], start))
            start = cut
        spans.append(_trimmed(paragraph[start:end], start))
        start = end
    return [(start, end) for start, end in spans if start < end]


def _trimmed(piece: str, offset: int) -> Span:
    end = offset + len(piece.rstrip())
    return end - len(piece.strip()), end


def _blocks(text: str) -> Iterator[list[Span]]:
    """Yields the runs of lines that have no blank line among them."""
    block: list[Span] = []
    offset = 0
    for line in text.splitlines(keepends=True):
        if not line.isspace():
            block.append(_trimmed(line, offset))
        if block and (line.isspace() or line.endswith("\u2029")):
            yield block
            block = []
        offset += len(line)
    if block:
        yield block


def _runs_on(line: str, following: str, nearby: list[str], words: BoundaryWords) -> bool:
    """Whether the break after `line` is only where the page ended."""
    *earlier, last = line.rsplit(None, 2)
    first = following.split(None, 1)[0]
    width = max(map(len, nearby))
    full = NARROWEST_PAGE <= width <= WIDEST_PAGE and len(line) + len(first) >= 0.85 * width
    wrapped = full and _is_wrapped(nearby, words)
    if _LIST_ITEM.match(following):
        return (full and last.lower() in words.function_words) or (wrapped and first in "–—" and last[-1].isalnum())
    if line.startswith("#") or (earlier and line.isupper() and not following.isupper() and not wrapped):
        return False
    if _is_finished(line):
        return wrapped or words.is_abbreviation(last.rstrip("."))
    unfinished = last.endswith((",", "-", "‐", "\xad")) or last.lower() in words.function_words
    if first.lstrip(_OPENING)[:1].islower():
        is_list = len(nearby) > 2 and not any(mark in other for other in nearby for mark in ".!?")
        return unfinished or full or not is_list
    if first in words.openers:
        return unfinished and wrapped
    # Where every noun has a capital, "eine wichtige" is still waiting for one.
    before_noun = bool(earlier) and earlier[-1].lower() in words.before_nouns and last.islower()
    return unfinished or wrapped or before_noun or (full and first[-1] in ".,")


def _is_finished(line: str) -> bool:
    return _ENDS_SENTENCE.search(line[-8:]) is not None


def _is_wrapped(lines: list[str], words: BoundaryWords) -> bool:
    """Whether any of the lines plainly goes on in the next."""
    return any(
        not _is_finished(line)
        if following[0].islower()
        else line.rpartition(" ")[2] in words.function_words and following.partition(" ")[0] not in words.openers
        for line, following in pairwise(lines)
    )


def _is_boundary(stop: re.Match[str], lang: str) -> bool:
    """Whether this mark ends a sentence, and not an abbreviation, an initial or an ordinal."""
    text, at, following = stop.string, stop.start(), stop[1]
    if following[0].islower() and not _ends_without_capitals(stop, lang):
        return False
    if stop[0].rstrip(GLUE) != ".":
        return True
    words = boundary_words(lang)
    *earlier, word = ["", *text[max(0, at - 30) : at].rsplit(None, 2)]
    word = word.replace(GLUE, "").lstrip(_OPENING).rpartition("'")[2]
    if word.isdigit():
        is_ordinal = len(word) < 4 and writing_of(lang).is_ordinal(earlier[-1], following)
        return at > len(word) and (following in words.openers or not is_ordinal)
    if words.is_abbreviation(word):
        return False
    if not following[0].isupper() and word.lower() in words.before_numbers:
        return False
    is_initial = word[-1:].isalpha() and len(word.rpartition(".")[2].lstrip("-")) == 1
    return not is_initial or (following in words.openers and text[stop.end(1) : stop.end(1) + 1] != ".")


def _ends_without_capitals(stop: re.Match[str], lang: str) -> bool:
    """Whether a mark before lower case ends a sentence: it does after a long word, or if no capital is near."""
    before = stop.string[max(0, stop.start() - 6) : stop.start()]
    mark = stop[0].rstrip(GLUE)
    if mark not in (".", "!", "?") or before.endswith(("etc", writing_of(lang).et_cetera)):
        return False
    if mark == "." and len(before) == 6 and before.isalpha():
        return True
    return stop.string[max(0, stop.start() - 200) : stop.end() + 60].islower()
