"""Sketches: for each lemma, a fixed-size sample of the sentence links that it occurs in (one-permutation MinHash).

Two sketches agree in proportion to the links that their lemmas share, so any word can be compared with any word of the
other language in nanoseconds, and there is no model to train.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

BUCKETS = 256
_MARKS = 255  # A bucket holds one of this many marks, or zero.

# Only the classes of content words are aligned. `OTHER` is for numbers, symbols and the like.
OTHER, NOUN, VERB, ADJECTIVE, ADVERB = range(5)
PREPOSITION, DETERMINER, AUXILIARY, PRONOUN, CONJUNCTION, PUNCTUATION, PIECE = range(5, 12)
CLASSES = {
    "NOUN": NOUN,
    "PROPN": NOUN,
    "VERB": VERB,
    "ADJ": ADJECTIVE,
    "ADV": ADVERB,
    "ADP": PREPOSITION,
    "DET": DETERMINER,
    "AUX": AUXILIARY,
    "PRON": PRONOUN,
    "CCONJ": CONJUNCTION,
    "SCONJ": CONJUNCTION,
    "PUNCT": PUNCTUATION,
    "X": PIECE,  # It is a foreign word, or part of a hyphenated one.
}
# This is how readily a word of the row's class is translated by one of the column's.
CLASS_FIT = np.zeros((PIECE + 1, PIECE + 1))
CLASS_FIT[NOUN : ADVERB + 1, NOUN : ADVERB + 1] = [
    [1.0, 0.4, 0.5, 0.2],
    [0.4, 1.0, 0.3, 0.2],
    [0.5, 0.3, 1.0, 0.4],
    [0.3, 0.2, 0.5, 1.0],
]
CLASS_FIT[AUXILIARY, VERB] = 1.0  # The "like" of "I would like" stands for "möchte", and so for no other word.

# These links are added to a text's own when reckoning chance, or in a tiny text everything would be chance.
CHANCE_LINKS = 50
UNRELATED = 0.004  # This is the affinity of two words of which nothing is known.


class Lemmas(NamedTuple):
    """Holds one language's lemmas."""

    sketches: NDArray[np.uint8]
    counts: NDArray[np.float64]
    stems: NDArray[np.int64]  # Likely cognates have equal stems. A word too short to tell has a negative one.
    parts: NDArray[np.int64]  # The two rows give a compound's last part and its first, or -1 for none.


class Words(NamedTuple):
    """Holds one language's side of some links, laid end to end."""

    bounds: NDArray[np.int64]  # This gives each link's first word, and then the number of words.
    lemmas: NDArray[np.int64]
    classes: NDArray[np.int64]


def among(*classes: int) -> NDArray[np.bool_]:
    """Makes a table that tells, when it is indexed by words' classes, which words are of one of these."""
    return np.isin(np.arange(len(CLASS_FIT)), classes)


IS_CONTENT = among(NOUN, VERB, ADJECTIVE, ADVERB)


def add_to_sketches(sketches: NDArray[np.uint8], lemmas: NDArray[np.integer], links: NDArray[np.integer]) -> None:
    """Both languages must add their links in rising order: the last one to fall in a bucket stays there."""
    sketches[lemmas, links % BUCKETS] = links // BUCKETS % _MARKS + 1
