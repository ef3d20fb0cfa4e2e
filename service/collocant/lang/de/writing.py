"""How German is written."""

import re

from collocant.grammar.language import words
from collocant.parsing.cleaning import GLUE
from collocant.parsing.lexicons import listed
from collocant.parsing.writing import Writing

_DETERMINERS = words("der die das den dem des am im vom zum zur beim ins") | {
    stem + ending
    for stem in ("ein", "kein", "mein", "sein", "ihr", "unser", "dies", "jed")
    for ending in ("", "e", "em", "en", "er", "es")
}
_BEFORE_ORDINALS = _DETERMINERS | {"bis", "und", "oder", "frühen", "späten"}
_GENDER_MARK = r"(?:[*:_·]|/-?)"
_MONTHS = words("Januar Jänner Februar März April Mai Juni Juli August September Oktober November Dezember")
# The sample of debates is from before the spelling reform, which kept "ß" only after a long vowel.
_OLD_SHARP_S = re.compile(
    r"((?:[aä]u|ei|eu|ie|(?:m|\bs|bes|sp|fr)[aä]|(?:gr|st|bl)[oö]|(?:f|gr|b|s)[uü]|stra|gefä|verga|\ba)ß"
    r"|muße\b|müßig)|ß",
    re.IGNORECASE,
)


class GermanWriting(Writing):
    lang = "de"
    abbreviations = "hr bzw ca vgl z.b d.h u.a sog ggf evtl inkl bspw zzgl geb gem dt engl mio mrd"
    before_numbers = "no abs abb bd kap ziff tab jan feb apr jun jul aug sep sept okt nov dez"
    function_words = """
        der die das den dem des eine einen einem einer eines und oder an in von vom mit für im am zum zur bei dass
        seine ihre"""
    openers = "er es wir ich ein dies diese dieser aber doch dann auch nach wenn als so was"
    conjunctions = "und oder bzw sowie"
    et_cetera = "usw"
    capitalises_nouns = True
    before_nouns = _DETERMINERS
    compound_joints = ("s", "n", "en", "es")
    spaced_marks = "%"
    # The feminine is the one form that is spelt out in all of "Kolleg*innen", "Ärzt:in" and "jede/r".
    double_forms = (
        (rf"\b(?:([Dd])e[rnm]{_GENDER_MARK}d(ie|er)|([Dd])(ie|er){_GENDER_MARK}de[rnms])\b", r"\1\2\3\4"),
        (rf"(\w\wen?)(?<![Aa]ußen){_GENDER_MARK}in(?:nen)?\b", r"\1"),  # "Kunde/in" spells out only the masculine.
        (rf"(\w[a-zßäöü])(?<!ußen)(?:{_GENDER_MARK}[iI]|I)(n\b|nnen)", r"\1i\2"),
        (rf"([A-ZÄÖÜ]{{3}}){_GENDER_MARK}(IN(?:NEN)?)\b", r"\1\2"),
        (r"(\w\w)\(-?(in|innen)\)", r"\1\2"),
        (rf"\b([KkMmSsDd]?[Ee]in|[Ii]hr|[Uu]nser)(?:{_GENDER_MARK}e\b|\(e\))", r"\1e"),
        (rf"(\w\we){_GENDER_MARK}[rnm]\b|(\w\we)[mn]{_GENDER_MARK}(r)\b", r"\1\2\3"),
        (r"(\w\w)\(-?(?:e[nr]?|[mnrs]|inn|nen)\)((?:en)?)(?!\w)", r"\1\2"),
    )

    def is_ordinal(self, previous: str, following: str) -> bool:
        """A number is an ordinal in phrases such as "im 19. Jahrhundert" and "3. Mai"."""
        return previous.lower() in _BEFORE_ORDINALS or following in _MONTHS

    def is_noun(self, previous: str, word: str, is_last: bool) -> bool:
        """A word such as "frage" is a noun if it closes a phrase that an article or an adjective opened."""
        if not word.isalpha() or not word.islower() or word in _DETERMINERS:
            return False
        if not self._lemma(word.capitalize())[0].isupper() or (not is_last and self._is_inflected_adjective(word)):
            return False
        return previous in _DETERMINERS or self._is_inflected_adjective(previous)

    def _is_inflected_adjective(self, word: str) -> bool:
        """An inflected adjective such as "starker" has a shorter lemma that is no infinitive."""
        if not (word.islower() and word.endswith(("e", "em", "en", "er", "es"))):
            return False
        lemma = self._lemma(word.replace(GLUE, ""))
        return lemma.islower() and len(lemma) < len(word) and not lemma.endswith(("en", "ern", "eln", "sein"))

    def _lemma(self, word: str) -> str:
        return listed(word, self.lang) or word

    def respelt(self, word: str) -> str:
        return word.replace("ss", GLUE + "ß", 1)

    def mend_debates(self, line: str) -> str:
        return _OLD_SHARP_S.sub(lambda found: found[1] or "ss", line) if "ß" in line else line


WRITING = GermanWriting()
