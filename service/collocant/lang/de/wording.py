"""German phrases: the verb comes last, and articles and adjectives take the case of their noun's role."""

import re

from collocant.grammar.language import Role, table
from collocant.grammar.traits import DATIVE, FEMININE, MASCULINE, NEUTER, PLURAL
from collocant.grammar.verb_final import VerbFinalWording
from collocant.lang.de.morphology import GermanMorphology
from collocant.lang.de.words import POSSESSIVES

_CONTRACTED = table(
    "an_das:ans um_das:ums an_dem:am bei_dem:beim in_dem:im in_das:ins von_dem:vom zu_dem:zum zu_der:zur"
)
_DECLINED = re.compile(rf"(dies|jen|jed|all|welch|solch|k?ein|{'|'.join(POSSESSIVES)})(?:e[mnrs]?)?")
_ENDING = re.compile("e[mnrs]?$")
_DROPPED_BEFORE_ENDING = re.compile("e(?=l$)|e$|(?<=[ae]u)e(?=r$)|(?<=^ho)c(?=h$)")  # dunkel, müde, teuer, hoch
_WEAK_NOUN = re.compile(r".*(?:[^m]ent|ant|ist|at|oge|mensch|kunde|kollege|experte|zeuge|junge|name)", re.IGNORECASE)
_INSEPARABLE = ("über", "unter", "um", "wider", "wieder", "voll", "durch")  # more often than not
# Masculine singular in the nominative and the accusative; feminine; neuter; plural.
# Then the dative: masculine or neuter; feminine; plural.
_DEFINITE = ("der", "den", "die", "das", "die", "dem", "der", "den")
_STRONG = ("er", "en", "e", "es", "e", "em", "er", "en")
_AFTER_DEFINITE = ("e", "en", "e", "e", "en", "en", "en", "en")
_INDEFINITE = ("", "en", "e", "", "e", "em", "er", "en")
_AFTER_INDEFINITE = ("er", "en", "e", "es", "en", "en", "en", "en")
# A quote that is cited has these determiners in place of those that point, count or negate.
PLAIN_DETERMINERS = table("""
    dieser:der diese:die dieses:das diesen:den diesem:dem kein:ein keine:eine keinen:einen keinem:einem
    keiner:einer viele: einige: alle: mehrere: mein:sein unser:sein ihr:sein meine:seine unsere:seine ihre:seine
    meinen:seinen unseren:seinen ihren:seinen meiner:seiner unserer:seiner ihrer:seiner""")
# These take the place of a possessive that only the sentence calls for.
WITHOUT_POSSESSOR = table("sein:ein seine:eine seinen:einen seinem:einem seiner:einer")


def _column(traits: int, role: Role) -> int:
    if role == "dative":
        return 7 if traits & PLURAL else 6 if traits & FEMININE else 5
    if traits & PLURAL:
        return 4
    return 2 if traits & FEMININE else 3 if traits & NEUTER else int(role == "object")


class GermanWording(VerbFinalWording):
    morphology: GermanMorphology
    reflexive_pronoun = "sich"

    def separate(self, lemma: str) -> tuple[str, str]:
        particle, verb = self.morphology.separate(lemma)
        stays = particle in _INSEPARABLE and not self.morphology.is_in_use(f"{particle}zu{verb}")  # unlike "umzusetzen"
        return ("", lemma) if stays or not self.morphology.is_verb(verb) else (particle, verb)

    def noun(self, form: str, lemma: str, traits: int, role: Role) -> str:
        if role == "kept":
            return form
        if traits & PLURAL and role == "dative":
            return form if form.endswith(("n", "s", "a")) else f"{form}n"
        if traits & PLURAL:
            has_dative_ending = traits & DATIVE and form != lemma and not (traits & FEMININE and form.startswith(lemma))
            return form[:-1] if has_dative_ending and self._has_added_n(form, lemma) else form
        if role in ("object", "dative") and traits & MASCULINE and _WEAK_NOUN.fullmatch(lemma):
            weak = lemma.removesuffix("e") + "en"
            return form if self._is_form(f"{lemma}s", lemma) or self._is_form(f"{lemma}es", lemma) else weak
        return lemma

    def _has_added_n(self, plural: str, lemma: str) -> bool:
        """The dative added an "n" to "Zielen", but not to "Wahlen". A rare compound is judged by its last part."""
        if not plural.endswith("n") or lemma.lower().endswith(("e", "tor", "bauer", "nachbar")):
            return False
        frequency, is_in_use = self.morphology.frequency, self.morphology.is_in_use
        last = next(filter(is_in_use, (plural[cut:] for cut in range(len(plural) - 4))), plural)
        return is_in_use(last[:-1]) and 5 * frequency(last[:-1]) > frequency(last)

    def _is_form(self, form: str, lemma: str) -> bool:
        return self.morphology.listed(form) == lemma

    def adjective(self, form: str, lemma: str, determiner: str, noun_traits: int, role: Role) -> str:
        inflected = form != lemma and form.endswith(("e", "en", "er", "es", "em"))
        if form.istitle() or (inflected and role == "kept"):
            return form
        stem = _ENDING.sub("", form) if inflected else _DROPPED_BEFORE_ENDING.sub("", form)
        if not determiner:
            return stem + _STRONG[_column(noun_traits, role)]
        indefinite = determiner.removeprefix("k").startswith(("ein", *POSSESSIVES))
        return stem + (_AFTER_INDEFINITE if indefinite else _AFTER_DEFINITE)[_column(noun_traits, role)]

    def determiner(self, form: str, noun_traits: int, role: Role) -> str:
        declined = _DECLINED.fullmatch(form)
        stem = declined[1] if declined else ""
        if stem == "welch":
            return "" if noun_traits & PLURAL else "ein" + _INDEFINITE[_column(noun_traits, "object")]
        if stem in POSSESSIVES:
            stem, form = "sein", "sein" + form.removeprefix(stem)
        if role == "kept" or not form:
            return form
        if stem:
            return stem + (_INDEFINITE if stem.endswith("ein") else _STRONG)[_column(noun_traits, role)]
        return _DEFINITE[_column(noun_traits, role)] if self.words.articles.get(form) == "definite" else form

    def nominal(self, preposition: str, determiner: str, rest: str, noun_traits: int) -> str:
        if contracted := _CONTRACTED.get(f"{preposition} {determiner}"):
            return f"{contracted} {rest}"
        return super().nominal(preposition, determiner, rest, noun_traits)
