"""Takes the places of some sentences through the scorer's steps, from cheap evidence to dear."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from collocant.checking.corpus_evidence import CorpusEvidence
from collocant.checking.model_evidence import ModelEvidence
from collocant.checking.results import Suggestion
from collocant.checking.scorer import Features, Scorer, Weights, weights_of
from collocant.checking.vouching import is_own_usage
from collocant.corpora.reading.library import CorpusView
from collocant.language_model.model import Floats, LanguageModel
from collocant.parsing.repair import hidden_between
from collocant.ranking.index import keys_of
from collocant.results import Edit
from collocant.substitution.candidates import Candidate, Rewriter
from collocant.substitution.slots import Slot

_TRIED_OUT, _TRIED_AS_ALTERNATIVES = 6, 14  # candidates, each of which takes three passes or more
_LEAST_TRIED, _LEAST_SHOWN = 0.02, 0.1  # of the best candidate's chance
_SUGGESTIONS = 3
_NO_STATE = np.empty(0, np.float32)

Ranked = list[tuple[float, Candidate]]  # with their chances, the likeliest first


class Suspect(NamedTuple):
    slot: Slot
    features: Features
    state: Floats  # the model's hidden state at the word


class Finding(NamedTuple):
    slot: Slot
    frequency: int  # of its pair
    confidence: float
    suggestions: list[Suggestion]


class Judge:
    """Without a model it judges by counts alone."""

    def __init__(self, view: CorpusView, model: LanguageModel | None, weights: Weights | None = None) -> None:
        self._view, self._weights = view, weights or weights_of(model)
        self._corpus, self._rewriter = CorpusEvidence(view), view.derived(Rewriter)
        self.model = ModelEvidence(view, model) if model else None

    def findings(self, slots: Sequence[Slot]) -> Iterator[Finding]:
        """The slots that pass every gate, however small the confidence is in the end."""
        steps, suspects = self._weights.steps, self.suspects(slots)
        chances = steps["place"].chances([it.features for it in suspects], are_rivals=False)
        suspects = [it for it, chance in zip(suspects, chances, strict=True) if chance >= steps["place"].gate]
        verdicts = [gated(steps["candidate"], it) for it in self.candidates(suspects)]
        if self.model:
            trials = [(it.slot, shortlist(ranked)) for it, ranked in zip(suspects, verdicts, strict=True)]
            self._try_out(trials)
            verdicts = [gated(steps["sentence"], candidates) for _, candidates in trials]
        for (slot, _, _), ranked in zip(suspects, verdicts, strict=True):
            if (shown := best_shown(ranked)) and not is_own_usage(slot.lemma_pair(), shown[0].pair, self._view):
                frequency = int(self._view.pool.frequencies(keys_of([slot.lemma_pair()]))[0])
                confidence = round(sum(chance for chance, _ in ranked), 3)
                yield Finding(slot, frequency, confidence, [self._suggestion(slot, it) for it in shown])

    def alternatives(self, slot: Slot) -> list[Suggestion]:
        """Words that would say the same there, the surest first."""
        found = self.possible_alternatives(slot)
        if self.model:
            scorer = self._weights.steps["alternative"]
            found = [it for chance, it in rank(scorer, found, are_rivals=False) if chance >= scorer.gate]
        else:  # Only translations can tell counts a word's opposite from its like.
            found = [it for it in found if not it.features["other translations"]]
        return [self._suggestion(slot, it) for it in _distinct(found)]

    def suspects(self, slots: Sequence[Slot]) -> list[Suspect]:
        counted = self._corpus.of_places(slots)
        if not self.model:
            return [Suspect(slot, features, _NO_STATE) for slot, features in zip(slots, counted, strict=True)]
        return [
            Suspect(slot, features | read | {"suspicion": self._weights.suspicion(state)}, state)
            for slot, features, (read, state) in zip(slots, counted, self.model.read(slots), strict=True)
        ]

    def candidates(self, suspects: Sequence[Suspect]) -> Iterator[list[Candidate]]:
        """Written out, and with all the evidence there is short of trying them in the sentence."""
        if not self.model:  # Counts cannot tell whether two words belong together, so the construction must.
            yield from (self._attested(it) if it.features["plain"] else [] for it in suspects)
            return
        guesses = self.model.guesses([it.slot for it in suspects], [it.state for it in suspects])
        for (slot, features, _), guess in zip(suspects, guesses, strict=True):
            proposed = self._corpus.candidates(slot, features, guess.proposals, list(guess.added))
            yield self.model.describe(slot, guess, proposed)

    def possible_alternatives(self, slot: Slot) -> list[Candidate]:
        """Those that a writer of this word most likely meant, with all the evidence."""
        [suspect] = self.suspects([slot])
        candidates = next(self.candidates([suspect])) if self.model else self._attested(suspect)
        # "Stronger" is no other word for "strong".
        others = [it for it in candidates if it.change == "replace" and not it.lemma.startswith(slot.lemma)]
        found = [it for _, it in rank(self._weights.steps["candidate"], others)]
        if self.model:
            del found[_TRIED_AS_ALTERNATIVES:]
            self._try_out([(slot, found)])
            self.model.contrasts(slot, found)
        return found

    def _attested(self, suspect: Suspect) -> list[Candidate]:
        found = self._corpus.candidates(suspect.slot, suspect.features)
        return [it for it in found if it.hit.rows and self._rewriter.write(suspect.slot, it)]

    def _try_out(self, trials: Sequence[tuple[Slot, list[Candidate]]]) -> None:
        for candidate, state in self.model.try_out([it for it in trials if it[1]]) if self.model else ():
            candidate.features["new suspicion"] = self._weights.suspicion(state)

    def _suggestion(self, slot: Slot, candidate: Candidate) -> Suggestion:
        return {
            "replacement": candidate.replacement,
            "edits": [self._keeping_markup(slot, edit) for edit in candidate.edits],
            "phrase": self._rewriter.phrase(slot, candidate),
            "attested": bool(candidate.hit.rows),
            "frequency": candidate.hit.frequency,
            "example": next(candidate.hit.examples(), None),
        }

    def _keeping_markup(self, slot: Slot, edit: Edit) -> Edit:
        sentence = slot.tree.sentence
        start, end = edit["start"] - sentence.offset, edit["end"] - sentence.offset
        return {**edit, "text": edit["text"] + hidden_between(sentence.text, start, end, self._view.lang)}


def rank(scorer: Scorer, candidates: Sequence[Candidate], *, are_rivals: bool = True) -> Ranked:
    chances = scorer.chances([it.features for it in candidates], are_rivals=are_rivals)
    return sorted(zip(chances, candidates, strict=True), key=lambda item: -item[0])


def gated(scorer: Scorer, candidates: Sequence[Candidate]) -> Ranked:
    """Empty if a slip is too unlikely to pass the scorer's gate."""
    ranked = rank(scorer, candidates)
    return ranked if sum(chance for chance, _ in ranked) >= scorer.gate else []


def shortlist(ranked: Ranked) -> list[Candidate]:
    return [candidate for chance, candidate in ranked[:_TRIED_OUT] if chance >= _LEAST_TRIED * ranked[0][0]]


def best_shown(ranked: Ranked) -> list[Candidate]:
    return _distinct([it for chance, it in ranked if chance >= _LEAST_SHOWN * ranked[0][0]])[:_SUGGESTIONS]


def _distinct(candidates: list[Candidate]) -> list[Candidate]:
    """Only the first wording of a word is kept, and the first word of a wording."""
    kept: list[Candidate] = []
    for candidate in candidates:
        if not any(it.pair == candidate.pair or it.edits == candidate.edits for it in kept):
            kept.append(candidate)
    return kept
