"""A word's grammatical traits as the bits of one integer, which is quick to test for every token."""

from functools import lru_cache

SINGULAR = 1 << 0
PLURAL = 1 << 1
MASCULINE = 1 << 2
FEMININE = 1 << 3
NEUTER = 1 << 4
NOMINATIVE = 1 << 5
ACCUSATIVE = 1 << 6
DATIVE = 1 << 7
GENITIVE = 1 << 8
FINITE = 1 << 9
INFINITIVE = 1 << 10
PARTICIPLE = 1 << 11  # a past participle
GERUND = 1 << 12  # a gerund or a present participle
SPEAKER = 1 << 13  # in the first or second person
REFLEXIVE = 1 << 14  # a reflexive pronoun, or a verb that has one
PASSIVE = 1 << 15
MEMBER = 1 << 16  # a content word or a preposition that may stand in a pair
GRADED = 1 << 17  # has degrees of comparison

NUMBER = SINGULAR | PLURAL
GENDER = MASCULINE | FEMININE | NEUTER
VERB_FORM = FINITE | INFINITIVE | PARTICIPLE | GERUND

_FEATURES = {
    "Number=Sing": SINGULAR,
    "Number=Plur": PLURAL,
    "Gender=Masc": MASCULINE,
    "Gender=Fem": FEMININE,
    "Gender=Com": MASCULINE | FEMININE,
    "Gender=Neut": NEUTER,
    "Case=Nom": NOMINATIVE,
    "Case=Acc": ACCUSATIVE,
    "Case=Dat": DATIVE,
    "Case=Gen": GENITIVE,
    "VerbForm=Fin": FINITE,
    "VerbForm=Inf": INFINITIVE,
    "VerbForm=Part": PARTICIPLE,
    "VerbForm=Ger": GERUND,
    "Person=1": SPEAKER,
    "Person=2": SPEAKER,
    "Reflex=Yes": REFLEXIVE,
    "Degree=Pos": GRADED,
    "Degree=Cmp": GRADED,
    "Degree=Sup": GRADED,
}


@lru_cache(10_000)
def traits_of(features: str) -> int:
    """Returns the bits for Universal Dependencies features such as "Number=Plur|Person=3"."""
    traits = sum({_FEATURES.get(feature, 0) for feature in features.split("|")})
    if traits & PARTICIPLE and "Tense=Pres" in features:
        return traits ^ PARTICIPLE | GERUND
    return traits | FINITE if "Mood=" in features else traits


def agree(one: int, other: int, categories: int = NUMBER) -> bool:
    """Whether two words agree in number, or in the categories given. A word that is not marked agrees with any."""
    return not (one & categories and other & categories) or bool(one & other & categories)


def agree_fully(one: int, other: int) -> bool:
    """Whether two words agree in both number and gender."""
    return agree(one, other) and agree(one, other, GENDER)
