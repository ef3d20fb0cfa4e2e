"""Slips made by swapping a word of a real sentence, which show the scorer slips in long and varied sentences."""

import random
from collections.abc import Sequence
from itertools import islice
from math import exp, expm1

from collocant.checking.corpus_evidence import CorpusEvidence
from collocant.checking.results import edited
from collocant.corpora.reading.library import CorpusView
from collocant.grammar.language import grammar_of
from collocant.substitution.candidates import Candidate, Rewriter
from collocant.substitution.slots import Slot
from evaluation.checking.cases import Case

_LEAST_FREQUENCY = 3  # of the true pair, so that it is a collocation and no free choice
_FAR_RARER = 10
_SHORTEST = 6  # words; a shorter sentence may well be right with either word
_COMMON_PREPOSITIONS = 9


def swapped_cases(view: CorpusView, parsed: Sequence[tuple[Case, list[Slot]]], count: int) -> list[Case]:
    chooser, swapper = random.Random(0), _Swapper(view)
    places = [(case, slot) for case, slots in parsed for slot in slots if len(case.text.split()) > _SHORTEST]
    chooser.shuffle(places)
    swaps = ((case, slot, swapper.wrong_ones(slot)) for case, slot in places)
    # Writers fall back on common words.
    chosen = (
        _swapped(case, slot, *chooser.choices(wrong, [exp(it.features.get("frequency", 0) / 2) for it in wrong]))
        for case, slot, wrong in swaps
        if wrong
    )
    return list(islice(chosen, count))


class _Swapper:
    def __init__(self, view: CorpusView) -> None:
        self._corpus, self._rewriter, grammar = CorpusEvidence(view), Rewriter(view), grammar_of(view.lang)
        prepositions = sorted(grammar.words.prepositions, key=lambda it: (grammar.morphology.frequency(it), it))
        self._prepositions, self._chooser = prepositions[-_COMMON_PREPOSITIONS:], random.Random(0)

    def wrong_ones(self, slot: Slot) -> list[Candidate]:
        """Candidates that a learner might take for the word, and that hardly occur with its partner."""
        [place] = self._corpus.of_places([slot])
        frequency, is_preposition = round(expm1(place["written count"])), slot.word_class == "P"
        if frequency < _LEAST_FREQUENCY or place["written lift"] < 1 or not place["plain"] or slot.introduces_verb:
            return []
        if is_preposition and place["written share"] < -1.3:
            return []
        common, wanted = self._chooser.sample(self._prepositions, _COMMON_PREPOSITIONS), "replace"
        if self._chooser.random() < 1 / 2 and place["objects of governor"] < -1:
            wanted = "drop preposition"
        elif self._chooser.random() < 1 / 4 and place["objects of verb"] > 1:
            wanted = "add preposition"
        return [
            it
            for it in self._corpus.candidates(slot, place, common if is_preposition else (), common)
            if it.change == wanted
            and (is_preposition or wanted != "replace" or it.features["shared translations"])
            and it.hit.frequency * _FAR_RARER <= frequency
            and self._rewriter.write(slot, it)
            and len(it.edits) == 1
            and it.edits[0]["start"] == slot.span[0]
        ]


def _swapped(case: Case, slot: Slot, wrong: Candidate) -> Case:
    """Where a preposition is dropped, the slip is marked at its verb."""
    [edit] = wrong.edits
    start = slot.turned().span[0] if wrong.change == "drop preposition" else edit["start"]
    slip, right = (start, edit["start"] + len(edit["text"])), case.text[start : edit["end"]]
    return Case(case.lang, "swapped", case.group, edited(case.text, wrong.edits), slip, (right,))
