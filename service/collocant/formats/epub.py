"""The text of an EPUB book, which is a zip file of web pages."""

import posixpath
from collections.abc import Iterator
from urllib.parse import unquote
from zipfile import ZipFile

from collocant.errors import InvalidInputError
from collocant.formats.html import read_html
from collocant.formats.styles import class_effects
from collocant.formats.text import decode
from collocant.formats.xml import elements

CONTAINER = "META-INF/container.xml"
_ENCRYPTION = "META-INF/encryption.xml"


def epub_parts(book: ZipFile) -> list[str]:
    """Names the members that `read_epub` reads whole."""
    return _chapters(book) + _style_sheets(book)


def read_epub(book: ZipFile) -> Iterator[str]:
    effects = class_effects(decode(book.read(sheet)) for sheet in _style_sheets(book))
    for chapter in _chapters(book):
        yield from read_html(decode(book.read(chapter)), effects)


def _style_sheets(book: ZipFile) -> list[str]:
    return [member for member in book.namelist() if member.endswith(".css")]


def _chapters(book: ZipFile) -> list[str]:
    """Names the members that hold the text, in reading order. The table of contents is left out."""
    package = next((it.get("full-path", "") for it in _listed(book, CONTAINER, "rootfile")), CONTAINER)
    paths = {
        item.get("id"): posixpath.normpath(posixpath.join(posixpath.dirname(package), unquote(item.get("href", ""))))
        for item in _listed(book, package, "item")
        if "nav" not in item.get("properties", "").split()
    }
    order = (it.get("idref") for it in _listed(book, package, "itemref"))
    chapters = list(dict.fromkeys(paths[key] for key in order if key in paths))
    if missing := set(chapters).difference(book.namelist()):
        raise InvalidInputError(f"The book is damaged: it lacks {min(missing)}.")
    locked = _listed(book, _ENCRYPTION, "CipherReference") if _ENCRYPTION in book.namelist() else ()
    if any(unquote(it.get("URI", "")) in chapters for it in locked):
        raise InvalidInputError("The book is protected against copying (DRM), so its text cannot be read.")
    return chapters


def _listed(book: ZipFile, member: str, name: str) -> Iterator[dict[str, str]]:
    """Gives the attributes of each element of this name."""
    if member not in book.namelist():
        raise InvalidInputError(f"The book is damaged: it lacks {member}.")
    with book.open(member) as file:
        yield from ({str(key): str(value) for key, value in element.items()} for element in elements(file, name))
