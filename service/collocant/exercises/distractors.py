"""Wrong options for a gap: common words that suit the rest of the sentence, but not the collocation's other word."""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

import numpy as np

from collocant.budget import checkpoint
from collocant.corpora.reading.library import CorpusView
from collocant.exercises import thresholds
from collocant.exercises.gaps import Gap
from collocant.exercises.judge import Judge
from collocant.grammar.language import grammar_of
from collocant.ranking.index import Role, keys_of, roles_of
from collocant.ranking.pool import Pool

_COMMONEST = 150  # words of a role, such as the verbs that take an object
_STRAY_SHARE = 0.1  # of what chance would give; so few sightings of a pair are the parser's mistakes
_TRIES = 4  # for each distractor wanted, since a try costs a pass of the model


class Distractor(NamedTuple):
    lemma: str
    form: str


class CommonWords:
    """The commonest lemmas in each role of a corpus's pairs."""

    def __init__(self, view: CorpusView) -> None:
        self._pool = view.pool
        self._of_role: dict[Role, list[str]] = {}

    def of(self, role: Role) -> list[str]:
        if role not in self._of_role:
            counts: Counter[str] = Counter()
            for index in (index for index in self._pool.indexes if role in index.side_role.values):
                sides = np.flatnonzero(index.side_role.codes == index.side_role.values.index(role))
                for side in sides[np.argsort(-index.margin_counts[sides], kind="stable")[:_COMMONEST]].tolist():
                    counts[index.side_lemma.at(side)] += index.margin_counts.item(side)
            self._of_role[role] = [lemma for lemma, _ in counts.most_common(_COMMONEST)]
        return self._of_role[role]


class Distractors:
    """Serves one set of exercises, and avoids the words that it has already given to that set."""

    def __init__(self, view: CorpusView, reference: CorpusView, random: Random) -> None:
        self._pools: list[Pool] = [view.pool, reference.pool]
        self._reference, self._random = reference if reference.shard_indexes else view, random
        self._grammar = grammar_of(view.lang)
        self._given: Counter[str] = Counter()

    def of(self, gap: Gap, judge: Judge, blind: Judge, wanted: int) -> list[str] | None:
        """None unless all that are wanted are surely wrong. `blind` judges the gap without seeing the partner."""
        limits = thresholds.distractor_limits(gap.slot.word_class)
        unlikely = [it for it in self._one_token_words(gap, judge) if judge.likelihood(it.form) <= limits.likelihood]
        if len(unlikely) < wanted:
            return None
        tempting = sorted(unlikely, key=lambda it: -self._temptation(it, gap, blind))[: _TRIES * wanted]
        wrong = list(islice((it for it in tempting if _repels_partner(it.form, gap, judge, limits)), wanted))
        if len(wrong) < wanted:
            return None
        self._given.update(it.lemma for it in wrong)
        return [it.form for it in wrong]

    def _one_token_words(self, gap: Gap, judge: Judge) -> Iterator[Distractor]:
        """The model underrates words of several tokens, so its doubt of those would prove nothing."""
        forms = {gap.answer}
        for lemma in self._unseen_with_partner(gap):
            checkpoint()
            form = gap.inflected(lemma, self._reference)
            if form and form not in forms and judge.token(form) is not None:
                forms.add(form)
                yield Distractor(lemma, form)

    def _unseen_with_partner(self, gap: Gap) -> list[str]:
        slot, pair = gap.slot, gap.slot.pair
        role = roles_of((pair.type, pair.preposition, pair.reflexive))[slot.is_second]
        common = self._reference.derived(CommonWords).of(role)
        lemmas = [it for it in common if it not in slot.tree.lemmas and self._is_of_class(it, slot.word_class)]
        keys = keys_of([slot.lemma_pair(lemma) for lemma in lemmas])
        is_seen = np.zeros(len(lemmas), np.bool_)
        for table in (pool.table(keys) for pool in self._pools):
            is_seen |= table.together > _STRAY_SHARE * np.nan_to_num(table.expected)
        return [lemma for lemma, seen in zip(lemmas, is_seen.tolist(), strict=True) if not seen]

    def _is_of_class(self, lemma: str, word_class: str) -> bool:
        """A parser's regular mistakes put a few other words into each role."""
        words = self._grammar.words
        if word_class == "V":
            return self._grammar.morphology.is_verb(lemma.split()[0]) and lemma not in words.modals | words.copulas
        if word_class == "P":
            return lemma in words.prepositions
        return lemma not in words.determiner_adjectives | words.determiners | words.grammatical_adverbs

    def _temptation(self, word: Distractor, gap: Gap, blind: Judge) -> float:
        """High for a common word that is like the answer and suits the sentence. Chance and repetition vary the order."""
        ours, theirs = blind.model.embedding(word.form), blind.model.embedding(gap.answer)
        likeness = float(ours @ theirs / (np.linalg.norm(ours) * np.linalg.norm(theirs)))
        commonness = math.log(self._grammar.morphology.frequency(word.lemma))
        merit = 15 * likeness + commonness + blind.likelihood(word.form) / 2
        return merit + self._random.random() - 3 * self._given[word.lemma]


def _repels_partner(word: str, gap: Gap, judge: Judge, limits: thresholds.DistractorLimits) -> bool:
    """Many a right word is unlikely in a gap. But with a right word in it, the model still expects the partner."""
    beside_word = judge.likelihood_beside(word, gap.partner_place)
    loss = judge.likelihood_beside(gap.answer, gap.partner_place) - beside_word
    return beside_word <= limits.partner_likelihood and loss >= limits.partner_loss
