"""Dutch phrases: the verb comes last, and an adjective's ending follows its noun's gender and determiner."""

from collocant.grammar.language import Role, table, words
from collocant.grammar.traits import NEUTER, PLURAL
from collocant.grammar.verb_final import VerbFinalWording
from collocant.lang.nl.morphology import DutchMorphology

_INDEFINITE = words("een geen elk ieder welk zo'n veel weinig enig")
# A quote that is cited has these determiners in place of those that point, count or negate.
PLAIN_DETERMINERS = table("""
    deze:de die:de dit:het dat:het geen:een elk:een elke:een alle: veel: enkele: mijn:zijn ons:zijn onze:zijn
    hun:zijn haar:zijn uw:zijn""")
# These take the place of a possessive that only the sentence calls for.
WITHOUT_POSSESSOR = table("zijn:een")


class DutchWording(VerbFinalWording):
    morphology: DutchMorphology
    reflexive_pronoun = "zich"

    def separate(self, lemma: str) -> tuple[str, str]:
        return self.morphology.separate(lemma)

    def lone_adjective(self, form: str, lemma: str) -> str:
        return self.morphology.without_ending(form) if form != lemma else lemma

    def adjective(self, form: str, lemma: str, determiner: str, noun_traits: int, role: Role) -> str:
        """It ends in "-e", except before an indefinite neuter singular and in names such as "het openbaar vervoer"."""
        if noun_traits & NEUTER and not noun_traits & PLURAL:
            return self.lone_adjective(form, lemma) if not determiner or determiner in _INDEFINITE else form
        return self.morphology.with_ending(form)

    def determiner(self, form: str, noun_traits: int, role: Role) -> str:
        if form in self.words.interrogatives:
            return "een" if form != "hoeveel" and not noun_traits & PLURAL else ""
        return "zijn" if form == "'s" or self.words.articles.get(form) == "possessive" else form
