"""The running text of a web page, without its menus, banners and code."""

import re
from collections.abc import Iterator
from typing import cast

from lxml import etree

from collocant.errors import InvalidInputError
from collocant.formats.text import one_line
from collocant.formats.xml import Element, empty, inner_text, writable
from collocant.parsing.markup import BLOCKS
from collocant.parsing.note_marks import superscript

_NEVER_TEXT = ("head", "script", "style", "template", "noscript", "svg", "math", "select", "button", "textarea", "rt")
# These hold code, what does not show or is struck out, the marks of notes, and a printed book's page numbers.
_UNREAD = etree.XPath(
    """.//pre[code] | .//*[@hidden] | .//del | .//sup[a] | .//a[sup][not(text())]
    | .//span[contains(translate(@style, " ", ""), "display:none")]
    | .//@*[. = "noteref" or . = "doc-noteref" or . = "pagebreak" or . = "doc-pagebreak"]/parent::*[not(*/*)]"""
)
_RAISED_STYLE = re.compile(r"vertical-align: *super")
_BOILERPLATE_ROLES = {"navigation", "banner", "contentinfo", "complementary", "search", "dialog", "menu", "menubar"}
_BOILERPLATE_NAME = re.compile(
    r"(?:^|\s)(?:(?:site|page|main|top)[-_]?)?"
    r"(?:nav|navbar|navigation|menu|sidebar|footer|breadcrumbs?|cookies?|consent|share|social|advert|ads?|editsection)"
    r"(?:[-_](?:bar|banner|notice|links|buttons|box))?(?:\s|$)",
    re.IGNORECASE,
)
_MOSTLY_LINKS = 0.8


def read_html(source: str) -> list[str]:
    """Reads the paragraphs of a page. Menus and other boilerplate are kept only if there is nothing else."""
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    page = etree.fromstring(writable(source).encode(), parser)
    if fatal := next(iter(parser.error_log.filter_from_fatals()), None):
        raise InvalidInputError(f"The HTML breaks at line {fatal.line}: {fatal.message.strip()}. Save it as text.")
    if page is None:
        return []
    etree.strip_elements(page, *_NEVER_TEXT, with_tail=False)
    for element in cast(list[Element], _UNREAD(page)):
        empty(element)
    everything = [text for text, _ in _paragraphs(page)]
    main = [*page.findall(".//main"), *page.findall(".//*[@role='main']"), page][0]
    for element in [element for element in main.iterdescendants() if _is_boilerplate(element)]:
        empty(element)
    return [text for text, linked in _paragraphs(main) if linked < _MOSTLY_LINKS * len(text)] or everything


def _is_boilerplate(element: Element) -> bool:
    if element.tag in ("header", "footer"):
        return next(element.iterancestors("article", "main", "section"), None) is None
    if element.tag in ("nav", "aside") or element.get("role") in _BOILERPLATE_ROLES:
        return True
    named = _BOILERPLATE_NAME.search(f"{element.get('class', '')} {element.get('id', '')}")
    return bool(named) and element.tag != "body" and not element.xpath(".//h1 | .//article")


def _paragraphs(root: Element) -> Iterator[tuple[str, int]]:
    """Gives each run of text between block boundaries, with the number of its characters that are in links."""
    pieces: list[str] = []
    linked = 0
    walk = etree.iterwalk(root, events=("start", "end"))
    for event, element in walk:
        if element.tag in BLOCKS or element is root or _is_double_break(element):
            if text := one_line("".join(pieces)):
                yield text, linked
            pieces, linked = [], 0
        if event == "end":
            pieces.append(element.tail or "")
            continue
        if element.tag == "sup" or _RAISED_STYLE.search(element.get("style", "")):
            pieces.append(superscript("".join(pieces[-9:]), inner_text(element)))
            walk.skip_subtree()
        else:
            pieces.append(" " if element.tag == "br" else element.text or "")
        if element.tag == "a" and element.get("href"):
            linked += len(one_line(inner_text(element)))


def _is_double_break(element: Element) -> bool:
    return element.tag == "br" and not (element.tail or "").strip() and getattr(element.getnext(), "tag", "") == "br"
