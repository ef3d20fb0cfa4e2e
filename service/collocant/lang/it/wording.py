"""Italian phrases."""

import re
from functools import lru_cache

from collocant.grammar.language import table
from collocant.grammar.romance import RomanceWording
from collocant.grammar.traits import FEMININE
from collocant.lang.it.words import CONTRACTIONS

_VOWEL = re.compile(r"h?[aeiouàèéìòù]", re.IGNORECASE)
_CLUSTER = re.compile(r"s[^aeiouàèéìòù]|[zxy]|gn|ps|ts", re.IGNORECASE)
_CONTRACTED = {spelt_out: form for form, spelt_out in CONTRACTIONS.items()}
# Each article before a consonant, a cluster such as "st", and a vowel.
_MASCULINE = (("il", "lo", "l'"), ("i", "gli", "gli"), ("un", "uno", "un"), ("dei", "degli", "degli"))
_FEMININE = (("la", "la", "l'"), ("una", "una", "un'"))
# A quote that is cited has these determiners in place of those that point, count or negate.
PLAIN_DETERMINERS = table("""
    questo:il quel:il quello:il questa:la quella:la questi:i quei:i quegli:i queste:le quelle:le nessun:un
    alcun:un nessuna:una alcuna:una""")
# A possessive has an article before it, and is left out as an adjective is.
WITHOUT_POSSESSOR = table("")


class ItalianWording(RomanceWording):
    indefinites = ("un", "una", "", "")
    possessives = ("il suo", "la sua", "i suoi", "le sue")
    possessives_need_article = True

    def verb(self, lemma: str, reflexive: bool) -> str:
        return lemma.removesuffix("re").removesuffix("r") + "rsi" if reflexive else lemma

    def _present(self, lemma: str, reflexive: bool, plural: bool) -> str:
        return ("si " if reflexive else "") + self.morphology.present(lemma, plural)

    def nominal(self, preposition: str, determiner: str, rest: str, noun_traits: int) -> str:
        determiner, _, possessive = determiner.partition(" ")
        rest = f"{possessive} {rest}".lstrip()
        sound = 2 if _VOWEL.match(rest) else 1 if _CLUSTER.match(rest) else 0
        return (_opening(preposition, determiner, sound, noun_traits & FEMININE > 0) + rest).replace("' ", "'")


@lru_cache(1000)
def _opening(preposition: str, determiner: str, sound: int, feminine: bool) -> str:
    rows = (*_FEMININE, *_MASCULINE) if feminine else (*_MASCULINE, *_FEMININE)
    determiner = next((row[sound] for row in rows if determiner in row), determiner)
    front, _, last = preposition.rpartition(" ")
    if contracted := _CONTRACTED.get(f"{last} {determiner}"):
        last, determiner = contracted, ""
    return "".join(f"{word} " for word in (front, last, determiner) if word)
