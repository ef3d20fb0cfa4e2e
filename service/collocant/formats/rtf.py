"""The text of an RTF file, as it reads with every tracked change accepted."""

import re
from collections.abc import Iterator

from striprtf.striprtf import remove_pict_groups, rtf_to_text

from collocant.errors import InvalidInputError
from collocant.formats.runs import paragraph_text

_TOKEN = re.compile(r"\\([a-zA-Z]+)(-?\d+)? ?|\\'..|\\.|[{}]|[^\\{}]+", re.DOTALL)
_UNREAD = {"deleted", "v", "fldinst", "mvfrom"}  # deleted text, hidden text, and the address of a link
_RESETS = {"plain": {"deleted", "v", "super"}, "nosupersub": {"super"}, "sub": {"super"}}
_RAISE, _LOWER = "\ufdd0", "\ufdd1"  # No text has these two, so they can carry a superscript through striprtf.


def read_rtf(source: str) -> list[str]:
    try:
        text: str = rtf_to_text("".join(_shown(remove_pict_groups(source))), errors="replace")
    except (LookupError, ValueError, TypeError) as error:
        raise InvalidInputError(f"The RTF is damaged ({error}). Save it again.") from error
    # RTF writes an emoji as two UTF-16 units, and striprtf ends a table's cells with "|".
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    paragraphs = (re.split(f"[{_RAISE}{_LOWER}]", paragraph) for paragraph in re.split(r"[\n|]", text))
    return [paragraph_text((run, index % 2 == 1) for index, run in enumerate(runs)) for runs in paragraphs]


def _shown(source: str) -> Iterator[str]:
    """Gives the tokens that show. striprtf itself knows nothing of hidden, deleted or raised text."""
    groups: list[frozenset[str]] = [frozenset()]
    for token in _TOKEN.finditer(source):
        written, word, in_force = token[0], token[1], groups[-1]
        if written in ("{", "}"):
            groups = [*groups, in_force] if written == "{" else groups[:-1] or groups
            yield written
        elif word in _UNREAD or word == "super":
            groups[-1] = in_force - {word} if token[2] == "0" else in_force | {word}
        elif word in _RESETS:
            groups[-1] = in_force - _RESETS[word]
        elif word == "line" and not in_force & _UNREAD:  # This ends no paragraph.
            yield " "
        elif not in_force & _UNREAD:
            is_raised = "super" in in_force and written[0] != "\\" and "|" not in written
            # A control word needs its own end, since the token that ended it may be left out.
            yield f"{_RAISE}{written}{_LOWER}" if is_raised else f"{written.rstrip()} " if word else written
