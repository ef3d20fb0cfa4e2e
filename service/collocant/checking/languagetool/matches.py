"""Writes our matches as LanguageTool writes its own."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from collocant.checking.languagetool.request import AnnotatedText
from collocant.checking.results import Match, edited
from collocant.grammar.types import TYPES
from collocant.results import Edit

CATEGORY = "COLLOCATIONS"
RULES = {kind: f"COLLOCANT_{kind.upper().replace('-', '_')}" for kind in TYPES}

_CONTEXT = 40  # A match is shown with this many characters on each side.
_ONE_LINE = str.maketrans("\r\n\t", "   ")


def protocol_matches(matches: Iterable[Match], text: AnnotatedText) -> Iterator[dict[str, Any]]:
    """A match spans all that any of its suggestions changes, as the protocol has one span and no edits."""
    done = units = 0  # Both mark the last match's start: one in code points, the other in UTF-16 units.
    for match in matches:
        changes = [(it, edits) for it in match["suggestions"] if (edits := _as_sent(it["edits"], text))]
        if not changes:
            continue
        start, end = min(edits[0]["start"] for _, edits in changes), max(edits[-1]["end"] for _, edits in changes)
        units += _utf16_length(text.sent[done:start]) - _utf16_length(text.sent[start:done])
        done = start
        before, flagged = text.sent[max(start - _CONTEXT, 0) : start], text.sent[start:end]
        yield {
            "message": match["message"].replace("<", "‹"),  # OmegaT reads it as HTML.
            "shortMessage": "Unusual word choice",
            "replacements": [
                {"value": edited(text.sent, edits, start, end), "shortDescription": it["phrase"]}
                for it, edits in changes
            ],
            "offset": units,
            "length": _utf16_length(flagged),
            "context": {
                "text": (before + text.sent[start : end + _CONTEXT]).translate(_ONE_LINE),
                "offset": _utf16_length(before),
                "length": _utf16_length(flagged),
            },
            "sentence": text.prose[slice(*match["sentence"])],
            "type": {"typeName": "Other"},
            "rule": {
                "id": RULES[match["type"]],
                "description": f"Unusual {TYPES[match['type']].meaning}",
                "issueType": "style",
                "category": {"id": CATEGORY, "name": "Collocations"},
            },
            "ignoreForIncompleteSentence": False,
            "contextForSureMatch": 0,
        }


def _as_sent(edits: Sequence[Edit], text: AnnotatedText) -> list[Edit]:
    """Moves edits from the prose into the text as it was sent. Gives none if any would damage markup."""
    moved: list[Edit] = []
    for edit in edits:
        if not (place := text.place(edit["start"], edit["end"])):
            return []
        moved.append({"start": place[0], "end": place[1], "text": edit["text"]})
    return moved


def _utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
