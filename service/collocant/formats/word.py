"""What word processors save: DOCX and RTF."""

import re
from collections.abc import Iterator
from zipfile import ZipFile

from lxml import etree
from striprtf.striprtf import rtf_to_text

from collocant.errors import InvalidInputError
from collocant.formats.text import one_line
from collocant.formats.xml import Element, elements, local_name

_PARTS = re.compile(r"word/(document\d*|footnotes|endnotes)\.xml")
_SIGNS = {"tab": " ", "br": " ", "cr": " ", "noBreakHyphen": "-"}
_TEXT_TAGS = [f"{{*}}{name}" for name in ("t", *_SIGNS)]


def docx_parts(package: ZipFile) -> list[str]:
    """Gives the members that hold a Word document's text, the body first; none for any other zip file."""
    return sorted(filter(_PARTS.fullmatch, package.namelist()))


def read_docx(package: ZipFile) -> Iterator[str]:
    """Reads paragraphs of the body, tables, text boxes and notes, as they read with every tracked change accepted."""
    for part in docx_parts(package):
        with package.open(part) as file:
            for outer in elements(file, "p"):
                # A text box is saved twice, the second time as a fallback for old versions of Word.
                etree.strip_elements(outer, "{*}Fallback", "{*}moveFrom", "{*}del", "{*}oMath", with_tail=False)
                yield from map(_own_text, outer.iter("{*}p"))


def _own_text(paragraph: Element) -> str:
    pieces = (piece for piece in paragraph.iter(*_TEXT_TAGS) if next(piece.iterancestors("{*}p")) is paragraph)
    return one_line("".join(_SIGNS.get(local_name(piece), piece.text or "") for piece in pieces))


def read_rtf(source: str) -> list[str]:
    try:
        text: str = rtf_to_text(source, errors="replace")
    except (LookupError, ValueError, TypeError) as error:
        raise InvalidInputError(f"The RTF is damaged ({error}). Save it again.") from error
    # RTF writes an emoji as two UTF-16 units, and striprtf ends a table's cells with "|".
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return [one_line(paragraph) for paragraph in re.split(r"[\n|]", text)]
