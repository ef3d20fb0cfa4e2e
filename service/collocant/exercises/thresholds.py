"""Where the language model's figures are cut, as natural logarithms of probabilities.

`python -m evaluation.exercises.thresholds` shows what each cut does on the labelled options and answers.
"""

from typing import NamedTuple

# A sentence calls for its answer if that is this likely in the gap. Options narrow a gap, so it may be more open.
LEAST_ANSWER_LIKELIHOOD = {"gap": -2.5, "choice": -4.5}
LEAST_PARTNER_GAIN = 0.5  # by which seeing the collocation's other word makes the answer likelier


class DistractorLimits(NamedTuple):
    likelihood: float  # at most, in the gap
    partner_likelihood: float  # at most, beside the distractor
    partner_loss: float  # at least, against the partner's likelihood beside the answer


def distractor_limits(word_class: str) -> DistractorLimits:
    """Adjectives and adverbs combine more freely than other words, so they need stronger evidence."""
    return DistractorLimits(-11.5, -8, 4) if word_class in ("A", "Adv") else DistractorLimits(-10, -7, 4)


class AnswerLimits(NamedTuple):
    likelihood: float  # at least, in the gap
    strain: float  # at most, on the neighbouring words


RIGHT = AnswerLimits(-7, 4)
POSSIBLE = AnswerLimits(-9, 5)
LEAST_LISTED_LIKELIHOOD = -3  # of another right word, for it to be listed with an exercise
