"""Makes text as plain as that on which the pipelines were trained, and keeps track of its offsets."""

import re
import unicodedata
from collections.abc import Sequence

# These stand in for characters that were taken out, so that the offsets stay as they are.
GLUE = "\u200b"  # belongs to no word
TAIL = "\u2064"  # belongs to the character before it, so that the word "file" still spans all of "file(s)"
LONGEST_CHUNK = 100  # spaCy's tokenizer takes time quadratic in a run without spaces, so a longer one is cut

# Character classes. Invisible: controls, soft hyphen, zero-width and direction marks, variation selectors, surrogates.
_INVISIBLE = (
    "\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u034f\u061c\u200b-\u200f\u202a-\u202e\u2060-\u206f"
    "\ud800-\udfff\ufe00-\ufe0f\ufeff\U000e0000-\U000e01ef"
)
PICTURES = "•‣⁃\u20e3\u2300-\u23ff\u25a0-\u27bf\u2b00-\u2bff\ue000-\uf8ff\U0001f000-\U0001faff"
SILENT = _INVISIBLE + PICTURES  # These are left out of the text that is parsed.
LOOSE_ACCENTS = "´`ˆ^˜~¨¸˚ˇ"  # as characters of their own

_COMBINING = dict(zip(LOOSE_ACCENTS, "\u0301\u0300\u0302\u0302\u0303\u0303\u0308\u0327\u030a\u030c", strict=True))
_PLAIN = str.maketrans(
    dict.fromkeys("’‘‚ʼ´", "'")
    | dict.fromkeys("“”„", '"')
    | dict.fromkeys("‐‑", "-")
    | {ligature: unicodedata.normalize("NFKC", ligature) for ligature in "ﬀﬁﬂﬃﬄﬅﬆ"}
)
_UNIT = re.compile(f"([{SILENT}])|\\S[\u0300-\u034e{TAIL}]*| ")
_UNCLEAN = re.compile(f"[{SILENT}\u0300-\u034eﬀ-ﬆ]|^ |  | $|\\S{{{LONGEST_CHUNK}}}")


def typed_form(typed: str) -> str:
    """Returns a query in lower case, with composed accents, straight apostrophes and single spaces."""
    return " ".join(unicodedata.normalize("NFC", typed).replace("’", "'").lower().split())


def clean(text: str) -> tuple[str, Sequence[int], Sequence[int]]:
    """Returns the text in plain characters with single spaces, and each character's start and end in the original."""
    if not _UNCLEAN.search(text):
        return text.translate(_PLAIN), range(len(text)), range(1, len(text) + 1)
    cleaned = ""
    starts: list[int] = []
    ends: list[int] = []
    for unit in _UNIT.finditer(text):
        if unit[1] or (unit[0] == " " and cleaned[-1:] in ("", " ")):
            continue
        plain = unicodedata.normalize("NFC", unit[0].replace(TAIL, "")).translate(_PLAIN)
        if plain != " " and len(cleaned) - cleaned.rfind(" ") > LONGEST_CHUNK:
            plain = " " + plain
        cleaned += plain
        starts += [unit.start()] * len(plain)
        ends += [unit.end()] * len(plain)
    return cleaned.rstrip(), starts, ends


def visible(text: str) -> str:
    """Returns the text without the characters that only hold offsets in place."""
    return text.replace(GLUE, "").replace(TAIL, "")


def accented(letter: str, loose_accent: str) -> str:
    """Puts an accent on a letter. TeX takes the dot off an "i" first."""
    return unicodedata.normalize("NFC", letter.replace("ı", "i") + _COMBINING[loose_accent])


def folded(text: str) -> str:
    """Returns the text without letter case, accents or odd spacing, for matching what people type."""
    return without_accents(" ".join(text.split()).casefold().replace("’", "'").replace("œ", "oe"))


def without_accents(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text)
    return "".join(letter for letter in letters if letter.isprintable() and not unicodedata.combining(letter))
