"""One sentence made into an exercise."""

import re
from collections.abc import Iterable, Iterator
from enum import Enum
from itertools import compress, islice
from random import Random

from collocant.corpora.reading.library import CorpusView
from collocant.exercises.distractors import Distractors
from collocant.exercises.material import Items, collocation_scores
from collocant.exercises.request import LEVELS, Exercise, Request
from collocant.grammar.language import grammar_of
from collocant.ranking.index import LemmaPair, keys_of
from collocant.ranking.pool import Hit, Pool
from collocant.results import Source
from collocant.substitution.evidence import Evidence
from collocant.substitution.languages import fitter_of
from collocant.substitution.likeness import Likeness
from collocant.substitution.rivals import rivals_of
from collocant.substitution.slots import Slot, is_replaceable, span_of

_RIVALS = 20
_LEAST_FIT = 0.1
_LEAST_SIMILARITY = 0.3


class Obstacle(Enum):
    """Why a collocation gives no exercise."""

    SENTENCE = "for want of a suitable sentence"
    LEVEL = "for being of another level"
    DISTRACTOR = "for want of a choice that is surely wrong"


class Setter:
    def __init__(self, view: CorpusView, reference: Pool, request: Request) -> None:
        self._view, self._reference, self._request = view, reference, request
        self._random = Random(request.seed)
        self._used: set[LemmaPair | str] = set()  # pairs and sentences, since one exercise would answer another

    def exercise(self, items: Items) -> Exercise | Obstacle:
        """From the first sentence that allows one."""
        for slot, source in items:
            marks = slot.lemma_pair(), slot.tree.sentence.text
            if not (self._used.isdisjoint(marks) and _is_fair_gap(slot)):
                continue
            if self._request.level not in (None, self._level(slot)):
                return Obstacle.LEVEL
            is_choice = self._request.kind == "choice"
            wrong = self._view.derived(Distractors).of(slot, self._reference) if is_choice else []
            if is_choice and not wrong:
                return Obstacle.DISTRACTOR
            made = self._gap_fill(slot, source)
            if is_choice:
                made["choices"] = self._choices(slot, wrong, made["accepted"])
            if not is_choice or len(made["choices"]) > 1:
                self._used.update(marks)
                return made
        return Obstacle.SENTENCE

    def _gap_fill(self, slot: Slot, source: Source) -> Exercise:
        sentence, tokens = slot.tree.sentence, slot.tree.tokens_of(slot.token)
        start, end = sentence.starts[tokens[0]], sentence.ends[tokens[-1]]
        answer, hit = sentence.text[start:end], self._view.pool.hits(keys_of([slot.lemma_pair()]))[0]
        return {
            "before": sentence.text[:start],
            "answer": answer,
            "after": sentence.text[end:],
            "accepted": list(dict.fromkeys([answer, *self._fitting(slot, self._equivalents(slot, hit))])),
            "hint": answer[0] + re.sub(r"\w", "_", answer[1:]),
            "phrase": hit.phrase(slot.lemma_pair()) if hit.rows else slot.pair.phrase,
            "lemmas": slot.pair.lemmas,
            "type": slot.pair.type,
            "frequency": hit.frequency,
            "level": self._level(slot),
            "source": source,
        }

    def _level(self, slot: Slot) -> str:
        frequency, tree = grammar_of(self._view.lang).morphology.frequency, slot.tree
        rarest = min(max(frequency(tree.lemmas[it]), frequency(tree.forms[it])) for it in slot.pair.tokens)
        return next(level for level, least in LEVELS.items() if rarest >= least)

    def _equivalents(self, slot: Slot, own: Hit) -> Iterator[tuple[str, Hit]]:
        """Sure collocates that are like the answer, and are used as it is here."""
        if slot.word_class == "P" or (slot.pair.type == "A-Adv" and slot.pair.second_token > slot.pair.first_token):
            return  # nothing else can follow an adjective as "enough" does
        likeness, evidence, pool = self._view.derived(Likeness), self._view.derived(Evidence), self._view.pool
        rivals = rivals_of(slot, pool, _RIVALS)
        keys = keys_of([slot.lemma_pair(rival.lemma) for rival in rivals])
        for rival in compress(rivals, collocation_scores(keys, pool.table(keys))):
            is_alike = (
                likeness.are_classmates(slot.word, rival.lemma)
                or likeness.similarity(slot.word, rival.lemma) >= _LEAST_SIMILARITY
            )
            if is_alike and evidence.fit(slot, rival) >= _LEAST_FIT and evidence.is_built_alike(slot, own, rival):
                yield rival.lemma, rival.hit

    def _choices(self, slot: Slot, wrong: list[str], accepted: list[str]) -> list[str]:
        """The answer, the likeliest distractor that fits the gap, and some of the next; shuffled."""
        fitting = (it for it in self._fitting(slot, ((lemma, Hit([])) for lemma in wrong)) if it not in accepted)
        wanted = self._request.choices - 1
        best = list(dict.fromkeys(islice(fitting, 2 * wanted)))
        choices = [accepted[0], *best[:1], *self._random.sample(best[1:], len(best[1:wanted]))]
        return self._random.sample(choices, len(choices))

    def _fitting(self, slot: Slot, words: Iterable[tuple[str, Hit]]) -> Iterator[str]:
        """Inflected; without those that would need a change outside the gap, such as "an" for "a"."""
        start, end = slot.span[0], span_of(slot.tree, slot.tree.tokens_of(slot.token)[-1])[1]
        for lemma, hit in words:
            _, edits = self._view.derived(fitter_of).fit(slot, lemma, hit) or ("", [])
            if edits and start <= edits[0]["start"] and edits[-1]["end"] <= end:
                yield "".join(edit["text"] for edit in edits)


def _is_fair_gap(slot: Slot) -> bool:
    """It is in one piece, and the sentence does not give it away."""
    tokens = slot.tree.tokens_of(slot.token)
    is_given_away = slot.word_class != "P" and slot.tree.lemmas.count(slot.lemma) > 1
    return is_replaceable(slot) and tokens == tuple(range(slot.token, slot.token + len(tokens))) and not is_given_away
