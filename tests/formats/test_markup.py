import pytest
from hypothesis import given
from hypothesis import strategies as st

from collocant.formats.markdown import blank_markup
from tests.formats.samples import cause_of, text_of, zipped

MARKDOWN = """---
title: hidden
---
# Heavy *rain*

We **made** a [mistake](http://example.org/a_(b) "hidden") in `hidden` snake_case,
see https://example.org/hidden. ![Picture](hidden.png)

```python
hidden = 1
```

    hidden()

> 1. Strong <b>tea</b>[^1]

| Cell | Other |
| ---- | ----- |
| One  | Two   |

[^1]: A note.

[link]: http://example.org/hidden
"""


def test_markdown_keeps_only_its_prose():
    assert text_of("a.MD", MARKDOWN).split("\n\n") == [
        *("Heavy rain", "We made a mistake in snake_case, see .", "Strong tea"),
        *("Cell", "Other", "One", "Two", "A note."),
    ]


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_blanking_leaves_the_words(line_end):
    words = "Heavy rain We made a mistake in snake_case, see . Picture Strong tea Cell Other One Two A note."
    assert " ".join(blank_markup(MARKDOWN.replace("\n", line_end)).split()) == words


@given(st.lists(st.sampled_from([*"ab \n\r\t\f#*_`[]()<>|-!\\&\0", "```", "\n\n", "[^1]:", "---\n"])).map("".join))
def test_blanking_moves_nothing(source):
    for before, after in zip(source, blank_markup(source), strict=True):
        assert after == before or (after == " " and before not in "\r\n")


def test_a_page_loses_its_furniture():
    page = """<html><head><title>Site</title><style>p {}</style></head><body class="sidebar">
    <header>Welcome</header><nav>Home</nav><div class="cookie-banner">We use cookies.</div>
    <ul><li><a href="/a">Other story</a></li></ul>
    <article><header><h1>Heavy rain</h1></header>
    <p>It <b>rain</b>ed<sup><a href="#1">1</a></sup> on
    the <a href="/c">caf&eacute;</a>.<br>Again.<br><br>Then<script>x()</script> not.</p>
    <pre><code>x = 1</code></pre><table><tr><td>One</td><td>Two</td></tr></table></article>
    <footer>All rights reserved.</footer></body></html>"""
    assert text_of("a.html", page) == "Heavy rain\n\nIt rained on the café. Again.\n\nThen not.\n\nOne\n\nTwo"


@pytest.mark.parametrize("page", ["Hi there.", "<p>Hi there.", "<a href='/'>Hi there.</a>", "x<main>Hi there.</main>y"])
def test_a_short_page_keeps_its_text(page):
    assert text_of("a.htm", page) == "Hi there."


def test_a_page_that_the_parser_gives_up_on_is_not_half_read():
    assert "line 1" in cause_of("a.html", "<font>word " * 3000)
    assert "no text" in cause_of("a.html", "")


def test_a_page_is_known_by_its_content():
    assert text_of("index.php", "<!DOCTYPE html><p>Un café.</p>".encode("utf-16")) == "Un café."


@pytest.mark.parametrize(
    ("body", "text"),
    [
        ("rain<sup>4, 5</sup> on 3 m<sup>2</sup> on the 1<sup>st</sup>", "rain⁴,⁵ on 3 m² on the 1st"),
        ("rain<sup>b</sup> fell<a href='#n'>7</a> on <a href='#n'>us</a> all day", "rain fell⁷ on us all day"),
        ("rain<span class='x up'>4</span> <span class=off>no</span><del>no</del>fell", "rain⁴ fell"),
        ("rain<span style='vertical-align:super'>4</span> <span class=wide>fell</span>", "rain⁴ fell"),
    ],
)
def test_a_page_reads_as_it_shows(body, text):
    style = "@media print { b {} .wide { display: none } } /* } */ .up { vertical-align: super } a, .off {display:none}"
    assert text_of("a.html", f"<style>{style}</style><p>{body}") == text


def book(chapters, **others):
    items = "".join(f'<item id="{name}" href="text/{name}%201.xhtml"/>' for name in sorted(chapters))
    spine = "".join(f'<itemref idref="{name}"/>' for name in chapters)
    page = '<?xml version="1.0"?><html><head><title/><script src="a.js"/></head><body>{}</body></html>'
    members = {f"book/text/{name} 1.xhtml": page.format(body) for name, body in chapters.items() if body}
    members["META-INF/container.xml"] = '<container><rootfile full-path="book/a.opf"/></container>'
    members["book/a.opf"] = f"<package><manifest>{items}</manifest><spine>{spine}</spine></package>"
    return zipped(members | {f"META-INF/{name}.xml": content for name, content in others.items()})


def test_a_book_comes_in_reading_order():
    chapters = {
        "z": '<p><a id="p1"/>Heavy <span epub:type="pagebreak" title="2"/>rain<a epub:type="noteref">1</a> fell.</p>',
        "a": '<p>It stopped.</p><aside epub:type="footnote">A note.</aside>',
    }
    assert text_of("a.epub", book(chapters)) == "Heavy rain fell.\n\nIt stopped.\n\nA note."


def test_books_that_cannot_be_read():
    assert "lacks book/text/a 1.xhtml" in cause_of("a.epub", book({"a": ""}))
    locks = '<encryption><CipherReference URI="book/text/a%201.xhtml"/></encryption>'
    assert "DRM" in cause_of("a.epub", book({"a": "x"}, encryption=locks))


PAPER = r"""\documentclass{article}
\newcommand{\secret}{hidden}
\begin{document}
\section*{Heavy rain}\label{sec:hidden}
% \begin{verbatim} is hidden
We \emph{reached} an agreement~\citep[p.~4]{hidden}\footnote{A \textbf{note}.} on 5\% of the % hidden
caf\'e's \href{http://hidden.org}{new site}, as $x < y$ and \ref{hidden} show.
\begin{equation} hidden = 1 \end{equation}
\begin{verbatim} hidden { \end{verbatim}
\begin{itemize} \item strong tea \item d\'{e}j\`a vu \end{itemize}
\end{document}
hidden"""


def test_latex_keeps_only_its_prose():
    assert text_of("a.tex", PAPER).split("\n\n") == [
        "Heavy rain",
        "We reached an agreement on 5% of the café's new site, as x<y and [?] show.",
        *("strong tea", "déjà vu", "A note."),
    ]
