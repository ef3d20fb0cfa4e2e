"""Word classes, and the class that a word has in each place of a collocation type."""

from typing import Literal, NamedTuple

from collocant.errors import UnknownChoiceError
from collocant.grammar.types import TYPES

WordClass = Literal["noun", "verb", "adjective", "adverb", "preposition"]
Side = Literal["first", "last"]

CLASSES = ("N", "V", "A", "Adv")  # those of content words, as the types spell them
TAGS = {"noun": "NOUN", "verb": "VERB", "adjective": "ADJ", "adverb": "ADV", "preposition": "ADP"}

_CLASS_OF_LETTER: dict[str, WordClass] = {"V": "verb", "A": "adjective", "Adv": "adverb", "P": "preposition"}


class Relation(NamedTuple):
    """A type as seen from one of its words, such as V-O from the object."""

    type: str
    place: Side

    @property
    def own_class(self) -> WordClass:
        return _CLASS_OF_LETTER.get(self.type.split("-")[0 if self.place == "first" else -1], "noun")

    @property
    def other_class(self) -> WordClass:
        return _CLASS_OF_LETTER.get(self.type.split("-")[-1 if self.place == "first" else 0], "noun")

    @property
    def is_from_base(self) -> bool:
        return (TYPES[self.type].base == 0) == (self.place == "first")


RELATIONS = [relation for kind in TYPES for relation in (Relation(kind, "first"), Relation(kind, "last"))]


def class_name(given: str) -> str:
    for name in CLASSES:
        if name.lower() == given.lower():
            return name
    raise UnknownChoiceError("word class", given, CLASSES)
