"""Where the language model's figures are cut, as natural logarithms of probabilities.

`python -m evaluation.exercises.thresholds` shows what the limits for marking and patterns do on labelled answers, and
`python -m evaluation.exercises.risk` what each risk keeps of the labelled options.
"""

from typing import NamedTuple


class GapLimits(NamedTuple):
    """What it takes for a sentence to call for its answer."""

    likelihood: float  # of the answer, at least
    partner_gain: float  # by which seeing the collocation's other word makes the answer likelier, at least


# A learner who types needs a gap in which the answer has one chance in 12. Options narrow a gap, so there less will do.
# The model alone must vouch for a pair that neither counts nor a glossary establish.
ESTABLISHED_GAP = {"gap": GapLimits(-2.5, 0.5), "choice": GapLimits(-6, 0.25)}
UNPROVEN_GAP = {"gap": GapLimits(-2.5, 1), "choice": GapLimits(-4.5, 1)}

# Of look-up's score for a pair: to be practised at all, to count as established, and to need no sentence of its own.
LEAST_SCORE, SURE_SCORE, PATTERN_SCORE = 0.3, 0.5, 0.65

# That a wrong option is right after all: by the first estimate, and by all the evidence.
MOST_FIRST_RISK, MOST_RISK = 0.06, 0.025
MOST_RISK_IF_NARROW = 0.05  # for a verb in a pattern
MOST_RISK_IF_SHUNNED = 0.3  # by the counts, which the estimate leaves out


class AnswerLimits(NamedTuple):
    fit: float  # at least, in the gap
    strain: float  # at most, on the neighbouring words


RIGHT = AnswerLimits(-6, 4.6)
POSSIBLE = AnswerLimits(-8.5, 6)
OTHER_FORM_LEAD = 3  # by which another form of a typed word must be likelier, for the typed form to be wrong
LEAST_LISTED_LIKELIHOOD = -3  # of another right word, for it to be listed with an exercise
