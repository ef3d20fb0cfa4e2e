"""Makes an exercise of a collocation, from the first of its sentences that passes every test."""

import re
from collections.abc import Collection, Iterable
from enum import Enum
from itertools import islice
from random import Random

from collocant.corpora.reading.library import CorpusView
from collocant.exercises import thresholds
from collocant.exercises.distractors import Distractors
from collocant.exercises.gaps import Gap
from collocant.exercises.judge import Judge
from collocant.exercises.levels import level_of
from collocant.exercises.material import Collocation
from collocant.exercises.requests import ExercisesRequest, Level
from collocant.exercises.results import Exercise
from collocant.grammar.language import grammar_of
from collocant.language_model.model import LanguageModel
from collocant.ranking.index import LemmaPair, keys_of
from collocant.words.lemmas import lemma_candidates

_MOST_TRIED = 2000  # collocations, so that a long text with few usable sentences still answers soon
_JUDGED_FOR_A_PAIR = 4  # sentences
_JUDGED_FOR_AN_EXERCISE, _JUDGED_AT_LEAST = 8, 80  # sentences in all, which bounds the time that a set takes
_OTHER_ANSWERS = 2
_FAVOURITES = 6  # of the model, among which the other answers are sought


class Obstacle(Enum):
    """Why a collocation gives no exercise."""

    SENTENCE = "for want of a suitable sentence"
    LEVEL = "for being of another level"
    OPEN_GAP = "for want of a sentence that calls for the word"
    DISTRACTOR = "for want of options that are surely wrong"


class Writer:
    """Writes one set. Without a model it writes gap-fill only, and takes every sentence on trust."""

    def __init__(
        self,
        view: CorpusView,
        reference: CorpusView,
        model: LanguageModel | None,
        request: ExercisesRequest,
        listed: Collection[LemmaPair],
    ) -> None:
        self._view, self._model, self._request = view, model, request
        self._random, self._morphology = Random(request.seed), grammar_of(view.lang).morphology
        self._distractors = Distractors(view, reference, listed, self._random)
        self._taught = lemma_candidates(request.word, view.lang) if request.word else []
        self._used: set[frozenset[str] | str] = set()  # pairs and sentences, or one exercise would answer another
        self._sentences_left = 0
        self._done: set[LemmaPair | str] = set()
        self.made: list[Exercise] = []
        self.obstacles: dict[LemmaPair | str, Obstacle] = {}  # by the name of the collocation

    def write(self, collocations: Iterable[Collocation]) -> None:
        """Adds exercises until there are enough, or these collocations have had their share of the model's time."""
        self._sentences_left = max(_JUDGED_FOR_AN_EXERCISE * self._request.limit, _JUDGED_AT_LEAST)
        for name, gaps in islice((it for it in collocations if it.name not in self._done), _MOST_TRIED):
            if len(self.made) >= self._request.limit or self._sentences_left <= 0:
                break
            if isinstance(outcome := self._exercise(gaps), Obstacle):
                self.obstacles[name] = outcome
            else:
                self.obstacles.pop(name, None)
                self._done.add(name)
                self.made.append(outcome)

    def _exercise(self, gaps: Iterable[Gap]) -> Exercise | Obstacle:
        obstacle, judged = Obstacle.SENTENCE, 0
        for gap in gaps:
            marks = frozenset((gap.slot.lemma, gap.slot.partner)), gap.place.text
            if not (self._used.isdisjoint(marks) and gap.is_fair):
                continue
            if self._request.level not in (None, self._level(gap)):
                obstacle = obstacle if judged else Obstacle.LEVEL
                continue
            outcome = self._judged(gap, Judge(self._model, gap.place)) if self._model else self._gap_fill(gap)
            if not isinstance(outcome, Obstacle):
                self._used.update(marks)
                return outcome
            obstacle, judged = outcome, judged + 1
            if judged == _JUDGED_FOR_A_PAIR:
                break
        return obstacle

    def _judged(self, gap: Gap, judge: Judge) -> Exercise | Obstacle:
        self._sentences_left -= 1
        blind = judge.hiding(gap.partner_place)
        if not self._calls_for_answer(gap, judge, blind):
            return Obstacle.OPEN_GAP
        exercise = self._gap_fill(gap)
        if self._request.kind == "gap":
            exercise["accepted"] += self._other_answers(gap, judge)
        elif wrong := self._distractors.of(gap, judge, blind, self._request.choices - 1):
            exercise["choices"] = self._random.sample([gap.answer, *wrong], self._request.choices)
        else:
            return Obstacle.DISTRACTOR
        return exercise

    def _calls_for_answer(self, gap: Gap, judge: Judge, blind: Judge) -> bool:
        """The first token mostly settles it. The rest cost a pass each, and matter only to a learner who must type."""
        kind, likelihood = self._request.kind, judge.ceiling(gap.answer)
        limits = (thresholds.ESTABLISHED_GAP if gap.is_established else thresholds.UNPROVEN_GAP)[kind]
        return (
            likelihood >= limits.likelihood
            # A pattern has nothing but the partner that could call for the answer.
            and (gap.is_pattern or likelihood - blind.ceiling(gap.answer) >= limits.partner_gain)
            and (kind == "choice" or judge.fit(gap.answer) >= limits.likelihood)
        )

    def _gap_fill(self, gap: Gap) -> Exercise:
        (text, start, end), pair, lemma_pair = gap.place, gap.slot.pair, gap.slot.lemma_pair()
        [hit] = self._view.pool.hits(keys_of([lemma_pair]))
        return {
            "before": text[:start],
            "answer": gap.answer,
            "after": text[end:],
            "accepted": [gap.answer],
            "hint": gap.answer[0] + re.sub(r"\w", "_", gap.answer[1:]),
            "phrase": hit.phrase(lemma_pair) if hit.rows else pair.phrase,
            "lemmas": pair.lemmas,
            "type": pair.type,
            "frequency": hit.frequency,
            "level": self._level(gap),
            "attested": not gap.is_pattern,
            "shortened": gap.is_shortened,
            "source": gap.source,
        }

    def _level(self, gap: Gap) -> Level:
        return level_of(gap.slot.tree, self._morphology, self._taught)

    def _other_answers(self, gap: Gap, judge: Judge) -> list[str]:
        """The model's favourites that the corpus has with the partner too, and that would be marked right."""
        slot, tag = gap.slot, gap.slot.tree.pos[gap.slot.token]
        favourites = judge.favourites(thresholds.LEAST_LISTED_LIKELIHOOD)[:_FAVOURITES]
        lemmas = [self._morphology.lemma(word, tag) for word in favourites]
        counts = self._view.pool.frequencies(keys_of([slot.lemma_pair(lemma) for lemma in lemmas]))
        attested = (
            word
            for word, lemma, count in zip(favourites, lemmas, counts, strict=True)
            if count and lemma != slot.lemma and word == gap.inflected(lemma, self._view)
        )
        return [word for word in islice(attested, _OTHER_ANSWERS) if judge.allows(word, thresholds.RIGHT)]
