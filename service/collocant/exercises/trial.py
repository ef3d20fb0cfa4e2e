"""The risk that a word which is meant as a wrong option is right after all.

It is a logistic regression, which `python -m evaluation.exercises.risk` fits to labelled options.
"""

import json
import math
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np

from collocant.corpora.reading.library import CorpusView
from collocant.exercises.gaps import Gap
from collocant.exercises.judge import Impression, Judge
from collocant.language_model.model import LanguageModel, cosine
from collocant.ranking.index import keys_of
from collocant.words.prediction.frames import templates_of
from collocant.words.thesaurus import Thesaurus

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
_NEIGHBOURS = 15  # of the partner, in the thesaurus

Evidence = dict[str, float]


class Option(NamedTuple):
    lemma: str
    form: str


class Trial:
    """Tries words for one gap. `blind` judges the gap without seeing the partner."""

    def __init__(self, gap: Gap, judge: Judge, blind: Judge, reference: CorpusView) -> None:
        self._gap, self._judge, self._blind, self._reference = gap, judge, blind, reference
        # A model that must split many of the language's words is the less sure of them.
        self._splits_words = templates_of(reference.lang).MASKS > 1

    def first_risk(self, option: Option) -> float:
        """An estimate that costs no pass of the model for each word."""
        return _risk(self.first_evidence(option), "first")

    def risk(self, option: Option) -> float:
        return _risk(self.evidence(option), "all")

    def first_evidence(self, option: Option) -> Evidence:
        slot = self._gap.slot
        return {
            "likelihood": self._judge.ceiling(option.form),
            "likelihood_without_partner": self._blind.ceiling(option.form),
            "likeness_to_answer": likeness(option.lemma, slot.lemma, self._judge.model),
            "lift_with_similar_partners": self._lift_with_similar_partners(option.lemma),
            "is_modifier": slot.word_class in ("A", "Adv"),  # These combine more freely than other words.
            "splits_words": self._splits_words,
        }

    def evidence(self, option: Option) -> Evidence:
        """A model that sees a wrong word still doubts it, and reads the partner in another way than before."""
        seen = self._judge.impression(option.form, self._gap.partner_place)
        return self.first_evidence(option) | {
            "doubt": math.log(1e-6 - seen.likelihood),
            "partner_shift": math.log(1.0001 - cosine(seen.partner_state, self._of_answer.partner_state)),
        }

    def _lift_with_similar_partners(self, lemma: str) -> float:
        slot = self._gap.slot
        pair = slot.lemma_pair(lemma)
        pairs = [pair._replace(first=it) if slot.is_second else pair._replace(second=it) for it in self._like_partner]
        table = self._reference.pool.table(keys_of(pairs))
        return math.log((table.together.sum() + 0.5) / (table.expected.sum() + 0.5))

    @cached_property
    def _like_partner(self) -> list[str]:
        neighbours = self._reference.derived(Thesaurus).neighbours(self._gap.slot.turned().word, _NEIGHBOURS)
        return [it.lemma for it in neighbours]

    @cached_property
    def _of_answer(self) -> Impression:
        return self._judge.impression(self._gap.answer, self._gap.partner_place)


def likeness(word: str, other: str, model: LanguageModel) -> float:
    """The cosine of two words' embeddings. A word's longest token stands for it, as endings would match by chance."""
    stems = [max(model.tokens(it), key=lambda token: len(model.spelling([token]))) for it in (word, other)]
    return cosine(*model.embeddings[stems].astype(np.float32))


def _risk(evidence: Evidence, stage: str) -> float:
    weights = _weights()[stage]
    return 1 / (1 + math.exp(-weights["constant"] - sum(weights[name] * value for name, value in evidence.items())))


@cache
def _weights() -> dict[str, Evidence]:
    return dict(json.loads(WEIGHTS_FILE.read_text()))
