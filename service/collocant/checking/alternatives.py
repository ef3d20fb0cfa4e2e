"""Other words for one that need not be wrong."""

from collections.abc import Iterable, Iterator
from math import log1p

from collocant.corpora.reading.library import CorpusView
from collocant.grammar.pair import Pair
from collocant.grammar.tree import Tree
from collocant.grammar.types import TYPES
from collocant.ranking.index import keys_of
from collocant.substitution.evidence import Evidence
from collocant.substitution.likeness import Likeness
from collocant.substitution.rivals import Rival, rivals_of
from collocant.substitution.slots import JUDGED, Slot, collocate_slot, is_replaceable

_RIVALS = 100
_UNLIKE = 0.02  # a floor under similarity, so that a strong collocate of another meaning is still offered


def slots_at(tree: Tree, pairs: Iterable[Pair], token: int) -> list[Slot]:
    """The word's places in pairs. Those where it is the collocate tell most about it, and come first."""
    slots = [Slot(tree, pair, is_second) for pair in pairs for is_second in (False, True)]
    return sorted((slot for slot in slots if slot.token == token and is_replaceable(slot)), key=_rank)


def _rank(slot: Slot) -> tuple[bool, bool, bool, int]:
    kind, is_base = slot.pair.type, slot.is_second != collocate_slot(slot.tree, slot.pair).is_second
    return "P" in kind and slot.word_class != "P", is_base, kind not in JUDGED, list(TYPES).index(kind)


def alternatives_for(slots: list[Slot], view: CorpusView) -> Iterator[tuple[Slot, Rival]]:
    """The rivals in the first slot that has any: those alike in meaning, and known in the other slots too, first."""
    likeness, evidence = view.derived(Likeness), view.derived(Evidence)
    for slot in slots:
        if rivals := rivals_of(slot, view.pool, _RIVALS):
            shared = view.pool.frequencies(keys_of([it.lemma_pair(rival.lemma) for rival in rivals for it in slots]))
            scores = [
                log1p(rival.strength)
                * evidence.fit(slot, rival) ** 0.5
                * known
                * (_UNLIKE + likeness.similarity(slot.word, rival.lemma))
                for rival, known in zip(rivals, (shared.reshape(len(rivals), -1) > 0).sum(axis=1), strict=True)
            ]
            yield from ((slot, rival) for _, rival in sorted(zip(scores, rivals, strict=True), key=lambda it: -it[0]))
            return
