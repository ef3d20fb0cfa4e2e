"""Everyday words that translate each other without looking alike. A short text is too small to teach them.

Each language lists its own as "meaning:word,word". All lists serve for every text, so a word is left out if it is
commoner in another sense in any language.
"""

from collocant.lang import module_of
from collocant.languages import LANGUAGES


def _gather() -> list[list[str]]:
    by_meaning: dict[str, dict[str, None]] = {}
    for lang in LANGUAGES:
        for entry in module_of(lang, "everyday").MEANINGS.split():
            meaning, words = entry.split(":")
            by_meaning.setdefault(meaning, {}).update(dict.fromkeys(words.split(",")))
    return [list(words) for words in by_meaning.values()]


MEANINGS = _gather()  # Each item lists one meaning's words in all the languages.
