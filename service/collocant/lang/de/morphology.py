"""German lemmas. Nouns keep their capital."""

from typing import ClassVar

from collocant.grammar.endings import Endings
from collocant.grammar.language import table, words
from collocant.grammar.morphology import Morphology
from collocant.grammar.traits import FEMININE, GRADED, NEUTER, NOMINATIVE, PARTICIPLE, PLURAL, SINGULAR
from collocant.lang.de.words import WORDS

_SHORTEST_PART = 3
_LONG = 10  # letters of a compound, whose gender the tagger knows less well than the lexicon knows its forms
_NOUN_SUFFIXES = ("ung", "heit", "keit", "schaft", "tion", "uss", "ess")
_ADJECTIVE_SUFFIXES = ("end", "iert", "isch")
_PLURAL_ONLY = words("Daten Medien Kosten Finanzen Schulden")  # Their singulars mean something else.
_NEED_VOWEL = ("ten", "den", "chnen", "ffnen", "gnen", "dnen", "cknen", "tmen", "dmen")
_PREFIXES = ("be", "er", "ver", "ent", "zer", "emp", "miss", "über", "unter", "wider", "voll", "um", "durch")


def _is_tagged_as_lemma(form: str, traits: int) -> bool:
    """A feminine has no endings in the singular, and a neuter in "-en" is an infinitive."""
    if not traits & SINGULAR:
        return False
    if traits & FEMININE:
        return not form.endswith(("en", "rn", "ln"))
    return bool(traits & NEUTER) and form.endswith("en") and not form.endswith("erzen")


