"""The sentences to practise on, grouped by collocation, in an order that the seed sets."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, compress, islice, starmap
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from collocant.budget import checkpoint
from collocant.corpora.reading.library import CorpusView
from collocant.errors import InvalidInputError
from collocant.exercises.gaps import Gap
from collocant.exercises.levels import LEVELS
from collocant.exercises.requests import ExercisesRequest
from collocant.exercises.sentences import is_presentable, shortened
from collocant.exercises.thresholds import LEAST_SCORE, PATTERN_SCORE, SURE_SCORE
from collocant.formats.text import one_line
from collocant.grammar.analysis import analyse
from collocant.grammar.language import grammar_of
from collocant.grammar.lexicon import typed_lemmas
from collocant.grammar.types import TYPES
from collocant.lang import module_of
from collocant.parsing.parser import Parser
from collocant.parsing.sentence import Sentence
from collocant.ranking.index import Keys, LemmaPair, keys_of, role_key
from collocant.ranking.measures import Contingency, Floats, log_likelihood
from collocant.ranking.pool import Hit
from collocant.ranking.suitability import is_fit_for_class
from collocant.results import Source
from collocant.substitution.slots import GOVERNED, JUDGED, Slot, collocate_slot, is_plain, is_replaceable
from collocant.words.classes import Relation, WordClass
from collocant.words.collocations import ScoredPair, stored_pairs
from collocant.words.lemmas import pairs_of_word

_SIGNIFICANT = 10.83  # log-likelihood at p < 0.001
_LEAST_FREQUENCY = 3
_LEAST_LIFT = 3  # times chance
_GOVERNED_SHARE = 0.25  # of a word's prepositions; a rarer one only says where or when
_MOST_PAIRS = 400
_EXAMPLES = 25  # the best so many of a pair, among which the seed chooses
_RARE_WORD_EFFORT = 5  # common words that take as long to read


class Collocation(NamedTuple):
    name: LemmaPair | str
    gaps: Iterable[Gap]  # in each sentence that could serve


class Material:
    """`with_weak_pairs` adds, after the established collocations, pairs for which a language model must vouch."""

    def __init__(self, view: CorpusView, parser: Parser, request: ExercisesRequest, *, with_weak_pairs: bool) -> None:
        self._view, self._parser, self._request, self._with_weak_pairs = view, parser, request, with_weak_pairs
        self._grammar, self._random = grammar_of(view.lang), Random(request.seed)

    def of_listed(self, listed: Sequence[ScoredPair]) -> Iterator[Collocation]:
        """The pairs that look-up lists for a word, in stored sentences. The gap is for the other word."""
        keys = keys_of([it.pair for it in listed])
        _, are_established = _strengths(keys, self._view.pool.table(keys))
        drawn = sorted(
            zip(listed, self._view.pool.hits(keys), are_established, strict=True), key=lambda it: self._turn(it[0])
        )
        for (pair, word, _, score), hit, is_established in drawn:
            # The model lets almost any preposition follow a word, so only the counts show which one it governs.
            if hit.rows and (is_established or (score >= LEAST_SCORE and pair.type not in GOVERNED)):
                gaps = self._stored(hit, bool(is_established) or score >= SURE_SCORE, taught=[word])
                yield Collocation(pair, (gap.beside(word) for gap in gaps))

    def in_patterns(self, listed: Sequence[ScoredPair]) -> Iterator[Collocation]:
        """A noun's verbs in the language's patterns, if look-up is very sure of them."""
        verbs = [it for it in listed if it.pair.type == "V-O" and it.pair.second == it.word]
        patterns = list(module_of(self._view.lang, "everyday").PATTERNS)
        self._random.shuffle(patterns)
        for scored in sorted((it for it in verbs if it.score >= PATTERN_SCORE), key=self._turn):
            patterns = [*patterns[1:], patterns[0]]
            yield Collocation(scored.pair, self._filled(patterns, scored))

    def of_word(self, word: str) -> Iterator[Collocation]:
        """The word's counted collocations, in one part of speech. The gap is for the other word."""
        pool = self._view.pool
        lemma, (keys, _, table) = pairs_of_word(word, self._view.lang, pool, self._request.type or JUDGED)
        drawn = self._drawn(keys, table)
        hits = pool.hits(keys.take(np.fromiter(drawn, np.int64)))
        classes, uses = [_class_of(lemma, hit.lemma_pair) for hit in hits], Counter[WordClass]()
        for word_class, hit in zip(classes, hits, strict=True):
            uses[word_class] += hit.frequency
        wanted = self._request.pos or max(classes, key=uses.__getitem__, default=None)
        for hit, is_established in compress(zip(hits, drawn.values(), strict=True), (it == wanted for it in classes)):
            yield Collocation(hit.lemma_pair, (gap.beside(lemma) for gap in self._stored(hit, is_established, [lemma])))

    def of_entries(self, entries: Sequence[tuple[str, str]], glossary: str) -> Iterator[Collocation]:
        """Each phrase in a stored sentence, or else in the example that comes with it."""
        for phrase, example in self._random.sample(entries, len(entries)):
            stored = (gap for hit in self._pairs_of(phrase) for gap in self._stored(hit, True, hit.lemma_pair[1:4]))
            yield Collocation(phrase, chain(stored, self._own_example(phrase, example, glossary)))

    def of_text(self, text: str) -> Iterator[Collocation]:
        """The text's pairs that the reference has too, in the text's own sentences."""
        sentences = map(self._on_one_line, self._parser.parse([text], cache=True)[0])
        slots = [slot for sentence in sentences for slot in self._slots(sentence, self._request.type or JUDGED)]
        keys = keys_of([slot.lemma_pair() for slot in slots])
        gaps = defaultdict[LemmaPair, list[Gap]](list)
        for row, is_established in self._drawn(keys, self._view.pool.table(keys), most=len(slots)).items():
            slot = slots[row]
            source: Source = {"document": "text", "offset": slot.tree.sentence.offset}
            gaps[slot.lemma_pair()].append(Gap(slot, source, is_established))
        return starmap(Collocation, gaps.items())

    def _turn(self, scored: ScoredPair) -> float:
        """Chance shuffles pairs of much the same score, but seldom puts a weak one before a strong one."""
        return -scored.score - self._random.random() * scored.score / 4

    def _filled(self, patterns: Sequence[str], scored: ScoredPair) -> Iterator[Gap]:
        phrase = scored.phrase.replace("one's", "their")
        if is_fit_for_class(phrase, self._view.lang, [scored.word]):
            for pattern in patterns:
                for slot in self._slots_of(scored.pair, pattern.format(phrase)):
                    yield Gap(slot, {}, is_established=True)

    def _drawn(self, keys: Keys, table: Contingency, most: int = _MOST_PAIRS) -> dict[int, bool]:
        """The rows to use, and whether each is established. Those come first, drawn in proportion to their strength."""
        strength, is_established = _strengths(keys, table)
        if not self._with_weak_pairs:
            strength = strength * is_established
        rows = np.lexsort((keys.joint(), -strength))[: min(np.count_nonzero(strength), most)].tolist()
        turns = {row: (not is_established[row], self._random.expovariate(strength[row])) for row in rows}
        return {row: bool(is_established[row]) for row in sorted(rows, key=turns.__getitem__)}

    def _pairs_of(self, phrase: str) -> list[Hit]:
        try:
            return stored_pairs(phrase, self._view.lang, self._view.pool, self._request.type)
        except InvalidInputError:  # The entry is as long as a sentence.
            return []

    def _stored(self, hit: Hit, is_established: bool, taught: Collection[str]) -> Iterator[Gap]:
        """The easier sentences tend to come first. Only the `taught` words may be unfit for a classroom."""
        examples = list(islice(hit.examples(), _EXAMPLES))
        for example in sorted(examples, key=lambda it: self._effort(it["text"]) * self._random.uniform(1, 1.6)):
            for slot in self._slots_of(hit.lemma_pair, example["text"]):
                tree = slot.tree
                spelt = [tree.forms[it] for it in slot.pair.tokens if tree.lemmas[it] in taught]
                if not is_fit_for_class(example["text"], self._view.lang, spelt):
                    break
                clause = shortened(tree, slot.pair.tokens, self._grammar)
                for it in (*(self._slots_of(hit.lemma_pair, clause) if clause else ()), slot):
                    if is_presentable(it.tree.sentence, self._grammar.morphology):
                        yield Gap(it, example["source"], is_established, is_shortened=it is not slot)
                        break

    def _slots_of(self, pair: LemmaPair, text: str) -> Iterator[Slot]:
        [sentence] = self._parser.parse_sentences([one_line(text)])
        return (slot for slot in self._slots(sentence, [pair.type]) if slot.lemma_pair() == pair)

    def _on_one_line(self, sentence: Sentence) -> Sentence:
        """The model would read a line break as the end of the sentence, and each system's breaks differently."""
        if (text := one_line(sentence.text)) == sentence.text:
            return sentence
        return replace(self._parser.parse_sentences([text])[0], offset=sentence.offset)

    def _effort(self, text: str) -> int:
        frequencies = map(self._grammar.morphology.frequency, re.findall(r"\w+", text))
        return sum(1 if it >= LEVELS["medium"].least_frequency else _RARE_WORD_EFFORT for it in frequencies)

    def _own_example(self, phrase: str, example: str, glossary: str) -> Iterator[Gap]:
        readings = typed_lemmas(phrase, self._view.lang)
        typed = {lemma for lemmas in readings for lemma in lemmas}
        for sentence in self._parser.parse([example])[0]:
            for slot in self._slots(sentence, self._request.type or TYPES):
                if typed.issuperset(" ".join(slot.pair.lemmas).split()):
                    yield Gap(slot, {"document": glossary}, is_established=True)

    def _slots(self, sentence: Sentence, types: Collection[str]) -> Iterator[Slot]:
        checkpoint()
        tree, pairs = analyse(sentence, self._view.lang)
        for pair in pairs:
            if pair.type in types:
                slot = collocate_slot(tree, pair)
                if self._is_worth_a_gap(slot):
                    yield slot

    def _is_worth_a_gap(self, slot: Slot) -> bool:
        """Any noun takes "of"."""
        pair = slot.pair
        if pair.type == "N-P" and pair.second == self._grammar.words.partitive:
            return False
        return is_plain(slot, self._grammar) if pair.type in JUDGED else is_replaceable(slot)


def _strengths(keys: Keys, table: Contingency) -> tuple[Floats, NDArray[np.bool_]]:
    """Each pair's log-likelihood, or zero if chance explains it, and whether the counts show it to be a collocation."""
    strength = np.zeros(len(table.together))
    is_governed = np.isin(keys.type, np.array([role_key(kind) for kind in GOVERNED], np.uint64))
    rows = np.flatnonzero(table.together >= np.maximum(_GOVERNED_SHARE * table.first * is_governed, 1))
    seen = table.take(rows)
    strength[rows] = log_likelihood(seen) * (seen.together > seen.expected)
    is_established = np.zeros(len(strength), np.bool_)
    is_established[rows] = seen.together >= np.maximum(_LEAST_LIFT * seen.expected, _LEAST_FREQUENCY)
    return np.maximum(strength, 0), is_established & (strength >= _SIGNIFICANT)


def _class_of(lemma: str, pair: LemmaPair) -> WordClass:
    return Relation(pair.type, "first" if pair.first == lemma else "last").own_class
