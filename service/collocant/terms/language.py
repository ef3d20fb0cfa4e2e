"""What a language's `terms.py` says."""

from functools import cache
from typing import NamedTuple

from collocant.grammar.language import WordSet, words
from collocant.grammar.traits import FEMININE, MASCULINE, NEUTER
from collocant.lang import module_of


class TermWords(NamedTuple):
    links: WordSet
    conjunctions: WordSet
    indefinites: dict[int, str]  # by gender
    adjective_endings: tuple[str, ...]
    participle_endings: tuple[str, ...]
    general_words: WordSet

    def indefinite(self, gender: int) -> str:
        return self.indefinites.get(gender, self.indefinites[MASCULINE])


@cache
def term_words(lang: str) -> TermWords:
    it = module_of(lang, "terms")
    return TermWords(
        words(it.LINKS),
        words(it.CONJUNCTIONS),
        dict(zip((MASCULINE, FEMININE, NEUTER), it.INDEFINITES.split(), strict=False)),
        tuple(it.ADJECTIVE_ENDINGS.split()),
        tuple(it.PARTICIPLE_ENDINGS.split()),
        words(it.GENERAL_WORDS),
    )
