"""The prose of a Markdown file."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

from collocant.formats.html import read_html
from collocant.formats.text import one_line
from collocant.parsing.note_marks import superscript

_URL = r"\b(?:https?://|www\.)[^\s<>]*[^\s<>.,;:!?)]"
_RAISED = re.compile(r"<sup>([^<>]*)</sup>")
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n|$)")
_LINE_MARKS = re.compile(r"^(?:[ \t]*(?:>|(?:[-+*]|\d{1,9}[.)]|#{1,6}|\[[ xX]\]|\[\^[^\]\s]+\]:)(?=\s)))+")
_INLINE_MARKUP = re.compile(
    rf"""
      \\(?=[^\w\s])                                     # the backslash of an escape
    | (?<![`\\])(`+)(?!`).+?(?<!`)\1(?!`)               # code
    | <!--(?:(?!<!--).)*?--> | <(code|pre|script|style)\b(?:(?!<\2).)*?</\2>
    | <sup>[\d, ]*</sup> | </?[A-Za-z][^<>]*>           # a note's mark, a tag or an autolink
    | \]\((?:[^()]|\([^()]*\))*\) | \]\[[^\[\]]*\]      # where a link leads
    | \[\^[^\[\]\s]+\] | !?\[ | \]
    | {_URL}
    | &\#?\w+;
    | [*|]+ | ~~ | (?<!\w)_+ | (?<!_)_+(?!\w) | (?<=\s)\#+(?=\s|$)
    | ^[ \t:|=-]+(?=\r?$)                               # the rule under a heading or a table's head
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)


def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"]).use(front_matter_plugin)
    return parser.use(footnote_plugin, inline=False, move_to_end=False)


def read_markdown(source: str) -> Iterator[str]:
    for token in _parser().parse(source):
        if token.type == "html_block":
            yield from read_html(token.content)
        elif token.type == "inline":
            yield one_line(re.sub(_URL, "", _RAISED.sub(_superscript, "".join(map(_words, token.children or ())))))


def _words(token: Token) -> str:
    if token.type == "text" or (token.type == "html_inline" and token.content in ("<sup>", "</sup>")):
        return token.content
    return " " if token.type.endswith("break") or token.content.lower().startswith("<br") else ""


def _superscript(raised: re.Match[str]) -> str:
    return superscript(raised.string[max(0, raised.start() - 60) : raised.start()], raised[1])


def blank_markup(text: str) -> str:
    """Gives the text with spaces in place of code, URLs and markup. Every word keeps its offset, line and column."""
    source = _LINE.findall(text)
    blanked = [_blank(line) for line in source]
    prose = {
        (token.map[0], token.map[1])
        for token in _parser().disable("inline").parse(text)
        if token.map and token.type in ("inline", "html_block")
    }
    for first, last in prose:
        block = "".join(_LINE_MARKS.sub(_blank_match, line) for line in source[first:last])
        blanked[first:last] = [_INLINE_MARKUP.sub(_blank_match, block)] + [""] * (last - first - 1)
    return "".join(blanked)


def _blank(text: str) -> str:
    return re.sub(r"[^\r\n]", " ", text)


def _blank_match(match: re.Match[str]) -> str:
    return _blank(match[0])
