"""Dutch lemmas. An ending changes the spelling of its stem: "groot" and "grote", "dik" and "dikke"."""

import re
from typing import ClassVar

from collocant.grammar.endings import Endings
from collocant.grammar.language import table, words
from collocant.grammar.morphology import Morphology
from collocant.grammar.traits import FINITE, GERUND, INFINITIVE, PARTICIPLE, PLURAL, SINGULAR
from collocant.lang.nl.words import WORDS
from collocant.parsing.lexicons import PARTS, lexicon

_SHORTEST_PART = 3
_UNSTRESSED = (
    "be",
    "er",
    "ge",
    "her",
    "ont",
    "ver",
    "over",
    "onder",
    "voor",
    "om",
    "door",
    "mis",
    "vol",
    "weer",
    "achter",
)
_PLURAL_ONLY = words("hersenen financiën onkosten inkomsten notulen media")
_ORDINAL = re.compile(r"(?:eer|laat|acht|.+tig)ste$|(?:twee|der|vier|vijf|zes|zeven|negen|.*tien|elf|twaalf)de$")
_SUPERLATIVE = re.compile(r"(?:aller)?((?!ge|be|ver).{4,}|.+(?:ig|lijk))ste?")
_UNINFLECTED = re.compile(r"[aeoy]$|(?<![eo])en$|^(?:link|recht)er$")
_NO_CHANGE = ("ig", "er", "el", "isch", "lijk")  # unstressed, so that no letter is doubled before an ending
# The end of a stem as it is written before a vowel, and on its own.
_STEM_ENDS = [
    *((vowel + consonant, 2 * vowel + consonant) for vowel in "aeou" for consonant in "dgklmnprst"),
    *((vowel + voiced, 2 * vowel + plain) for vowel in "aeou" for voiced, plain in ("vf", "zs")),
    *((2 * consonant, consonant) for consonant in "bdfgklmnprst"),
    ("ël", "eel"),
    ("ër", "eer"),
    ("v", "f"),
    ("z", "s"),
    ("", ""),
]


def _before_vowel(ending: str) -> str:
    """Returns entries for `Endings` that take off an ending such as "-en"."""
    return " ".join(f"{inner}{ending}:{alone}" for inner, alone in _STEM_ENDS)


def _on_stem(*endings: str) -> str:
    """Returns entries for `Endings` that lead from a verb's stem with one of these endings to its infinitive."""
    return " ".join(f"{alone}{ending}:{inner}en" for ending in endings for inner, alone in _STEM_ENDS)


_WITH_E = Endings(_before_vowel("e"))
_FROM_STEM = Endings(_on_stem("") + " gaa:gaan staa:staan slaa:slaan doe:doen zie:zien kom:komen")
_COMPARED = Endings(f"{_before_vowel('er')} rder:r st:")


def _third_persons(infinitive: str) -> list[str]:
    """Returns the ways in which the third person might be spelt, since spelling does not show which vowels are long."""
    return [stem if stem.endswith("t") else f"{stem}t" for stem in _FROM_STEM.restore(infinitive)]


