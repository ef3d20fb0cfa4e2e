"""Which texts a corpus's documents hold, so that one sent again is known with or without its translations."""

from collections import defaultdict
from collections.abc import Mapping

Sides = frozenset[str]  # as `Held.sides` gives them


class Contents:
    def __init__(self, documents: Mapping[str, Sides]) -> None:
        self.sides: dict[str, Sides] = {}
        self._holders: defaultdict[str, set[str]] = defaultdict(set)
        for name, sides in documents.items():
            self.add(name, sides)

    def add(self, name: str, sides: Sides) -> None:
        self.sides[name] = sides
        for side in sides:
            self._holders[side].add(name)

    def remove(self, name: str) -> None:
        for side in self.sides.pop(name):
            self._holders[side].remove(name)

    def holder_of(self, sides: Sides) -> str | None:
        """A document that has them all."""
        return min(set.intersection(*(self._holders[side] for side in sides)), default=None)

    def within(self, sides: Sides) -> list[str]:
        """The documents that have no others."""
        return sorted({name for side in sides for name in self._holders[side] if self.sides[name] <= sides})

    def joinable_with(self, sides: Sides) -> list[str]:
        """The documents that have the same original, and no other translation into any of these languages."""
        languages = languages_of(sides)
        holders = (name for side in sides if side.startswith(":") for name in self._holders[side])
        return sorted(name for name in holders if languages.isdisjoint(languages_of(self.sides[name] - sides)))


def languages_of(sides: Sides) -> set[str]:
    return {side.partition(":")[0] for side in sides}


def translations_dropped(stored: Sides, incoming: Sides) -> list[str]:
    """The languages lost if the same original, with some new translation, took the stored document's place."""
    before, after = (dict(side.split(":") for side in sides) for sides in (stored, incoming))
    is_same_original = "" in before and before[""] == after.get("")
    return sorted(before.keys() - after.keys()) if is_same_original and not incoming <= stored else []
