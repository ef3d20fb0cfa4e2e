"""The words of one language that may fill a gap, and how likely the model finds each."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from collocant.grammar.language import grammar_of
from collocant.grammar.traits import PLURAL
from collocant.language_model.model import Floats, LanguageModel, Place
from collocant.languages import LANGUAGES
from collocant.words.classes import WordClass
from collocant.words.lemmas import is_word
from collocant.words.prediction.frames import templates_of

_COMMON = 1e-4  # adverbs with no suffix, such as "well", are more frequent than this


class Fillers:
    """They are the common words of the language, which leaves out other languages and mere parts of words."""

    def __init__(self, model: LanguageModel, lang: str) -> None:
        self._model, self._grammar, self._masks = model, grammar_of(lang), templates_of(lang).MASKS
        morphology = self._grammar.morphology
        known = {form: model.tokens(form) for form in _common_forms(lang)}
        tokens = {form: it for form, it in known.items() if len(it) == 1 or self._masks > 1}
        self.forms = list(tokens)
        self._first, self._last = np.array([(it[0], it[-1]) for it in tokens.values()], np.int64).reshape(-1, 2).T
        self._lengths = np.array([len(it) for it in tokens.values()])
        self._frequencies = np.array([morphology.frequency(form) for form in tokens])
        self.lemma = lru_cache(20_000)(self._lemma)

    def probabilities(self, gaps: Sequence[Place]) -> Floats:
        """Gaps by forms."""
        found = np.zeros((len(gaps), len(self.forms)), np.float32)
        short, long = self._lengths == 1, self._lengths > 1
        for row, [predicted] in zip(found, self._model.predict(gaps), strict=True):
            row[short] = np.exp(predicted[self._first[short]])
        if self._masks > 1:
            for row, predicted in zip(found, self._model.predict(gaps, 2), strict=True):
                starts, ends = np.exp(predicted)
                row[long] = self._of_long_words(starts, ends, long)
        return found

    def _of_long_words(self, starts: Floats, ends: Floats, long: NDArray[np.bool_]) -> Floats:
        """Two masks give a word's first and last token apart, so this is only an estimate.

        The words with one first token share its probability: the common, the short and those whose end fits get most.
        """
        first, fit = self._first[long], ends[self._last[long]].astype(np.float64) + 1e-12
        weights = np.sqrt(fit * self._frequencies[long]) * 0.3 ** self._lengths[long]
        shares = weights / np.bincount(first, weights)[first]
        return np.asarray(starts[first] * shares * fit**0.25, np.float32)

    def _lemma(self, form: str, word_class: WordClass) -> str | None:
        """None if the form cannot be a collocate of this class."""
        morphology, words = self._grammar.morphology, self._grammar.words
        if word_class == "preposition":
            return form if form in words.prepositions or form in words.particles else None
        closed = (words.articles, words.determiners, words.pronouns, words.prepositions, words.contractions)
        if any(form in it for it in (*closed, words.grammatical_adverbs, words.relatives, words.reflexives)):
            return None
        if form != morphology.spelling(form, "NOUN" if word_class == "noun" else "X"):
            return None
        if word_class == "verb":
            verb = morphology.verb(form)
            return None if verb in words.copulas or verb in words.modals else verb
        if word_class == "noun":
            noun = morphology.lemma(form, "NOUN", PLURAL)
            return None if noun in words.quantifiers else noun
        if word_class == "adverb":
            is_marked = form.endswith(morphology.adverb_suffix) or self._grammar.adjectives_as_adverbs
            is_plain = morphology.frequency(form) > _COMMON and morphology.is_plausible(form, form, "ADV")
            return form if is_marked or (is_plain and not morphology.has_genders(form)) else None
        lemma = morphology.lemma(form, "ADJ")
        return None if lemma in words.determiner_adjectives else lemma


@lru_cache(len(LANGUAGES))
def fillers_of(model: LanguageModel, lang: str) -> Fillers:
    return Fillers(model, lang)


def _common_forms(lang: str) -> Iterator[str]:
    """The frequency list is in lower case and has "ss" for "ß", so the lexicon tells how its words are spelt."""
    from wordfreq import get_frequency_dict  # slow to import

    morphology = grammar_of(lang).morphology
    for word in filter(str.isalpha, get_frequency_dict(lang, "small")):
        spellings = [morphology.spelling(it, pos) for it in (word, word.replace("ss", "ß")) for pos in ("NOUN", "X")]
        for form in dict.fromkeys(spellings):
            if morphology.knows(form) or (form == spellings[0] == word and is_word(word, lang)):
                yield form
