"""Where the language model's figures are cut, as natural logarithms of probabilities.

`python -m evaluation.exercises.thresholds` shows what each cut does on the labelled options and answers.
"""

from typing import NamedTuple

# A sentence calls for its answer if that has one chance in 12. Options narrow a gap, so there one in 50 will do.
LEAST_ANSWER_FIT = {"gap": -2.5, "choice": -4}
LEAST_PARTNER_GAIN = 0.5  # by which seeing the collocation's other word makes the answer likelier


class DistractorLimits(NamedTuple):
    in_sentence: float  # the distractor's likelihood in the gap, at most
    in_phrase: float  # the same where little but the partner is shown
    partner_likelihood: float  # with the distractor in the gap, at most
    partner_loss: float  # against the partner's likelihood beside the answer, at least


# Adjectives and adverbs combine more freely than other words, so they need stronger evidence.
# A preposition is settled by what follows it too, and says little about its partner.
_FREE = DistractorLimits(-11.5, -11, -7, 4)
DISTRACTOR_LIMITS = {
    "V": DistractorLimits(-10, -9, -5.5, 4),
    "N": DistractorLimits(-10, -9, -7, 4),
    "A": _FREE,
    "Adv": _FREE,
    "P": DistractorLimits(-10, -5, -3, 3),
}


class AnswerLimits(NamedTuple):
    fit: float  # at least, in the gap
    strain: float  # at most, on the neighbouring words


RIGHT = AnswerLimits(-6, 4.6)
POSSIBLE = AnswerLimits(-8.5, 6)
OTHER_FORM_LEAD = 3  # by which another form of a typed word must be likelier, for the typed form to be wrong
LEAST_LISTED_LIKELIHOOD = -3  # of another right word, for it to be listed with an exercise
