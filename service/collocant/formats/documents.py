"""Any supported file, or archive of files, as documents."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import PurePosixPath
from typing import BinaryIO

from collocant.errors import InvalidInputError
from collocant.formats.archives import Member, Opener, Unpacker, reporting_damage, zip_members
from collocant.formats.conllu import read_conllu
from collocant.formats.document import FORMATS, NO_TEXT, Document, Unreadable
from collocant.formats.html import read_html
from collocant.formats.markdown import read_markdown
from collocant.formats.memories import aligned_documents
from collocant.formats.pdf import read_pdf
from collocant.formats.po import read_po
from collocant.formats.sheets import read_sheet
from collocant.formats.text import batches, decode, read_text
from collocant.formats.tmx import read_tmx
from collocant.formats.word import docx_parts, read_docx, read_rtf
from collocant.formats.xliff import read_xliff
from collocant.languages import known_language
from collocant.settings import Settings

__all__ = ["Document", "Unreadable", "read_documents"]

_BY_EXTENSION = {extension: kind for kind, extensions in FORMATS.items() for extension in extensions} | {"tbx": "tbx"}
_SIGNATURES = {b"\x1f\x8b": "gzip", b"PK\x03\x04": "zip", b"%PDF-": "pdf", b"{\\rtf": "rtf"}
_ROOT = re.compile(rb"<(?:\w+:)?(tmx|xliff|html|tbx|martif)[\s>]|<!doctype (html)")
_MEMORIES = ("tmx", "xliff", "po", "sheet")


def read_documents(
    name: str, file: BinaryIO, settings: Settings, lang: str | None = None, to: Sequence[str] = ()
) -> Iterator[Document | Unreadable]:
    """Reads the documents in a seekable file. `lang` and `to` are codes that choose the sides of a translation memory.

    A member of an archive is named `archive.zip/path/member.txt`. An archive past a limit raises `LimitError`.
    """
    return _DocumentReader(settings, lang, to).read(name, file)


def _format(name: str, file: BinaryIO) -> str:
    """Names a file's format.

    Content tells the format better than the name: Word saves RTF as .doc, and browsers unpack a .gz.
    """
    file.seek(0)
    head = file.read(2048)
    file.seek(0)
    for signature, kind in _SIGNATURES.items():
        if head.startswith(signature):
            return kind
    if head[257:263] in (b"ustar\0", b"ustar "):
        return "tar"
    if named := _BY_EXTENSION.get(PurePosixPath(name.lower().removesuffix(".gz")).suffix[1:]):
        return named
    markup = head.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n").lower()
    if markup.startswith(b"<") and (root := _ROOT.search(markup)):
        return (root[1] or root[2]).decode()
    return "html" if markup.startswith(b"<?xml") else "text"


class _DocumentReader:
    def __init__(self, settings: Settings, lang: str | None, to: Sequence[str]) -> None:
        self._lang, self._to = lang, to
        self._max_bytes = settings.max_document_bytes
        self._unpacker = Unpacker(settings)

    def read(self, name: str, file: BinaryIO) -> Iterator[Document | Unreadable]:
        return _reporting_failure(name, self._contents(name, file, 0))

    def _contents(self, name: str, file: BinaryIO, depth: int) -> Iterator[Document | Unreadable]:
        match kind := _format(name, file):
            case "gzip":
                self._unpacker.check_depth(depth + 1)
                yield from self._contents(name, self._unpacker.open_gzip(file), depth + 1)
            case "tar":
                yield from self._members(name, self._unpacker.tar_members(file), depth + 1)
            case "zip" | "docx":
                yield from self._zip(name, file, depth)
            case "tbx" | "martif":  # Read as prose, its languages would be mixed.
                raise InvalidInputError(
                    "It is a glossary, not a text. Add it with `collocant glossary import`.", "is_glossary"
                )
            case "text":
                yield from _text_pieces(name, read_text(file))
            case "conllu":
                yield from _parsed_pieces(name, file)
            case _ if kind in _MEMORIES:
                yield from aligned_documents(name, self._units(kind, name, file), self._lang, self._to)
            case "pdf":
                yield from _paragraph_pieces(name, read_pdf(self._read_whole(file)))
            case _:
                read = {"markdown": read_markdown, "html": read_html, "rtf": read_rtf}[kind]
                yield from _paragraph_pieces(name, read(decode(self._read_whole(file))))

    def _zip(self, name: str, file: BinaryIO, depth: int) -> Iterator[Document | Unreadable]:
        with self._unpacker.open_zip(file) as archive:
            if parts := docx_parts(archive):
                self._check_size(sum(archive.getinfo(part).file_size for part in parts))
                yield from _paragraph_pieces(name, read_docx(archive))
            elif {"[Content_Types].xml", "mimetype"}.intersection(archive.namelist()):
                raise InvalidInputError("This office format is not supported. Save it as DOCX, PDF, text or CSV.")
            else:
                yield from self._members(name, zip_members(archive), depth + 1)

    def _members(self, name: str, members: Iterable[Member], depth: int) -> Iterator[Document | Unreadable]:
        self._unpacker.check_depth(depth)
        for path, open_member in members:
            yield from _reporting_failure(f"{name}/{path}", self._member(f"{name}/{path}", open_member, depth))

    def _member(self, name: str, open_member: Opener, depth: int) -> Iterator[Document | Unreadable]:
        with open_member() as file:
            yield from self._contents(name, file, depth)

    def _units(self, kind: str, name: str, file: BinaryIO) -> Iterator[dict[str, str]]:
        if kind == "tmx":
            return read_tmx(file)
        if kind == "sheet":
            return read_sheet(file, [self._lang, *self._to] if self._lang else [])
        # If a file does not state its target language, a name such as `fr.po` tells it, or else `to` does.
        named = known_language(PurePosixPath(name).stem.rpartition(".")[2])
        default_target = named or (self._to[0] if len(self._to) == 1 else "")
        units = (
            read_xliff(file, default_target)
            if kind == "xliff"
            else read_po(decode(self._read_whole(file)), default_target)
        )
        # With no translation asked for, a job that is still to be translated is text like any other.
        return (unit for unit in units if len(unit) > 1 or not self._to)

    def _read_whole(self, file: BinaryIO) -> bytes:
        data = file.read(self._max_bytes + 1)
        self._check_size(len(data))
        return data

    def _check_size(self, size: int) -> None:
        if size > self._max_bytes:
            raise InvalidInputError(
                f"This format is read whole, up to {self._max_bytes:,} bytes (COLLOCANT_MAX_DOCUMENT_BYTES). "
                "Split the file, or save it as text."
            )


def _reporting_failure(name: str, documents: Iterable[Document | Unreadable]) -> Iterator[Document | Unreadable]:
    """Passes a file's documents on, and ends with an `Unreadable` if reading fails or gives nothing."""
    empty = True
    try:
        with reporting_damage():
            for document in documents:
                empty = False
                yield document
    except InvalidInputError as error:
        yield Unreadable(name, str(error))
    else:
        if empty:
            yield Unreadable(name, NO_TEXT)


def _text_pieces(name: str, pieces: Iterable[str]) -> Iterator[Document]:
    start = 0
    for piece in pieces:
        if start or not piece.isspace():
            yield Document(name, piece, start=start)
            start += len(piece)


def _paragraph_pieces(name: str, paragraphs: Iterable[str]) -> Iterator[Document]:
    start = 0
    for batch in batches(filter(None, paragraphs), len):
        text = "\n\n".join(batch)
        yield Document(name, text, start=start)
        start += len(text) + 2


def _parsed_pieces(name: str, file: BinaryIO) -> Iterator[Document]:
    start = 0
    for batch in batches(read_conllu(file), lambda sentence: len(sentence.text)):
        offset, placed = 0, []
        for sentence in batch:
            placed.append(replace(sentence, offset=offset))
            offset += len(sentence.text) + 1
        yield Document(name, "\n".join(sentence.text for sentence in batch), sentences=placed, start=start)
        start += offset
