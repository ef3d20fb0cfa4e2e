"""Holds a translation to the glossaries: the approved terms that it lacks, and the forbidden ones that it has."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Literal, NotRequired, TypedDict

from collocant.approvals.allowances import may_be_in
from collocant.approvals.loaded import Side
from collocant.approvals.recognition import Occurrence
from collocant.approvals.words import Reading
from collocant.budget import checkpoint
from collocant.declarations.annotations import About
from collocant.results import Span

IssueKind = Literal["missing", "forbidden", "wording"]

LONGEST_SEGMENT = 10_000  # characters

_NAME_PART = re.compile(r"\A(?:-\w+)*")


class Issue(TypedDict):
    kind: Annotated[IssueKind, About("An approved term is `missing`, one is `forbidden`, or the `wording` is unusual.")]
    phrase: Annotated[str, About("The missing or forbidden term as it is cited, or the unusual pair.", "noyau")]
    source_phrase: Annotated[str, About("The term that it translates, if any.", "kernel")]
    message: str
    source_spans: Annotated[list[Span], About("The words of `text` that it concerns, in code points.")]
    target_spans: Annotated[list[Span], About("Those of `target`; none for a missing term.")]
    suggestions: Annotated[list[str], About("What to write, best first.")]
    glossary: NotRequired[str]
    note: NotRequired[Annotated[str, About("The entry's.")]]


def term_issues(
    source: Sequence[Occurrence], target: Sequence[Occurrence], text: str, translation: Reading
) -> list[Issue]:
    """Takes the entries that were recognised in a segment's `text`, and those in its translation."""
    written = (it for it in target if not _is_copied(it, translation.text, text))
    banned = [(it, ban) for it in written for ban in _ban(it, source)]
    issues = [_forbidden(it, ban, source) for it, ban in banned]
    unusable = frozenset(position for it, _ in banned for position in it.positions)
    for occurrences in by_entry(it for it in source if not _is_copied(it, text, translation.text)):
        checkpoint()
        approved = occurrences[0].approved
        if approved and not any(may_be_in(it.phrase, translation, unusable) for it in approved):
            message = f"“{occurrences[0].phrase}” should be translated as {_either(approved)}."
            issues.append(_issue("missing", approved[0], message, occurrences, approved))
    return issues


def by_entry(occurrences: Iterable[Occurrence]) -> list[list[Occurrence]]:
    groups: dict[tuple[Side, ...], list[Occurrence]] = {}
    for occurrence in occurrences:
        groups.setdefault(tuple(occurrence.sides), []).append(occurrence)
    return list(groups.values())


def _is_copied(term: Occurrence, text: str, other: str) -> bool:
    """Whether the term is part of a name that the other side has too: "dpkg-trigger"."""
    start, end = term.spans[0]
    before, after = _NAME_PART.findall(text[:start][::-1])[0][::-1], _NAME_PART.findall(text[end:])[0]
    return bool(before or after) and before + text[start:end] + after in other


def _ban(used: Occurrence, source: Sequence[Occurrence]) -> Iterator[Side]:
    """Yields the entry that forbids these words here, if one does.

    A forbidden translation counts only where the source has its phrase, and no other term there asks for that wording.
    """
    wanted = {side.phrase for it in source for side in it.approved}
    unwanted = [side for it in source for side in it.forbidden if side.phrase not in wanted]
    for side in used.sides:
        may_be_another = any(it.status != "forbidden" and it.phrase != side.phrase for it in used.sides)
        if (side.is_banned_outright or side in unwanted) and not may_be_another:
            yield side
            return


def _forbidden(used: Occurrence, ban: Side, source: Sequence[Occurrence]) -> Issue:
    originals = [it for it in source if ban in it.forbidden]
    approved = originals[0].approved if originals else []
    message = f"“{ban.phrase}” is forbidden" + (f" for “{originals[0].phrase}”." if originals else ".")
    issue = _issue(
        "forbidden", ban, f"{message} Use {_either(approved)}." if approved else message, originals, approved
    )
    issue["target_spans"] = used.spans
    return issue


def _issue(kind: IssueKind, side: Side, message: str, originals: Sequence[Occurrence], approved: list[Side]) -> Issue:
    issue = Issue(
        kind=kind,
        phrase=side.phrase,
        source_phrase=originals[0].phrase if originals else "",
        message=message,
        source_spans=[span for it in originals for span in it.spans],
        target_spans=[],
        suggestions=[it.phrase for it in approved],
        glossary=side.glossary,
    )
    if side.entry.note:
        issue["note"] = side.entry.note
    return issue


def _either(sides: list[Side]) -> str:
    return " or ".join(f"“{side.phrase}”" for side in sides)
