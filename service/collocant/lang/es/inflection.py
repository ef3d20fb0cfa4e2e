"""How a new word is fitted into a Spanish sentence."""

from collocant.grammar.inflection.romance import RomanceInflector


class SpanishInflector(RomanceInflector):
    participle_endings = ("o", "a", "os", "as")


INFLECTOR = SpanishInflector
