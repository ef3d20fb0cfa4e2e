"""What the stored corpora propose for a slot, and what their counts say of it and of its candidates."""

from collections.abc import Sequence
from math import log, log1p

import numpy as np
from rapidfuzz.distance import Indel

from collocant.checking.candidates import Candidate, adding, dropping, may_be_needless, may_lack_preposition, replacing
from collocant.checking.paraphrases import paraphrases_of
from collocant.checking.scorer import Features
from collocant.corpora.reading.library import CorpusView
from collocant.grammar.confusables import WORD_CLASSES, confusables_of
from collocant.grammar.language import grammar_of, words
from collocant.ranking.index import LemmaPair, keys_of
from collocant.ranking.pool import Hit
from collocant.substitution.slots import Slot, is_plain
from collocant.words.thesaurus import Word

_COLLOCATES = 12
_ADDED_PREPOSITIONS = 2
_BENEFIT_OF_DOUBT = 3  # uses added in a pair's favour, since a few cannot show what it never takes
_NO_PAIR = LemmaPair("", "", "", "")


class CorpusEvidence:
    def __init__(self, view: CorpusView) -> None:
        self._pool, self._grammar = view.pool, grammar_of(view.lang)
        self._paraphrases = paraphrases_of(view)
        self._classmates: dict[Word, list[str]] = {}
        self._vagueness: dict[Word, float] = {}
        for word_class, members in zip(WORD_CLASSES, confusables_of(view.lang), strict=True):
            tiers = [sorted(words(tier)) for tier in members.split("|")]
            for weight, tier in zip((2, 1, 0), tiers, strict=True):
                for lemma in tier:
                    self._classmates.setdefault((lemma, word_class), [it for tier in tiers for it in tier])
                    self._vagueness.setdefault((lemma, word_class), weight)

    def frequency(self, slot: Slot) -> int:
        return int(self._pool.frequencies(keys_of([slot.lemma_pair()]))[0])

    def of_places(self, slots: Sequence[Slot]) -> list[Features]:
        counted = self._counts([(slot, slot.lemma_pair()) for slot in slots])
        uses = [LemmaPair(kind, slot.pair.first, "", "") for slot in slots for kind in ("V-O", "V-P")]
        objects, prepositions = self._pool.margins(keys_of(uses).first).reshape(-1, 2).T
        transitivity = np.log((objects + 2) / (prepositions + 2)).tolist()
        return [
            self._construction(slot)
            | {f"written {name}": value for name, value in counts.items()}
            | {
                "objects of verb": takes_objects * (slot.pair.type == "V-O"),
                "objects of governor": takes_objects * may_be_needless(slot),
            }
            for slot, counts, takes_objects in zip(slots, counted, transitivity, strict=True)
        ]

    def proposals(self, slot: Slot) -> list[Candidate]:
        """The partner's best collocates, the words that the written one is often taken for, and changes of frame."""
        lemmas = [*self._collocates(slot), *self._classmates.get(slot.word, ()), *self._paraphrases.get(slot.word, ())]
        tree = slot.tree
        # A preposition that the governor has already is not missing: "depend in part on".
        taken = {tree.lemmas[it] for head, it, _ in tree.obliques if slot.is_governed and head == slot.partner_token}
        found = [replacing(slot, it) for it in dict.fromkeys(lemmas) if it != slot.lemma and it not in taken]
        if may_be_needless(slot):
            found.append(dropping(slot))
        if may_lack_preposition(slot):
            governed = Slot(slot.tree, slot.pair._replace(type="V-P"), is_second=True)
            found += [adding(slot, it) for it in self._collocates(governed)[:_ADDED_PREPOSITIONS]]
        return found

    def describe(self, slot: Slot, place: Features, candidates: Sequence[Candidate]) -> None:
        """Gives each candidate its pair's occurrences, and its features beside those of the place."""
        hits = self._pool.hits(keys_of([it.pair for it in candidates]))
        counted = self._counts([(slot, it.pair) for it in candidates])
        for candidate, hit, counts in zip(candidates, hits, counted, strict=True):
            candidate.hit = hit
            candidate.features |= place | counts | {candidate.change: 1.0}
            if candidate.change == "replace":
                candidate.features |= self._likeness(slot, candidate.lemma)
                if not slot.is_governed and hit.rows:
                    candidate.features["frame"] = log(_frame_fit(slot, hit) + 0.02)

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
        is_second = np.repeat([pair.type.endswith("-P") or slot.is_second for slot, pair in pairs], 4)
        partners = np.where(is_second, table.first, table.second)
        columns = (
            np.log1p(table.together),
            np.log((table.together + 0.5) / (expected + 0.5)),
            np.log((table.together + 0.1) / (partners + 10)),
            np.log1p(partners),
        )
        counts, lifts, shares, totals = (column.reshape(-1, 4).tolist() for column in columns)
        return [
            {"count": count[0], "lift": lift[0], "share": share[0], "partner count": total[0]}
            | {"count with noun": count[1], "lift with noun": lift[2], "lift with previous": lift[3]}
            for count, lift, share, total in zip(counts, lifts, shares, totals, strict=True)
        ]

    def _construction(self, slot: Slot) -> Features:
        tree, frequency = slot.tree, self._grammar.morphology.frequency
        return {
            f"class {slot.word_class}": 1.0,
            slot.pair.type: 1.0,
            "distance": log(abs(slot.token - slot.partner_token) or 1),
            "plain": is_plain(slot, self._grammar),
            "passive": slot.pair.passive,
            "has article": bool(slot.pair.article),
            "has particle": slot.token in tree.parts,
            "written frequency": log(frequency(slot.lemma)),
            "partner frequency": log(frequency(slot.partner)),
            "vagueness": self._vagueness.get(slot.word, 0),
            "in a class": slot.word in self._classmates,
            "intransitive": slot.pair.type == "V-O" and slot.lemma in self._grammar.words.intransitives,
        }

    def _likeness(self, slot: Slot, lemma: str) -> Features:
        """Why a writer who meant this lemma might have written the slot's word."""
        is_prefixed = slot.lemma.endswith(lemma) or lemma.endswith(slot.lemma)  # mostly to say the opposite
        spelling = 0 if is_prefixed or slot.word_class == "P" else Indel.normalized_similarity(slot.lemma, lemma)
        return {
            "classmate": lemma in self._classmates.get(slot.word, ()),
            "shared translations": log1p(100 * self._paraphrases.get(slot.word, {}).get(lemma, 0)),
            "spelling": max(spelling - 0.6, 0),
            "frequency": log(self._grammar.morphology.frequency(lemma)),
        }


