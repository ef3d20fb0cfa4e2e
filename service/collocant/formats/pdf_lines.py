"""The lines on a PDF's pages, with accents put on their letters and superscripts told from the words before them."""

import ctypes
import re
import threading
import unicodedata
from contextlib import closing
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

from collocant.errors import InvalidInputError
from collocant.formats.text import one_line
from collocant.parsing.cleaning import LOOSE_ACCENTS, accented
from collocant.parsing.note_marks import superscript

_PDFIUM = threading.Lock()  # PDFium is not thread-safe, even on different documents.
# PDFium joins the lines around a line-end hyphen, and leaves one of these marks in its place.
_HYPHEN_MARKS = "\x02\ufffe"
_LINE = re.compile(rf"[^\s{_HYPHEN_MARKS}][^\r\n{_HYPHEN_MARKS}]*[{_HYPHEN_MARKS}]?")
_ACCENT = re.compile(f"[{LOOSE_ACCENTS}]")
# PDFium often starts a new line after a superscript, which is the only cheap sign of a raised letter.
_MAY_BE_RAISED = re.compile(r"\d(?:[\d,–−-]|(?<=,) (?=\d))*|[a-z](?=\r)")
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_OUTLINES = 100  # A page with this many drawn shapes and no text may have its letters as outlines.
_STAMP = 200  # A scanner may put this many characters on a picture of a page.


class Line(NamedTuple):
    text: str
    height: float  # of its baseline above the foot of the page
    size: float  # of its type


class Page(NamedTuple):
    lines: list[Line]  # These are in the order in which they are drawn.
    is_scan: bool


class _Glyph(NamedTuple):
    left: float
    right: float
    baseline: float
    size: float

    def follows(self, other: "_Glyph") -> bool:
        """Whether it stands further along the same line, perhaps raised or lowered."""
        return self.left > other.left and abs(self.baseline - other.baseline) < 0.6 * max(self.size, other.size)


def read_pages(data: bytes) -> list[Page]:
    try:
        with _PDFIUM, closing(pypdfium2.PdfDocument(data)) as document:
            return [_read_page(page) for page in document]
    except pypdfium2.PdfiumError as error:
        raise InvalidInputError(f"The PDF is damaged or needs a password. {error}") from error


def _read_page(page: pypdfium2.PdfPage) -> Page:
    with closing(page), closing(page.get_textpage()) as layer:
        lines = _TextLayer(layer).lines()
        if sum(len(line.text) for line in lines) > _STAMP:
            return Page(lines, is_scan=False)
        if not lines and raw.FPDFPage_CountObjects(page.raw) > _OUTLINES:
            return Page(lines, is_scan=True)
        images = (image.get_bounds() for image in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))
        covered = sum((right - left) * (top - foot) for left, foot, right, top in images)
        return Page(lines, is_scan=covered > (page.get_width() * page.get_height() / 2 if lines else 0))


class _TextLayer:
    """Asks PDFium for the places of only a few characters, since each question is slow."""

    def __init__(self, layer: pypdfium2.PdfTextPage) -> None:
        self._layer, self._text = layer, str(layer.get_text_range())
        self._is_narrow = max(self._text, default="") <= "\uffff"  # PDFium counts any later character as two.
        self._characters = list(self._text)

    def lines(self) -> list[Line]:
        for accent in _ACCENT.finditer(self._text):
            self._place_accent(accent.start())
        for run in _MAY_BE_RAISED.finditer(self._text):
            self._mark_if_raised(*run.span())
        lines: list[Line] = []
        last = None
        for span in _LINE.finditer(self._text):
            text, first = "".join(self._characters[slice(*span.span())]), self._glyph(span.start())
            if last and first.follows(last):
                text = lines.pop().text + (" " if first.left - last.right > 0.1 * first.size else "") + text
            last = self._glyph(span.start() + len(span[0].rstrip(f" {_HYPHEN_MARKS}")) - 1)
            lines.append(Line(text, min(first.baseline, last.baseline), max(first.size, last.size)))
        return [line._replace(text=text) for line in lines if (text := _plain(line.text))]

    def _place_accent(self, place: int) -> None:
        """TeX draws an accent as a character of its own, over its letter. One beside a letter is an apostrophe."""
        accent = self._glyph(place)
        for other in (place + 1, place - 1, place + 2, place - 2, place + 3, place - 3):
            if 0 <= other < len(self._text) and self._characters[other].isalpha():
                letter = self._glyph(other)
                if letter.left < (accent.left + accent.right) / 2 < letter.right:
                    self._characters[other] = accented(self._characters[other], self._text[place])
                    self._characters[place] = ""
                    # PDFium takes the step back to the letter for a space, and a raised accent for another line.
                    for between in range(min(place, other) + 1, max(place, other)):
                        self._characters[between] = self._characters[between].strip()
                    return

    def _mark_if_raised(self, start: int, end: int) -> None:
        before = self._text[max(0, start - 40) : start].rstrip()
        if not before:
            return
        bearer, first = self._glyph(max(0, start - 40) + len(before) - 1), self._glyph(start)

        def is_raised(glyph: _Glyph) -> bool:
            return 0.15 < (glyph.baseline - bearer.baseline) / (bearer.size or 1) < 0.7

        if is_raised(first) and bearer.left < first.left < bearer.right + 0.4 * bearer.size:
            end = next((place for place in range(start + 1, end) if not is_raised(self._glyph(place))), end)
            self._characters[start:end] = [superscript(before, self._text[start:end])] + [""] * (end - start - 1)

    def _glyph(self, place: int) -> _Glyph:
        units = place if self._is_narrow else len(self._text[:place].encode("utf-16-le")) // 2
        index = raw.FPDFText_GetCharIndexFromTextIndex(self._layer.raw, units)
        box, x, y = raw.FS_RECTF(), ctypes.c_double(), ctypes.c_double()
        raw.FPDFText_GetLooseCharBox(self._layer.raw, index, box)
        raw.FPDFText_GetCharOrigin(self._layer.raw, index, x, y)
        return _Glyph(box.left, box.right, y.value, box.top - box.bottom)


def _plain(line: str) -> str:
    line = one_line(_LIGATURE.sub(lambda sign: unicodedata.normalize("NFKC", sign[0]), line))
    return line[:-1] + "-" if line.endswith((*_HYPHEN_MARKS, "\xad")) else line
