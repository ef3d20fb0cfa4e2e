"""How a new word is fitted into a French sentence."""

from collocant.grammar.inflection.romance import RomanceInflector


class FrenchInflector(RomanceInflector):
    participle_endings = ("", "e", "s", "es")


INFLECTOR = FrenchInflector
