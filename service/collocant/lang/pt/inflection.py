"""How a new word is fitted into a Portuguese sentence."""

from collocant.grammar.inflection.romance import RomanceInflector


class PortugueseInflector(RomanceInflector):
    participle_endings = ("o", "a", "os", "as")


INFLECTOR = PortugueseInflector
