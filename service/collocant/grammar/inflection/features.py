"""Features of verb forms, as taggers write them."""

from collocant.grammar.morphology import Morphology

PAST_PARTICIPLE = "VerbForm=Part"


def told_features(verb: str, lemma: str, morphology: Morphology) -> str:
    """Taggers often miss a tense that the ending leaves in no doubt. Empty if it leaves some."""
    ending = morphology.telling_ending(verb, lemma)
    return ending and f"Ending={ending}"


def is_past_participle(features: str) -> bool:
    return PAST_PARTICIPLE in features and "Tense=Pres" not in features
