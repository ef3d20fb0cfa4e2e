"""The sentences to practise on, grouped by collocation, in an order that the seed sets."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, compress, islice
from random import Random

import numpy as np
from numpy.typing import NDArray

from collocant.budget import checkpoint
from collocant.corpora.reading.library import CorpusView
from collocant.errors import InvalidInputError
from collocant.exercises.gaps import Gap
from collocant.exercises.levels import LEVELS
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
from collocant.words.classes import Relation, WordClass
from collocant.words.collocations import stored_pairs
from collocant.words.lemmas import pairs_of_word

_SIGNIFICANT = 10.83  # log-likelihood at p < 0.001
_LEAST_FREQUENCY = 3
_LEAST_LIFT = 3  # times chance
_GOVERNED_SHARE = 0.25  # of a word's prepositions; a rarer one only says where or when
_MOST_PAIRS = 400
_EXAMPLES = 25  # the best so many of a pair, among which the seed chooses
_RARE_WORD_EFFORT = 5  # common words that take as long to read
# Looser than the types that the checker judges, so they come last, and only if the model vouches for them.
_LOOSER_TYPES = ("V-P-N", "S-V")
_SHORTEST, _LONGEST, _LONGEST_WITHOUT_STOP = 5, 40, 12  # tokens in a stored sentence
_CLUTTER = re.compile(r'[][(){}<>*_/|=#@`"“”«»„…]|\.\.|--')

Gaps = Iterable[Gap]  # one collocation, in each sentence that could serve


class Material:
    """`with_weak_pairs` adds, after the established collocations, pairs for which a language model must vouch."""

    def __init__(self, view: CorpusView, parser: Parser, request: ExercisesRequest, *, with_weak_pairs: bool) -> None:
        self._view, self._parser, self._request, self._with_weak_pairs = view, parser, request, with_weak_pairs
        self._grammar, self._random = grammar_of(view.lang), Random(request.seed)

    def of_word(self, word: str) -> Iterator[Gaps]:
        """The word's collocations, in one part of speech. The gap is for the other word."""
        pool, types = (
            self._view.pool,
            self._request.type or (*JUDGED, *(_LOOSER_TYPES if self._with_weak_pairs else ())),
        )
        lemma, (keys, _, table) = pairs_of_word(word, self._view.lang, pool, types)
        hits = pool.hits(keys.take(np.array(self._drawn(keys, table), np.int64)))
        classes, uses = [_class_of(lemma, hit.lemma_pair) for hit in hits], Counter[WordClass]()
        for word_class, hit in zip(classes, hits, strict=True):
            uses[word_class] += hit.frequency
        wanted = self._request.pos or max(classes, key=uses.__getitem__, default="noun")
        for hit in compress(hits, (it == wanted for it in classes)):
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
        is_loose = ~_is_of(self._request.type or JUDGED, keys)
        turns = {row: (is_loose[row], not is_established[row], self._random.expovariate(strength[row])) for row in rows}
        return sorted(rows, key=turns.__getitem__)

    def _pairs_of(self, phrase: str) -> list[Hit]:
        try:
            return stored_pairs(phrase, self._view.lang, self._view.pool, self._request.type)
        except InvalidInputError:  # The entry is as long as a sentence.
            return []

    def _stored(self, hit: Hit) -> Iterator[Gap]:
        """The easier sentences tend to come first."""
        lemma_pair = hit.lemma_pair
        examples = [it for it in islice(hit.examples(), _EXAMPLES) if _is_plain_text(it["text"]) and is_fit_example(it)]
        for example in sorted(examples, key=lambda it: self._effort(it["text"]) * self._random.uniform(1, 1.6)):
            checkpoint()
            sentence = self._parser.parse_sentences([example["text"]])[0]
            if _is_whole(sentence):
                slots = self._slots(sentence, [lemma_pair.type])
                yield from (Gap(slot, example["source"]) for slot in slots if slot.lemma_pair() == lemma_pair)

    def _effort(self, text: str) -> int:
        frequencies = map(self._grammar.morphology.frequency, re.findall(r"\w+", text))
        return sum(1 if it >= LEVELS["medium"].least_frequency else _RARE_WORD_EFFORT for it in frequencies)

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
    is_governed = _is_of(GOVERNED, keys)
    rows = np.flatnonzero(table.together >= np.maximum(_GOVERNED_SHARE * table.first * is_governed, 1))
    seen = table.take(rows)
    strength[rows] = log_likelihood(seen) * (seen.together > seen.expected)
    is_established = np.zeros(len(strength), np.bool_)
    is_established[rows] = seen.together >= np.maximum(_LEAST_LIFT * seen.expected, _LEAST_FREQUENCY)
    return np.maximum(strength, 0), is_established & (strength >= _SIGNIFICANT)


def _is_of(types: Iterable[str], keys: Keys) -> NDArray[np.bool_]:
    return np.isin(keys.type, np.array([role_key(kind) for kind in types], np.uint64))


def _class_of(lemma: str, pair: LemmaPair) -> WordClass:
    return Relation(pair.type, "first" if pair.first == lemma else "last").own_class


def _is_plain_text(text: str) -> bool:
    """Whether it starts as a sentence does, and has no markup, brackets or quotations."""
    return text.lstrip("¿¡")[:1].isupper() and not _CLUTTER.search(text)


def _is_whole(sentence: Sentence) -> bool:
    """A dictionary's examples have no full stop. Unlike a heading or a broken line, they are short clauses."""
    if sentence.text.endswith((".", "?", "!")):
        return _SHORTEST <= len(sentence.words) <= _LONGEST
    is_clause = any("VerbForm=Fin" in it for it in sentence.features) and sentence.pos[-1] in ("NOUN", "ADV")
    return is_clause and _SHORTEST <= len(sentence.words) <= _LONGEST_WITHOUT_STOP
