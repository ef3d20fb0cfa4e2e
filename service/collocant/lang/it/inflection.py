"""How a new word is fitted into an Italian sentence."""

from collocant.grammar.inflection.romance import RomanceInflector


class ItalianInflector(RomanceInflector):
    participle_endings = ("o", "a", "i", "e")


INFLECTOR = ItalianInflector