def _frame_fit(slot: Slot, hit: Hit) -> float:
    """The share of a pair's uses with this number, and with or without an article: "take place" is not "a place"."""
    frame = slot.pair.plural, bool(slot.pair.article)
    uses = (use for index, row in hit.rows for use in index.usage_counts(row).items())
    alike = sum(count for usage, count in uses if (usage.plural, bool(usage.article)) == frame)
    return (alike + _BENEFIT_OF_DOUBT) / (hit.frequency + _BENEFIT_OF_DOUBT)


def _contexts(slot: Slot, pair: LemmaPair) -> tuple[LemmaPair, LemmaPair, LemmaPair]:
    """A preposition also answers to the noun after it, and perhaps to the word before it, whatever the parser says."""
    if pair.type not in ("V-P", "A-P", "N-P"):
        return _NO_PAIR, _NO_PAIR, _NO_PAIR
    tree = slot.tree
    noun = tree.lemmas[tree.heads[slot.token]] if slot.is_governed else slot.partner
    kind = {"NOUN": "N-P", "ADJ": "A-P", "VERB": "V-P"}.get(tree.pos[slot.token - 1], "") if slot.is_governed else ""
    return (
        pair._replace(type=f"{pair.type}-N", preposition=pair.second, second=noun),
        LemmaPair("P-N", pair.second, "", noun),
        LemmaPair(kind, tree.lemmas[slot.token - 1], "", pair.second),
    )
