"""How a collocation is used: how often passive or plural, with which article, and with which preposition after it."""

from collections import Counter
from collections.abc import Iterable

from collocant.lookup.results import Habits, Share
from collocant.ranking.occurrences import Usage
from collocant.ranking.pool import Hit

_NO_ITEM = "none"


def usage_of(pair: Hit) -> Habits:
    """What does not apply to the pair's type, such as an article for a verb and adverb, is null."""
    counts: Counter[Usage] = Counter()
    for index, row in pair.rows:
        counts.update(index.usage_counts(row))
    total = counts.total()
    parts = set(pair.lemma_pair.type.split("-"))
    has_verb, has_noun = "V" in parts, not parts.isdisjoint("NOS")

    def shares(items: Iterable[tuple[str, int]]) -> list[Share]:
        summed: Counter[str] = Counter()
        for item, count in items:
            summed[item or _NO_ITEM] += count
        ranked = sorted(summed.items(), key=lambda entry: (-entry[1], entry[0]))
        return [{"value": item, "frequency": count, "share": count / total} for item, count in ranked]

    return {
        "passive": sum(count for usage, count in counts.items() if usage.passive) / total if has_verb else None,
        "plural": sum(count for usage, count in counts.items() if usage.plural) / total if has_noun else None,
        "articles": shares((usage.article, count) for usage, count in counts.items()) if has_noun else None,
        "next_prepositions": shares((usage.next_preposition, count) for usage, count in counts.items()),
    }
