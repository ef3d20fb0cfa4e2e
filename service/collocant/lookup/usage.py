"""How a collocation is used: how often passive or plural, with which article, and with which preposition after it."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

import numpy as np

from collocant.ranking.occurrences import Usage
from collocant.ranking.pool import Hit

_NO_ITEM = "none"


def usage_of(pair: Hit) -> dict[str, Any]:
    """What does not apply to the pair's type, such as an article for a verb and adverb, is null."""
    counts: Counter[Usage] = Counter()
    for index, row in pair.rows:
        rows = index.occurrences(row)
        codes, numbers = np.unique(index.usage.codes[rows.start : rows.stop], return_counts=True)
        counts.update({index.usage.values[code]: n for code, n in zip(codes.tolist(), numbers.tolist(), strict=True)})
    total = counts.total()
    parts = set(pair.lemma_pair.type.split("-"))
    has_verb, has_noun = "V" in parts, not parts.isdisjoint("NOS")

    def share(place: int) -> float:
        return sum(count for usage, count in counts.items() if usage[place]) / total

    def shares(items: Iterable[tuple[str, int]]) -> list[dict[str, Any]]:
        summed: Counter[str] = Counter()
        for item, count in items:
            summed[item or _NO_ITEM] += count
        ranked = sorted(summed.items(), key=lambda entry: (-entry[1], entry[0]))
        return [{"value": item, "frequency": count, "share": count / total} for item, count in ranked]

    return {
        "passive": share(0) if has_verb else None,
        "plural": share(1) if has_noun else None,
        "articles": shares((usage[2], count) for usage, count in counts.items()) if has_noun else None,
        "next_prepositions": shares((usage[3], count) for usage, count in counts.items()),
    }
