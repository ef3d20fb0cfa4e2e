"""What the language model proposes for a slot, and what it says of the word there and of its candidates."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import exp, log, log1p
from typing import NamedTuple

import numpy as np

from collocant.checking.scorer import Features
from collocant.corpora.reading.library import CorpusView
from collocant.grammar.language import grammar_of
from collocant.language_model.model import Floats, LanguageModel, Place, cosine
from collocant.substitution.candidates import Candidate, Rewriter, may_lack_preposition
from collocant.substitution.excerpts import Excerpt, Version
from collocant.substitution.forms import Forms
from collocant.substitution.slots import Slot
from collocant.words.classes import WordClass
from collocant.words.prediction.fillers import fillers_of
from collocant.words.prediction.frames import templates_of

_REACH = 10  # tokens read on each side of a pair, which bounds the time of a pass in a long sentence
_WHOLE_SENTENCE = 120  # tokens that one pass reads for all their places
_FORMS, _LEMMAS = 120, 15  # the most that are read from a distribution, and the most that are proposed
_UNLIKELY = 1e-6
_LIKELY_PREPOSITION = 0.05  # One this likely may fit the words after it as they stand.


class Guess(NamedTuple):
    """What the model would put in a slot."""

    forms: dict[str, float]  # the probability of each, with the word hidden
    lemmas: dict[str, float]  # the same, summed over a lemma's forms, the likeliest first
    best_forms: dict[str, str]  # of each lemma; first come those that fit and are also most like the word written
    unmasked: Floats  # the log probability of each token, with the word in view
    added: dict[str, float]  # the probability of each preposition in a gap after the word

    @property
    def proposals(self) -> list[str]:
        return [*list(self.lemmas)[:_LEMMAS], *list(self.best_forms)[: _LEMMAS // 2]]


class _Reading(NamedTuple):
    """The log probabilities of a version's words, each masked in turn, and the state of the slot's word in view."""

    word: float
    partner: float
    complement: float
    state: Floats


class ModelEvidence:
    """Each method takes many slots, since the model reads a batch faster than its sentences one by one."""

    def __init__(self, view: CorpusView, model: LanguageModel) -> None:
        self._model, self._lang, self._words = model, view.lang, grammar_of(view.lang).words
        self._forms, self._rewriter = view.derived(Forms), view.derived(Rewriter)
        self._fillers = fillers_of(model, view.lang)
        spellings = {
            form: model.tokens(form) for form in sorted({*self._words.prepositions, *self._words.contractions})
        }
        self._prepositions = {form: tokens[0] for form, tokens in spellings.items() if len(tokens) == 1}

    def read(self, slots: Sequence[Slot]) -> Iterator[tuple[Features, Floats]]:
        """One pass over each sentence gives each word's hidden state, and whether the model doubts what it sees."""
        reaches = (_WHOLE_SENTENCE if len(slot.tree.forms) <= _WHOLE_SENTENCE else _REACH for slot in slots)
        places = [Excerpt(slot, self._lang, reach).word for slot, reach in zip(slots, reaches, strict=True)]
        states = self._states(places)
        for place, state, predicted in zip(places, states, self._model.distributions(states), strict=True):
            tokens = self._model.written(place) or (0,)
            # A word in view has a probability close to 1, so what tells is the order of magnitude of the rest.
            yield {"doubt": log1p(-1e5 * min(predicted[tokens[0]], 0)), "written pieces": log(len(tokens))}, state

    def guesses(self, slots: Sequence[Slot], states: Sequence[Floats]) -> Iterator[Guess]:
        places = [(slot, Excerpt(slot, self._lang, _REACH).word) for slot in slots]
        words = self._likely_words([place for slot, place in places if slot.word_class != "P"])
        prepositions = self._likely_prepositions([place for slot, place in places if slot.word_class == "P"])
        gaps = self._likely_prepositions(
            [Place(it.text, it.end, it.end) for slot, it in places if may_lack_preposition(slot)]
        )
        for slot, unmasked in zip(slots, self._model.distributions(states), strict=True):
            forms = next(prepositions if slot.word_class == "P" else words)
            likeliest = sorted(forms, key=lambda it: -log(forms[it] + 1e-20) - unmasked[self._model.tokens(it)[0]])
            best_forms: dict[str, str] = {}
            for form in likeliest:
                best_forms.setdefault(self._lemma(form, slot.relation.own_class), form)
            best_forms.pop("", None)
            added = self._by_lemma(next(gaps), "preposition") if may_lack_preposition(slot) else {}
            yield Guess(forms, self._by_lemma(forms, slot.relation.own_class), best_forms, unmasked, added)

    def describe(self, slot: Slot, guess: Guess, candidates: Sequence[Candidate]) -> list[Candidate]:
        """Writes out the candidates and adds what the guess says of them. Those with no form are left out."""
        written, kinship = slot.tree.forms[slot.token], self._model.likeness(slot.partner, slot.lemma)
        place = {
            "written masked": log(guess.forms.get(written, 0) + _UNLIKELY),
            "written lemma": log(guess.lemmas.get(slot.lemma, 0) + _UNLIKELY),
            "best lemma": log(max(guess.lemmas.values(), default=0) + _UNLIKELY),
        }
        found = [wording for it in candidates for wording in self._wordings(slot, guess, it)]
        for candidate in found:
            candidate.features |= place
            if candidate.change == "replace":
                form = candidate.replacement.lower().partition(" ")[0]
                tokens, of_lemma = self._model.tokens(form), log(guess.lemmas.get(candidate.lemma, 0) + _UNLIKELY)
                candidate.features |= {
                    "masked gain": log(guess.forms.get(form, 0) + _UNLIKELY) - place["written masked"],
                    "lemma": of_lemma,
                    "lemma gain": of_lemma - place["written lemma"],
                    "unmasked": float(guess.unmasked[tokens[0]]),
                    "pieces": log(len(tokens)),
                    "changes more": len(candidate.edits) > 1,
                    "embedding likeness": self._model.likeness(slot.lemma, candidate.lemma),
                    "kinship gain": self._model.likeness(slot.partner, candidate.lemma) - kinship,
                    "form likeness": self._model.likeness(written, form),
                    "uses in class": log1p(self._forms.frequency(candidate.lemma, slot.tree.pos[slot.token])),
                }
            elif candidate.change == "add preposition":
                candidate.features["fills gap"] = log1p(100 * guess.added.get(candidate.lemma, 0))
        return found

    def try_out(self, trials: Sequence[tuple[Slot, Sequence[Candidate]]]) -> Iterator[tuple[Candidate, Floats]]:
        """Adds how the sentence reads with each candidate, against the one written. Gives the new word's state too."""
        versions = []
        for slot, candidates in trials:
            excerpt = Excerpt(slot, self._lang, _REACH)
            versions += [excerpt.as_written(), *map(excerpt.corrected, candidates)]
        readings = self._readings(versions)
        for _, candidates in trials:
            old = next(readings)
            for candidate, new in zip(candidates, readings, strict=False):
                candidate.features |= {
                    "written whole": old.word,
                    "written partner": old.partner,
                    "partner gain": new.partner - old.partner,
                    "complement gain": new.complement - old.complement,
                }
                if candidate.change == "add preposition":
                    candidate.features["added"] = new.word
                elif candidate.change == "replace":
                    gain, likeness = new.word - old.word, cosine(new.state, old.state)
                    candidate.features |= {"whole": new.word, "whole gain": gain, "meaning likeness": likeness}
                yield candidate, new.state

    def contrasts(self, slot: Slot, candidates: Sequence[Candidate]) -> None:
        """Adds how far the model takes each for the word's opposite, which suits all the same sentences."""
        before, between, after = templates_of(self._lang).CHOICE.split("{}")
        choices = [Place.between(before + slot.lemma + between, it.lemma, after) for it in candidates]
        lists = [Place.between(f"{slot.lemma}, ", it.lemma, ",") for it in candidates]
        opposed, listed = self._model.hidden_at_once(choices + lists).reshape(2, -1).tolist()
        for candidate, against, beside in zip(candidates, opposed, listed, strict=True):
            candidate.features |= {"opposed": log1p(1000 * exp(against)), "more opposed": against - beside}

    def _readings(self, versions: Sequence[Version]) -> Iterator[_Reading]:
        words = self._model.log_probabilities([it.word for it in versions]).tolist()
        others = iter(self._model.hidden_at_once([it for version in versions for it in version[1:] if it]).tolist())
        for version, word, state in zip(versions, words, self._states([it.word for it in versions]), strict=True):
            yield _Reading(word, next(others), next(others) if version.complement else 0, state)

    def _likely_words(self, places: Sequence[Place]) -> Iterator[dict[str, float]]:
        for row in self._fillers.probabilities(places):
            yield {self._fillers.forms[it]: row.item(it) for it in np.argpartition(-row, _FORMS)[:_FORMS].tolist()}

    def _likely_prepositions(self, places: Sequence[Place]) -> Iterator[dict[str, float]]:
        for [row] in self._model.predict(places):
            yield {form: exp(row[token]) for form, token in self._prepositions.items()}

    def _lemma(self, form: str, word_class: WordClass) -> str:
        """Empty if the form is of another class."""
        if word_class == "preposition":
            return self._words.contractions.get(form, form).partition(" ")[0]
        return self._fillers.lemma(form, word_class) or ""

    def _by_lemma(self, forms: dict[str, float], word_class: WordClass) -> dict[str, float]:
        lemmas: defaultdict[str, float] = defaultdict(float)
        for form, probability in forms.items():
            lemmas[self._lemma(form, word_class)] += probability
        return {lemma: lemmas[lemma] for lemma in sorted(lemmas, key=lambda it: -lemmas[it]) if lemma}

    def _states(self, places: Sequence[Place]) -> list[Floats]:
        """Of each word's first token, with the word in view."""
        return [states[:1].sum(axis=0) for states in self._model.states(places, masks=None)]

    def _wordings(self, slot: Slot, guess: Guess, candidate: Candidate) -> Iterator[Candidate]:
        """As the corpus inflects it, and as the model would if that differs. The whole sentence decides."""
        if self._rewriter.write(slot, candidate):
            yield candidate
        tree, token, form = slot.tree, slot.token, guess.best_forms.get(candidate.lemma)
        if not form or candidate.change != "replace" or token in tree.parts or slot.word_class in ("N", "Adv"):
            return
        if slot.word_class == "P":
            fits = guess.forms[form] >= _LIKELY_PREPOSITION
        else:  # Another tense or person would change the meaning.
            pos = "VERB" if slot.word_class == "V" else tree.pos[token]
            is_alike = self._forms.is_alike(form, tree.forms[token], pos, tree.sentence.features[token])
            fits = not candidate.edits if is_alike is None else is_alike
        if fits and (other := self._rewriter.in_form(slot, candidate, form)).edits != candidate.edits:
            other.features["model's form"] = 1.0
            yield other
