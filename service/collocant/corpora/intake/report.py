"""What a job tells its caller about the documents that it was given."""

from dataclasses import dataclass, field
from typing import Any, TypedDict

from collocant.formats.document import Note

_MOST_LISTED = 10_000


class Skipped(TypedDict):
    name: str
    reason: str


@dataclass
class Report:
    added: int = 0
    words: int = 0
    replaced: list[str] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    unpaired: list[str] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)

    def skip(self, name: str, reason: str) -> None:
        self.skipped.append({"name": name, "reason": reason})

    def note(self, name: str, note: str) -> None:
        """Tells what of a file was left out, or where a text went if its sender would not look for it there."""
        self.notes.append({"name": name, "note": note})

    def as_json(self) -> dict[str, Any]:
        return {name: it[:_MOST_LISTED] if isinstance(it, list) else it for name, it in vars(self).items()}
