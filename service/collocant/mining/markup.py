"""Removes markup from snippets, which may begin or end in the middle of it."""

import html
import re

from bs4 import BeautifulSoup

MAX_SNIPPET_CHARACTERS = 2000

# These apply in order. What is no part of a sentence becomes a line break, so its neighbours are not read as a phrase.
_WIKITEXT = [
    (re.compile(pattern, re.IGNORECASE | re.MULTILINE), replacement)
    for pattern, replacement in [
        (r"<!--.*?(?:-->|$)|<ref\b[^<>]*/>|<ref\b.*?(?:</ref>|$)", ""),
        (r"^.*?(?:</ref>|-->)", ""),
        (r"\{\{(?:[^{}\n]|\{\{[^{}\n]*\}\})*\}\}", "\n"),
        (r"\{\{.*$|^.*\}\}", ""),  # A snippet may hold half a template.
        (r"\[\[[^\[\]|\n]*:[^\[\]|\n]*\]\]", "\n"),  # These links name categories and other languages.
        (r"\[\[(?:[^\[\]\n]*\|)?([^\[\]|\n]*)\]\]", r"\1"),
        (r"\[\[(?:[^\[\]\n]*\|)?|^[^\[\]\n]*\|(?=[^\[\]|\n]*\]\])|\]\]", ""),  # A snippet may hold half a link.
        (r"\[(?:https?:)?//[^\s\]]*\s*([^\]\n]*)\]?", r"\1"),
        (r"\[(?:\d+|[a-z]|citation needed)\]|'{2,}|__[a-z]+__", ""),
        (r"<br\s*/?>|={2,}|\{\||\|\}|\|+-?|!!", "\n"),
        (r"</?[a-z][^<>\n]*>|^[*#:;!]+", ""),
    ]
]


def strip_html(markup: str) -> str:
    markup = markup[:MAX_SNIPPET_CHARACTERS]
    if "<" not in markup:
        return html.unescape(markup)
    soup = BeautifulSoup(markup, "html.parser")
    for tag in soup.find_all(["br", "p", "div", "li", "td"]):
        tag.insert_after(" " if tag.name == "br" else "\n")
    return soup.get_text()


def strip_wikitext(text: str) -> str:
    """A wiki without CirrusSearch takes its snippets from a page's source."""
    for pattern, replacement in _WIKITEXT:
        text = pattern.sub(replacement, text)
    return html.unescape(text)
