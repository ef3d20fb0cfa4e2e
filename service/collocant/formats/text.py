"""Bytes to text, and text in pieces of bounded size."""

import io
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import BinaryIO, TextIO, TypeVar

import chardet
from chardet.registry import REGISTRY, lookup_encoding

from collocant.errors import InvalidInputError
from collocant.parsing import batching

T = TypeVar("T")

PART_CHARACTERS = 1_000_000
SAMPLE_BYTES = 20_000_000  # A long English text may have its first accent late.
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_DECLARATION = re.compile(
    rb"""(?:<\?xml[^>]*encoding|<meta[^>]*charset|"Content-Type:[^"]*charset)=["']?([\w-]+)""", re.IGNORECASE
)
_DECLARED_WITHIN = 20_000  # bytes; a catalogue may list many translators before its header


def decode(data: bytes) -> str:
    """Gives the text of a file, its line ends as they are."""
    with open_text(io.BytesIO(data), newline="") as text:
        return _mended(text.read(), text)


@contextmanager
def open_text(file: BinaryIO, newline: str | None = None, language: str | None = None) -> Iterator[TextIO]:
    """Opens a seekable file as a stream of text, from its start. The file stays open.

    Text that is not Unicode is taken to be in the code page that it declares, in one of `language`, or else in
    Windows-1252.
    """
    file.seek(0)
    sample = file.read(SAMPLE_BYTES)
    choices = (*_UNICODE, *(_declared(sample) or _code_pages(language)))
    detected = chardet.detect(sample, max_bytes=SAMPLE_BYTES, include_encodings=choices, compat_names=False)
    if (encoding := detected["encoding"]) is None:
        raise InvalidInputError(
            "It holds binary data in a format that is not supported. Save a text as TXT or DOCX, and a table as CSV."
        )
    file.seek(0)
    if encoding == "cp1252":
        import ftfy.bad_codecs  # noqa: F401 (it adds a Windows-1252 that has a character for every byte)

        encoding = "sloppy-windows-1252"
    text = io.TextIOWrapper(file, encoding.replace("ascii", "utf-8"), newline=newline)  # Accents may come later.
    try:
        yield text
    except UnicodeDecodeError as error:
        raise InvalidInputError(
            f"It begins as {text.encoding} text and goes on otherwise. Save it as UTF-8."
        ) from error
    finally:
        if not file.closed:
            text.detach()


def _mended(piece: str, stream: TextIO) -> str:
    """One stray byte makes a UTF-8 file pass for Windows-1252. ftfy then restores the rest of its text."""
    if stream.encoding.startswith("utf"):
        return piece
    import ftfy  # It is slow to import.

    return "\n".join(map(ftfy.fix_encoding, piece.split("\n")))


def _declared(sample: bytes) -> list[str]:
    """Lists the code page that an XML, HTML or PO file names. Browsers too take Latin-1 to mean Windows-1252."""
    found = _DECLARATION.search(sample, 0, _DECLARED_WITHIN)
    name = lookup_encoding(found[1].decode()) if found else None
    return [] if name in (None, "iso8859-1", *_UNICODE) else [str(name)]


def _code_pages(language: str | None) -> list[str]:
    """Lists the code pages in use for a language.

    Given every code page to choose from, a detector would take a short French text for Baltic or Czech.
    """
    code = (language or "").partition("-")[0]
    in_use = (it for it in REGISTRY.values() if it.era & chardet.EncodingEra.MODERN_WEB)
    return [it.name for it in in_use if code in it.languages] or ["cp1252"]


def lines(text: TextIO) -> Iterator[str]:
    """Gives the lines of a stream; one longer than `PART_CHARACTERS` is refused before it fills the memory."""
    for number, line in enumerate(iter(partial(text.readline, PART_CHARACTERS), ""), 1):
        if len(line) == PART_CHARACTERS:
            raise InvalidInputError(f"Line {number} is longer than {PART_CHARACTERS:,} characters. Split it.")
        yield _mended(line, text)


def read_text(file: BinaryIO) -> Iterator[str]:
    """Gives pieces that add up to the whole text, each ending with a paragraph, a line or a sentence if it can."""
    with open_text(file) as text:
        pending = ""
        while pending := pending + text.read(PART_CHARACTERS - len(pending)):
            cut = _last_break(pending) if len(pending) == PART_CHARACTERS else len(pending)
            yield _mended(pending[:cut], text)
            pending = pending[cut:]


def _last_break(text: str) -> int:
    for mark in ("\n\n", "\n", ". ", " "):
        if (found := text.rfind(mark, len(text) // 2)) >= 0:
            return found + len(mark)
    return len(text)


def batches(items: Iterable[T], characters: Callable[[T], int]) -> Iterator[list[T]]:
    """Groups the items, in order, into lists of about `PART_CHARACTERS` characters."""
    return batching.batches(items, characters, PART_CHARACTERS)


def one_line(text: str) -> str:
    return " ".join(text.split())
