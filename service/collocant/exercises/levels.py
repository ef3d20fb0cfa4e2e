"""How hard a sentence is for a learner: by its rarest word and its length."""

from collections.abc import Collection
from typing import NamedTuple

from collocant.exercises.requests import Level
from collocant.grammar.morphology import Morphology
from collocant.grammar.tree import Tree


class Band(NamedTuple):
    least_frequency: float  # of any word, as a share of running text
    most_words: float


# The frequencies mark off about the commonest 3,000 words of a language, and the commonest 7,000.
LEVELS: dict[Level, Band] = {"easy": Band(3e-5, 12), "medium": Band(1e-5, 20), "hard": Band(0, float("inf"))}


def level_of(tree: Tree, morphology: Morphology, taught: Collection[str]) -> Level:
    """Names do not count as rare words, and nor do the `taught` lemmas, which the teacher asked for."""
    words = [token for token, word in enumerate(tree.sentence.words) if any(map(str.isalnum, word))]
    frequencies = (
        max(morphology.frequency(tree.lemmas[token]), morphology.frequency(tree.forms[token]))
        for token in words
        if tree.sentence.words[token].isalpha() and tree.pos[token] != "PROPN" and tree.lemmas[token] not in taught
    )
    rarest = min(frequencies, default=1.0)
    return next(name for name, it in LEVELS.items() if rarest >= it.least_frequency and len(words) <= it.most_words)
