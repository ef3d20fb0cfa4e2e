"""The table of collocation types, which drives request validation, ranking and the docs."""

from typing import NamedTuple

from collocant.errors import UnknownChoiceError


class PairType(NamedTuple):
    base: int  # index, in `lemmas`, of the word that keeps its plain meaning: 0 or -1
    meaning: str
    example: str


TYPES = {
    "V-O": PairType(-1, "verb and object", "reach an agreement"),
    "S-V": PairType(0, "subject and verb", "war breaks out"),
    "A-N": PairType(-1, "adjective and noun", "heavy rain"),
    "N-N": PairType(-1, "noun and noun", "climate change"),
    "V-P-N": PairType(-1, "verb, preposition and noun", "bring to justice"),
    "N-P-N": PairType(-1, "noun, preposition and noun", "freedom of speech"),
    "V-Adv": PairType(0, "verb and adverb", "desperately need"),
    "A-Adv": PairType(0, "adjective and adverb", "highly controversial"),
    "V-P": PairType(0, "verb and preposition or particle", "depend on"),
    "A-P": PairType(0, "adjective and preposition", "aware of"),
    "N-P": PairType(0, "noun and preposition", "access to"),
    "P-N": PairType(-1, "preposition and noun", "under pressure"),
}

_NAMES = {name.lower(): name for name in TYPES} | {"n-a": "A-N"}


def type_name(given: str) -> str:
    """Returns the table's name for a type, which may be given in any letter case."""
    if name := _NAMES.get(given.strip().lower()):
        return name
    raise UnknownChoiceError("type", given, TYPES)
