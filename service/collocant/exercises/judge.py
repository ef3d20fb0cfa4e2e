"""The language model's opinion of words in a gap. All figures are natural logarithms of probabilities."""

import math
import re
from typing import NamedTuple

import numpy as np

from collocant.budget import checkpoint
from collocant.exercises.thresholds import AnswerLimits
from collocant.language_model.model import Floats, LanguageModel, Place, Tokens

_WORD = re.compile(r"\w+")
_BLANK = "..."  # stands for words that are hidden


class Impression(NamedTuple):
    likelihood: float  # of the word that is seen
    partner_state: Floats  # the hidden state of the collocation's other word


class Judge:
    """Judges one gap. Words with the same number of tokens share a pass of the model, as far as their first token."""

    def __init__(self, model: LanguageModel, place: Place) -> None:
        self.model, self.place = model, place
        self._likelihoods: dict[Place, float] = {}
        self._distributions: dict[int, Floats] = {}  # by the number of tokens in the gap

    def tokens(self, word: str) -> Tokens:
        return self.model.written(self.place.filled(word))

    def likelihood(self, word: str) -> float:
        return self.ceiling(word) if len(self.tokens(word)) == 1 else self.likelihood_at(self.place.filled(word))

    def fit(self, word: str) -> float:
        """The likelihood, with an allowance for a word of several tokens, which the model underrates."""
        return self.likelihood(word) / math.sqrt(len(self.tokens(word)) or 1)

    def ceiling(self, word: str) -> float:
        """The likelihood of the word's first token, which the whole word cannot pass."""
        tokens = self.tokens(word)
        return float(self._first_tokens(len(tokens))[tokens[0]]) if tokens else -math.inf

    def favourites(self, least_likelihood: float) -> list[str]:
        """The words of one token that are at least so likely in the gap, the likeliest first."""
        distribution = self._first_tokens(1)
        tokens = np.flatnonzero(distribution >= least_likelihood).tolist()
        spellings = (self.model.spelling([it]) for it in sorted(tokens, key=lambda it: -distribution[it]))
        return [word for word in spellings if word.isalpha()]

    def hiding(self, partner: Place) -> "Judge":
        """A judge who cannot see the partner, and so knows only what the rest of the sentence allows."""
        return Judge(self.model, _moved(self.place, partner, _BLANK))

    def likelihood_beside(self, word: str, other: Place) -> float:
        """The likelihood of what stands in another place of the sentence, once this word is in the gap."""
        return self.likelihood_at(_moved(other, self.place, word))

    def impression(self, word: str, partner: Place) -> Impression:
        """What the model makes of the sentence when it sees this word in the gap."""
        checkpoint()
        own, beside = self.model.states([self.place.filled(word), _moved(partner, self.place, word)], masks=None)
        rows = zip(self.model.distributions(own), self.tokens(word), strict=True)
        return Impression(float(sum(row[token] for row, token in rows)), beside.mean(axis=0))

    def strain(self, word: str) -> float:
        """The most by which a nearby word is less likely with this word in the gap than with the sentence's own.

        A word may be likely in the gap and still clash with a neighbour, as "pay" does in "pay his attention".
        """
        text, start, end = self.place
        nearby = [*list(_WORD.finditer(text, 0, start))[-1:], *list(_WORD.finditer(text, end))[:2]]
        places = [Place(text, *it.span()) for it in nearby]
        return max((self.likelihood_at(it) - self.likelihood_beside(word, it) for it in places), default=0.0)

    def allows(self, word: str, limits: AnswerLimits) -> bool:
        return self.fit(word) >= limits.fit and self.strain(word) <= limits.strain

    def _first_tokens(self, length: int) -> Floats:
        if length not in self._distributions:
            checkpoint()
            [states] = self.model.states([self.place], length)
            self._distributions[length] = next(self.model.distributions(states[:1]))
        return self._distributions[length]

    def likelihood_at(self, place: Place) -> float:
        if place not in self._likelihoods:
            checkpoint()
            self._likelihoods[place] = float(self.model.log_probabilities([place])[0])
        return self._likelihoods[place]


def _moved(place: Place, other: Place, word: str) -> Place:
    """The place, once the word has been written into another place of the same sentence."""
    shift = len(word) - (other.end - other.start) if other.start < place.start else 0
    return Place(other.filled(word).text, place.start + shift, place.end + shift)
