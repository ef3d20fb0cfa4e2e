"""The ways in which a candidate is written, and the one that a glossary would cite."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from collocant.budget import checkpoint
from collocant.grammar.language import grammar_of
from collocant.grammar.traits import DATIVE, GENDER, GENITIVE, NEUTER, PLURAL, SINGULAR, traits_of
from collocant.ranking.quality import Form
from collocant.terms.candidates import LONGEST, Places
from collocant.terms.text import Text, stem_of

_ALWAYS_PLURAL = 12  # With so many plurals to start with and for each singular, a noun is cited in the plural.
_TELLING_VOTES = 100  # Capitals and genders that were only inferred decide nothing unless there are no others.
_SHORTEST_PART = 4  # letters of a compound's last part
_HASH_FACTOR = np.uint64(1_000_003)


class Variant(NamedTuple):
    written: str
    cased: str  # as it would be written in the middle of a sentence
    cited: str  # in the singular or the infinitive; empty if that would take more than this variant tells
    shape: str
    stems: str  # with a space between them
    gender: int  # of its head


def _genders(forms: Mapping[Form, int]) -> dict[str, int]:
    """Gives each noun's stem the gender that the tagger gives it most often."""
    votes: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for (_, lemma, pos, features), count in forms.items():
        if pos == "NOUN" and "Gender" in features:
            traits = traits_of(features)
            is_shown = not traits & (PLURAL | DATIVE | GENITIVE)  # In those, genders may share an article.
            votes[stem_of(lemma)][traits & GENDER] += count * (_TELLING_VOTES if is_shown else 1)
    return {stem: counts.most_common(1)[0][0] for stem, counts in votes.items()}


class Variants:
    """The distinct ways in which a text writes its candidates."""

    def __init__(self, text: Text, places: Places, lang: str, forms: Mapping[Form, int]) -> None:
        self._text, self._places, self._grammar = text, places, grammar_of(lang)
        self._genders, self._seen = _genders(forms), set(map(str.lower, text.written.values))
        keys = places.keys[places.owners]
        for step in range(LONGEST):
            words = np.minimum(places.starts + step, places.stops - 1)
            for column in (text.written.codes, text.cased.codes, text.letters):
                keys = keys * _HASH_FACTOR + column[words]
        _, firsts, of_place = np.unique(keys, return_index=True, return_inverse=True)
        self.owners = places.owners[firsts]
        self.variants = list(map(self._variant, firsts.tolist()))
        telling = np.bincount(of_place, text.tells_case[places.starts])
        self.counts = np.column_stack([np.bincount(of_place), telling]).astype(np.uint32)

    def _variant(self, place: int) -> Variant:
        checkpoint()
        text, places = self._text, self._places
        words, shape = range(places.starts.item(place), places.stops.item(place)), places.shapes.at(place)
        gaps = ["" if word == words.start or text.is_joined.item(word) else " " for word in words]
        written, cased = list(map(text.written.at, words)), list(map(text.cased.at, words))
        if not self._grammar.declines_nouns and _is_title(written, cased, shape) and text.tells_case[words[-1]]:
            cased = written

        def joined(parts: Iterable[str]) -> str:
            return "".join(map(str.__add__, gaps, parts))

        head = places.heads.item(place)
        gender = self._genders.get(text.stems.at(head), 0)
        cited, stems = self._cited(cased, shape, words.start, head, gender), " ".join(map(text.stems.at, words))
        return Variant(joined(written), joined(cased), joined(cited), shape, stems, gender)

    def _cited(self, words: list[str], shape: str, start: int, head: int, gender: int) -> list[str]:
        grammar, is_inflected, form = self._grammar, self._text.is_inflected[head], words[head - start]
        lemma = _recased(self._text.lemmas.at(head), form)
        lemma = lemma if self._is_vouched_for(lemma, form, shape) else form
        if shape in ("V", "G", "A"):
            return [grammar.wording.lone_adjective(form, lemma) if shape == "A" else lemma]
        if is_inflected and (lemma == form or "C" in shape):
            return []
        cited = [lemma if at == head - start and is_inflected else word for at, word in enumerate(words)]
        if grammar.wording.adjectives_follow:
            for at in self._agreeing(shape, start, head) if is_inflected else ():
                cited[at] = self._singular(words[at])
        elif is_inflected or grammar.declines_nouns or gender == NEUTER:
            for at in (at for at, letter in enumerate(re.split("[PD]", shape)[0]) if letter in "AG"):
                bare = grammar.morphology.lemma(words[at], "ADJ")
                cited[at] = grammar.wording.adjective(words[at], bare, "", gender | SINGULAR, "citation")
        return cited

    def _agreeing(self, shape: str, start: int, head: int) -> list[int]:
        """Finds what may agree with a plural Romance head: its own phrase, and adjectives after a singular noun."""
        size = len(re.split("[PD]", shape)[0])
        later = (at for at in range(size, len(shape)) if shape[at] in "AG" and "N" in shape[size:at])
        free = [at for at in later if not self._text.is_inflected[start + shape.rindex("N", 0, at)]]
        return [at for at in range(size) if at != head - start] + free

    def _is_vouched_for(self, lemma: str, form: str, shape: str) -> bool:
        """The lemmas of unknown words are often wrong. A compound's is right if its last part's is."""
        morphology = self._grammar.morphology
        if lemma.lower() in self._seen or morphology.knows(lemma):
            return True
        cuts = range(1, len(lemma) - _SHORTEST_PART + 1)
        lasts = ((morphology.spelling(form[at:], "NOUN" if "N" in shape else "X"), lemma[at:]) for at in cuts)
        return any(morphology.listed(last).lower() == its_lemma.lower() for last, its_lemma in lasts)

    def _singular(self, word: str) -> str:
        """Takes the plural's ending off a word that agrees with a Romance noun, and leaves it its gender."""
        morphology = self._grammar.morphology
        if not word.islower() or morphology.lemma(word, "ADJ") == word == morphology.listed(word):
            return word
        singulars = morphology.noun_endings.replace(word)
        return next((it for it in singulars if morphology.knows(it) or it in self._seen), word)


def _is_title(written: list[str], cased: list[str], shape: str) -> bool:
    """Tells whether the capital that opens a phrase belongs to a name, as in "Name Service Switch"."""
    later = [word for word, letter in zip(cased[1:], shape[1:], strict=True) if letter in "NAG"]
    return written != cased and bool(later) and all(map(str.istitle, later))


def _recased(lemma: str, word: str) -> str:
    """Gives the lemma the capitals that the word has."""
    shared = next((at for at, it in enumerate(lemma.lower()) if word[at : at + 1].lower() != it), len(lemma))
    return word[:shared] + lemma[shared:]


def citation(variants: Sequence[tuple[Variant, int, int]], lang: str) -> str:
    """Chooses a term's wording. Each variant comes with its count, and that of its uses that tell case."""
    usual, frequency = variants[0][0], sum(count for _, count, _ in variants)
    # Where nouns decline, a phrase may be seen in the singular and still never as it is cited.
    has_number = usual.shape == "N" or ("N" in usual.shape and not grammar_of(lang).declines_nouns)
    singulars = sum(count for it, count, _ in variants if it.cited.lower() == it.cased.lower())
    stays_plural = has_number and frequency >= _ALWAYS_PLURAL * (1 + singulars)
    is_citable = not stays_plural and any(it.cited for it, _, _ in variants)
    votes: Counter[str] = Counter()
    for variant, count, telling in variants:
        if wording := variant.cited if is_citable else variant.cased:
            votes[wording] += _TELLING_VOTES * telling + count
    return votes.most_common(1)[0][0]
