"""The features that each step of the scorer weighs: 1 if more of it speaks for a slip, -1 if against, 0 if either."""

from math import log

from collocant.checking.corpus_evidence import PAIR_PRIOR, PARTNER_PRIOR
from collocant.checking.scorer import Features, Step

Directions = dict[str, int]


def _directions(rising: str = "", falling: str = "", free: str = "") -> Directions:
    groups = ((rising, 1), (falling, -1), (free, 0))
    return {name.strip(): sign for names, sign in groups for name in names.split(",") if name.strip()}


_PLACE = _directions(
    rising="plain, objects of governor, written partner count, everyday word",
    falling="""written count, written lift, written count with noun, written lift with noun,
        written lift with previous, objects of verb, has particle""",
    free="""verb, adjective, adverb, preposition, V-P-N, N-P, A-P, distance, passive, has article, before verb, copula,
        written frequency, partner frequency""",
)
_COUNTS = _directions(
    rising="count, lift, share, count with noun, lift with noun, lift with previous, shared translations, spelling",
    falling="other translations, prefixed",
    free="add preposition, drop preposition, frequency",
)
_READ = _directions(rising="doubt, suspicion", free="written pieces")
_MASKED = _directions(
    rising="""masked gain, lemma, lemma gain, unmasked, embedding likeness, form likeness, kinship gain,
        uses in class, fills gap""",
    falling="written masked, written lemma",
    free="best lemma, pieces, changes more, model's form",
)
_CORRECTED = _directions(
    rising="whole, whole gain, added, partner gain, complement gain, meaning likeness",
    falling="written whole, new suspicion",
    free="written partner",
)

ALTERNATIVE = _directions(
    rising="""count, lift, shared translations, unmasked, embedding likeness, form likeness, whole, whole gain,
        partner gain, complement gain, meaning likeness""",
    falling="other translations, prefixed, opposed, more opposed, written masked",
    free="verb, adjective, adverb, preposition, frequency, written frequency",
)
_OF_PAIR = ("count", "lift", "partner count", "count with noun", "lift with noun", "lift with previous")
_OF_WORDS = ("objects of verb", "objects of governor", "shared translations", "other translations", "uses in class")
# These are the values that an empty reference gives.
UNCOUNTED: Features = dict.fromkeys((*_OF_PAIR, *(f"written {it}" for it in _OF_PAIR), *_OF_WORDS), 0.0)
UNCOUNTED["share"] = log(PAIR_PRIOR / PARTNER_PRIOR)
PROBED = ("suspicion", "new suspicion")
BY_COUNTS: dict[Step, Directions] = {"place": _PLACE, "candidate": _PLACE | _COUNTS}
BY_MODEL: dict[Step, Directions] = {
    "place": _PLACE | _READ,
    "candidate": _PLACE | _COUNTS | _READ | _MASKED,
    "sentence": _PLACE | _COUNTS | _READ | _MASKED | _CORRECTED,
}
