"""The morphology and wording that the Romance languages share."""

from functools import lru_cache
from typing import ClassVar

from collocant.grammar.endings import Endings
from collocant.grammar.language import Role, Wording
from collocant.grammar.morphology import REMEMBERED_WORDS, Morphology, stem_of
from collocant.grammar.traits import (
    FEMININE,
    FINITE,
    GERUND,
    INFINITIVE,
    NUMBER,
    PARTICIPLE,
    PLURAL,
    SPEAKER,
    VERB_FORM,
)

_UNACCENTED = str.maketrans("áéíóú", "aeiou")
_COMMON = 3e-4  # a frequency that "parte" has, and no verb with a pronoun on it


class RomanceMorphology(Morphology):
    clitics: ClassVar[tuple[str, ...]] = ()  # pronouns that are written onto a verb
    clitic_hosts: ClassVar[Endings] = Endings("")  # from a verb's ending before a clitic to its usual one
    first_plurals: ClassVar[tuple[str, ...]]  # verb endings for "we" that no other word has, and any such for "you"
    gerunds: ClassVar[tuple[str, ...]]
    futures: ClassVar[tuple[str, ...]]  # endings of the future and the conditional, which follow an "r"
    participles: ClassVar[tuple[str, ...]] = ()  # endings of past participles that no finite form of the same verb has
    adjective_suffixes: ClassVar[tuple[str, ...]]
    adjective_signs: ClassVar[Endings]  # from an adjective's lemma to its feminine plural or its adverb
    feminine_plurals: ClassVar[Endings]

    def word_class(self, word: str, pos: str, traits: int) -> str:
        """A word is a verb if it looks like an infinitive with a pronoun on it, or like a first person plural."""
        form = word.lower()
        if pos in ("NOUN", "ADJ", "ADV", "NUM") and form.endswith((*self.clitics, *self.first_plurals)):
            if form.endswith(self.first_plurals) and self.is_verb(self.listed(form)) and not self.knows(form[:-1]):
                return "VERB"
            if self.without_clitics(form)[1] and (not self.knows(form) or self.is_verb(self.listed(form))):
                return "VERB" if self.frequency(form) < _COMMON else pos
        return super().word_class(word, pos, traits)

    def is_adjective_form(self, form: str) -> bool:
        return _is_adjective(self, form)

    def has_genders(self, form: str) -> bool:
        lemma = self.lemma(form, "ADJ")
        return lemma in map(self.listed, self.feminine_plurals.replace(lemma))

    def inflection(self, form: str, pos: str, traits: int) -> int:
        if pos in ("VERB", "AUX"):
            if form.endswith(self.first_plurals):
                return traits & ~(NUMBER | VERB_FORM) | FINITE | PLURAL | SPEAKER
            if self.is_verb(form):
                return traits & ~VERB_FORM | INFINITIVE
            if form.endswith(self.participles) and traits & (FINITE | INFINITIVE) and self.participle(form):
                return traits & ~VERB_FORM | PARTICIPLE
            if traits & INFINITIVE and not form.endswith(("r", "re")):
                return traits & ~VERB_FORM | FINITE
            if form.endswith(self.gerunds) and not traits & VERB_FORM:
                return traits | GERUND
        return traits

    def telling_ending(self, form: str, lemma: str) -> str:
        """Gerunds, futures and conditionals have such endings. Those of "tirons" and "prendo" only seem to."""
        if form.endswith("ndo") and len(form) > len(lemma):
            return "ndo"
        return next((f"r{it}" for it in self.futures if form.endswith(f"r{it}") and form != stem_of(lemma) + it), "")

    def verb(self, form: str, traits: int = 0, guess: str = "") -> str | None:
        """A form that no verb has may be an imperative with a pronoun, which can add an accent: "dame", "dígame"."""
        hosts = (form.removesuffix(clitic).translate(_UNACCENTED) for clitic in self.clitics if form.endswith(clitic))
        return super().verb(form, traits, guess) or next(filter(self.is_verb, map(self.listed, hosts)), None)

    def without_clitics(self, form: str) -> tuple[str, tuple[str, ...]]:
        endings: list[tuple[str, ...]] = [(clitic,) for clitic in self.clitics if form.endswith(clitic)]
        endings += [(first, *last) for last in endings for first in self.clitics if form.endswith(first + last[0])]
        for clitics in endings:
            for host in self.clitic_hosts.replace(form.removesuffix("".join(clitics))):
                if self.is_verb(host) or (host.endswith(self.gerunds) and self.verb(host)):
                    return host, clitics
        return form, ()


@lru_cache(REMEMBERED_WORDS // 10)
def _is_adjective(morphology: RomanceMorphology, form: str) -> bool:
    """Whether the word has an adjective's suffix, or the lexicon has a feminine plural or an adverb of it."""
    lemma = morphology.lemma(form, "ADJ")
    signs = morphology.adjective_signs.replace(lemma)
    return lemma.endswith(morphology.adjective_suffixes) or any(map(morphology.knows, signs))


class RomanceWording(Wording):
    adjectives_follow = True
    # Masculine and feminine singular, then the same in the plural.
    indefinites: ClassVar[tuple[str, str, str, str]]
    possessives: ClassVar[tuple[str, str, str, str]]
    possessives_need_article = False

    def determiner(self, form: str, noun_traits: int, role: Role) -> str:
        """A possessive becomes that of the third person, and "which" or "no" becomes the indefinite article."""
        agreement = bool(noun_traits & FEMININE) + 2 * bool(noun_traits & PLURAL)
        if self.words.articles.get(form) == "possessive" and (role != "kept" or self.possessives_need_article):
            return self.possessives[agreement]
        return (
            self.indefinites[agreement] if form in self.words.interrogatives or form in self.words.negatives else form
        )
