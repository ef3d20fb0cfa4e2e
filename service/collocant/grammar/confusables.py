"""Short closed classes whose members mean so little, or so much the same, that writers take one for another.

They say which words may be confused, never which is right: only the corpus does that.
"""

from typing import NamedTuple

from collocant.lang import module_of


class Confusables(NamedTuple):
    """Each field lists words in three tiers, parted by "|".

    Writers often put those of the first tier for another word of the field, sometimes those of the second, and hardly
    ever those of the third.
    """

    light_verbs: str
    speech_verbs: str
    getting_verbs: str
    intensifiers: str
    downtoners: str
    degree_adverbs: str
    prepositions: str


# The class of the words in each field: verbs, adjectives, adverbs or prepositions.
WORD_CLASSES = Confusables("V", "V", "V", "A", "A", "Adv", "P")


def confusables_of(lang: str) -> Confusables:
    confusables: Confusables = module_of(lang, "confusables").CONFUSABLES
    return confusables
