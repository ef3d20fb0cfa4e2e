"""Words that are plausible in a gap and surely wrong: chance would put them there many times, and they never are."""

from collections import Counter

import numpy as np

from collocant.corpora.reading.library import CorpusView
from collocant.grammar.language import grammar_of
from collocant.ranking.index import Role, keys_of, roles_of
from collocant.ranking.pool import Pool
from collocant.substitution.evidence import Evidence
from collocant.substitution.likeness import Likeness
from collocant.substitution.slots import Slot
from collocant.words.thesaurus import Thesaurus

_LEAST_EXPECTED = 5  # chance alone misses such a pair in fewer than one corpus in a hundred
_NEIGHBOURS = 10
_FAR_RARER = 5  # times than chance
_FREE_WORD = 2  # times that, for a verb that is not light: "use" goes with much that no corpus has
_FIXED_SHARE = 1 / 3  # of its partner's uses, from which an answer is the word that the partner asks for
_COMMONEST = 150


class Distractors:
    def __init__(self, view: CorpusView) -> None:
        self._pool, self._evidence, self._likeness = view.pool, view.derived(Evidence), view.derived(Likeness)
        self._view = view
        self._common: dict[Role, list[str]] = {}

    def of(self, slot: Slot, reference: Pool) -> list[str]:
        """The likeliest to be taken for the answer first. One use in the reference clears a word too."""
        lemmas = self._commonest(roles_of((slot.pair.type, slot.pair.preposition, slot.pair.reflexive))[slot.is_second])
        if slot.word_class == "V":  # a parser's regular mistakes put a few nouns among them
            lemmas = [it for it in lemmas if grammar_of(self._view.lang).morphology.is_verb(it.split()[0])]
        elif slot.word_class != "N":  # a "regional decision" may be missing, and is good all the same
            lemmas = [lemma for lemma in lemmas if self._likeness.are_classmates(slot.word, lemma)]
        keys = keys_of([slot.lemma_pair(lemma) for lemma in lemmas])
        table = self._pool.table(keys)
        expected = table.expected * self._evidence.coverage(slot)
        seen = table.together + reference.frequencies(keys)
        wrong = [lemmas[row] for row in np.flatnonzero((expected >= _LEAST_EXPECTED) & (seen == 0)).tolist()]
        neighbours = [it.lemma for it in self._view.derived(Thesaurus).neighbours(slot.turned().word, _NEIGHBOURS)]
        wrong = [
            lemma
            for lemma in wrong
            if lemma not in (slot.lemma, slot.partner)
            and (self._is_typical_slip(slot, lemma) or self._is_shunned(slot, lemma, neighbours))
        ]
        return sorted(wrong, key=lambda lemma: -self._likeness.of((lemma, slot.word_class), slot.lemma))

    def _is_typical_slip(self, slot: Slot, lemma: str) -> bool:
        """As in "depend from". A word's own preposition or light verb is not settled by what words like it take."""
        is_light = slot.word_class == "V" and self._likeness.is_often_written_for((lemma, "V"), slot.lemma)
        if not (slot.is_governed or is_light):
            return False
        table = self._pool.table(keys_of([slot.lemma_pair()]))
        return bool(table.together >= _FIXED_SHARE * (table.first if slot.is_second else table.second))

    def _is_shunned(self, slot: Slot, lemma: str, neighbours: list[str]) -> bool:
        """By the words like the partner too: "take a question" may be missing, but "take a point" is there."""
        lemma_pair = slot.lemma_pair(lemma)
        lemma_pairs = [
            lemma_pair._replace(first=it) if slot.is_second else lemma_pair._replace(second=it) for it in neighbours
        ]
        table = self._pool.table(keys_of(lemma_pairs))
        is_light = self._likeness.stands_for_any((lemma, slot.word_class))
        rarer = _FAR_RARER * (1 if is_light or slot.word_class != "V" else _FREE_WORD)
        return bool(rarer * table.together.sum() <= table.expected.sum())

    def _commonest(self, role: Role) -> list[str]:
        if role not in self._common:
            counts: Counter[str] = Counter()
            for index in (index for index in self._pool.indexes if role in index.side_role.values):
                sides = np.flatnonzero(index.side_role.codes == index.side_role.values.index(role))
                for side in sides[np.argsort(-index.margin_counts[sides], kind="stable")[:_COMMONEST]].tolist():
                    counts[index.side_lemma.at(side)] += index.margin_counts.item(side)
            self._common[role] = [lemma for lemma, _ in counts.most_common(_COMMONEST)]
        return self._common[role]
