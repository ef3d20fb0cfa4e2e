"""Finds a word's lemma, given its part of speech.

The lexicon (simplemma's) has one lemma for each form and no word classes: it says that "joue" is "joue", the cheek. So
the lexicon, the parser and the language's endings all propose lemmas, and the lexicon says which of them exist. Where
it holds an oddity ("ouvrent" from "ouvrer"), word frequencies (wordfreq's) overrule it.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from typing import ClassVar

from collocant.grammar.endings import Endings
from collocant.grammar.traits import PARTICIPLE, PLURAL, SINGULAR
from collocant.parsing.cleaning import without_accents
from collocant.parsing.lexicons import PARTS, lexicon

REMEMBERED_WORDS = 100_000  # the most entries in any cache of results for single words
_FAR_COMMONER = 20  # times as frequent
_RARE = 5e-7  # half the frequency of the rarest word on the list


def _looks_plural(form: str) -> bool:
    return len(form) > 4 and form.endswith("s") and not form.endswith(("ss", "us", "is"))


def stem_of(infinitive: str) -> str:
    """Takes the ending off a Romance infinitive."""
    return infinitive[:-3] if infinitive.endswith("re") else infinitive[:-2]


class Morphology:
    """Each language's subclass supplies tables of endings, and overrides the methods where those are not enough.

    Throughout, `traits` are the bits of `traits.py`, and `guess` is the lemma that the parser gave.
    """

    lang: ClassVar[str]
    # These lead from a form to its lemma, likeliest first.
    noun_endings: ClassVar[Endings]
    verb_endings: ClassVar[Endings]
    adjective_endings: ClassVar[Endings]
    adverb_suffix: ClassVar[str]
    feminines: ClassVar[tuple[str, ...]] = ()  # endings of adjectives that the lexicon may list as nouns
    participle_endings: ClassVar[Endings] = Endings("")
    # These lead from a verb's lemma to forms that only a verb has, and to the third persons of its present.
    verb_signs: ClassVar[Endings]
    present_singular: ClassVar[Endings]
    present_plural: ClassVar[Endings]
    stem_changes: ClassVar[Endings] = Endings("")  # how a stem's last vowel changes in the present
    irregular: ClassVar[Mapping[str, Mapping[str, str]]] = {}  # part of speech -> form -> lemma, overruling the lexicon

    @cached_property
    def listed(self) -> Callable[[str], str]:
        """Looks up the lexicon's lemma for a form, which is empty if the form is not listed."""
        lemma = lexicon(self.lang).lemma
        return lru_cache(REMEMBERED_WORDS // 5)(lambda form: lemma(form).replace(PARTS, ""))

    @cached_property
    def _frequencies(self) -> Mapping[str, float]:
        from wordfreq import get_frequency_dict

        return get_frequency_dict(self.lang, "small")

    @cached_property
    def accented(self) -> Mapping[str, str]:
        """Maps a spelling without accents to the commonest word that is spelt so with accents."""
        words = sorted((word for word in self._frequencies if not word.isascii()), key=self.frequency)
        return {without_accents(word): word for word in words}

    def frequency(self, word: str) -> float:
        return self._frequencies.get(word.casefold(), _RARE)

    def is_in_use(self, word: str) -> bool:
        """Whether the word is on the frequency list, which ends at one in a million words."""
        return self.frequency(word) > _RARE

    def likeliest(self, lemmas: Iterable[str], fits: Callable[[str], bool] = bool) -> str | None:
        """Returns the first lemma that fits, unless a later one that fits is far commoner."""
        best, bar = None, 0.0
        for lemma in lemmas:
            if (frequency := self.frequency(lemma)) > bar and fits(lemma):
                best, bar = lemma, _FAR_COMMONER * frequency
        return best

    def knows(self, word: str) -> bool:
        """Whether the lexicon lists this form."""
        return bool(self.listed(word))

    def spelling(self, word: str, pos: str) -> str:
        """Returns the word as it is written inside a sentence, which is mostly in lower case."""
        return word if pos == "NOUN" and word[1:2].isupper() and not self.knows(word.lower()) else word.lower()

    def word_class(self, word: str, pos: str, traits: int) -> str:
        """Returns the tagger's class, or a better one if the word cannot have that."""
        return "NOUN" if pos == "PROPN" and word.islower() and self.listed(word) and len(word) > 3 else pos

    def is_common(self, word: str) -> bool:
        """Whether a capitalised word that was tagged as a name is a common noun."""
        return False

    def inflection(self, form: str, pos: str, traits: int) -> int:
        """Returns the tagger's traits, corrected where the form leaves no doubt."""
        return traits

    def lemma(self, form: str, pos: str, traits: int = 0, guess: str = "") -> str:
        """Returns the lemma of a form of this part of speech."""
        form = form.lower()
        guess = guess.lower().partition(" ")[0] or form
        if pos in ("VERB", "AUX"):
            return self.verb(form, traits, guess) or guess
        if known := self.irregular.get(pos, {}).get(form):
            return known
        if pos == "NOUN":
            return self.noun(form, traits, guess)
        if pos == "ADJ":
            return self.adjective(form, guess)
        return form

    def verb(self, form: str, traits: int = 0, guess: str = "") -> str | None:
        """Returns the verb that has this form, or None if there is none."""
        if known := self.irregular.get("VERB", {}).get(form):
            return known
        if traits & PARTICIPLE and (verb := self.participle(form)):
            return verb
        stems = sorted(self.verb_endings.replace(form), key=self.frequency, reverse=True)
        proposals = (self.listed(form), guess if guess in stems else "", *stems)
        verb = self.likeliest(proposals, self.is_verb) or self.participle(form)
        if verb and self.is_in_use(verb):
            return verb
        # A verb that nobody uses must not hide one whose stem has changed: "suelta" is of "soltar", not "solver".
        restored = [vowel.join(stem.rsplit(changed, 1)) for stem in stems for vowel, changed in self.stem_changes.pairs]
        if verb:
            return next((it for it in restored if self.is_in_use(it) and self.is_verb(it)), verb)
        return next(filter(self.is_verb, (guess, *restored)), None)

    def participle(self, form: str) -> str | None:
        """Returns the verb of which this form is the past participle, or None if there is none."""
        verbs = self.participle_endings.replace(form)
        return self.likeliest(sorted(verbs, key=lambda verb: verb != self.listed(form)), self.is_verb)

    def noun(self, form: str, traits: int, guess: str) -> str:
        """Returns the lemma of a noun."""
        stems = [stem for stem in self.noun_endings.replace(form) if len(stem) > 1]
        if not stems:
            return form
        listed = self.listed(form)
        if traits & SINGULAR and not form.endswith("s") and self.frequency(listed or form) < 3 * self.frequency(form):
            return form
        if listed == form or (traits & SINGULAR and listed not in stems):
            return form
        return self._best_stem(form, stems, guess) or (guess if guess in stems else form)

    def adjective(self, form: str, guess: str) -> str:
        """Returns the lemma of an adjective."""
        stems = [stem for stem in self.adjective_endings.replace(form) if len(stem) > 2]
        if not stems:
            return form
        listed = self.listed(form)
        plausible = [stem for stem in stems if self.frequency(stem) * _FAR_COMMONER > self.frequency(form)]
        if listed == form == guess and not form.endswith(self.feminines):
            return form
        if stem := self._best_stem(form, plausible, guess):
            if listed == form and not self.is_in_use(stem):
                return form
            return self.adjective(stem, stem) if stem.endswith(self.feminines) and len(stem) < len(form) else stem
        for cut in range(1, len(form) - 4) if not listed else ():  # "franco-tunisienne" inflects as its end does
            if self.knows(form[cut:]):
                return form[:cut] + self.adjective(form[cut:], form[cut:])
        return form.removesuffix("s") if form[:-1] in plausible and listed != form else form

    def _best_stem(self, form: str, stems: list[str], guess: str) -> str | None:
        """Picks a stem that is a word. It prefers the lexicon's, then the parser's, then the earliest."""
        listed = self.listed(form)
        ordered = sorted(stems, key=lambda stem: (stem != listed, stem != guess))
        return self.likeliest(ordered, lambda stem: self.frequency(stem) > self.frequency(form) or self.knows(stem))

    def readings(self, form: str) -> list[str]:
        """Returns the lemmas that a form has in any class, likeliest first. An unknown word stands for itself."""
        form = self.spelling(form, "X")
        bare, _ = self.without_clitics(form)
        verbs = sorted({self.verb(bare) or "", self.participle(bare) or ""} - {""}, key=self.frequency, reverse=True)
        noun = self.lemma(form, "NOUN", PLURAL, form[:-1] if _looks_plural(form) else "")
        adjective = self.irregular["ADJ"].get(form) or self.adjective(form, "")
        others = [lemma for lemma in (noun, adjective) if lemma != form and (self.knows(lemma) or not self.knows(form))]
        is_plural = noun in others and self.listed(form) not in ("", form)
        is_plural = is_plural and (form.endswith("s") or self.lemma(form, "NOUN", SINGULAR) != form)
        if not is_plural and (self.is_own_lemma(form) or not (verbs or self.knows(form)) or not (verbs or others)):
            return [form, *others, *verbs]
        return [*verbs, *others] if self.listed(form) in verbs else [*others, *verbs]

    def is_own_lemma(self, form: str) -> bool:
        """Whether a form that could be another word's inflection is also a word in its own right."""
        return self.listed(form) == form or self.has_listed_plural(form)

    def without_clitics(self, form: str) -> tuple[str, tuple[str, ...]]:
        """Splits a verb form from the pronouns that are written onto it, as in the Spanish "darse"."""
        return form, ()

    def is_verb(self, lemma: str) -> bool:
        """Whether the lexicon gives this lemma a form that only verbs have."""
        return self._has_verb_forms(lemma)

    @cached_property
    def _has_verb_forms(self) -> Callable[[str], bool]:
        return lru_cache(REMEMBERED_WORDS // 5)(lambda lemma: lemma in map(self.listed, self.verb_signs.replace(lemma)))

    def takes_particle(self, verb: str, particle: str) -> bool:
        """Whether the two can make one verb. Parsers take many a loose preposition for a particle."""
        return True

    def is_adjective_form(self, form: str) -> bool:
        """Whether the form itself suggests an adjective, for where tagger and parser disagree."""
        return False

    def is_adjective_only(self, word: str) -> bool:
        """Whether a word before a noun must be an adjective, whatever the tagger says."""
        return False

    def with_ending(self, adjective: str) -> str:
        """Returns the adjective with the ending that it has before most nouns, in a language with one such ending."""
        return adjective

    def inflected(self, lemma: str, old_ending: str, new_ending: str) -> str:
        """Returns the lemma with its ending changed, spelt as the language spells that."""
        return lemma.removesuffix(old_ending) + new_ending

    def is_action_noun(self, form: str) -> bool:
        """Whether a present participle before a noun is rather a noun itself."""
        return False

    def has_genders(self, form: str) -> bool:
        """Whether the word has a masculine and a feminine form, as adjectives do."""
        return False

    def has_plural(self, word: str) -> bool:
        """Whether the word has a plural in ordinary use, which names and numerals lack."""
        plurals = self.noun_endings.restore(word)
        return any(self.frequency(plural) > self.frequency(word) / 10 and self.knows(plural) for plural in plurals)

    def has_listed_plural(self, word: str) -> bool:
        """Whether the lexicon has a plural of the word, however rare."""
        return any(map(self.knows, self.noun_endings.restore(word)))

    def is_plausible(self, form: str, lemma: str, pos: str) -> bool:
        """Whether the form suits its class. Taggers call many an unknown word a verb or an adverb."""
        if pos == "VERB":
            return self.is_verb(lemma) or (not self.knows(form) and any(self.verb_signs.replace(lemma)))
        if pos == "ADV":
            return form.endswith(self.adverb_suffix) or (self.listed(form) == form and not self.is_verb(form))
        return True

    def is_verb_form(self, form: str) -> bool:
        return self.verb(self.without_clitics(form)[0]) is not None

    def telling_ending(self, form: str, lemma: str) -> str:
        """Returns the form's ending if that alone shows tense and person in all verbs, and else an empty string."""
        return ""

    def is_present(self, form: str, plural: bool) -> bool:
        """Whether the form is a verb in the third person of the present, in this number."""
        verb = self.verb(form)
        return verb is not None and self.present(verb, plural) == form

    def present(self, lemma: str, plural: bool) -> str:
        """Returns the verb's third person of the present.

        Of the forms that the endings allow, the lexicon picks one.
        """
        regular = (self.present_plural if plural else self.present_singular).replace(lemma)
        forms = [*(changed for form in regular for changed in self._changed_stems(form, lemma)), *regular]
        if known := [form for form in forms if self.irregular["VERB"].get(form) == lemma]:
            return known[0]
        confirmed = [form for form in forms if self._may_be_of(form, lemma)]
        homographs = [form for form in forms if self.listed(form) == form != lemma]
        if not any(map(self.is_in_use, confirmed + homographs)):
            changed = [form for form in forms if form not in regular and self.is_in_use(form)]
            confirmed = [form for form in changed if not self.is_verb(self.listed(form))] or confirmed  # "suelta"
        return self.likeliest(confirmed + homographs) or next(filter(self.knows, regular), [*regular, lemma][0])

    def _may_be_of(self, form: str, verb: str) -> bool:
        """Whether the form may be this verb's. The lexicon gives some forms to a verb that nobody uses: "ouvrer"."""
        listed = self.listed(form)
        return listed == verb or (self.is_in_use(form) and not self.is_in_use(listed) and self.is_verb(listed))

    def _changed_stems(self, form: str, lemma: str) -> Iterator[str]:
        """Yields the form with the last vowel of its stem changed, as "conta" becomes "cuenta"."""
        for vowel, changed in self.stem_changes.pairs:
            front, found, rest = stem_of(lemma).rpartition(vowel)
            if found and form.startswith(front + vowel) and set(rest).isdisjoint("aeo"):
                yield front + changed + form.removeprefix(front + vowel)
