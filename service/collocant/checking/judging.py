"""Takes the places of some sentences through the scorer's steps, from cheap evidence to dear."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from collocant.checking.candidates import Candidate, Rewriter, replacing
from collocant.checking.corpus_evidence import CorpusEvidence
from collocant.checking.model_evidence import ModelEvidence, is_multilingual
from collocant.checking.results import Suggestion
from collocant.checking.scorer import Features, Scorer, scorers
from collocant.checking.vouching import is_own_usage
from collocant.corpora.reading.library import CorpusView
from collocant.language_model.model import LanguageModel
from collocant.substitution.slots import Slot

_TRIED_OUT = 4  # candidates, each of which takes three passes or more
_LEAST_TRIED, _LEAST_SHOWN = 0.02, 0.1  # of the best candidate's chance
_SUGGESTIONS = 3
_MULTILINGUAL_GATE = 0.25  # of the usual one, since that model often fails to doubt a slip that it can see

# The English model finds enough slips to give some up for fewer false alarms.
_USUAL_FLOOR, _MONOLINGUAL_FLOOR = 0.6, 0.8

Ranked = list[tuple[float, Candidate]]  # with their chances, the likeliest first


class Finding(NamedTuple):
    slot: Slot
    frequency: int  # of its pair
    confidence: float
    suggestions: list[Suggestion]


class Judge:
    """Without a model it judges by counts alone."""

    def __init__(self, view: CorpusView, model: LanguageModel | None) -> None:
        self._view = view
        self.corpus, self.rewriter = view.derived(CorpusEvidence), view.derived(Rewriter)
        self.model = ModelEvidence(view, model) if model else None

    def findings(self, slots: Sequence[Slot]) -> Iterator[Finding]:
        """The slots that pass every gate, however small the confidence is in the end."""
        screen, places = scorers()["read place" if self.model else "counted place"], self.places(slots)
        for slot, place, odds in zip(slots, places, screen.odds(places), strict=True):
            gate = screen.gate * (_MULTILINGUAL_GATE if place.get("multilingual") else 1)
            if odds / (1 + odds) >= gate and (ranked := self._verdict(slot, place)):
                shown = [it for chance, it in ranked[:_SUGGESTIONS] if chance >= _LEAST_SHOWN * ranked[0][0]]
                if not is_own_usage(slot.lemma_pair(), shown[0].pair, self._view):
                    confidence = round(sum(chance for chance, _ in ranked), 3)
                    suggestions = [self.rewriter.suggestion(slot, it) for it in shown]
                    yield Finding(slot, self.corpus.frequency(slot), confidence, suggestions)

    def places(self, slots: Sequence[Slot]) -> list[Features]:
        counted = self.corpus.of_places(slots)
        if not self.model:
            return counted
        return [ours | theirs for ours, theirs in zip(counted, self.model.of_places(slots), strict=True)]

    def counted_candidates(self, slot: Slot, place: Features) -> list[Candidate]:
        """Those that the corpus attests. They are not written out yet."""
        candidates = self.corpus.proposals(slot)
        self.corpus.describe(slot, place, candidates)
        return [it for it in candidates if it.hit.rows]

    def candidates(self, slot: Slot, place: Features) -> list[Candidate]:
        """Written out, and with all the evidence there is short of trying them in the sentence."""
        if not self.model:
            return [it for it in self.counted_candidates(slot, place) if self.rewriter.write(slot, it)]
        candidates, guess = self.corpus.proposals(slot), self.model.guess(slot)
        known = {it.lemma for it in candidates if it.change == "replace"}
        candidates += [replacing(slot, lemma) for lemma in self.model.proposals(slot, guess) if lemma not in known]
        self.corpus.describe(slot, place, candidates)
        return self.model.describe(slot, guess, candidates)

    def _verdict(self, slot: Slot, place: Features) -> Ranked:
        if not self.model:
            if not place["plain"]:  # counts cannot tell whether the two words belong together here
                return []
            ranked = gated(scorers()["counted candidate"], self.counted_candidates(slot, place))
            return [(chance, it) for chance, it in ranked if self.rewriter.write(slot, it)]
        tried = shortlist(gated(scorers()["masked candidate"], self.candidates(slot, place)))
        if tried:
            self.model.try_out(slot, tried)
        return gated(scorers()["corrected sentence"], tried)


def usual_floor(model: LanguageModel | None) -> float:
    return _MONOLINGUAL_FLOOR if model and not is_multilingual(model) else _USUAL_FLOOR


def rank(scorer: Scorer, candidates: Sequence[Candidate]) -> Ranked:
    chances = scorer.chances([it.features for it in candidates]).tolist()
    return sorted(zip(chances, candidates, strict=True), key=lambda item: -item[0])


def gated(scorer: Scorer, candidates: Sequence[Candidate]) -> Ranked:
    """Empty if a slip is too unlikely to pass the scorer's gate."""
    ranked = rank(scorer, candidates)
    return ranked if sum(chance for chance, _ in ranked) >= scorer.gate else []


def shortlist(ranked: Ranked) -> list[Candidate]:
    return [candidate for chance, candidate in ranked[:_TRIED_OUT] if chance >= _LEAST_TRIED * ranked[0][0]]
