"""The options that every request for collocations shares."""

from collections.abc import Sequence
from typing import Annotated

from collocant.declarations.annotations import About
from collocant.grammar.types import TYPES, type_name

Types = Annotated[
    Sequence[Annotated[str, About(standard=type_name)]],
    About(f"Keep these types only: {', '.join(TYPES)}. May repeat.", ["V-O"]),
]
