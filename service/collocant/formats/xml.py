"""XML as a stream of elements. No DTD or external entity is ever loaded, and libxml2 caps entity expansion."""

import re
from collections.abc import Iterator
from typing import IO, BinaryIO, cast

from lxml import etree

from collocant.errors import InvalidInputError
from collocant.formats.text import read_text

Element = etree._Element
XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"

_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_FORBIDDEN_REFERENCE = re.compile(r"&#(?:x0*([0-8bcef]|1[\da-f]|fff[ef])|0*([0-8]|1[124-9]|2\d|3[01]));", re.IGNORECASE)
_WORD_CONTROLS = {"\x0b": " ", "\x0c": " ", "\x0e": " ", "\x1e": "-"}  # Word's breaks, and its non-breaking hyphen


def elements(file: IO[bytes], *names: str) -> Iterator[Element]:
    """Gives each outermost element of these names, in any namespace. It is dropped when the next one is asked for."""
    tags = [f"{{*}}{name}" for name in names]
    events = etree.iterparse(
        _Legible(cast(BinaryIO, file)),
        encoding="utf-8",
        tag=tags,
        load_dtd=False,
        no_network=True,
        resolve_entities="internal",
        remove_comments=True,
        remove_pis=True,
        huge_tree=True,  # Trados embeds the whole source file as one text node.
    )
    try:
        for _, element in events:
            if next(element.iterancestors(*tags), None) is None:
                yield element
                _drop(element)
    except etree.XMLSyntaxError as error:
        first = next(iter(events.error_log.filter_from_errors()), None)
        line, column, cause = (first.line, first.column, first.message) if first else (*error.position, error.msg)
        raise InvalidInputError(f"The XML breaks at line {line}, column {column}: {cause.strip()}.") from error


class _Legible:
    """Gives lxml a seekable file in UTF-8, less the control characters that tools write although XML forbids them."""

    def __init__(self, file: BinaryIO) -> None:
        self._pieces = read_text(file)

    def read(self, size: int) -> bytes:
        piece = next(self._pieces, "")
        piece = _FORBIDDEN_REFERENCE.sub(lambda code: chr(int(code[1], 16) if code[1] else int(code[2])), piece)
        return _FORBIDDEN.sub(lambda control: _WORD_CONTROLS.get(control[0], ""), piece).encode()


def _drop(element: Element) -> None:
    """Frees an element and all that came before it, so that memory does not grow with the file."""
    empty(element)
    while (parent := element.getparent()) is not None:
        while element.getprevious() is not None:
            del parent[0]
        element = parent


def empty(element: Element) -> None:
    """Takes out all that an element holds, and keeps the text after it."""
    element.text = None
    del element[:]


def local_name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def inner_text(element: Element | None) -> str:
    return "" if element is None else etree.tostring(element, method="text", encoding="unicode", with_tail=False)


def writable(text: str) -> str:
    """Gives the text without the control characters that XML forbids."""
    return _FORBIDDEN.sub("", text)