class DutchMorphology(Morphology):
    lang = "nl"
    adverb_suffix = "lijk"
    noun_endings = Endings(f"heden:heid 's: s: {_before_vowel('en')} n: ën:,e eren: ici:icus a:um")
    verb_endings = Endings("en:en " + _on_stem("t", "", "de", "den", "te", "ten"))
    adjective_endings = _WITH_E
    participle_endings = Endings("en:en " + _on_stem("d", "t", ""))
    verb_signs = Endings("n:nd,nde")
    irregular: ClassVar = {
        "VERB": table("""
            was:zijn waren:zijn is:zijn wil:willen zal:zullen kan:kunnen mag:mogen weet:weten rijden:rijden
            sloten:sluiten"""),
        "NOUN": {noun: noun for noun in _PLURAL_ONLY} | table("leden:lid diaken:diaken"),
        "ADJ": table("beter:goed betere:goed best:goed beste:goed verder:verder verdere:verder nadere:nader"),
    }

    def spelling(self, word: str, pos: str) -> str:
        """An adjective that is made of a name keeps its capital: "Europese"."""
        is_proper = pos == "ADJ" and word.istitle() and self.listed(word).istitle() and not self.knows(word.lower())
        return word if is_proper else super().spelling(word, pos)

    def word_class(self, word: str, pos: str, traits: int) -> str:
        """The tagger takes compounds that it has not seen for names."""
        return (
            "NOUN"
            if pos == "PROPN" and word.islower() and len(word) > 2 * _SHORTEST_PART
            else super().word_class(word, pos, traits)
        )

    def is_own_lemma(self, form: str) -> bool:
        return self.listed(form) == form or (not form.endswith(("e", "en")) and super().is_own_lemma(form))

    def is_common(self, word: str) -> bool:
        return word.istitle() and not self.knows(word) and self.knows(word.lower())

    def inflection(self, form: str, pos: str, traits: int) -> int:
        """The tagger's features do not tell a present participle from a past one."""
        if traits & PARTICIPLE and form.endswith(("nd", "nde")) and self.is_verb(form.removesuffix("e")[:-1]):
            return traits ^ PARTICIPLE | GERUND
        return traits

    def is_verb(self, lemma: str) -> bool:
        """Whether the lexicon gives this lemma a present participle or a third person."""
        if not lemma.endswith("n"):
            return False
        return super().is_verb(lemma) or lemma in map(self.listed, _third_persons(lemma))

    def verb(self, form: str, traits: int = 0, guess: str = "") -> str | None:
        """A verb that the lexicon lacks may be a known verb with a particle, and then inflects like that verb."""
        particle, bare = self._split_particle(guess)
        stem = form.removeprefix("ge") if traits & PARTICIPLE else form
        if not (form.startswith(particle) or stem.startswith(particle)):
            guess = bare  # the parser adds a particle that stands apart
        if form not in self.irregular["VERB"] and self.is_verb(guess):
            is_infinitive = guess == form and traits & (INFINITIVE | FINITE) and not self.is_verb(self.listed(form))
            if is_infinitive or (guess != form and (guess == self.listed(form) or guess[0] in (form[0], stem[:1]))):
                return guess
        if found := super().verb(form, traits, guess):
            return found
        particle, rest = self._split_particle(form)
        found = super().verb(rest, traits) if particle else None
        return particle + found if found else None

    def participle(self, form: str) -> str | None:
        form = form[:-1] if form.endswith(("de", "te")) and "ge" in form else form
        if not form.endswith(("d", "t", "n")) or ("ge" not in form and not form.startswith(_UNSTRESSED)):
            return None
        if form.endswith("end") and self.is_verb(form[:-1]):
            return None
        if (listed := self.listed(form)) != form and self.is_verb(listed):
            return listed
        front, infix, rest = form.partition("ge")
        stem = front + rest if infix and (not front or front in WORDS.particles) else ""
        return self.likeliest(self.participle_endings.replace(stem), self.is_verb) if stem else None

    def noun(self, form: str, traits: int, guess: str) -> str:
        """A common diminutive is a word of its own. A compound that the lexicon lacks inflects like its last part."""
        if form.endswith(("je", "jes")):
            singular = form.removesuffix("s")
            return singular if self.is_in_use(singular) else self.listed(singular) or singular
        if "-" in form and self.knows(solid := form.replace("-", "")):
            form, guess = solid, guess.replace("-", "")  # "vice-president" is an older spelling of "vicepresident".
        if known := self.irregular["NOUN"].get(form):
            return known
        listed = self.listed(form)
        if self._is_plural_in_s(form, traits, guess):
            return form[:-1]
        if traits & SINGULAR and (guess == form or not form.endswith("en")):
            return form
        if form.endswith("ster") or (form.endswith("s") and listed.startswith(form)):
            return form  # These endings make no plural: "speelster", "wens".
        if listed and listed != form and not self.is_verb(listed):
            return form if form.endswith("s") and self.frequency(form) > 100 * self.frequency(listed) else listed
        for cut in range(_SHORTEST_PART, len(form) - _SHORTEST_PART) if not listed else ():
            if self.knows(form[cut:]):
                return form[:cut] + self.noun(form[cut:], traits, guess[cut:])
        stems = self.noun_endings.replace(form)
        if traits & PLURAL and (stem := self._best_stem(form, stems, guess)):
            return stem
        return guess if guess in stems else form

    def _is_plural_in_s(self, form: str, traits: int, guess: str) -> bool:
        """The tagger misses some of these plurals, and the lexicon takes others for adjectives: "duivels"."""
        stem = form[:-1]
        if not form.endswith(("es", "ers", "els")) or not self.knows(stem):
            return False
        is_listed = self.listed(form) == stem and self.frequency(form) <= self.frequency(stem)
        return is_listed or (bool(traits & PLURAL) and guess != form)

    def adjective(self, form: str, guess: str) -> str:
        """The lexicon is trusted for comparatives, but not for participles, for which it gives the verb."""
        if _ORDINAL.match(form):
            return form
        if (superlative := _SUPERLATIVE.fullmatch(form)) and self.knows(f"{superlative[1]}er"):
            return superlative[1]
        listed = (self.listed(form) or self.listed(form.capitalize())).lower()
        stems = _WITH_E.replace(form)
        plain = [base for stem in (*stems, form) for base in _COMPARED.replace(stem)]
        if listed in (*stems, *plain) or (listed == form and guess not in stems):
            return listed
        if not stems or form.endswith("ee"):
            return form
        known = self.likeliest(sorted(stems, key=self.frequency, reverse=True), self.knows)
        return known or (guess if guess in stems else stems[-1] if form.endswith(("ige", "ijke")) else stems[0])

    def with_ending(self, adjective: str) -> str:
        """Returns the form in "-e". Adjectives that end in a vowel or an unstressed "-en" have none."""
        if _UNINFLECTED.search(adjective):
            return adjective
        regular = f"{adjective}e" if adjective.endswith(_NO_CHANGE) else _WITH_E.restore(adjective)[0]
        return max((regular, *_WITH_E.restore(adjective)), key=self.frequency)

    def without_ending(self, adjective: str) -> str:
        """Takes off the "-e", and keeps the adjective's degree and capital: "grotere" gives "groter"."""
        lemma, stems = self.lemma(adjective, "ADJ"), _WITH_E.replace(adjective)
        if not stems or lemma == adjective.lower():
            return adjective
        return next((stem for stem in stems if stem.lower() == lemma), stems[-1])

    def present(self, lemma: str, plural: bool) -> str:
        if plural:
            return lemma
        if lemma.endswith(("hebben", "zijn")):
            return lemma.replace("hebben", "heeft").replace("zijn", "is")
        forms = _third_persons(lemma)
        return max(forms, key=lambda form: (self.listed(form) == lemma, self.frequency(form)), default=lemma)

    def separate(self, verb: str) -> tuple[str, str]:
        """Splits off the verb's particle, if the lexicon or a participle ("omgezet") shows that it separates."""
        particle, rest = self._split_particle(verb)
        participles = (f"{particle}ge{form}" for form in self.participle_endings.restore(rest))
        is_marked = PARTS in lexicon(self.lang).lemma(verb)
        stays_whole = particle in _UNSTRESSED or any(map(self.is_in_use, self.participle_endings.restore(f"ge{verb}")))
        is_separable = not stays_whole or is_marked or any(map(self.is_in_use, participles))
        return (particle, rest) if particle and is_separable and self.is_verb(rest) else ("", verb)

    def _split_particle(self, form: str) -> tuple[str, str]:
        for cut in range(len(form) - _SHORTEST_PART, 1, -1):
            if form[:cut] in WORDS.particles and self.knows(form[cut:]):
                return form[:cut], form[cut:]
        return "", form

    def takes_particle(self, verb: str, particle: str) -> bool:
        return self.knows(particle + verb) or self.is_in_use(particle + verb)
