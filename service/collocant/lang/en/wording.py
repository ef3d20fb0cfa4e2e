"""English phrases."""

import re

from collocant.grammar.language import Role, Wording, table, words
from collocant.grammar.traits import PLURAL

_VOWEL_SOUND = re.compile(
    r"(?!eu|one\b|one-|uni(?![mn])|unanim|u[rst][aeiu])[aeiou]|h(?:our|onou?r|onest|eir)", re.IGNORECASE
)

_LEADING = words("always often seldom sometimes soon once long further almost ever later")
# A quote that is cited has these determiners in place of those that point, count or negate.
PLAIN_DETERMINERS = table("""
    this:the that:the these:the those:the such:the no:a any:a another:a each:a my:one's your:one's his:one's
    her:one's its:one's our:one's their:one's""")
# These take the place of a possessive that only the sentence calls for.
WITHOUT_POSSESSOR = table("one's:a")


class EnglishWording(Wording):
    def _present(self, lemma: str, reflexive: bool, plural: bool) -> str:
        verb, space, particle = lemma.partition(" ")
        return self.morphology.present(verb, plural) + space + particle

    def may_lead(self, adverb: str) -> bool:
        return adverb.endswith("ly") or adverb in _LEADING

    def lone_adjective(self, form: str, lemma: str) -> str:
        return form

    def determiner(self, form: str, noun_traits: int, role: Role) -> str:
        if self.words.articles.get(form) == "possessive":
            if role == "subject" or form == "'s":
                return "the"
            is_one_each = form in ("our", "their") and noun_traits & PLURAL  # nobody can "lose one's lives"
            return form if role != "object" else "their" if is_one_each else "one's"
        if form in self.words.interrogatives:
            return "" if noun_traits & PLURAL else "a"
        return form

    def nominal(self, preposition: str, determiner: str, rest: str, noun_traits: int) -> str:
        if determiner in ("a", "an"):
            determiner = (
                ""
                if noun_traits & PLURAL and not rest.startswith("few ")
                else "an"
                if _VOWEL_SOUND.match(rest)
                else "a"
            )
        return super().nominal(preposition, determiner, rest, noun_traits)
