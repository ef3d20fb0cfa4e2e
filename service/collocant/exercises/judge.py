"""The language model's opinion of words in a gap. All figures are natural logarithms of probabilities."""

import re
from functools import cached_property

import numpy as np

from collocant.budget import checkpoint
from collocant.exercises.results import Verdict
from collocant.exercises.thresholds import POSSIBLE, RIGHT
from collocant.language_model.model import Floats, LanguageModel, Place

_WORD = re.compile(r"\w+")
_BLANK = "..."  # stands for the hidden partner


class Judge:
    """Judges one gap. All words of one token share a pass of the model, so they cost nothing more than the first."""

    def __init__(self, model: LanguageModel, place: Place) -> None:
        self.model, self.place = model, place
        self._likelihoods: dict[Place, float] = {}

    @cached_property
    def distribution(self) -> Floats:
        checkpoint()
        distribution: Floats = next(self.model.predict([self.place]))[0]
        return distribution

    def token(self, word: str) -> int | None:
        """The word's token in this gap, if it is only one."""
        tokens = self.model.written(self.place.filled(word))
        return tokens[0] if len(tokens) == 1 else None

    def likelihood(self, word: str) -> float:
        if (token := self.token(word)) is not None:
            return float(self.distribution[token])
        return self._likelihood_at(self.place.filled(word))

    def favourites(self, least_likelihood: float) -> list[str]:
        """The words of one token that are at least so likely in the gap, the likeliest first."""
        tokens = np.flatnonzero(self.distribution >= least_likelihood).tolist()
        spellings = (self.model.spelling([it]) for it in sorted(tokens, key=lambda it: -self.distribution[it]))
        return [word for word in spellings if word.isalpha()]

    def hiding(self, partner: Place) -> "Judge":
        """A judge of the same gap who cannot see the partner, and so knows only what the rest of the sentence allows."""
        return Judge(self.model, _moved(self.place, partner, _BLANK))

    def likelihood_beside(self, word: str, other: Place) -> float:
        """The likelihood of what stands in another place of the sentence, once this word is in the gap."""
        return self._likelihood_at(_moved(other, self.place, word))

    def strain(self, word: str) -> float:
        """The most by which a nearby word is less likely with this word in the gap than with the sentence's own.

        A word may be likely in the gap and still clash with a neighbour, as "pay" does in "pay his attention".
        """
        text, start, end = self.place
        nearby = [*list(_WORD.finditer(text, 0, start))[-1:], *list(_WORD.finditer(text, end))[:2]]
        places = [Place(text, *it.span()) for it in nearby]
        return max((self._likelihood_at(it) - self.likelihood_beside(word, it) for it in places), default=0.0)

    def verdict(self, word: str) -> Verdict:
        likelihood = self.likelihood(word)
        if likelihood < POSSIBLE.likelihood or (strain := self.strain(word)) > POSSIBLE.strain:
            return "wrong"
        return "right" if likelihood >= RIGHT.likelihood and strain <= RIGHT.strain else "unsure"

    def _likelihood_at(self, place: Place) -> float:
        if place not in self._likelihoods:
            checkpoint()
            self._likelihoods[place] = float(self.model.log_probabilities([place])[0])
        return self._likelihoods[place]


def _moved(place: Place, other: Place, word: str) -> Place:
    """The place, once the word has been written into another place of the same sentence."""
    shift = len(word) - (other.end - other.start) if other.start < place.start else 0
    return Place(other.filled(word).text, place.start + shift, place.end + shift)
