"""Any supported file, or archive of files, as documents."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import PurePosixPath
from typing import BinaryIO
from zipfile import ZipFile

from collocant.errors import InvalidInputError
from collocant.formats.archives import Member, Opener, Unpacker, reporting_damage, zip_members
from collocant.formats.conllu import read_conllu
from collocant.formats.document import NO_TEXT, Document, Unit, Unreadable
from collocant.formats.docx import docx_parts, read_docx
from collocant.formats.epub import CONTAINER, epub_parts, read_epub
from collocant.formats.html import read_html
from collocant.formats.inline_codes import untagged
from collocant.formats.markdown import read_markdown
from collocant.formats.memories import aligned_documents, noting_untranslated
from collocant.formats.odt import read_odt
from collocant.formats.pdf import read_pdf
from collocant.formats.pieces import paragraph_pieces, parsed_pieces, text_pieces, with_notes
from collocant.formats.po import read_po
from collocant.formats.recognition import format_of
from collocant.formats.rtf import read_rtf
from collocant.formats.sheets import read_sheet
from collocant.formats.text import decode, read_text
from collocant.formats.tmx import read_tmx
from collocant.formats.xliff import read_xliff
from collocant.languages import known_language
from collocant.settings import Settings

__all__ = ["Document", "Unreadable", "read_documents", "read_units"]

_ODT_PARTS = ("styles.xml", "content.xml")


def read_documents(
    name: str, file: BinaryIO, settings: Settings, lang: str | None = None, to: Sequence[str] = ()
) -> Iterator[Document | Unreadable]:
    """Reads the documents in a seekable file. `lang` and `to` are codes that choose the sides of a translation memory.

    A member of an archive is named `archive.zip/path/member.txt`. An archive past a limit raises `LimitError`.
    """
    return _DocumentReader(settings, lang, to).read(name, file)


def read_units(name: str, file: BinaryIO, settings: Settings, default_target: str = "") -> Iterator[Unit]:
    """Reads the units of a seekable TMX, XLIFF or PO file, translated or not.

    `default_target` is the language of the translations if neither the file nor a name such as `fr.po` states it.
    """
    target = known_language(PurePosixPath(name).stem.rpartition(".")[2]) or default_target
    match format_of(name, file):
        case "tmx":
            return read_tmx(file)
        case "xliff":
            return read_xliff(file, target)
        case "po":
            return read_po(decode(_read_whole(file, settings)), target)
    raise InvalidInputError("It is no TMX, XLIFF or PO file.")


class _DocumentReader:
    def __init__(self, settings: Settings, lang: str | None, to: Sequence[str]) -> None:
        self._settings, self._lang, self._to = settings, lang, to
        self._unpacker = Unpacker(settings)

    def read(self, name: str, file: BinaryIO) -> Iterator[Document | Unreadable]:
        return _reporting_failure(name, self._contents(name, file, 0))

    def _contents(self, name: str, file: BinaryIO, depth: int) -> Iterator[Document | Unreadable]:
        match kind := format_of(name, file):
            case "gzip":
                self._unpacker.check_depth(depth + 1)
                yield from self._contents(name, self._unpacker.open_gzip(file), depth + 1)
            case "tar":
                yield from self._members(name, self._unpacker.tar_members(file), depth + 1)
            case "odt" if name.lower().endswith(".fodt"):  # This is the same XML, in one file and not zipped.
                yield from paragraph_pieces(name, read_odt(file))
            case "zip" | "docx" | "odt" | "epub" | "xlsx":
                yield from self._zip(name, file, depth)
            case "tbx" | "martif":  # Read as prose, its languages would be mixed.
                raise InvalidInputError("It is a glossary, not a text. Add it with `collocant glossary import`.")
            case "text":
                yield from text_pieces(name, read_text(file))
            case "conllu":
                yield from parsed_pieces(name, read_conllu(file))
            case "tmx" | "xliff" | "po" | "sheet":
                yield from self._memory(name, file, kind)
            case "pdf":
                notes: list[str] = []
                paragraphs = read_pdf(_read_whole(file, self._settings), notes)
                yield from with_notes(paragraph_pieces(name, paragraphs), notes)
            case _:
                yield from paragraph_pieces(name, _paragraphs(kind, decode(_read_whole(file, self._settings))))

    def _zip(self, name: str, file: BinaryIO, depth: int) -> Iterator[Document | Unreadable]:
        with self._unpacker.open_zip(file) as archive:
            members = set(archive.namelist())
            media_type = archive.open("mimetype").read(100) if "mimetype" in members else b""
            if parts := docx_parts(archive):
                self._check_parts(archive, parts)
                yield from paragraph_pieces(name, read_docx(archive))
            elif re.search(rb"opendocument\.(?:text|presentation)", media_type):
                self._check_parts(archive, parts := [part for part in _ODT_PARTS if part in members])
                yield from paragraph_pieces(name, read_odt(*map(archive.open, parts)))
            elif CONTAINER in members:
                self._check_parts(archive, epub_parts(archive))
                yield from paragraph_pieces(name, read_epub(archive))
            elif "xl/workbook.xml" in members:
                self._check_parts(archive, [member for member in members if member.endswith(".xml")])
                yield from self._memory(name, file, "sheet")
            elif members & {"[Content_Types].xml", "mimetype"}:
                raise InvalidInputError("This office format is not supported. Save it as DOCX, XLSX, PDF or text.")
            else:
                yield from self._members(name, zip_members(archive), depth + 1)

    def _members(self, name: str, members: Iterable[Member], depth: int) -> Iterator[Document | Unreadable]:
        self._unpacker.check_depth(depth)
        for path, open_member in members:
            yield from _reporting_failure(f"{name}/{path}", self._member(f"{name}/{path}", open_member, depth))

    def _member(self, name: str, open_member: Opener, depth: int) -> Iterator[Document | Unreadable]:
        with open_member() as file:
            yield from self._contents(name, file, depth)

    def _memory(self, name: str, file: BinaryIO, kind: str) -> Iterator[Document]:
        units: Iterable[Mapping[str, str]]
        if kind == "sheet":
            rows = read_sheet(file, [self._lang, *self._to] if self._lang else [])
            units = ({tag: untagged(cell, tag) for tag, cell in row.items()} for row in rows)
        else:
            target = self._to[0] if len(self._to) == 1 else ""
            units = (it.segments for it in read_units(name, file, self._settings, target))
        notes: list[str] = []
        if self._to:  # With no translation asked for, a job that is still to be translated is text like any other.
            units = noting_untranslated(units, notes, keep=kind == "tmx")
        return with_notes(aligned_documents(name, units, self._lang, self._to), notes)

    def _check_parts(self, archive: ZipFile, parts: Iterable[str]) -> None:
        _check_size(sum(archive.getinfo(part).file_size for part in parts), self._settings)


def _paragraphs(kind: str, source: str) -> Iterable[str]:
    """The libraries of the rarer formats are slow to import, so they wait until they are needed."""
    if kind == "latex":
        from collocant.formats.latex import read_latex

        return read_latex(source)
    if kind == "subtitles":
        from collocant.formats.subtitles import read_subtitles

        return read_subtitles(source)
    if kind == "markdown":
        return read_markdown(source)
    return read_rtf(source) if kind == "rtf" else read_html(source)


def _read_whole(file: BinaryIO, settings: Settings) -> bytes:
    data = file.read(settings.max_document_bytes + 1)
    _check_size(len(data), settings)
    return data


def _check_size(size: int, settings: Settings) -> None:
    if size > settings.max_document_bytes:
        raise InvalidInputError(
            f"This format is read whole, up to {settings.max_document_bytes:,} bytes (COLLOCANT_MAX_DOCUMENT_BYTES). "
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
