"""The running text of a web page, without its menus, banners and code."""

import re
from collections import ChainMap
from collections.abc import Iterator, Mapping
from typing import cast

from lxml import etree

from collocant.errors import InvalidInputError
from collocant.formats.styles import class_effects, effect_of
from collocant.formats.text import one_line
from collocant.formats.xml import Element, empty, inner_text, writable
from collocant.parsing.markup import BLOCKS
from collocant.parsing.note_marks import superscript

_NEVER_TEXT = ("head", "script", "style", "template", "noscript", "svg", "math", "select", "button", "textarea", "rt")
# These hold code, what does not show or is struck out, the marks of notes, and a printed book's page numbers.
_UNREAD = etree.XPath(
    """.//pre[code] | .//*[@hidden] | .//del | .//sup[a] | .//a[sup][not(text())]
    | .//@*[. = "noteref" or . = "doc-noteref" or . = "pagebreak" or . = "doc-pagebreak"]/parent::*[not(*/*)]"""
)
_NOTE_NUMBER = re.compile(r"[\d*†]{1,3}")
_NOTE_ROLES = re.compile(r"(?:foot|end|rear)note")
_BOILERPLATE_ROLES = {"navigation", "banner", "contentinfo", "complementary", "search", "dialog", "menu", "menubar"}
_BOILERPLATE_NAME = re.compile(
    r"(?:^|\s)(?:(?:site|page|main|top)[-_]?)?"
    r"(?:nav|navbar|navigation|menu|sidebar|footer|breadcrumbs?|cookies?|consent|share|social|advert|ads?|editsection)"
    r"(?:[-_](?:bar|banner|notice|links|buttons|box))?(?:\s|$)",
    re.IGNORECASE,
)
_MOSTLY_LINKS = 0.8


def read_html(source: str, effects: dict[str, str] | None = None) -> list[str]:
    """Reads the paragraphs of a page. Menus and other boilerplate are kept only if there is nothing else.

    `effects` are those of the classes in style sheets outside the page.
    """
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    page = etree.fromstring(writable(source).encode(), parser)
    if fatal := next(iter(parser.error_log.filter_from_fatals()), None):
        raise InvalidInputError(f"The HTML breaks at line {fatal.line}: {fatal.message.strip()}. Save it as text.")
    if page is None:
        return []
    own_effects = class_effects(map(inner_text, page.iter("style")))
    etree.strip_elements(page, *_NEVER_TEXT, with_tail=False)
    for element in cast(list[Element], _UNREAD(page)):
        empty(element)
    _apply_styles(page, ChainMap(own_effects, effects or {}))
    everything = [text for text, _ in _paragraphs(page)]
    main = [*page.findall(".//main"), *page.findall(".//*[@role='main']"), page][0]
    for element in [element for element in main.iterdescendants() if _is_boilerplate(element)]:
        empty(element)
    return [text for text, linked in _paragraphs(main) if linked < _MOSTLY_LINKS * len(text)] or everything


def _apply_styles(page: Element, effects: Mapping[str, str]) -> None:
    """Empties hidden runs, and makes a `sup` of each raised one. A hidden block may be a tab or a menu, and stays."""
    for run in list(page.iter("span", "a")):
        shown = {effect_of(run.get("style", "")), *(effects.get(name) for name in run.get("class", "").split())}
        if "hidden" in shown:
            empty(run)
        elif "raised" in shown or ("#" in run.get("href", "") and _NOTE_NUMBER.fullmatch(run.text or "")):
            run.tag = "sup"


def _is_boilerplate(element: Element) -> bool:
    if element.tag == "aside" and _NOTE_ROLES.search(f"{element.get('epub:type')} {element.get('role')}"):
        return False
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
        if element.tag == "sup":
            pieces.append(superscript("".join(pieces[-9:]), inner_text(element)))
            walk.skip_subtree()
        else:
            pieces.append(" " if element.tag == "br" else element.text or "")
        if element.tag == "a" and element.get("href"):
            linked += len(one_line(inner_text(element)))


def _is_double_break(element: Element) -> bool:
    return element.tag == "br" and not (element.tail or "").strip() and getattr(element.getnext(), "tag", "") == "br"
