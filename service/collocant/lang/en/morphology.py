"""English lemmas."""

import re
from functools import lru_cache
from typing import ClassVar

from collocant.grammar.endings import Endings
from collocant.grammar.language import table, words
from collocant.grammar.morphology import REMEMBERED_WORDS, Morphology
from collocant.grammar.traits import FINITE, GERUND, INFINITIVE, PARTICIPLE, PLURAL

_DOUBLED = "bdgklmnprtvz"
# A short stem would double its last letter, so "noted" is of "note", however common "not" is.
_LOST_E = re.compile(f"([^aeiou]*[aeiou][{_DOUBLED}])(?:ed|ing)")
_LONG_S = "ses:s xes:x zes:z ches:ch shes:sh oes:o"  # elsewhere the "e" is the stem's: "notes", "themes"
# Plurals with a meaning that the singular lacks.
_PLURAL_ONLY = words("""
    people data media news series species means earnings thanks clothes headquarters whereabouts goods troops remains
    surroundings belongings outskirts jeans pants scissors regards""")
_PLACE_ADVERB = re.compile("(?:here|there)(?:in|by|of|to|with)|(?:north|south|east|west|home|on|up|down)wards?")
_FORMER_VERBS = words("according concerning including regarding")
_OF_PEOPLES = ("ian", "can", "ean", "ese", "ish", "ni", "li", "qi")
_PROPER = words(
    "French Dutch Swiss Greek Thai Czech Welsh Arab Latin Nordic Baltic Soviet Nazi Muslim Islamic Catholic"
)
_ADVERBS = Endings(":ly y:ily le:ly ic:ically")


