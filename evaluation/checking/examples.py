"""Gathers the evidence for each step of the scorer, by the checker's own code, and keeps it on disk."""

import pickle
import sqlite3
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from operator import attrgetter
from pathlib import Path
from typing import TypeVar

from collocant.checking.judging import Judge, Suspect
from collocant.checking.model_evidence import ModelEvidence
from collocant.checking.places import places_of, slot_at
from collocant.checking.scorer import Features, Weights
from collocant.grammar.analysis import analyse, analyse_all
from collocant.grammar.language import grammar_of
from collocant.language_model.model import Floats
from collocant.parsing.batching import batches
from collocant.ranking.pool import Hit
from collocant.service import Collocant
from collocant.substitution.candidates import Candidate
from collocant.substitution.slots import Slot
from evaluation.checking.cases import Case, written_cases
from evaluation.checking.edited import edited_sentences
from evaluation.checking.fitting import Choice
from evaluation.checking.passes import keep_passes
from evaluation.checking.swaps import swapped_cases

T, R = TypeVar("T"), TypeVar("R")

_SWAPS_PER_SENTENCE = 1 / 3
_VARIANTS = 3  # of a line's right words, and of its wrong ones
_BATCH = 128
_TRUST = {"written": 1, "edited": 1, "swapped": 0.5}  # Many a swap leaves a right sentence.
_UNFITTED = Weights({})


@dataclass
class Example:
    case: Case
    suspect: Suspect
    candidates: list[Candidate] | None = None
    states: list[Floats] = field(default_factory=list)  # of the candidates' words, once they are tried out

    @property
    def is_slip(self) -> bool:
        return self.case.is_slip(self.suspect.slot)

    @property
    def rows(self) -> list[Features]:
        return [self.suspect.features] if self.candidates is None else [it.features for it in self.candidates]

    def choice(self, slip_weight: float) -> Choice | None:
        """None for a slip that no candidate mends, since the list of accepted words may lack one."""
        right = [self.case.is_mended_by(self.suspect.slot, it) for it in self.candidates or ()]
        right = [self.is_slip] if self.candidates is None else right
        is_usable = right and any(right) == self.is_slip
        weight = (slip_weight if self.is_slip else 1) * _TRUST[self.case.source]
        return Choice(self.rows, right, weight) if is_usable else None

    def probe(self, weights: Weights) -> None:
        """Sets the features that hang on the probe."""
        suspicion = weights.suspicion(self.suspect.state)
        for row in self.rows:
            row["suspicion"] = suspicion
        for row, state in zip(self.rows, self.states, strict=False):
            row["new suspicion"] = weights.suspicion(state)


