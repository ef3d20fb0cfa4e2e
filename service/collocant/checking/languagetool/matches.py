"""Writes our matches as LanguageTool writes its own."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from collocant.approvals.issues import Issue
from collocant.checking.languagetool.request import AnnotatedText
from collocant.checking.results import Match, edited
from collocant.grammar.types import TYPES
from collocant.results import Edit, Span

CATEGORY = "COLLOCATIONS"
RULES = {kind: f"COLLOCANT_{kind.upper().replace('-', '_')}" for kind in TYPES}
TERM_CATEGORY = "TERMINOLOGY"
TERM_RULES = {"missing": "COLLOCANT_MISSING_TERM", "forbidden": "COLLOCANT_FORBIDDEN_TERM"}

_CONTEXT = 40  # A match is shown with this many characters on each side.
_ONE_LINE = str.maketrans("\r\n\t", "   ")


class _Flag(NamedTuple):
    span: Span  # in the text as it was sent
    message: str
    title: str
    replacements: list[dict[str, str]]
    sentence: str
    rule: dict[str, Any]


def protocol_matches(matches: Iterable[Match], text: AnnotatedText) -> Iterator[dict[str, Any]]:
    """A match spans all that any of its suggestions changes, as the protocol has one span and no edits."""
    return _written((flag for match in matches for flag in _wording_flag(match, text)), text)


def term_matches(issues: Iterable[Issue], text: AnnotatedText) -> Iterator[dict[str, Any]]:
    return _written((flag for issue in issues for flag in _term_flag(issue, text)), text)


def _wording_flag(match: Match, text: AnnotatedText) -> Iterator[_Flag]:
    if changes := [(it, edits) for it in match["suggestions"] if (edits := _as_sent(it["edits"], text))]:
        start, end = min(edits[0]["start"] for _, edits in changes), max(edits[-1]["end"] for _, edits in changes)
        replacements = [
            {"value": edited(text.sent, edits, start, end), "shortDescription": it["phrase"]} for it, edits in changes
        ]
        rule = {
            "id": RULES[match["type"]],
            "description": f"Unusual {TYPES[match['type']].meaning}",
            "issueType": "style",
            "category": {"id": CATEGORY, "name": "Collocations"},
        }
        sentence = text.prose[slice(*match["sentence"])]
        yield _Flag((start, end), match["message"], "Unusual word choice", replacements, sentence, rule)


def _term_flag(issue: Issue, text: AnnotatedText) -> Iterator[_Flag]:
    """A missing term has no place, so the first word stands for the segment.

    The approved terms are in the message and are no replacements, since they are not inflected to fit.
    """
    words = issue["target_spans"] or (word.span() for word in re.finditer(r"(?<![<\w/])\w+", text.prose))
    places = sorted(filter(None, (text.place(*span) for span in words)))
    if places:
        title = f"{issue['kind'].capitalize()} term"
        rule = {
            "id": TERM_RULES[issue["kind"]],
            "description": title,
            "issueType": "terminology",
            "category": {"id": TERM_CATEGORY, "name": "Terminology"},
        }
        span = places[0][0], places[-1 if issue["target_spans"] else 0][1]
        yield _Flag(span, f"{issue['message']} {issue.get('note', '')}".strip(), title, [], text.prose, rule)


def _written(flags: Iterable[_Flag], text: AnnotatedText) -> Iterator[dict[str, Any]]:
    done = units = 0  # Both mark the last match's start: one in code points, the other in UTF-16 units.
    for (start, end), message, title, replacements, sentence, rule in flags:
        units += _utf16_length(text.sent[done:start]) - _utf16_length(text.sent[start:done])
        done = start
        before, flagged = text.sent[max(start - _CONTEXT, 0) : start], text.sent[start:end]
        yield {
            "message": message.replace("<", "‹"),  # OmegaT reads it as HTML.
            "shortMessage": title,
            "replacements": replacements,
            "offset": units,
            "length": _utf16_length(flagged),
            "context": {
                "text": (before + text.sent[start : end + _CONTEXT]).translate(_ONE_LINE),
                "offset": _utf16_length(before),
                "length": _utf16_length(flagged),
            },
            "sentence": sentence,
            "type": {"typeName": "Other"},
            "rule": rule,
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
