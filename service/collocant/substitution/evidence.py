"""What a pair's occurrences say of one particular use of it."""

from collections import Counter
from collections.abc import Callable, Iterator

import numpy as np

from collocant.corpora.reading.library import CorpusView
from collocant.grammar.language import grammar_of
from collocant.ranking.index import Index, LemmaPair, keys_of
from collocant.ranking.occurrences import Usage
from collocant.ranking.pool import Hit
from collocant.substitution.forms import Forms
from collocant.substitution.rivals import Rival
from collocant.substitution.slots import Slot

_NEAR = 5  # tokens; words further apart are too often paired by mistake to vouch for each other
_BENEFIT_OF_DOUBT = 3  # occurrences added in a rival's favour, since a few cannot show what it never takes
_FAR_RARER = 4  # times
_UNSEEN_NOUN = 0.3  # for a preposition that the corpus never has between these two words


class Evidence:
    def __init__(self, view: CorpusView) -> None:
        self._pool, self._grammar = view.pool, grammar_of(view.lang)
        indexes = view.pool.indexes
        self._widths = {it: np.array([abs(shape[-1]) for shape in it.shape.values], np.int64) for it in indexes}
        self._forms, self._size = view.derived(Forms), sum(len(index.words.codes) for index in indexes)

    def coverage(self, slot: Slot) -> float:
        """Below 1 if the partner is rarer here than in the language at large, so that some of its senses are missed."""
        share = (self._forms.frequency(slot.partner, slot.tree.pos[slot.partner_token]) + 1) / (self._size + 1)
        return min(share / self._grammar.morphology.frequency(slot.partner), 1)

    def near(self, hit: Hit, slot: Slot) -> int:
        """How often a pair's words stand close together, or as close as they do here."""
        reach = 1 if slot.is_governed and not self._grammar.verb_final else _NEAR
        reach = max(reach, abs(slot.pair.tokens[-1] - slot.pair.first_token))
        return sum(
            int(np.count_nonzero(self._widths[index][index.shape.codes[rows]] <= reach)) for index, rows in _spans(hit)
        )

    def fit(self, slot: Slot, rival: Rival) -> float:
        """From 0 to 1, how well the rival's uses agree with this one."""
        return self._governed_fit(slot, rival) if slot.is_governed else self._frame_fit(slot, rival)

    def is_built_alike(self, slot: Slot, own: Hit, rival: Rival) -> bool:
        """Whether it takes this voice and next preposition about as readily: "receive attention" takes no "to"."""
        tests: list[Callable[[Usage], bool]] = [
            lambda usage: usage[0] == slot.pair.passive,
            lambda usage: usage[3] == slot.pair.next_preposition,
        ]
        return all(
            _FAR_RARER * (_count_uses(rival.hit, test) + 0.5) * own.frequency
            >= _count_uses(own, test) * rival.frequency
            for test in tests
        )

    def _frame_fit(self, slot: Slot, rival: Rival) -> float:
        """ "Take place" is no rival in "a place", nor "hold talks" in "a talk"."""
        frame = slot.pair.plural, bool(slot.pair.article)
        count = _count_uses(rival.hit, lambda usage: (usage[1], bool(usage[2])) == frame)
        return (count + _BENEFIT_OF_DOUBT) / (rival.frequency + _BENEFIT_OF_DOUBT)

    def _governed_fit(self, slot: Slot, rival: Rival) -> float:
        """Zero if the rival is there already ("depend in part on"); less if this very noun follows the one written."""
        tree = slot.tree
        others = [tree.lemmas[token] for governor, token, _ in tree.obliques if governor == slot.partner_token]
        if rival.lemma in others or rival.lemma in tree.lemmas[slot.token :]:
            return 0.0
        kind, governor, _, _, reflexive = slot.lemma_pair()
        noun = tree.lemmas[tree.heads[slot.token]]
        prepositions = slot.lemma, rival.lemma
        lemma_pairs = [LemmaPair(f"{kind}-N", governor, it, noun, reflexive) for it in prepositions]
        table = self._pool.table(keys_of([*lemma_pairs, *(LemmaPair("P-N", it, "", noun) for it in prepositions)]))
        written, meant, *_ = table.together.tolist()
        # "At the hearing" needs no governor to explain it.
        *_, its_lift, rivals_lift = (table.together + 1) / (table.first * table.second / np.maximum(table.total, 1) + 1)
        by_noun = (rivals_lift / its_lift) ** 0.5 * (1 if meant else _UNSEEN_NOUN) / (1 + written) ** 2
        return min(float(self.near(rival.hit, slot) / rival.frequency * by_noun), 1)


def _spans(hit: Hit) -> Iterator[tuple[Index, slice]]:
    """Where its occurrences lie in each index."""
    for index, row in hit.rows:
        rows = index.occurrences(row)
        yield index, slice(rows.start, rows.stop)


def _count_uses(hit: Hit, is_wanted: Callable[[Usage], bool]) -> int:
    uses = ((index.usage.values, Counter(index.usage.codes[rows].tolist())) for index, rows in _spans(hit))
    return sum(count for usages, counts in uses for code, count in counts.items() if is_wanted(usages[code]))
