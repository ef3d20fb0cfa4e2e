"""Lemmas from a lexicon, given the part of speech.

The lexicon (simplemma's) has one lemma for each form and no word classes: it says that "joue" is "joue", the cheek.
So lemmas are proposed by the lexicon, the parser and a language's endings, and the lexicon says which of them exist.
Where it holds an oddity ("ouvrent" from "ouvrer"), word frequencies (wordfreq's) overrule it.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from typing import ClassVar

from collocant.grammar.endings import Endings
from collocant.grammar.traits import PARTICIPLE, PLURAL, SINGULAR
from collocant.parsing.cleaning import without_accents
from collocant.parsing.lexicons import PARTS, lexicon

REMEMBERED_WORDS = 100_000  # the bound of each memo of work on single words
_FAR_COMMONER = 20
_RARE = 5e-7  # half the frequency of the rarest word on the list


def _looks_plural(form: str) -> bool:
    return len(form) > 4 and form.endswith("s") and not form.endswith(("ss", "us", "is"))


def stem_of(infinitive: str) -> str:
    return infinitive[:-3] if infinitive.endswith("re") else infinitive[:-2]


class Morphology:
    lang: ClassVar[str]
    # From a form to its lemma, likeliest first.
    noun_endings: ClassVar[Endings]
    verb_endings: ClassVar[Endings]
    adjective_endings: ClassVar[Endings]
    adverb_suffix: ClassVar[str]
    feminines: ClassVar[tuple[str, ...]] = ()  # endings of adjectives that the lexicon may list as nouns
    participle_endings: ClassVar[Endings] = Endings("")
    # From a verb's lemma to forms that only a verb has, and to the third persons of its present.
    verb_signs: ClassVar[Endings]
    present_singular: ClassVar[Endings]
    present_plural: ClassVar[Endings]
    stem_changes: ClassVar[Endings] = Endings("")  # of the last vowel, in the present
    irregular: ClassVar[Mapping[str, Mapping[str, str]]] = {}  # by part of speech: forms that the lexicon misleads on

    @cached_property
    def listed(self) -> Callable[[str], str]:
        """The lexicon's lemma for a form; empty if it has none."""
        lemma = lexicon(self.lang).lemma
        return lru_cache(REMEMBERED_WORDS // 5)(lambda form: lemma(form).replace(PARTS, ""))

    @cached_property
    def _frequencies(self) -> Mapping[str, float]:
        from wordfreq import get_frequency_dict

        return get_frequency_dict(self.lang, "small")

    @cached_property
    def accented(self) -> Mapping[str, str]:
        """From a spelling without accents to the commonest word that has it."""
        words = sorted((word for word in self._frequencies if not word.isascii()), key=self.frequency)
        return {without_accents(word): word for word in words}

    def frequency(self, word: str) -> float:
        return self._frequencies.get(word.casefold(), _RARE)

    def is_in_use(self, word: str) -> bool:
        """Whether it is on the frequency list, which ends at one in a million words."""
        return self.frequency(word) > _RARE

    def likeliest(self, lemmas: Iterable[str], fits: Callable[[str], bool] = bool) -> str | None:
        """The first that fits, unless a later one is far commoner. Frequency is asked first, as it costs less."""
        best, bar = None, 0.0
        for lemma in lemmas:
            if (frequency := self.frequency(lemma)) > bar and fits(lemma):
                best, bar = lemma, _FAR_COMMONER * frequency
        return best

    def knows(self, word: str) -> bool:
        return bool(self.listed(word))

    def spelling(self, word: str, pos: str) -> str:
        """The word as it is written inside a sentence."""
        return word if pos == "NOUN" and word[1:2].isupper() and not self.knows(word.lower()) else word.lower()

    def word_class(self, word: str, pos: str, traits: int) -> str:
        """The tagger's class, unless the word cannot have it."""
        return "NOUN" if pos == "PROPN" and word.islower() and self.listed(word) and len(word) > 3 else pos

    def is_common(self, word: str) -> bool:
        """Whether a word that begins a sentence is a common noun, though tagged as a name."""
        return False

    def inflection(self, form: str, pos: str, traits: int) -> int:
        """The tagger's traits, corrected where the form leaves no doubt."""
        return traits

    def lemma(self, form: str, pos: str, traits: int = 0, guess: str = "") -> str:
        """`guess` is the parser's lemma."""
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
        """The verb that has this form, or None if there is none."""
        if known := self.irregular.get("VERB", {}).get(form):
            return known
        if traits & PARTICIPLE and (verb := self.participle(form)):
            return verb
        stems = sorted(self.verb_endings.replace(form), key=self.frequency, reverse=True)
        proposals = (self.listed(form), guess if guess in stems else "", *stems)
        if verb := self.likeliest(proposals, self.is_verb) or self.participle(form):
            return verb
        restored = (vowel.join(stem.rsplit(changed, 1)) for stem in stems for vowel, changed in self.stem_changes.pairs)
        return next(filter(self.is_verb, (guess, *restored)), None)  # "cuenta", "contar"

    def participle(self, form: str) -> str | None:
        """The verb of which this is the past participle."""
        verbs = self.participle_endings.replace(form)
        return self.likeliest(sorted(verbs, key=lambda verb: verb != self.listed(form)), self.is_verb)

    def noun(self, form: str, traits: int, guess: str) -> str:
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
        """Of the stems that are words: the lexicon's, then the parser's, then in the order of the endings."""
        listed = self.listed(form)
        ordered = sorted(stems, key=lambda stem: (stem != listed, stem != guess))
        return self.likeliest(ordered, lambda stem: self.frequency(stem) > self.frequency(form) or self.knows(stem))

    def readings(self, form: str) -> list[str]:
        """The lemmas that a form has in one class or another, likeliest first. An unknown word stands for itself."""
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
        """Whether a form that could be another word's inflection is a word too: it is listed so, or has a plural."""
        return self.listed(form) == form or self.has_listed_plural(form)

    def without_clitics(self, form: str) -> tuple[str, tuple[str, ...]]:
        """A verb form and the pronouns that are written onto it."""
        return form, ()

    def is_verb(self, lemma: str) -> bool:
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
        """The form that an adjective has before most nouns, if that is one form."""
        return adjective

    def is_action_noun(self, form: str) -> bool:
        """Whether a present participle before a noun is rather a noun itself."""
        return False

    def has_genders(self, form: str) -> bool:
        """Whether it is a word with a masculine and a feminine, as adjectives are."""
        return False

    def has_plural(self, word: str) -> bool:
        """Whether it has a plural in ordinary use, which names and numerals lack."""
        plurals = self.noun_endings.restore(word)
        return any(self.frequency(plural) > self.frequency(word) / 10 and self.knows(plural) for plural in plurals)

    def has_listed_plural(self, word: str) -> bool:
        return any(map(self.knows, self.noun_endings.restore(word)))

    def is_plausible(self, form: str, lemma: str, pos: str) -> bool:
        """Taggers call many an unknown word a verb or an adverb; those classes have telling forms."""
        if pos == "VERB":
            return self.is_verb(lemma) or (not self.knows(form) and any(self.verb_signs.replace(lemma)))
        if pos == "ADV":
            return form.endswith(self.adverb_suffix) or (self.listed(form) == form and not self.is_verb(form))
        return True

    def is_verb_form(self, form: str) -> bool:
        return self.verb(self.without_clitics(form)[0]) is not None

    def telling_ending(self, form: str, lemma: str) -> str:
        """The form's ending, if that settles tense and person and is the same for all verbs; otherwise empty."""
        return ""

    def is_present(self, form: str, plural: bool) -> bool:
        verb = self.verb(form)
        return verb is not None and self.present(verb, plural) == form

    def present(self, lemma: str, plural: bool) -> str:
        """The third person of the present: of the likely forms, one that the lexicon confirms or has as a noun."""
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
        """The lexicon says so, or gives a form in use to a verb that nobody uses: "ouvrent" to "ouvrer"."""
        listed = self.listed(form)
        return listed == verb or (self.is_in_use(form) and not self.is_in_use(listed) and self.is_verb(listed))

    def _changed_stems(self, form: str, lemma: str) -> Iterator[str]:
        for vowel, changed in self.stem_changes.pairs:
            front, found, rest = stem_of(lemma).rpartition(vowel)
            if found and form.startswith(front + vowel) and set(rest).isdisjoint("aeo"):
                yield front + changed + form.removeprefix(front + vowel)
