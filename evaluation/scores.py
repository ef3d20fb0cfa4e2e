"""The arithmetic and the spelling conventions that the measures share."""

from typing import Any

Figures = dict[str, float]


def ratio(part: float, whole: float) -> float:
    return round(part / whole, 3) if whole else 0.0


def f_score(precision: float, recall: float) -> float:
    return ratio(2 * precision * recall, precision + recall)


def plain(phrase: str) -> str:
    return phrase.lower().replace("’", "'").strip()


def type_and_lemmas(collocation: dict[str, Any]) -> tuple[str, ...]:
    return (collocation["type"], *(lemma.lower() for lemma in collocation["lemmas"]))


def as_one_word(lemma: str, lang: str) -> str:
    """German and Dutch write a separable verb as one word, particle first. The Dutch treebank adds "_"."""
    return "".join(reversed(lemma.split())).replace("_", "") if lang in ("de", "nl") else lemma
