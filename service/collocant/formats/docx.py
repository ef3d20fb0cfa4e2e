"""The text of a Word document, as it reads with every tracked change accepted."""

import re
from collections.abc import Iterator
from zipfile import ZipFile

from lxml import etree

from collocant.formats.runs import Run, paragraph_text
from collocant.formats.xml import Element, elements, local_name

_PARTS = re.compile(r"word/(document\d*|footnotes|endnotes)\.xml")
_STYLES = "word/styles.xml"
_SIGNS = {"tab": " ", "ptab": " ", "br": " ", "cr": " ", "noBreakHyphen": "-"}
_TEXT_TAGS = [f"{{*}}{name}" for name in ("t", *_SIGNS)]
# A text box is saved twice, the second time as a fallback for old versions of Word.
_UNREAD = [f"{{*}}{name}" for name in ("Fallback", "moveFrom", "del", "oMath", "rt")]

_Format = dict[str, bool]  # whether text is "hidden" and whether it is "raised", where that is stated


def docx_parts(package: ZipFile) -> list[str]:
    """Gives the members that hold a Word document's text, the body first; none for any other zip file."""
    return sorted(filter(_PARTS.fullmatch, package.namelist()))


def read_docx(package: ZipFile) -> Iterator[str]:
    """Reads the paragraphs of the body, tables, text boxes and notes, without hidden text."""
    styles = _styles(package)
    for part in docx_parts(package):
        runs: list[Run] = []
        with package.open(part) as file:
            for outer in elements(file, "p"):
                runs_on = _has_lost_its_end(outer)
                etree.strip_elements(outer, *_UNREAD, with_tail=False)
                runs += _own_runs(outer, styles)
                if not runs_on:
                    yield paragraph_text(runs)
                    runs = []
                yield from (paragraph_text(_own_runs(inner, styles)) for inner in outer.iterdescendants("{*}p"))
        yield paragraph_text(runs)


def _has_lost_its_end(paragraph: Element) -> bool:
    """Whether a tracked change has deleted the paragraph's mark, which joins it to the next."""
    mark = paragraph.find("{*}pPr/{*}rPr")
    return mark is not None and next(mark.iterchildren("{*}del", "{*}moveFrom"), None) is not None


def _own_runs(paragraph: Element, styles: dict[str, _Format]) -> Iterator[Run]:
    inherited = styles.get(_value(paragraph.find("{*}pPr/{*}pStyle")), {}) if styles else {}
    for run in paragraph.iter("{*}r"):
        if next(run.iterancestors("{*}p")) is paragraph:
            shown = inherited | _format(run, styles)
            if not shown.get("hidden"):
                pieces = (_SIGNS.get(local_name(it), it.text or "") for it in run.iterchildren(*_TEXT_TAGS))
                yield "".join(pieces), shown.get("raised", False)


def _styles(package: ZipFile) -> dict[str, _Format]:
    """Finds the styles that hide or raise text."""
    styles: dict[str, _Format] = {}
    if _STYLES in package.namelist():
        with package.open(_STYLES) as file:
            for style in elements(file, "style"):
                if stated := styles.get(_value(style.find("{*}basedOn")), {}) | _format(style, styles):
                    styles[_value(style, "styleId")] = stated
    return styles


def _format(holder: Element, styles: dict[str, _Format]) -> _Format:
    stated: _Format = {}
    for properties in holder.iterchildren("{*}rPr"):
        for it in properties.iterchildren("{*}rStyle", "{*}vanish", "{*}vertAlign"):
            match local_name(it):
                case "rStyle":
                    stated = styles.get(_value(it), {}) | stated
                case "vanish":
                    stated["hidden"] = _value(it) not in ("0", "false", "off")
                case _:
                    stated["raised"] = _value(it) == "superscript"
    return stated


def _value(element: Element | None, attribute: str = "val") -> str:
    """Reads an attribute in the element's own namespace, which differs in the strict kind of DOCX."""
    return "" if element is None else element.get(element.tag.removesuffix(local_name(element)) + attribute, "")
