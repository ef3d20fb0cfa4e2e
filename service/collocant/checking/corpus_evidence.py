"""What the stored corpora propose for a slot, and what their counts say of it and of its candidates."""

from collections.abc import Sequence
from math import log, log1p

import numpy as np
from rapidfuzz.distance import Indel

from collocant.checking.scorer import Features
from collocant.corpora.reading.library import CorpusView
from collocant.grammar.language import grammar_of
from collocant.ranking.index import LemmaPair, keys_of
from collocant.substitution.candidates import (
    Candidate,
    adding,
    dropping,
    may_be_needless,
    may_lack_preposition,
    replacing,
)
from collocant.substitution.slots import GOVERNED, Slot, is_plain
from collocant.words.paraphrases import paraphrases_of

# These are added to the counts of a pair and of its partner, so that an unseen pair has a share too.
PAIR_PRIOR, PARTNER_PRIOR = 0.1, 10
_COLLOCATES = 12
_ADDED_PREPOSITIONS = 2
_SPELT_ALIKE = 0.7
_EVERYDAY = 1e-4  # Writers fall back on words that are more frequent than this.
_NO_PAIR = LemmaPair("", "", "", "")


class CorpusEvidence:
    def __init__(self, view: CorpusView) -> None:
        self._pool, self._grammar, self._paraphrases = view.pool, grammar_of(view.lang), paraphrases_of(view)

    def of_places(self, slots: Sequence[Slot]) -> list[Features]:
        counted = self._counts([(slot, slot.lemma_pair()) for slot in slots])
        uses = [LemmaPair(kind, slot.pair.first, "", "") for slot in slots for kind in ("V-O", "V-P")]
        objects, prepositions = self._pool.margins(keys_of(uses).first).reshape(-1, 2).T
        transitivity = np.log((objects + 2) / (prepositions + 2)).tolist()
        return [
            self._construction(slot, takes_objects) | {f"written {name}": value for name, value in counts.items()}
            for slot, counts, takes_objects in zip(slots, counted, transitivity, strict=True)
        ]

    def candidates(
        self, slot: Slot, place: Features, proposed: Sequence[str] = (), added: Sequence[str] = ()
    ) -> list[Candidate]:
        """Those proposed, the partner's best collocates, the word's paraphrases, and a preposition more or less."""
        tree, paraphrases = slot.tree, self._paraphrases.get(slot.word, {})
        # A preposition that the governor has already is not missing: "depend in part on".
        taken = {tree.lemmas[it] for head, it, _ in tree.obliques if slot.is_governed and head == slot.partner_token}
        lemmas = dict.fromkeys([*proposed, *(it for it in self._collocates(slot) if it not in taken), *paraphrases])
        found = [replacing(slot, it) for it in lemmas if it != slot.lemma and self._may_be_meant(slot, it)]
        for candidate in found:
            candidate.features = self._likeness(slot, candidate.lemma, paraphrases)
        if may_be_needless(slot):
            found.append(dropping(slot))
        if may_lack_preposition(slot):
            governed = Slot(slot.tree, slot.pair._replace(type="V-P"), is_second=True)
            prepositions = [*added[:_ADDED_PREPOSITIONS], *self._collocates(governed)[:_ADDED_PREPOSITIONS]]
            found += [adding(slot, it) for it in dict.fromkeys(prepositions)]
        hits = self._pool.hits(keys_of([it.pair for it in found]))
        for candidate, hit, counts in zip(found, hits, self._counts([(slot, it.pair) for it in found]), strict=True):
            candidate.hit = hit
            candidate.features |= place | counts | {candidate.change: 1.0}
        return found

    def _may_be_meant(self, slot: Slot, lemma: str) -> bool:
        """What is no word at all is mistyped, and must not be replaced by whatever would fit."""
        morphology, written = self._grammar.morphology, slot.tree.forms[slot.token]
        is_word = slot.word_class == "P" or morphology.knows(written) or morphology.is_in_use(written)
        return is_word or Indel.normalized_similarity(written, lemma) >= _SPELT_ALIKE

    def _collocates(self, slot: Slot) -> list[str]:
        keys, frequency, table = self._pool.candidates([slot.pair.type], slot.partner)
        side = 0 if slot.is_second else 1
        strength = frequency * np.log1p(frequency / table.expected) * (keys[side] == keys_of([slot.lemma_pair()])[side])
        rows = np.lexsort((keys[1 - side], -strength))[: min(_COLLOCATES, np.count_nonzero(strength))]
        pairs = (hit.lemma_pair for hit in self._pool.hits(keys.take(rows)))
        return [pair.second if slot.is_second else pair.first for pair in pairs]

    def _counts(self, pairs: Sequence[tuple[Slot, LemmaPair]]) -> list[Features]:
        table = self._pool.table(keys_of([it for slot, pair in pairs for it in (pair, *_contexts(slot, pair))]))
        expected = table.first * table.second / np.maximum(table.total, 1)
        is_second = np.repeat([pair.type in GOVERNED or slot.is_second for slot, pair in pairs], 4)
        partners = np.where(is_second, table.first, table.second)
        columns = (
            np.log1p(table.together),
            np.log((table.together + 0.5) / (expected + 0.5)),
            np.log((table.together + PAIR_PRIOR) / (partners + PARTNER_PRIOR)),
            np.log1p(partners),
        )
        counts, lifts, shares, totals = (column.reshape(-1, 4).tolist() for column in columns)
        return [
            {"count": count[0], "lift": lift[0], "share": share[0], "partner count": total[0]}
            | {"count with noun": count[1], "lift with noun": lift[2], "lift with previous": lift[3]}
            for count, lift, share, total in zip(counts, lifts, shares, totals, strict=True)
        ]

    def _construction(self, slot: Slot, takes_objects: float) -> Features:
        frequency = self._grammar.morphology.frequency
        return {
            slot.relation.own_class: 1.0,
            slot.pair.type: 1.0,
            "distance": log(abs(slot.token - slot.partner_token) or 1),
            "plain": is_plain(slot, self._grammar),
            "passive": slot.pair.passive,
            "has article": bool(slot.pair.article),
            "has particle": slot.token in slot.tree.parts,
            "before verb": slot.introduces_verb,
            "copula": slot.tree.labels[slot.token] == "cop",
            "written frequency": log(frequency(slot.lemma)),
            "everyday word": max(log(frequency(slot.lemma) / _EVERYDAY), 0) * (slot.word_class != "P"),
            "partner frequency": log(frequency(slot.partner)),
            "objects of verb": takes_objects * (slot.pair.type == "V-O"),
            "objects of governor": takes_objects * may_be_needless(slot),
        }

    def _likeness(self, slot: Slot, lemma: str, paraphrases: dict[str, float]) -> Features:
        """Why a writer who meant this lemma might have written the slot's word."""
        is_prefixed = slot.lemma.endswith(lemma) or lemma.endswith(slot.lemma)  # mostly to say the opposite
        spelling = 0 if is_prefixed or slot.word_class == "P" else Indel.normalized_similarity(slot.lemma, lemma)
        return {
            "shared translations": log1p(100 * paraphrases.get(lemma, 0)),
            "other translations": bool(paraphrases) and lemma not in paraphrases,
            "spelling": max(spelling - 0.6, 0),
            "prefixed": is_prefixed,
            "frequency": log(self._grammar.morphology.frequency(lemma)),
        }


def _contexts(slot: Slot, pair: LemmaPair) -> tuple[LemmaPair, LemmaPair, LemmaPair]:
    """A preposition also answers to the noun after it, and perhaps to the word before it, whatever the parser says."""
    if pair.type not in GOVERNED:
        return _NO_PAIR, _NO_PAIR, _NO_PAIR
    tree = slot.tree
    noun = tree.lemmas[tree.heads[slot.token]] if slot.is_governed else slot.partner
    kind = {"NOUN": "N-P", "ADJ": "A-P", "VERB": "V-P"}.get(tree.pos[slot.token - 1], "") if slot.is_governed else ""
    return (
        pair._replace(type=f"{pair.type}-N", preposition=pair.second, second=noun),
        LemmaPair("P-N", pair.second, "", noun),
        LemmaPair(kind, tree.lemmas[slot.token - 1], "", pair.second),
    )