class EnglishMorphology(Morphology):
    lang = "en"
    adverb_suffix = "ly"
    noun_endings = Endings(f"ies:y s: {_LONG_S} ves:f,fe men:man ses:sis ices:ex,ix i:us a:um,on ae:a children:child")
    verb_endings = Endings(
        f"ies:y ied:y s: {_LONG_S} ed:e, ing:e, ying:ie cking:c cked:c "
        + " ".join(f"{c}{c}ed:{c} {c}{c}ing:{c}" for c in _DOUBLED)
    )
    adjective_endings = Endings(
        "ier:y iest:y er:e, est:e, " + " ".join(f"{c}{c}er:{c} {c}{c}est:{c}" for c in _DOUBLED)
    )
    verb_signs = Endings(":ing e:ing y:ied ie:ying " + " ".join(f"{c}:{c}{c}ing" for c in _DOUBLED))
    present_singular = Endings("have:has y:ies s:ses x:xes z:zes ch:ches sh:shes o:oes :s")
    present_plural = Endings(":")
    irregular: ClassVar = {
        "VERB": table("""
            's:be 're:be 'm:be 've:have 'll:will 'd:would ca:can wo:will sha:shall left:leave felt:feel fell:fall
            bit:bite rose:rise born:bear bore:bear bound:bind ground:grind wound:wind shot:shoot thought:think
            gone:go won:win lit:light fed:feed led:lead met:meet found:find founded:found could:could would:would
            should:should might:might awoken:awake bent:bend broke:break drunk:drink rung:ring shook:shake slew:slay
            swore:swear trod:tread"""),
        "NOUN": table("feet:foot teeth:tooth mice:mouse geese:goose leaves:leaf lives:life bases:base")
        | {plural: plural for plural in _PLURAL_ONLY},
        "ADJ": table("better:good best:good worse:bad worst:bad"),
    }

    def spelling(self, word: str, pos: str) -> str:
        if pos == "ADJ" and word.istitle() and self.listed(word) == word:
            is_proper = word.endswith(("an", *_OF_PEOPLES)) or word in _PROPER or not self.knows(word.lower())
            return word if is_proper else word.lower()
        return super().spelling(word, pos)

    def word_class(self, word: str, pos: str, traits: int) -> str:
        if pos == "NOUN" and _PLACE_ADVERB.fullmatch(word.lower()):
            return "ADV"
        return "ADP" if word.lower() in _FORMER_VERBS else super().word_class(word, pos, traits)

    def is_common(self, word: str) -> bool:
        """Unlike a name, a common noun has a plural in ordinary use, or is itself a plural."""
        noun = word.lower()
        if not word.istitle() or not self.knows(noun):
            return False
        return not self.knows(word) or self.has_plural(noun)

    def is_own_lemma(self, form: str) -> bool:
        """A participle is also an adjective if it ends in "-ing", has an adverb, or is commoner than its verb."""
        if form in _PLURAL_ONLY:
            return True
        if form.endswith("ing") or self.knows(f"{form}ly") or self.is_in_use(f"un{form}"):
            return True
        if form.endswith("ed"):
            return self.frequency(form) > 1.5 * self.frequency(self.listed(form))
        return super().is_own_lemma(form)

    def is_adjective_form(self, form: str) -> bool:
        return form.endswith(("an", "ese", "ish", "ic", "al", "ive", "ous", "ary", "ory"))

    def is_adjective_only(self, word: str) -> bool:
        return _is_adjective_only(self, word)

    def is_action_noun(self, form: str) -> bool:
        return self.has_plural(form) and not self.knows(f"{form}ly")

    def is_plausible(self, form: str, lemma: str, pos: str) -> bool:
        return pos != "ADV" or self.knows(form) or form.endswith(self.adverb_suffix)

    def is_verb(self, lemma: str) -> bool:
        return self.knows(lemma) and any(map(self.knows, self.verb_signs.replace(lemma)))

    def verb(self, form: str, traits: int = 0, guess: str = "") -> str | None:
        if form.endswith("ss"):
            return form if self.is_verb(form) else None
        if (stem := _LOST_E.fullmatch(form)) and self.knows(f"{stem[1]}e"):
            return f"{stem[1]}e"
        if traits & INFINITIVE and guess == form and self.is_verb(form):
            return form  # "to found", "to lay"
        listed = super().verb(form, traits, guess) or (form if self.is_verb(form) else None)
        if guess != form and self.is_verb(guess) and form not in self.irregular["VERB"]:
            return self.likeliest((guess, listed or guess))
        return listed

    def noun(self, form: str, traits: int, guess: str) -> str:
        listed = self.listed(form)
        if form.endswith("ss") or (not traits & PLURAL and form != f"{listed}s"):
            return form
        if listed == form and guess != form and self.knows(guess) and not form.endswith("ics"):
            return guess
        lemma = super().noun(form, traits, guess)
        return listed if len(lemma) == 2 and form == f"{listed}s" else lemma  # "toes" is not of "to"

    def adjective(self, form: str, guess: str) -> str:
        """An adjective loses an ending only if the tagger saw a comparative, or it ends in "-ier" or "-iest".

        With no tagger, the stem must have the other degree too: "shower" and "forest" are no forms of "show" and "for".
        """
        if guess == form and not form.endswith(("ier", "iest")):
            return form
        stem = super().adjective(form, guess)
        other_degree = f"{form[:-3]}er" if form.endswith("est") else f"{form[:-2]}est"
        return stem if guess or self.listed(form) == stem or self.is_in_use(other_degree) else form

    def inflection(self, form: str, pos: str, traits: int) -> int:
        if pos == "AUX" and not traits & (INFINITIVE | PARTICIPLE | GERUND):
            return traits | FINITE
        return traits


@lru_cache(REMEMBERED_WORDS // 10)
def _is_adjective_only(morphology: EnglishMorphology, word: str) -> bool:
    """Whether the word names a people, or has an adverb or an adjective's suffix and no plural."""
    form = word.lower()
    if word.istitle() and form.endswith(_OF_PEOPLES):
        return morphology.knows(word) and (form.endswith(("ese", "ish")) or morphology.has_plural(form))
    if form.endswith(("ing", "s")) or morphology.has_listed_plural(form):
        return False
    has_adverb = any(morphology.listed(adverb) == adverb for adverb in _ADVERBS.replace(form))
    return has_adverb or form.endswith(("atory", "utory", "ful", "ible", "able"))
