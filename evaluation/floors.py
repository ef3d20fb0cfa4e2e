"""The worst figures that CI accepts, from floors.tsv."""

import math
from collections.abc import Iterator, Mapping
from pathlib import Path

from evaluation.data import read_rows
from evaluation.scores import Figures

FLOORS = read_rows(Path(__file__).with_name("floors.tsv"))


def breaches(scored: Mapping[str, Figures], floors: list[dict[str, str]] = FLOORS) -> Iterator[str]:
    """A sentence for each figure that is out of its bounds, or that was not measured."""
    for row in floors:
        value = scored.get(row["measure"], {}).get(row["figure"], math.nan)
        if not (value >= float(row["limit"]) if row["bound"] == "at least" else value <= float(row["limit"])):
            yield f"{row['measure']}: {row['figure']} is {value}, and must be {row['bound']} {row['limit']}."
