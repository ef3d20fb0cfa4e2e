"""The text layer of a PDF, its lines joined into paragraphs."""

import re
import statistics
import threading
import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import closing

import pypdfium2

from collocant.errors import InvalidInputError
from collocant.formats.text import one_line

_PDFIUM = threading.Lock()  # PDFium is not thread-safe, even on different documents.
# PDFium joins the lines around a line-end hyphen, and leaves one of these marks in its place.
_HYPHEN_MARK = re.compile("[\x02\ufffe]|\xad\r\n")
_BROKEN_WORD = re.compile(r"\b(\w+)-\n(\w+)")
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_BULLETS = tuple("•◦▪‣\uf0b7")
_SENTENCE_END = re.compile(r"[.!?:…][\"'”’»)\s]*$")


def read_pdf(data: bytes) -> Iterator[str]:
    pages = _page_lines(data)
    if not any(pages):
        raise InvalidInputError("The PDF has no text, so it is probably a scan. Run it through OCR first.")
    lines = _without_running_heads(pages)
    words = Counter(re.findall(r"\w+(?:-\w+)*", " ".join(lines).lower()))
    for paragraph in _paragraphs(lines):
        yield one_line(_BROKEN_WORD.sub(lambda parts: _rejoined(parts[1], parts[2], words), paragraph))


def _page_lines(data: bytes) -> list[list[str]]:
    try:
        with _PDFIUM, closing(pypdfium2.PdfDocument(data)) as document:
            texts = [_page_text(page) for page in document]
    except pypdfium2.PdfiumError as error:
        raise InvalidInputError(f"The PDF is damaged or needs a password. {error}") from error
    texts = [_LIGATURE.sub(lambda sign: unicodedata.normalize("NFKC", sign[0]), text) for text in texts]
    return [list(filter(None, map(one_line, _HYPHEN_MARK.sub("-\n", text).splitlines()))) for text in texts]


def _page_text(page: pypdfium2.PdfPage) -> str:
    with closing(page), closing(page.get_textpage()) as layer:
        return str(layer.get_text_range())


def _without_running_heads(pages: list[list[str]]) -> list[str]:
    """Leaves out page numbers, and first or last lines that come back on other pages."""

    def shape(line: str) -> str:
        return re.sub(r"\d+", "0", line)

    def is_running(line: str) -> bool:
        return line.isdigit() or (edges[shape(line)] >= 3 and not _SENTENCE_END.search(line))

    edges = Counter(edge for page in pages for edge in set(map(shape, page[:1] + page[-1:])))
    return [
        line
        for page in pages
        for index, line in enumerate(page)
        if not (index in (0, len(page) - 1) and len(page) > 2 and is_running(line))
    ]


def _paragraphs(lines: list[str]) -> Iterator[str]:
    """A PDF has only lines. One that stops short of the usual width, before a fresh start, ends a paragraph."""
    width = statistics.median(map(len, lines))
    paragraph: list[str] = []
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        paragraph.append(line)
        short = len(line) < width * (0.9 if _SENTENCE_END.search(line) else 0.6)
        if not following or following.startswith(_BULLETS) or (short and not following[0].islower()):
            yield "\n".join(paragraph)
            paragraph = []


def _rejoined(first: str, second: str, words: Counter[str]) -> str:
    """A hyphen at a line's end goes ("deci-sion"), unless the document has it elsewhere too ("well-known")."""
    joined, hyphenated = first + second, f"{first}-{second}"
    is_compound = (first[-1].islower() and second[0].isupper()) or first[-1].isdigit() or second[0].isdigit()
    return hyphenated if is_compound or words[hyphenated.lower()] > words[joined.lower()] else joined
