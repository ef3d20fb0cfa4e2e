"""French phrases."""

import re
from functools import lru_cache

from collocant.grammar.language import Role, table, words
from collocant.grammar.romance import RomanceWording
from collocant.grammar.traits import FEMININE, PLURAL

# A vowel, or an "h" that is not aspirated.
_ELIDES = re.compile(
    r"(?!onz|oui)[aeiouàâéèêîôœ]|yeux|"
    r"h(?!a[ciïlmnstuv]|ar[cdep]|éros|eurt|iérar|iss|o[cltu]|ont|ors|ui[st]\b|url|âte)",
    re.IGNORECASE,
)
_CONTRACTED = table("à_le:au à_les:aux de_le:du de_les:des de_des:de de_du:de")
_ELIDED = words("de je me ne que se te")
_BEFORE_VOWEL = table("le:l' la:l' ce:cet sa:son du:de_l' de_la:de_l'")
# A quote that is cited has these determiners in place of those that point, count or negate.
PLAIN_DETERMINERS = table("""
    ce:le cet:le cette:la ces:les aucun:un aucune:une quel:un quelle:une quels:des quelles:des quelques:des
    plusieurs:des certains:des certaines:des mon:son ma:sa mes:ses nos:ses vos:ses leurs:ses""")
# These take the place of a possessive that only the sentence calls for.
WITHOUT_POSSESSOR = table("son:le sa:la ses:les")


class FrenchWording(RomanceWording):
    indefinites = ("un", "une", "des", "des")
    possessives = ("son", "sa", "ses", "ses")

    def verb(self, lemma: str, reflexive: bool) -> str:
        if not reflexive:
            return lemma
        return f"s'{lemma}" if _ELIDES.match(lemma) else f"se {lemma}"

    def shortened(self, word: str, following: str) -> str:
        full = word.replace("'", "e")
        if full not in _ELIDED:
            return word
        return f"{full[:-1]}'" if _ELIDES.match(following) else full

    def determiner(self, form: str, noun_traits: int, role: Role) -> str:
        if not form and noun_traits & PLURAL and role in ("subject", "object"):
            return "des"
        return super().determiner(form, noun_traits, role)

    def nominal(self, preposition: str, determiner: str, rest: str, noun_traits: int) -> str:
        opening = _opening(preposition, determiner, _ELIDES.match(rest) is not None, noun_traits & FEMININE > 0)
        return (opening + rest).replace("' ", "'")


@lru_cache(1000)
def _opening(preposition: str, determiner: str, before_vowel: bool, feminine: bool) -> str:
    if before_vowel:
        determiner = _BEFORE_VOWEL.get(determiner, determiner)
    elif determiner == "l'":
        determiner = "la" if feminine else "le"
    elif determiner == "cet":
        determiner = "ce"
    front, _, last = preposition.rpartition(" ")
    if contracted := _CONTRACTED.get(f"{last} {determiner}"):
        last, determiner = contracted, ""
    if last in ("de", "jusque") and (_ELIDES.match(determiner) if determiner else before_vowel):
        last = f"{last[:-1]}'"
    return "".join(f"{word} " for word in (front, last, determiner) if word)
