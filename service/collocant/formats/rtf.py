"""The text of an RTF file, as it reads with every tracked change accepted."""

import re
from collections.abc import Iterator

from striprtf.striprtf import remove_pict_groups, rtf_to_text

from collocant.errors import InvalidInputError
from collocant.formats.runs import paragraph_text

_TOKEN = re.compile(
    r"""(?P<text>\\u-?\d+\ ?(?:(?:\\'..){1,2}|[^\\{}])? | \\'.. | [^\\{}]+)  # A Unicode escape has a stand-in.
    | \\(?P<word>[a-zA-Z]+)(?P<value>-?\d+)?\ ? | \\. | [{}]""",
    re.DOTALL | re.VERBOSE,
)
_UNREAD = {"deleted", "v", "fldinst", "mvfrom"}  # deleted text, hidden text, and the address of a link
_RESETS = {"plain": {"deleted", "v", "super"}, "nosupersub": {"super"}, "sub": {"super"}}
_RESPELT = {"line": " ", "cell": "\\par ", "nestcell": "\\par "}  # Only a cell's end is a paragraph's end.
_RAISE, _LOWER = "\ufdd0", "\ufdd1"  # No text has these two, so they can carry a superscript through striprtf.


def read_rtf(source: str) -> list[str]:
    try:
        text: str = rtf_to_text("".join(_shown(remove_pict_groups(source))), errors="replace")
    except (LookupError, ValueError, TypeError) as error:
        raise InvalidInputError(f"The RTF is damaged ({error}). Save it again.") from error
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")  # An emoji comes as two UTF-16 units.
    paragraphs = (re.split(f"[{_RAISE}{_LOWER}]", paragraph) for paragraph in text.split("\n"))
    return [paragraph_text((run, index % 2 == 1) for index, run in enumerate(runs)) for runs in paragraphs]


def _shown(source: str) -> Iterator[str]:
    """Gives the tokens that show, the notes last. striprtf knows nothing of hidden, deleted or raised text."""
    groups: list[frozenset[str]] = [frozenset()]  # the control words in force in each open group
    notes: list[str] = []
    for token in _TOKEN.finditer(source):
        written, word = token[0], token["word"]
        if written == "{":
            groups.append(groups[-1])
        elif written == "}" and len(groups) <= 2:
            break
        elif written == "}":
            groups.pop()
        elif word == "footnote":
            groups[-1], written = groups[-1] - {"super"} | {word}, "\\par "
        elif word in _UNREAD or word == "super":
            groups[-1] = groups[-1] - {word} if token["value"] == "0" else groups[-1] | {word}
            continue
        elif word in _RESETS:
            groups[-1] -= _RESETS[word]
            continue
        elif groups[-1] & _UNREAD:
            continue
        elif word:  # It needs an end of its own, since the token that ended it may be left out.
            written = _RESPELT.get(word, f"{written.rstrip()} ")
        elif token["text"] and "super" in groups[-1]:
            written = f"{_RAISE}{written}{_LOWER}"
        if "footnote" in groups[-1]:
            notes.append(written)
        else:
            yield written
    yield from (*notes, "}")
