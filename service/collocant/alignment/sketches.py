"""Sketches: for each lemma, a fixed-size sample of the sentence links that it occurs in (one-permutation MinHash).

Two sketches agree in proportion to the links that their lemmas share, so any word can be compared with any word of the
other language in nanoseconds, and there is no model to train.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

BUCKETS = 256
_MARKS = 255  # A bucket holds one of this many marks, or zero.

NOUN, VERB, ADJECTIVE, ADVERB, PREPOSITION = range(1, 6)  # Class 0 is for words that are not aligned.
CLASSES = {"NOUN": NOUN, "PROPN": NOUN, "VERB": VERB, "ADJ": ADJECTIVE, "ADV": ADVERB, "ADP": PREPOSITION}
# This is how readily a word of the row's class is translated by one of the column's.
CLASS_FIT = np.array(
    [
        [0.0, 0.0, 0.0, 0.0, 0.0, 0.0],
        [0.0, 1.0, 0.4, 0.5, 0.2, 0.0],
        [0.0, 0.4, 1.0, 0.3, 0.2, 0.0],
        [0.0, 0.5, 0.3, 1.0, 0.4, 0.0],
        [0.0, 0.3, 0.2, 0.5, 1.0, 0.0],
        [0.0, 0.0, 0.0, 0.0, 0.0, 0.0],
    ]
)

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


def add_to_sketches(sketches: NDArray[np.uint8], lemmas: NDArray[np.integer], links: NDArray[np.integer]) -> None:
    """Both languages must add their links in rising order: the last one to fall in a bucket stays there."""
    sketches[lemmas, links % BUCKETS] = links // BUCKETS % _MARKS + 1
