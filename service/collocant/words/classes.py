"""The classes of content words, as the types spell them."""

from collocant.errors import UnknownChoiceError

CLASSES = ("N", "V", "A", "Adv")


def class_name(given: str) -> str:
    for name in CLASSES:
        if name.lower() == given.lower():
            return name
    raise UnknownChoiceError("word class", given, CLASSES)
