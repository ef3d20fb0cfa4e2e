"""Which sentences make good examples: whole, short, plain ones that are fit for a classroom, none too like another."""

from collections.abc import Iterable
from itertools import chain, islice, repeat
from typing import TypeVar

import numpy as np

from collocant.budget import checkpoint
from collocant.ranking.columns import Coded, Ints, offsets
from collocant.ranking.suitability import is_fit_for_class
from collocant.results import Example

Form = tuple[str, str, str, str]  # A form is a word, its lemma, its part of speech and its features.
E = TypeVar("E", bound=Example)

WORST = 200
_SHORTEST, _LONGEST = 8, 16  # A good example has between these numbers of tokens.
_FRAGMENT = 25  # Each missing end of a sentence adds this many flaws.
_DISTRACTIONS = {"PROPN": 3, "NUM": 4, "SYM": 8, "X": 8, "PRON": 1, "PUNCT": 1}
_LONG_WORD = 11
_SAME_WORDS = 0.75  # Two sentences are near-duplicates if they have this share of their words in common.
_MOST_SKIPPED = 50  # With this limit, a corpus of one repeated sentence still answers at once.
_LEAST_OVERHEAD = 60  # An example's spans and source take at least this many bytes in a reply.


def sentence_flaws(forms: Coded[Form], starts: Ints) -> Ints:
    """Rates each sentence, from 0 for an ideal example to `WORST`."""
    if not forms.values:
        return np.zeros(len(starts) - 1, np.uint8)
    by_form = np.fromiter(chain.from_iterable(map(_token_flaws, forms.values)), np.int64)
    distraction, as_opening, as_closing = by_form.reshape(-1, 3).T
    bounds = starts.astype(np.int64)
    lengths = bounds[1:] - bounds[:-1]
    running = offsets(distraction[forms.codes].astype(np.uint32))[bounds]
    flaws = (
        (running[1:] - running[:-1])
        + np.maximum(3 * (_SHORTEST - lengths), np.maximum(lengths - _LONGEST, 0))
        + as_opening[forms.codes.take(bounds[:-1], mode="clip")]
        + as_closing[forms.codes[bounds[1:] - 1]]
    )
    bounded: Ints = np.minimum(flaws, WORST).astype(np.uint8)
    return bounded


def _token_flaws(form: Form) -> tuple[int, int, int]:
    """Gives the flaws that the token adds in any place, as a sentence's first, and as its last."""
    word, _, pos, _ = form
    distraction = _DISTRACTIONS.get(pos, 0) + (len(word) > _LONG_WORD)
    if not word.isalpha() and not word.replace("'", "").replace("-", "").isalpha() and word not in ".,":
        distraction += 3
    opens = word[:1].isupper() or word in ("¿", "¡")
    # "But" and "Daher" lean on the sentence before.
    return distraction, (3 if pos in ("CCONJ", "ADV") else 0) if opens else _FRAGMENT, 0 if word in ".?!" else _FRAGMENT


def is_fit_example(example: Example) -> bool:
    """Tells whether an example is fit for a classroom.

    The marked words are the ones being taught, so "kill" and "war" have examples too.
    """
    text = example["text"]
    return is_fit_for_class(text, taught=(text[start:end] for start, end in example["spans"]))


def varied(examples: Iterable[E], wanted: int) -> list[E]:
    """Chooses examples for a reply."""
    return chosen(zip(examples, repeat(False)), wanted)


def chosen(examples: Iterable[tuple[E, bool]], wanted: int) -> list[E]:
    """Takes the first examples that are fit for a classroom and are not near-duplicates.

    Each comes with whether it is known to be fit.
    Posted text keeps all its examples, since they are places to be marked in it.
    """
    taken: list[E] = []
    seen: list[set[str]] = []
    for example, is_fit in islice(examples, wanted and wanted + _MOST_SKIPPED):
        is_posted = "corpus" not in example["source"] and "url" not in example["source"]
        if not (is_fit or is_posted or is_fit_example(example)):
            continue
        words = set() if is_posted or wanted == 1 else set(example["text"].split())
        for other in seen:
            if 2 * len(words & other) > _SAME_WORDS * (len(words) + len(other)):
                break
        else:
            taken.append(example)
            if len(taken) == wanted:
                break
            seen.append(words)
    return charged(taken)


def charged(examples: list[E]) -> list[E]:
    """Counts the examples against the limit on a reply's size."""
    checkpoint(reply_bytes=sum([len(example["text"]) + _LEAST_OVERHEAD for example in examples]))
    return examples
