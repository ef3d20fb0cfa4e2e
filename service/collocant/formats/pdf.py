"""The text layer of a PDF, its lines joined into paragraphs."""

import re
import statistics
from collections import Counter
from collections.abc import Iterator
from itertools import chain, groupby, pairwise, takewhile

from collocant.errors import InvalidInputError
from collocant.formats.pdf_lines import Line, read_pages
from collocant.formats.text import one_line

_BROKEN_WORD = re.compile(r"\b(\w+)-\n(\w+)")
_BULLET = re.compile("[•◦▪‣\uf000-\uf0ff]")  # The last are those of symbol fonts.
_SENTENCE_END = re.compile(r"[.!?:…][\"'”’»)\s]*(?:[⁰¹²³⁴-⁹,⁻]+|(?:\[\d+\])+)?$")
_FOOTNOTE_MARK = re.compile(r"(?:[\d⁰¹²³⁴-⁹]{1,3}|[*†‡]+) ?(?=[A-ZÀ-Þ“\"]|http|www)")
_SMALL_TYPE, _LARGE_TYPE = 0.93, 1.15  # of the usual size
_HEAD_LINES = 4  # A running head or foot has up to this many lines.
_WIDE_GAP = 1.6  # A gap of this many lines sets a running head apart from the text.


def read_pdf(data: bytes, notes: list[str]) -> Iterator[str]:
    """Pages that are only pictures are named in `notes`."""
    pages = read_pages(data)
    if not any(page.lines for page in pages):
        raise InvalidInputError("The PDF has no text, so it is probably a scan. Run it through OCR first.")
    if scans := [number for number, page in enumerate(pages, 1) if page.is_scan]:
        which = f"Pages {_ranges(scans)} have" if len(scans) > 1 else f"Page {scans[0]} has"
        notes.append(f"{which} no text, only pictures. To have scans read, run the PDF through OCR.")
    body, footnotes = _body_and_footnotes(_without_running_heads([page.lines for page in pages]))
    words = Counter(re.findall(r"\w+(?:-\w+)*", " ".join(chain((line.text for line in body), *footnotes)).lower()))
    for paragraph in chain(_paragraphs(body), map("\n".join, footnotes)):
        yield one_line(_BROKEN_WORD.sub(lambda parts: _rejoined(parts[1], parts[2], words), paragraph))


def _ranges(numbers: list[int]) -> str:
    """Writes 2, 3, 4 and 7 as "2-4, 7"."""
    runs = ([number for _, number in run] for _, run in groupby(enumerate(numbers), lambda it: it[1] - it[0]))
    return ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def _without_running_heads(pages: list[list[Line]]) -> list[list[Line]]:
    """Leaves out page numbers, and the highest and lowest lines that come back on other pages."""
    downwards = [sorted(page, key=lambda line: -line.height) for page in pages]
    at_edges = Counter(it for page in downwards for it in set(map(_shape, page[:_HEAD_LINES] + page[-_HEAD_LINES:])))
    anywhere = Counter(_shape(line) for page in pages for line in page)
    gaps = [gap for page in pages for one, other in pairwise(page) if (gap := one.height - other.height) > 0]
    wide_gap = _WIDE_GAP * statistics.median(gaps or [0])

    def recurs(line: Line, times: int) -> bool:
        shape = _shape(line)
        return shape.strip("-–— ") == "0" or (at_edges[shape] >= times and anywhere[shape] < 2 * at_edges[shape])

    def head_of(inwards: list[Line]) -> list[Line]:
        """Lines that are set apart need to come back only once, and may end in a full stop."""
        edge = inwards[: _HEAD_LINES + 1]
        head = list(takewhile(lambda line: recurs(line, 3) and not _SENTENCE_END.search(line.text), edge[:-1]))
        for count, (line, following) in enumerate(takewhile(lambda pair: recurs(pair[0], 2), pairwise(edge)), 1):
            if count > len(head) and abs(line.height - following.height) > wide_gap:
                return edge[:count]
        return head

    kept = []
    for page, ordered in zip(pages, downwards, strict=True):
        heads = {*head_of(ordered), *head_of(ordered[::-1])}
        kept.append([line for line in page if line not in heads])
    return kept if any(kept) else pages


def _body_and_footnotes(pages: list[list[Line]]) -> tuple[list[Line], list[list[str]]]:
    """Footnotes are in smaller type at a page's end. Left there, they would break a sentence that runs over."""
    small = _SMALL_TYPE * statistics.median(line.size for page in pages for line in page)
    body: list[Line] = []
    footnotes: list[list[str]] = []
    for page in pages:
        first_small = len(page) - len(list(takewhile(lambda line: line.size < small, reversed(page))))
        footnote: list[str] = []
        for number, line in enumerate(page):
            if number >= first_small > 0 and (mark := _FOOTNOTE_MARK.match(line.text)):
                footnotes.append(footnote := [line.text[mark.end() :]])
            elif footnote:
                footnote.append(line.text)
            else:
                body.append(line)
    return body, footnotes


def _shape(line: Line) -> str:
    return re.sub(r"\d+", "0", line.text)


def _paragraphs(lines: list[Line]) -> Iterator[str]:
    """A PDF has only lines. One that stops short of the usual width, before a fresh start, ends a paragraph."""
    width = statistics.median(len(line.text) for line in lines)
    large = _LARGE_TYPE * statistics.median(line.size for line in lines)
    paragraph = [lines[0].text]
    for line, following in pairwise(lines):
        short = len(line.text) < width * (0.9 if _SENTENCE_END.search(line.text) else 0.6)
        is_fresh_start = not following.text[:1].islower() or line.size > large >= following.size  # after a heading
        if (short and is_fresh_start) or _BULLET.match(following.text):
            yield "\n".join(paragraph)
            paragraph = []
        paragraph.append(following.text)
    yield "\n".join(paragraph)


def _rejoined(first: str, second: str, words: Counter[str]) -> str:
    """A hyphen at a line's end goes ("deci-sion"), unless the document has it elsewhere too ("well-known")."""
    joined, hyphenated = first + second, f"{first}-{second}"
    is_compound = (first[-1].islower() and second[0].isupper()) or first[-1].isdigit() or second[0].isdigit()
    return hyphenated if is_compound or words[hyphenated.lower()] > words[joined.lower()] else joined
