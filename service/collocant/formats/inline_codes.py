"""The text of a TMX or XLIFF segment, without the codes that hold its source file's markup."""

import re
from functools import lru_cache

from collocant.formats.xml import Element, local_name
from collocant.languages import known_language
from collocant.parsing.markup import without_tags

language_of_tag = lru_cache(maxsize=1024)(known_language)

_LONE_CODES = {"ph", "x", "ut", "cp"}
_CODES = {*_LONE_CODES, "bpt", "ept", "it", "bx", "ex", "sc", "ec"}  # Others, such as `hi` and `g`, wrap real text.
_BREAK = re.compile(
    r"(?:^|[<:\\/\s-])(?:br|lb|pb|cb|tab|line|par|p|li|t[dh]|div|nbsp|space|linefeed|newline|[nrt])\b(?!=)|&nbsp;|^\s+$",
    re.IGNORECASE,
)
_RAISED = re.compile(r"</?sup>|sup(?:erscript)?$")


def segment_text(segment: Element | None, tag: str) -> str:
    """`tag` is the segment's language tag."""
    return "" if segment is None else untagged(_tagged(segment) if len(segment) else segment.text or "", tag)


def untagged(text: str, tag: str) -> str:
    """Leaves out the markup that a tool has kept as text, such as escaped HTML."""
    return without_tags(text, language_of_tag(tag) or "")


def _tagged(element: Element) -> str:
    """Gives the element's text, with a plain HTML tag for each code that bears on how the words are read."""
    return (element.text or "") + "".join(_inline(child) + (child.tail or "") for child in element)


def _inline(code: Element) -> str:
    name = local_name(code)
    if code.get("mtype") == "x-sdl-deleted" or code.get("{MQXliff}tctype") == "del":  # a tracked change
        return ""
    if name not in _CODES:
        is_raised = _RAISED.search(code.get("ctype") or code.get("type") or "")
        return f"<sup>{_tagged(code)}</sup>" if is_raised else _tagged(code)
    native = code.text or ""
    if native.lower() in ("<sup>", "</sup>"):
        return native
    hints = (native, *(value for key, value in code.items() if key not in ("id", "dataRef")))
    if name == "cp" or any(_BREAK.search(str(hint)) for hint in hints):
        return "<br/>"
    return "<x/>" if name in _LONE_CODES else ""
