"""The running text of a web page, without its menus, banners and code."""

import re
from collections.abc import Iterator

from lxml import etree

from collocant.errors import InvalidInputError
from collocant.formats.text import one_line
from collocant.formats.xml import Element, empty, inner_text, writable

_NEVER_TEXT = ("head", "script", "style", "template", "noscript", "svg", "math", "select", "button", "textarea", "rt")
_BLOCKS = frozenset(
    "address article aside blockquote body caption center dd details div dl dt fieldset figcaption figure footer form "  # noqa: SIM905
    "h1 h2 h3 h4 h5 h6 header hr legend li main nav ol p pre section summary table td th tr ul".split()
)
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
    for path in (".//pre[code]", ".//*[@hidden]", ".//sup[a]"):  # The last is a footnote's mark.
        for element in page.findall(path):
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
    for event, element in etree.iterwalk(root, events=("start", "end")):
        if element.tag in _BLOCKS or element is root or _is_double_break(element):
            if text := one_line("".join(pieces)):
                yield text, linked
            pieces, linked = [], 0
        if event == "end":
            pieces.append(element.tail or "")
            continue
        pieces.append(" " if element.tag == "br" else element.text or "")
        if element.tag == "a" and element.get("href"):
            linked += len(one_line(inner_text(element)))


def _is_double_break(element: Element) -> bool:
    return element.tag == "br" and not (element.tail or "").strip() and getattr(element.getnext(), "tag", "") == "br"
