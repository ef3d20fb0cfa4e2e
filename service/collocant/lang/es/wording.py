"""Spanish phrases."""

from collocant.grammar.language import table
from collocant.grammar.romance import RomanceWording

_CONTRACTED = table("a:al de:del")
# A quote that is cited has these determiners in place of those that point, count or negate.
PLAIN_DETERMINERS = table("""
    este:el ese:el aquel:el esta:la esa:la aquella:la estos:los esos:los estas:las esas:las ningún:un algún:un
    ninguna:una alguna:una mi:su nuestro:su nuestra:su mis:sus nuestros:sus nuestras:sus""")
# These show no gender, so no article can take their place.
WITHOUT_POSSESSOR = table("su:su sus:sus")


class SpanishWording(RomanceWording):
    indefinites = ("un", "una", "", "")
    possessives = ("su", "su", "sus", "sus")

    def verb(self, lemma: str, reflexive: bool) -> str:
        return f"{lemma}se" if reflexive else lemma

    def _present(self, lemma: str, reflexive: bool, plural: bool) -> str:
        return ("se " if reflexive else "") + self.morphology.present(lemma, plural)

    def nominal(self, preposition: str, determiner: str, rest: str, noun_traits: int) -> str:
        front, space, last = preposition.rpartition(" ")
        if determiner == "el" and last in _CONTRACTED:
            return f"{front}{space}{_CONTRACTED[last]} {rest}"
        return super().nominal(preposition, determiner, rest, noun_traits)
