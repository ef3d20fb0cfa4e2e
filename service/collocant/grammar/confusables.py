"""Short closed classes whose members mean so little, or so much the same, that writers take one for another.

They say which words may be confused, never which is right: only the corpus does that.
"""

from typing import NamedTuple

from collocant.lang import module_of


class Confusables(NamedTuple):
    """Each class has three tiers, parted by "|": words often written for another, sometimes, and hardly ever."""

    light_verbs: str
    speech_verbs: str
    getting_verbs: str
    intensifiers: str
    downtoners: str
    degree_adverbs: str
    prepositions: str


WORD_CLASSES = Confusables("V", "V", "V", "A", "A", "Adv", "P")


def confusables_of(lang: str) -> Confusables:
    confusables: Confusables = module_of(lang, "confusables").CONFUSABLES
    return confusables
