"""The prose of a LaTeX file."""

import re
from functools import cache
from typing import Any

from pylatexenc import latex2text, latexwalker, macrospec

from collocant.errors import InvalidInputError
from collocant.formats.text import one_line
from collocant.parsing.note_marks import superscript

_NOTE_START, _NOTE_END, _RAISE, _LOWER = "\ufdd0\ufdd1\ufdd2\ufdd3"  # No text has these four.
_NOTE = re.compile(f"{_NOTE_START}([^{_NOTE_START}{_NOTE_END}]*){_NOTE_END}")
_RAISED = re.compile(f"{_RAISE}([^{_RAISE}{_LOWER}]*){_LOWER}")
_HIDDEN = "\ufdd4"  # This marks what is left out, so that the space before it can go too.

# Commands with their arguments as pylatexenc spells them ("*" a star, "[" an option, "{" a group), and what each gives.
_COMMANDS = (
    ("cite citep citealp autocite parencite footcite supercite nocite", "*[[{", _HIDDEN),
    ("citet textcite citeauthor ref eqref pageref autoref cref Cref nameref", "*[[{", "[?]"),
    ("label index includegraphics vspace hspace input include bibliography bibliographystyle todo", "*[{", ""),
    ("url author date pagestyle thispagestyle color lstinline", "[{", ""),
    ("setlength setcounter addtocounter", "{{", ""),
    ("maketitle today", "", ""),
    ("part chapter section subsection subsubsection paragraph subparagraph caption title", "*[{", "\n\n%(3)s\n\n"),
    ("frametitle", "{", "\n\n%(1)s\n\n"),
    ("item", "[", "\n\n%(1)s\n\n"),
    ("par", "", "\n\n"),
    ("newline linebreak", "", " "),
    ("footnote footnotetext thanks marginpar", "[{", f"{_NOTE_START}%(2)s{_NOTE_END}"),
    ("href textcolor foreignlanguage colorbox", "[{{", "%(3)s"),
    ("multicolumn multirow", "{{{", "%(3)s"),
    ("enquote", "*{", "“%(2)s”"),
    ("texttt textsf textup mbox uline", "{", "%(1)s"),
    ("textsuperscript up", "{", f"{_RAISE}%(1)s{_LOWER}"),
)
_NO_PROSE = re.compile(
    r"""(?P<kept>\\[\\%] | %[^\n]*)  # What a comment holds opens nothing.
    | \\begin\{(?P<name>verbatim|lstlisting|minted|comment|tikzpicture|thebibliography|algorithmic|filecontents)\*?\}
      (?:(?!\\begin\{(?P=name)).)*? \\end\{(?P=name)\*?\}
    | \\iffalse\b (?:(?!\\iffalse).)*? \\fi\b""",
    re.DOTALL | re.VERBOSE,
)


def read_latex(source: str) -> list[str]:
    """Reads the paragraphs after the preamble, and then the footnotes. Formulas that stand apart are left out."""
    body = re.split(r"(?m)^[^%\n]*?\\begin\{document\}", source, maxsplit=1)[-1].partition(r"\end{document}")[0]
    syntax, meanings = _contexts()
    try:
        nodes = latexwalker.LatexWalker(_NO_PROSE.sub(r"\g<kept>", body), syntax).get_latex_nodes()[0]
        text: str = _Prose(meanings, strict_latex_spaces=True).nodelist_to_text(nodes)
    except (latexwalker.LatexWalkerError, RecursionError, LookupError, AttributeError, TypeError) as error:
        raise InvalidInputError("The LaTeX cannot be read. Check its braces, or send the PDF.") from error
    text = _RAISED.sub(lambda it: superscript(text[max(0, it.start() - 60) : it.start()], it[1]), text)
    text = "\n\n".join([_NOTE.sub(_HIDDEN, text), *_NOTE.findall(text)])
    return [one_line(re.sub(rf"\s?{_HIDDEN}", "", paragraph)) for paragraph in re.split(r"\n\s*\n", text)]


class _Prose(latex2text.LatexNodes2Text):  # type: ignore[misc]
    def math_node_to_text(self, node: Any) -> str:
        """A formula within a line stays as it is typed, since it is a part of its sentence."""
        if getattr(node, "displaytype", "") != "inline":
            return " "
        formula = one_line(self.nodelist_to_text(node.nodelist))
        return f"{_RAISE}{formula[1:]}{_LOWER}" if formula.startswith("^") else formula.replace(" ", "")


@cache
def _contexts() -> tuple[Any, Any]:
    """Returns pylatexenc's tables of how commands are written and of what they give, with ours put first."""
    commands = [(name, arguments, text) for names, arguments, text in _COMMANDS for name in names.split()]
    syntax, meanings = latexwalker.get_default_latex_context_db(), latex2text.get_default_latex_context_db()
    syntax.add_context_category(
        "prose", macros=[macrospec.MacroSpec(name, arguments) for name, arguments, _ in commands], prepend=True
    )
    meanings.add_context_category(
        "prose",
        macros=[latex2text.MacroTextSpec(name, text) for name, _, text in commands],
        specials=[latex2text.SpecialsTextSpec("&", "\n\n")],
        prepend=True,
    )
    return syntax, meanings
