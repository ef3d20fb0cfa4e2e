"""Gathers the evidence for each step of the scorer, by the checker's own code."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from collocant.checking.candidates import Candidate
from collocant.checking.judging import Judge
from collocant.checking.places import places_of
from collocant.checking.scorer import Features
from collocant.grammar.analysis import analyse_all
from collocant.grammar.language import grammar_of
from collocant.ranking.pool import Hit
from collocant.service import Collocant
from collocant.substitution.slots import Slot
from evaluation.checking.cases import Case, written_cases
from evaluation.checking.edited import edited_sentences
from evaluation.checking.fitting import Choice
from evaluation.checking.passes import keep_passes
from evaluation.checking.swaps import swapped_cases

_SWAPS_PER_SENTENCE = 1 / 8
# The cases hold two slips in a hundred words. Confidences are to be true of a learner's text, which has about one.
_SLIP_WEIGHT = 0.5


@dataclass
class Example:
    case: Case
    slot: Slot
    place: Features
    candidates: list[Candidate] | None = None

    @property
    def is_slip(self) -> bool:
        return self.case.is_slip(self.slot)

    def choice(self) -> Choice | None:
        """None for a slip that no candidate mends, since the list of accepted words may lack one."""
        weight = _SLIP_WEIGHT if self.is_slip else 1
        if self.candidates is None:
            return Choice([self.place], [self.is_slip], weight)
        right = [self.case.is_mended_by(self.slot, it) for it in self.candidates]
        is_usable = right and any(right) == self.is_slip
        return Choice([it.features for it in self.candidates], right, weight) if is_usable else None


class Gatherer:
    """For one language."""

    def __init__(self, service: Collocant, lang: str, data: Path, cache: Path) -> None:
        model, view = service.language_models.get(lang), service.library.open(None, lang).view
        if not model:
            raise SystemExit("Fitting needs the language models. Set COLLOCANT_LANGUAGE_MODELS=on.")
        keep_passes(model, cache)
        self._service, self._lang, self._data = service, lang, data
        self._judge, self._counter = Judge(view, model), Judge(view, None)

    def places(self, _: Sequence[Example]) -> list[Example]:
        lang = self._lang
        edited = self._parsed([Case(lang, "edited", *it) for it in enumerate(edited_sentences(self._data, lang))])
        swapped = list(swapped_cases(self._counter, edited, round(len(edited) * _SWAPS_PER_SENTENCE)))
        # A swapped sentence's other places are in the edited text already.
        slips = [(case, list(filter(case.is_slip, slots))) for case, slots in self._parsed(swapped)]
        return [
            Example(case, slot, place)
            for case, slots in (*edited, *slips, *self._parsed(list(written_cases(lang))))
            for slot, place in zip(slots, self._judge.places(slots), strict=True)
        ]

    def counted_candidates(self, suspects: Sequence[Example]) -> list[Example]:
        return [_with(it, self._counter.candidates(it.slot, it.place)) for it in suspects]

    def masked_candidates(self, suspects: Sequence[Example]) -> list[Example]:
        return [_with(it, self._judge.candidates(it.slot, it.place)) for it in suspects]

    def corrected_sentences(self, shortlisted: Sequence[Example]) -> list[Example]:
        for example in shortlisted:
            if self._judge.model and example.candidates:
                self._judge.model.try_out(example.slot, example.candidates)
        return list(shortlisted)

    def _parsed(self, cases: list[Case]) -> list[tuple[Case, list[Slot]]]:
        grammar, parsed = grammar_of(self._lang), self._service.parsers.get(self._lang).parse([it.text for it in cases])
        return [
            (case, [slot for analysis in analyse_all(sentences, self._lang) for slot in places_of(*analysis, grammar)])
            for case, sentences in zip(cases, parsed, strict=True)
        ]


def _with(example: Example, candidates: list[Candidate]) -> Example:
    """A hit holds a corpus's index, which is not to be saved with the examples."""
    return replace(example, candidates=[replace(it, hit=Hit([])) for it in candidates])
