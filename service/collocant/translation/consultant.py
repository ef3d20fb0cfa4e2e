"""The options of a translation."""

from collections.abc import Sequence
from dataclasses import dataclass

from collocant.errors import InvalidInputError
from collocant.grammar.types import type_names

MOST_CONTEXTS = 5000


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    type: str | Sequence[str] = ()
    glossary: str | None = None
    renderings: int = 5
    examples: int = 2
    contexts: int = 50

    def __post_init__(self) -> None:
        if self.renderings < 1 or self.examples < 0 or not 1 <= self.contexts <= MOST_CONTEXTS:
            raise InvalidInputError(
                f"Ask for 1 or more `renderings`, 0 or more `examples`, and 1 to {MOST_CONTEXTS:,} `contexts`."
            )

    @property
    def types(self) -> list[str]:
        return type_names(self.type)
