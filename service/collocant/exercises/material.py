"""The sentences to practise on, grouped by collocation, in an order that the seed sets."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, islice
from random import Random

import numpy as np
from numpy.typing import NDArray

from collocant.budget import checkpoint
from collocant.corpora.reading.library import CorpusView
from collocant.errors import InvalidInputError
from collocant.exercises.gaps import Gap
from collocant.exercises.requests import ExercisesRequest
from collocant.grammar.analysis import analyse
from collocant.grammar.language import grammar_of
from collocant.grammar.lexicon import typed_lemmas
from collocant.grammar.types import TYPES
from collocant.parsing.parser import Parser
from collocant.parsing.sentence import Sentence
from collocant.ranking.index import Keys, LemmaPair, keys_of, role_key
from collocant.ranking.measures import Contingency, Floats, log_likelihood
from collocant.ranking.pool import Hit
from collocant.ranking.quality import is_fit_example
from collocant.results import Source
from collocant.substitution.slots import GOVERNED, JUDGED, Slot, collocate_slot, is_plain, is_replaceable
from collocant.words.collocations import stored_pairs
from collocant.words.lemmas import pairs_of_word

_SIGNIFICANT = 10.83  # log-likelihood at p < 0.001
_LEAST_FREQUENCY = 3
_LEAST_LIFT = 3  # times chance
_GOVERNED_SHARE = 0.25  # of a word's prepositions; a rarer one only says where or when
_MOST_PAIRS = 400
_EXAMPLES = 8  # the best so many of a pair, among which the seed chooses
_EXAMPLES_FOR_A_LEVEL = 30
_SHORTEST, _LONGEST = 5, 30  # tokens in a stored sentence
_CLUTTER = re.compile(r'[][(){}<>*_/|=#@`"“”«»„…]|\.\.|--')

Gaps = Iterable[Gap]  # one collocation, in each sentence that could serve


class Material:
    """`with_weak_pairs` adds, after the established collocations, pairs for which a language model must vouch."""

    def __init__(self, view: CorpusView, parser: Parser, request: ExercisesRequest, *, with_weak_pairs: bool) -> None:
        self._view, self._parser, self._request, self._with_weak_pairs = view, parser, request, with_weak_pairs
        self._grammar, self._random = grammar_of(view.lang), Random(request.seed)

    def of_word(self, word: str) -> Iterator[Gaps]:
        """The word's collocations. The gap is for the other word."""
        pool, types = self._view.pool, self._request.type or JUDGED
        lemma, (keys, _, table) = pairs_of_word(word, self._view.lang, pool, types)
        for hit in pool.hits(keys.take(np.array(self._drawn(keys, table), np.int64))):
            yield (Gap(slot.turned() if slot.lemma == lemma else slot, source) for slot, source in self._stored(hit))

    def of_entries(self, entries: Sequence[tuple[str, str]], glossary: str) -> Iterator[Gaps]:
        """Each phrase in a stored sentence, or else in the example that comes with it."""
        for phrase, example in self._random.sample(entries, len(entries)):
            stored = (gap for hit in self._pairs_of(phrase) for gap in self._stored(hit))
            yield chain(stored, self._own_example(phrase, example, glossary))

    def of_text(self, text: str) -> Iterator[Gaps]:
        """The text's pairs that the reference has too, in the text's own sentences."""
        sentences = self._parser.parse([text], cache=True)[0]
        slots = [slot for sentence in sentences for slot in self._slots(sentence, self._request.type or JUDGED)]
        keys = keys_of([slot.lemma_pair() for slot in slots])
        gaps = defaultdict[LemmaPair, list[Gap]](list)
        for slot in (slots[row] for row in self._drawn(keys, self._view.pool.table(keys), most=len(slots))):
            source: Source = {"document": "text", "offset": slot.tree.sentence.offset}
            gaps[slot.lemma_pair()].append(Gap(slot, source))
        return iter(gaps.values())

    def _drawn(self, keys: Keys, table: Contingency, most: int = _MOST_PAIRS) -> list[int]:
        """The rows to use, the established collocations first. Each is drawn in proportion to its strength."""
        strength, is_established = _strengths(keys, table)
        if not self._with_weak_pairs:
            strength = strength * is_established
        rows = np.lexsort((keys.joint(), -strength))[: min(np.count_nonzero(strength), most)].tolist()
        turns = {row: (not is_established[row], self._random.expovariate(strength[row])) for row in rows}
        return sorted(rows, key=turns.__getitem__)

    def _pairs_of(self, phrase: str) -> list[Hit]:
        try:
            return stored_pairs(phrase, self._view.lang, self._view.pool, self._request.type)
        except InvalidInputError:  # The entry is as long as a sentence.
            return []

    def _stored(self, hit: Hit) -> Iterator[Gap]:
        examples = list(islice(hit.examples(), _EXAMPLES_FOR_A_LEVEL if self._request.level else _EXAMPLES))
        lemma_pair = hit.lemma_pair
        for example in sorted(
            examples, key=lambda it: len(it["text"]) * self._random.uniform(1, 2)
        ):  # short ones first
            checkpoint()
            if not (_is_whole(example["text"]) and is_fit_example(example)):
                continue
            sentence = self._parser.parse_sentences([example["text"]])[0]
            if _SHORTEST <= len(sentence.words) <= _LONGEST:
                slots = self._slots(sentence, [lemma_pair.type])
                yield from (Gap(slot, example["source"]) for slot in slots if slot.lemma_pair() == lemma_pair)

    def _own_example(self, phrase: str, example: str, glossary: str) -> Iterator[Gap]:
        readings = typed_lemmas(phrase, self._view.lang)
        typed = {lemma for lemmas in readings for lemma in lemmas}
        for sentence in self._parser.parse([example])[0]:
            for slot in self._slots(sentence, self._request.type or TYPES):
                if typed.issuperset(" ".join(slot.pair.lemmas).split()):
                    yield Gap(slot, {"document": glossary})

    def _slots(self, sentence: Sentence, types: Collection[str]) -> Iterator[Slot]:
        checkpoint()
        tree, pairs = analyse(sentence, self._view.lang)
        for pair in pairs:
            if pair.type in types:
                slot = collocate_slot(tree, pair)
                if is_plain(slot, self._grammar) if pair.type in JUDGED else is_replaceable(slot):
                    yield slot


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


def _is_whole(text: str) -> bool:
    """Whether it is one plain sentence, with nothing left out and no markup, brackets or quotations."""
    return text.lstrip("¿¡")[:1].isupper() and text.endswith((".", "?", "!")) and not _CLUTTER.search(text)