class Gatherer:
    """For one language."""

    def __init__(self, service: Collocant, lang: str, data: Path, cache: Path) -> None:
        if not (model := service.language_models.get(lang)):
            raise SystemExit("Fitting needs the language models. Set COLLOCANT_LANGUAGE_MODELS=on.")
        keep_passes(model, cache)
        self.model, self._service, self.lang, self._data = model, service, lang, data
        self._view = service.library.open(None, lang).view
        self._store = sqlite3.connect(cache / f"evidence-{lang}.sqlite")
        self._store.executescript(
            "pragma synchronous=off; create table if not exists kept (step, key, value, primary key (step, key))"
        )

    @cached_property
    def judge(self) -> Judge:
        return Judge(self._view, self.model, _UNFITTED)

    def places(self) -> list[Example]:
        edited = [Case(self.lang, "edited", *it) for it in enumerate(edited_sentences(self._data, self.lang))]
        count = round(len(edited) * _SWAPS_PER_SENTENCE)
        [swapped] = self._kept(
            "swaps", [count], int, lambda _: [swapped_cases(self._view, self._parsed(edited), count)]
        )
        cases = [*edited, *swapped, *(it for it in written_cases(self.lang) if it.variant < _VARIANTS)]
        return [
            Example(case, suspect)
            for case, suspects in zip(
                cases, self._kept("places", cases, attrgetter("text"), self._suspects), strict=True
            )
            for suspect in suspects
            # The other places of such a sentence are among the examples already.
            if not (case.source == "swapped" or (case.slip and case.variant)) or case.is_slip(suspect.slot)
        ]

    def with_candidates(self, examples: Sequence[Example], *, by_model: bool) -> list[Example]:
        judge = self.judge if by_model else Judge(self._view, None, _UNFITTED)

        def find(new: list[Example]) -> Iterable[list[Candidate]]:
            return map(detached, judge.candidates([it.suspect for it in new]))

        found = self._kept("candidates" if by_model else "counted", examples, _key, find)
        return [replace(example, candidates=it) for example, it in zip(examples, found, strict=True)]

    def tried_out(self, examples: Sequence[Example]) -> list[Example]:
        """Each candidate's evidence is kept apart, since another fit may shortlist others."""

        def try_out(new: list[tuple[Example, Candidate]]) -> Iterable[tuple[Features, Floats]]:
            trials = [(example.suspect.slot, [replace(it, features={})]) for example, it in new]
            return ((it.features, state) for it, state in ModelEvidence(self._view, self.model).try_out(trials))

        pairs = [(example, it) for example in examples for it in example.candidates or ()]
        found = iter(self._kept("tried", pairs, lambda pair: (_key(pair[0]), pair[1].edits), try_out))
        for example, candidate in pairs:
            features, state = next(found)
            candidate.features |= features
            example.states.append(state)
        return list(examples)

    def alternatives(self, case: Case, weights: Weights) -> list[Candidate]:
        [[sentence]] = self._service.parsers.get(self.lang).parse([case.text])
        tree, pairs = analyse(sentence, self.lang)
        slots = (slot_at(tree, pairs, token) for token in range(len(tree.forms)))
        judge = Judge(self._view, self.model, weights)
        return [it for slot in slots if slot and case.is_slip(slot) for it in judge.possible_alternatives(slot)]

    def _suspects(self, cases: list[Case]) -> list[list[Suspect]]:
        parsed = self._parsed(cases)
        found = iter(self.judge.suspects([slot for _, slots in parsed for slot in slots]))
        return [list(islice(found, len(slots))) for _, slots in parsed]

    def _parsed(self, cases: list[Case]) -> list[tuple[Case, list[Slot]]]:
        grammar, parsed = grammar_of(self.lang), self._service.parsers.get(self.lang).parse([it.text for it in cases])
        return [
            (case, [slot for analysis in analyse_all(sentences, self.lang) for slot in places_of(*analysis, grammar)])
            for case, sentences in zip(cases, parsed, strict=True)
        ]

    def _kept(
        self, step: str, items: Sequence[T], key: Callable[[T], object], compute: Callable[[list[T]], Iterable[R]]
    ) -> list[R]:
        """The result for each item, computed in batches for those that are not on disk yet."""
        keys = [(step, repr(key(it))) for it in items]
        known = set(self._store.execute("select step, key from kept where step = ?", [step]))
        new = {key: it for key, it in zip(keys, items, strict=True) if key not in known}
        for batch in batches(new, lambda _: 1, _BATCH):
            results = zip(batch, compute([new[key] for key in batch]), strict=True)
            with self._store:
                self._store.executemany(
                    "insert into kept values (?, ?, ?)", [(*key, pickle.dumps(it)) for key, it in results]
                )
        select = "select value from kept where step = ? and key = ?"
        return [pickle.loads(self._store.execute(select, key).fetchone()[0]) for key in keys]


def _key(example: Example) -> tuple[str, tuple[int, int]]:
    return example.case.text, example.suspect.slot.span


def detached(candidates: list[Candidate]) -> list[Candidate]:
    """A hit holds a corpus's index, which is not to be saved with the examples."""
    return [replace(it, hit=Hit([])) for it in candidates]
