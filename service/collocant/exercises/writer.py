"""Makes an exercise of a collocation, from the first of its sentences that passes every test."""

import re
from enum import Enum
from itertools import islice
from random import Random

from collocant.corpora.reading.library import CorpusView
from collocant.exercises import thresholds
from collocant.exercises.distractors import Distractors
from collocant.exercises.gaps import Gap
from collocant.exercises.judge import Judge
from collocant.exercises.levels import level_of
from collocant.exercises.material import Gaps
from collocant.exercises.requests import ExercisesRequest, Level
from collocant.exercises.results import Exercise
from collocant.grammar.language import grammar_of
from collocant.language_model.model import LanguageModel
from collocant.ranking.index import keys_of
from collocant.words.lemmas import lemma_candidates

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
        self, view: CorpusView, reference: CorpusView, model: LanguageModel | None, request: ExercisesRequest
    ) -> None:
        self._view, self._model, self._request = view, model, request
        self._random, self._morphology = Random(request.seed), grammar_of(view.lang).morphology
        self._distractors = Distractors(view, reference, self._random)
        self._taught = lemma_candidates(request.word, view.lang) if request.word else []
        self._used: set[frozenset[str] | str] = set()  # pairs and sentences, or one exercise would answer another
        self._sentences_left = max(_JUDGED_FOR_AN_EXERCISE * request.limit, _JUDGED_AT_LEAST)

    @property
    def is_spent(self) -> bool:
        return self._sentences_left <= 0

    def exercise(self, gaps: Gaps) -> Exercise | Obstacle:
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
        if judge.fit(gap.answer) < thresholds.LEAST_ANSWER_FIT[self._request.kind]:
            return Obstacle.OPEN_GAP
        blind = judge.hiding(gap.partner_place)
        if judge.likelihood(gap.answer) - blind.likelihood(gap.answer) < thresholds.LEAST_PARTNER_GAIN:
            return Obstacle.OPEN_GAP
        exercise = self._gap_fill(gap)
        if self._request.kind == "gap":
            exercise["accepted"] += self._other_answers(gap, judge)
        elif wrong := self._distractors.of(gap, judge, blind, self._request.choices - 1):
            exercise["choices"] = self._random.sample([gap.answer, *wrong], self._request.choices)
        else:
            return Obstacle.DISTRACTOR
        return exercise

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