class GermanMorphology(Morphology):
    lang = "de"
    adverb_suffix = "weise"
    noun_endings = Endings("innen:in ungen:ung en:e, n: es: s: e: ern: er:")
    verb_endings = Endings("en:en t:en,n et:en e:en te:en,n ten:en,n st:en")
    adjective_endings = Endings("e: en: er: es: em:")
    participle_endings = Endings("t:en,n et:en en:en")
    verb_signs = Endings("en:t,et,e,te n:t,te sein:ist")
    present_singular = Endings(
        "sein:ist haben:hat wissen:weiß nehmen:nimmt treten:tritt mögen:mag ten:tet,t den:det en:t ln:lt rn:rt un:ut"
    )
    stem_changes = Endings("a:ä au:äu e:i,ie o:ö")
    irregular: ClassVar = {
        "VERB": table("""
            möchte:mögen möchten:mögen worden:werden fällt:fallen weiß:wissen gegessen:essen gelangt:gelangen
            stand:stehen verloren:verlieren entschieden:entscheiden misst:messen gefällt:gefallen"""),
        "ADJ": table("anderer:ander weitere:weiter weiteren:weiter weiterer:weiter weiteres:weiter weiterem:weiter"),
    }

    def spelling(self, word: str, pos: str) -> str:
        if pos != "NOUN":
            of_place = pos == "ADJ" and word.endswith("er") and not self.knows(word.lower())  # "Kölner Dom"
            return word if of_place else word.lower()
        return word.capitalize() if word.islower() or (word.isupper() and self.knows(word.capitalize())) else word

    def word_class(self, word: str, pos: str, traits: int) -> str:
        """Adjectives serve as adverbs unchanged, and are tagged as such whenever they have no ending."""
        if pos == "PROPN" and word.endswith(_NOUN_SUFFIXES) and self.knows(word):
            return "NOUN"
        return "ADJ" if pos == "ADV" and traits & GRADED else super().word_class(word, pos, traits)

    def lemma(self, form: str, pos: str, traits: int = 0, guess: str = "") -> str:
        if pos == "NOUN":
            noun = self.spelling(form, pos)
            return noun if noun in _PLURAL_ONLY else self.noun(noun, traits, guess)
        return form.lower() if form.istitle() and pos == "ADJ" else super().lemma(form, pos, traits, guess)

    def noun(self, form: str, traits: int, guess: str) -> str:
        """A compound that the lexicon lacks inflects as its last part does."""
        if len(form) < _LONG and _is_tagged_as_lemma(form, traits):
            return form
        listed = self.listed(form)
        if not listed and _is_tagged_as_lemma(form, traits):
            return form
        is_infinitive = traits & NEUTER and self.is_verb(form.lower())  # "die Versprechen"
        if listed[:1].isupper() and (listed != form or not traits & PLURAL or is_infinitive):
            shorter = self.listed(form.removesuffix("n")) or listed
            lemma = self.likeliest((listed, shorter if listed != form else listed)) or listed
            if lemma.endswith("ß") and "ß" not in form:
                return f"{lemma[:-1]}ss"  # the lexicon prefers some spellings from before 1996
            declined = (lemma.endswith(("er", "es")) and lemma[:-1] == form.removesuffix("n")) or (
                lemma.endswith("er") and self.listed(f"{lemma[:-1]}n") == lemma
            )
            return lemma[:-1] if declined else lemma  # "der Angestellte", "ein Angestellter"
        front, hyphen, last = form.rpartition("-")
        if front and last:
            return front + hyphen + self.noun(last, traits, last)
        for cut in range(_SHORTEST_PART, len(form) - _SHORTEST_PART):
            listed = self.listed(form[cut:].capitalize())
            if listed[:1].isupper():
                return form[:cut] + self.noun(form[cut:].capitalize(), traits, "").lower()
        uninflected = traits & SINGULAR and traits & NOMINATIVE
        return guess if not uninflected and guess in self.noun_endings.replace(form) else form

    def verb(self, form: str, traits: int = 0, guess: str = "") -> str | None:
        own_prefix = (verb for verb in self.verb_endings.replace(form) if verb.startswith("ge") and self.is_verb(verb))
        if not traits & PARTICIPLE and (found := next(own_prefix, None)):
            return found  # "gehört" is also the participle of "hören"
        if found := super().verb(form, traits, guess):
            return found
        particle, rest = self.separate(form)
        found = super().verb(rest.removeprefix("zu")) if particle else None
        return particle + found if found else None

    def participle(self, form: str) -> str | None:
        listed = self.listed(form)
        if "ge" not in form and not form.startswith(_PREFIXES) and not form.endswith("iert"):
            return None
        if listed != form and self.is_verb(listed) and form.endswith(("t", "n")):
            return listed
        front, infix, rest = form.partition("ge")
        proposals = [front + rest] if infix and (not front or front in WORDS.particles) else []
        stems = (stem for proposal in (*proposals, form) for stem in self.participle_endings.replace(proposal))
        return next(filter(self.is_verb, stems), None)

    def adjective(self, form: str, guess: str) -> str:
        """The lexicon is trusted for comparatives, but gives a participle's verb and leaves some endings on."""
        listed = self.listed(form)
        stem = next(iter(self.adjective_endings.replace(form)), form)
        if listed == form == guess or (listed.islower() and not listed.startswith(stem) and not self.is_verb(listed)):
            return listed
        if listed == f"{stem}e" and not self.knows(stem) and not stem.endswith(("isch", "ig", "lich", "t")):
            return listed  # "müde"
        return form if listed and guess == form and not self.knows(stem) else stem

    def readings(self, form: str) -> list[str]:
        """Capitals and the Swiss "ss" say nothing in a query. An unknown word is a compound noun, or an adjective."""
        spellings = (form.capitalize(), form.capitalize().replace("ss", "ß"))
        nouns = [self.lemma(word, "NOUN") for word in spellings if self.knows(word)]
        if form.endswith("e") and self.listed(f"{form}n".capitalize()) == form.capitalize():
            nouns.insert(0, form.capitalize())
        others = [
            lemma for lemma in (self.verb(form), self.participle(form), WORDS.transitive_homographs.get(form)) if lemma
        ]
        adjective = self.lemma(form, "ADJ", 0, form if self.listed(form) in (form, *others) else "")
        stem = next(iter(self.adjective_endings.replace(form)), form)
        declines = self.knows(f"{adjective.removesuffix('e')}em") or adjective.endswith(("isch", "ig", "lich"))
        if declines or (self.knows(form) and not others):
            others.append(adjective)
        if "-" in form or not (nouns or others):
            return [*self._compound_readings(form), *others, stem]
        rarer = [stem] if stem.endswith(_ADJECTIVE_SUFFIXES) else []
        if form in others and self.listed(f"{form}s".capitalize()) == form.capitalize():
            rarer.append(form.capitalize())  # "das Warten"
        return [*others, *nouns, *rarer] if form.endswith("n") and self.knows(form) else [*nouns, *others, *rarer]

    def _compound_readings(self, form: str) -> list[str]:
        """A short part of a hyphenated word may be an acronym: "EU-Politik", "Pro-Kopf-Einkommen"."""
        *front, last = form.split("-")
        spellings = ([part.upper() if len(part) <= most else part.capitalize() for part in front] for most in (3, 4, 0))
        return [self.noun("-".join((*parts, last.capitalize())), PLURAL, "") for parts in spellings]

    def present(self, lemma: str, plural: bool) -> str:
        """A stem that cannot be said before "t" takes "et", unless its vowel changes: "weitet", but "hält"."""
        form = lemma if plural else super().present(lemma, plural)
        unchanged = form in (lemma[:-2], f"{lemma[:-2]}t")
        return f"{lemma[:-1]}t" if unchanged and lemma.endswith(_NEED_VOWEL) else form

    def separate(self, verb: str) -> tuple[str, str]:
        """Splits a verb into its separable particle, which may be empty, and the rest."""
        for cut in range(len(verb) - _SHORTEST_PART, 1, -1):
            if verb[:cut] in WORDS.particles and self.knows(verb[cut:].removeprefix("zu")):
                return verb[:cut], verb[cut:]
        return "", verb
