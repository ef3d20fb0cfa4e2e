"""Merging a file's entries into a glossary's. An import fills gaps, never overwrites, and reports what clashes."""

import re
from typing import NamedTuple

from collocant.formats.entries import MAX_FIELD_CHARACTERS, Entry
from collocant.formats.glossary_contents import Contents

_DETAILS = ("note", "example", "source")


class Merge(NamedTuple):
    new: list[Entry]
    completed: dict[int, Entry]  # These stored entries, by id, have gained something.


def merge(stored: dict[int, Entry], contents: Contents) -> Merge:
    """Works out what the file changes, and adds whatever cannot be kept to `contents.left_out`."""
    ids = {entry.identity(): entry_id for entry_id, entry in stored.items()}
    incoming = _distinct(contents)
    merged = Merge([], {})
    for identity, (line, entry) in incoming.items():
        entry_id = ids.get(identity)
        untranslated = (entry.phrase, "", entry.type)
        awaits_translation = entry_id is None and untranslated in ids and untranslated not in incoming
        if awaits_translation and _takes_translation(stored[ids[untranslated]], entry):
            entry_id = ids.pop(untranslated)
        if entry_id is None:
            merged.new.append(entry)
            continue
        completed = _completed(stored[entry_id], entry)
        _report_clashes(completed, entry, line, contents, "The glossary has this entry with another {}, which stays.")
        if completed != stored[entry_id]:
            merged.completed[entry_id] = completed
    return merged


def _takes_translation(kept: Entry, offered: Entry) -> bool:
    """A status is said of the translation once there is one, so a ban would pass from one side to the other."""
    return "forbidden" not in (kept.status, offered.status) and not _clashes(_completed(kept, offered), offered)


def _distinct(contents: Contents) -> dict[tuple[str, ...], tuple[int, Entry]]:
    """The file's entries by identity, each after its first line. The notes of a repeated entry are joined."""
    distinct: dict[tuple[str, ...], tuple[int, Entry]] = {}
    for line, entry in contents.entries:
        first_line, first = distinct.setdefault(entry.identity(), (line, entry))
        if first != entry:
            note = "\n".join([first.note, *_new_lines(entry.note, first.note)]).strip()
            completed = _completed(first._replace(note=note) if len(note) <= MAX_FIELD_CHARACTERS else first, entry)
            _report_clashes(completed, entry, line, contents, "The file has this entry earlier, with another {}.")
            distinct[entry.identity()] = first_line, completed
    return distinct


def _completed(kept: Entry, offered: Entry) -> Entry:
    """The kept entry with its gaps filled from the offered one. Its status is a gap while it is `admitted`."""
    if not _new_lines(kept.note, offered.note) and _new_lines(offered.note, kept.note):
        kept = kept._replace(note=offered.note)
    # An example goes with its source, so neither is taken if the other differs.
    citations = (kept.example, offered.example), (kept.source, offered.source)
    if all(ours == theirs for ours, theirs in citations if ours and theirs):
        kept = kept._replace(example=kept.example or offered.example, source=kept.source or offered.source)
    return kept._replace(
        translation=offered.translation, status=offered.status if kept.status == "admitted" else kept.status
    )


def _clashes(kept: Entry, offered: Entry) -> list[str]:
    """The fields in which the offered entry says something that the kept one does not."""
    fields = [field for field in _DETAILS if _new_lines(getattr(offered, field), getattr(kept, field))]
    return fields if offered.status in (kept.status, "admitted") else [*fields, "status"]


def _report_clashes(kept: Entry, offered: Entry, line: int, contents: Contents, reason: str) -> None:
    for field in _clashes(kept, offered):
        rival = field if getattr(kept, field) else "example or source"
        contents.left_out.add("field", reason.format(rival), line, f"{offered.phrase}: {getattr(offered, field)}")


def _new_lines(text: str, known: str) -> list[str]:
    """The lines of `text` that `known` lacks. It lacks none if it has the whole text, however that is wrapped."""
    seen = {"", *known.splitlines()}
    new = [line for line in text.splitlines() if line not in seen]
    may_be_wrapped = new and known and "\n" in text + known
    if may_be_wrapped and re.search("^" + r"\s".join(map(re.escape, text.split())) + "$", known, re.MULTILINE):
        return []
    return new
