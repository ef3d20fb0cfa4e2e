"""How a language is written: what ends a sentence, what has a capital, and where spaces go."""

import re
from functools import cache, cached_property
from typing import ClassVar

from collocant.lang import module_of
from collocant.languages import LANGUAGES

# Texts in any language have these abbreviations, in names and references.
_ABBREVIATIONS = "mr mrs dr prof st vs cf e.g i.e"
_BEFORE_NUMBERS = "nr n° art fig vol p pp al"


def elision(words: str) -> str:
    """Returns a pattern for an elided word with a space beside its apostrophe. `words` is a pattern too."""
    return rf"(?i:\b(?:{words})(?: ['’] ?|['’] )(?=\w))"


class Writing:
    """Each language's folder has a subclass. Its lists are words between spaces, as a rule in lower case."""

    lang: ClassVar[str]
    # The ends of sentences
    abbreviations: ClassVar[str]  # a full stop after these ends no sentence; those with a capital need it
    before_numbers: ClassVar[str]  # a full stop after these ends none if a number follows
    et_cetera: ClassVar[str] = "etc"  # ends a sentence only before a capital
    function_words: ClassVar[str]  # no heading ends in one of these, and with a capital they open a sentence
    openers: ClassVar[str]  # other words that all but always open a sentence when they have a capital
    chair_openers: ClassVar[tuple[str, ...]] = ()  # other words with which a debate's chair goes on after a heading
    conjunctions: ClassVar[str]  # before these a hyphen is no break in a word: "pre- and post-war"
    # Capitals and compounds
    capitalises_nouns: ClassVar[bool] = False
    before_nouns: ClassVar[frozenset[str]] = frozenset()  # determiners, where nouns have capitals
    compound_joints: ClassVar[tuple[str, ...]] = ()  # where compounds are written as one word: "Arbeit-s-markt"
    # Spaces and apostrophes
    elides: ClassVar[bool] = False  # an apostrophe belongs to the word before it ("l'"), not to the one after ("'ll")
    split_apostrophe: ClassVar[str] = ""  # the pattern of an apostrophe that a tokeniser has put spaces around
    spaced_marks: ClassVar[str] = ""  # those of ";:!?«»%" that are set off by a space
    # Words that stand for two forms at once, such as "file(s)": each pattern, and the one form that it is read as
    double_forms: ClassVar[tuple[tuple[str, str], ...]] = ()

    def is_ordinal(self, previous: str, following: str) -> bool:
        """Whether a number and a full stop between these two words are an ordinal."""
        return False

    def is_clitic(self, before: str, word: str, after: str) -> bool:
        """Whether a word in capitals is short and unknown, yet no acronym: the L of "L'ONU"."""
        return after.startswith(("'", "’"))

    def is_noun(self, previous: str, word: str, is_last: bool) -> bool:
        """Whether a word that was in capitals should keep one, though the lexicon has it without."""
        return False

    def respelt(self, word: str) -> str:
        """Restores any letter that capitals cannot show, such as "ß", and keeps the word's length."""
        return word

    def mend_debates(self, line: str) -> str:
        """Mends the faults of spelling that a line of NLTK's Europarl sample has in this language."""
        return line

    @cached_property
    def loose_spaces(self) -> re.Pattern[str]:
        """Finds the spaces that only a tokeniser puts there: "don ' t", "l' accord", "( yes ) ."."""
        closing = ",.)" + "".join(mark for mark in ";:!?" if mark not in self.spaced_marks)
        return re.compile("|".join(filter(None, (rf" (?=[{closing}](?: |$))|(?<=[(¿¡]) ", self.split_apostrophe))))


class BoundaryWords:
    """Sets of the words that show where a sentence or a paragraph ends, for one language or for several."""

    def __init__(self, *writings: Writing) -> None:
        self.abbreviations = _words(_ABBREVIATIONS, *(it.abbreviations for it in writings))
        self.before_numbers = _words(_BEFORE_NUMBERS, *(it.before_numbers for it in writings))
        self.function_words = _words(*(it.function_words for it in writings))
        self.openers = frozenset(map(str.capitalize, self.function_words | _words(*(it.openers for it in writings))))
        self.before_nouns = frozenset(word for it in writings for word in it.before_nouns)

    def is_abbreviation(self, word: str) -> bool:
        """Whether a full stop after this word ends no sentence. "Rep." is a title, but a "sales rep" is a word."""
        return word.lower() in self.abbreviations or (not word.islower() and word.title() in self.abbreviations)


def _words(*lists: str) -> frozenset[str]:
    return frozenset(" ".join(lists).split())


@cache
def writing_of(lang: str) -> Writing:
    writing: Writing = module_of(lang, "writing").WRITING
    return writing


@cache
def boundary_words(lang: str | None) -> BoundaryWords:
    """Returns a language's boundary words, or those of all languages if none is given."""
    return BoundaryWords(*map(writing_of, [lang] if lang else LANGUAGES))
