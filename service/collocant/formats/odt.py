"""The text of an OpenDocument file, as it reads with every tracked change accepted."""

from collections.abc import Iterator
from typing import IO

from collocant.formats.runs import Run, paragraph_text
from collocant.formats.xml import Element, elements, local_name

CONTENT = "content.xml"

_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
_SPACES = {"s", "tab", "line-break"}
# Deleted text is kept in the list of changes. A master page holds the running heads.
_UNREAD = ("tracked-changes", "annotation", "table-of-content", "master-page")
_NOT_IN_LINE = {*_UNREAD, "note", "frame", "custom-shape", "ruby-text", "hidden-text", "p", "h"}


def read_odt(*parts: IO[bytes]) -> Iterator[str]:
    """Reads the paragraphs of these XML files, the styles first. A note or a text box follows its paragraph."""
    styles: dict[str | None, str] = {}
    for part in parts:
        for element in elements(part, "style", "p", "h", *_UNREAD):
            if local_name(element) == "style":
                inherited = styles.get(element.get(f"{_STYLE}parent-style-name"), "")
                styles[element.get(f"{_STYLE}name")] = _effect(element) or inherited
                continue
            for paragraph in element.iter(f"{_TEXT}p", f"{_TEXT}h"):
                if not any(local_name(holder) in _UNREAD for holder in paragraph.iterancestors()):
                    yield paragraph_text(_runs(paragraph, styles, is_raised=False))


def _effect(style: Element) -> str:
    """Tells whether a style makes text "hidden" or "raised"."""
    for properties in style.iterchildren(f"{_STYLE}text-properties"):
        if properties.get(f"{_TEXT}display") == "none":
            return "hidden"
        if properties.get(f"{_STYLE}text-position", "0").startswith(("super", *"123456789")):
            return "raised"
    return ""


def _runs(element: Element, styles: dict[str | None, str], is_raised: bool) -> Iterator[Run]:
    effect = styles.get(element.get(f"{_TEXT}style-name"))
    if effect == "hidden":
        return
    is_raised = is_raised or effect == "raised"
    yield " " if local_name(element) in _SPACES else element.text or "", is_raised
    for child in element:
        if local_name(child) not in _NOT_IN_LINE:
            yield from _runs(child, styles, is_raised)
        yield child.tail or "", is_raised
