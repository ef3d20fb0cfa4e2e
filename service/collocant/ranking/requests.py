"""The options that every request for collocations shares."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from collocant.declarations.annotations import About, Examples, Limit, Offset
from collocant.grammar.types import TYPES, type_name

Types = Annotated[
    Sequence[Annotated[str, About(standard=type_name)]],
    About(f"Keep these types only: {', '.join(TYPES)}. May repeat.", ["V-O"]),
]


@dataclass(kw_only=True)
class Bounds:
    """Which part of a ranked list to show. All bounds are inclusive."""

    min_frequency: Annotated[int | None, About("Leave out what is less frequent than this.")] = None
    max_frequency: Annotated[int | None, About("Leave out what is more frequent than this.")] = None
    min_score: Annotated[float | None, About("Leave out what scores lower than this.")] = None
    max_score: Annotated[float | None, About("Leave out what scores higher than this.")] = None
    min_rank: Annotated[int, About("Rank 1 is the best collocation that passes the other filters.", low=1)] = 1
    max_rank: Annotated[int | None, About("Leave out what ranks after this.", low=1)] = None
    limit: Limit = 100
    offset: Offset = 0
    examples: Examples = 2
