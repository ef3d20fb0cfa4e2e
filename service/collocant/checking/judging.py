"""Which slots hold a slip.

A writer who means one word may write another. So the odds of a slip add up, over the rivals for a slot, each one's
strength times its likeness to the word written, and they fall with the evidence for that word itself.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from collocant.corpora.reading.library import CorpusView
from collocant.grammar.language import grammar_of
from collocant.ranking.index import keys_of
from collocant.substitution.evidence import Evidence
from collocant.substitution.likeness import Likeness
from collocant.substitution.rivals import Rival, Strongest, find_strongest, rivals_among, rivals_of
from collocant.substitution.slots import Slot, is_plain

# The odds that raise an alarm. Verbs, and nouns still more, also take prepositions that they do not govern.
_ALARMS = {"V-O": 1.5, "A-N": 0.75, "V-Adv": 1.5, "A-Adv": 1.5, "A-P": 6, "V-P": 25, "N-P": 80}
_STRAYS = 2  # so many occurrences may be the parser's mistakes, or other writers'
_NEAR_CHANCE = 1.5  # times chance; a pair that is commoner, and no stray, is never flagged
_FAR_RARER = 4  # times than chance
_OUTNUMBERED = 6  # times, by a word that it is often written for
_RIVALS = 12
_LEAST_ATTESTED = 5  # occurrences of the suggestions together
_WEAKEST_SHOWN = 0.05  # of the best rival's chance


class Slip(NamedTuple):
    slot: Slot
    frequency: int
    rivals: list[Rival]  # the likeliest to be meant first


class _Suspect(NamedTuple):
    slot: Slot
    expected: float  # occurrences of the pair, by chance
    alarm: float  # the odds that it takes


class Judge:
    def __init__(self, view: CorpusView) -> None:
        self._pool, self._grammar = view.pool, grammar_of(view.lang)
        self._likeness, self._evidence = view.derived(Likeness), view.derived(Evidence)
        self._strongest = view.tables.get(Strongest, view.shard_indexes, lambda: find_strongest(view.pool))

    def slips(self, slots: Sequence[Slot]) -> Iterator[Slip]:
        suspects = list(self._suspects(slots))
        similar = [self._likeness.similar(it.slot.word) for it in suspects]
        among = rivals_among([it.slot for it in suspects], similar, self._pool)
        for suspect, rivals in zip(suspects, among, strict=True):
            if self._likeness.stands_for_any(suspect.slot.word):
                strongest = rivals_of(suspect.slot, self._pool, _RIVALS)
                rivals = list({it.lemma: it for it in rivals + strongest}.values())
            if slip := self._judge(suspect, rivals):
                yield slip

    def _suspects(self, slots: Sequence[Slot]) -> Iterator[_Suspect]:
        """Pairs hardly commoner than chance, whose base has a strong collocate."""
        keys = keys_of([slot.lemma_pair() for slot in slots])
        table, strongest = self._pool.table(keys), self._strongest.of(keys)
        expected = table.first * table.second / np.maximum(table.total, 1)
        is_rare = table.together <= np.maximum(_NEAR_CHANCE * expected, _STRAYS)
        for row in np.flatnonzero((strongest > 0) & is_rare).tolist():
            slot = slots[row]
            ceiling, alarm = strongest.item(row) * self._likeness.ceiling(slot.word), _ALARMS[slot.pair.type]
            if ceiling >= alarm and is_plain(slot, self._grammar):
                alarm /= self._evidence.coverage(slot)
                if ceiling >= alarm:
                    yield _Suspect(slot, expected.item(row), alarm)

    def _judge(self, suspect: _Suspect, rivals: list[Rival]) -> Slip | None:
        """Each step can only lower the odds, and costs more than the one before."""
        slot, expected, alarm = suspect
        if sum(it.strength * self._likeness.at_most(slot.word, it.lemma) for it in rivals) < alarm:
            return None
        own = self._pool.hits(keys_of([slot.lemma_pair()]))[0]
        if (seen := self._evidence.near(own, slot)) > self._most_seen(slot, expected, rivals):
            return None
        alarm *= 1 + seen
        weighed = [(it.strength * self._likeness.of(slot.word, it.lemma), it) for it in rivals]
        if sum(weight for weight, _ in weighed) < alarm:
            return None
        weighed = [(weight * self._evidence.fit(slot, rival), rival) for weight, rival in weighed if weight]
        if sum(weight for weight, _ in weighed) < alarm:
            return None
        shown = _likeliest(weighed)
        return Slip(slot, own.frequency, shown) if sum(it.frequency for it in shown) >= _LEAST_ATTESTED else None

    def _most_seen(self, slot: Slot, expected: float, rivals: list[Rival]) -> float:
        """A corpus has slips too, above all the common ones. A pair seen more often than this is none."""
        meant = (it.frequency for it in rivals if self._likeness.is_often_written_for(slot.word, it.lemma))
        return max(_STRAYS, expected / _FAR_RARER, max(meant, default=0) / _OUTNUMBERED)


def _likeliest(weighed: list[tuple[float, Rival]]) -> list[Rival]:
    """Strength shows that there is a slip, but which word was meant is a matter of plain frequency."""
    chances = [(weight / rival.strength * rival.frequency, rival) for weight, rival in weighed]
    chances.sort(key=lambda item: -item[0])
    return [rival for chance, rival in chances if chance >= _WEAKEST_SHOWN * chances[0][0]]
