"""The sentences to practise on, each with the slot that becomes its gap. They come in an order that the seed sets."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, islice
from random import Random
from typing import NamedTuple

import numpy as np

from collocant.corpora.reading.library import CorpusView
from collocant.errors import InvalidInputError
from collocant.exercises.request import Request
from collocant.grammar.analysis import analyse
from collocant.grammar.language import grammar_of
from collocant.grammar.lexicon import typed_lemmas
from collocant.grammar.types import TYPES
from collocant.parsing.parser import Parser
from collocant.parsing.sentence import Sentence
from collocant.ranking.index import Keys, LemmaPair, keys_of, role_key
from collocant.ranking.measures import Contingency, Floats, log_likelihood
from collocant.ranking.pool import Hit
from collocant.results import Source
from collocant.substitution.rivals import LEAST_FREQUENCY
from collocant.substitution.slots import GOVERNED, JUDGED, Slot, collocate_slot, is_plain, is_replaceable
from collocant.words.collocations import stored_pairs
from collocant.words.lemmas import pairs_of_word

_SIGNIFICANT = 10.83  # log-likelihood at p < 0.001
_LEAST_LIFT = 3  # times chance
_GOVERNED_SHARE = 0.25  # of a word's prepositions; a rarer one says where or when
_MOST_PAIRS = 400
_EXAMPLES = 5  # the best so many of a pair
_SHORTEST, _LONGEST = 5, 30  # tokens in a stored sentence


class Item(NamedTuple):
    slot: Slot
    source: Source


Items = Iterable[Item]  # one collocation, in each sentence that could serve


class Material:
    def __init__(self, view: CorpusView, parser: Parser, request: Request) -> None:
        self._view, self._parser, self._request = view, parser, request
        self._grammar, self._random = grammar_of(view.lang), Random(request.seed)

    def of_word(self, word: str) -> Iterator[Items]:
        """Its collocations, the stronger ones likelier to come early. The gap is for the other word."""
        pool, types = self._view.pool, self._request.type or JUDGED
        lemma, (keys, _, table) = pairs_of_word(word, self._view.lang, pool, types)
        scores = collocation_scores(keys, table)
        rows = np.lexsort((keys.joint(), -scores))[: min(np.count_nonzero(scores), _MOST_PAIRS)]
        for hit in pool.hits(keys.take(rows[self._drawn(scores[rows])])):
            yield (Item(it.turned() if it.lemma == lemma else it, source) for it, source in self._examples(hit))

    def of_entries(self, lemma_pairs: Sequence[tuple[str, str]], glossary: str) -> Iterator[Items]:
        """Each phrase in a stored sentence, or else in the example that comes with it."""
        for phrase, example in self._random.sample(lemma_pairs, len(lemma_pairs)):
            stored = (item for hit in self._pairs_of(phrase) for item in self._examples(hit))
            yield chain(stored, self._own_example(phrase, example, glossary))

    def of_text(self, text: str) -> Iterator[Items]:
        """Its pairs that the reference knows as collocations."""
        sentences = self._parser.parse([text], cache=True)[0]
        slots = [slot for sentence in sentences for slot in self._slots(sentence, self._request.type or JUDGED)]
        keys = keys_of([slot.lemma_pair() for slot in slots])
        scores = collocation_scores(keys, self._view.pool.table(keys))
        rows, items = np.flatnonzero(scores), defaultdict[LemmaPair, list[Item]](list)
        for slot in (slots[row] for row in rows[self._drawn(scores[rows])].tolist()):
            items[slot.lemma_pair()].append(Item(slot, {"document": "text", "offset": slot.tree.sentence.offset}))
        return iter(items.values())

    def _drawn(self, scores: Floats) -> list[int]:
        """A random order, in which each is drawn in proportion to its score."""
        waits = [self._random.expovariate(score) for score in scores.tolist()]
        return sorted(range(len(waits)), key=waits.__getitem__)

    def _pairs_of(self, phrase: str) -> list[Hit]:
        try:
            return stored_pairs(phrase, self._view.lang, self._view.pool, self._request.type)
        except InvalidInputError:  # an entry as long as a sentence
            return []

    def _examples(self, hit: Hit) -> Iterator[Item]:
        examples, lemma_pair = list(islice(hit.examples(), _EXAMPLES)), hit.lemma_pair
        for example in self._random.sample(examples, len(examples)):
            sentence = self._parser.parse_sentences([example["text"]])[0]
            slots = self._slots(sentence, [lemma_pair.type]) if _is_whole(sentence) else ()
            yield from (Item(slot, example["source"]) for slot in slots if slot.lemma_pair() == lemma_pair)

    def _own_example(self, phrase: str, example: str, glossary: str) -> Iterator[Item]:
        readings = typed_lemmas(phrase, self._view.lang)
        typed = {lemma for lemmas in readings for lemma in lemmas}
        for sentence in self._parser.parse([example])[0]:
            for slot in self._slots(sentence, self._request.type or TYPES):
                if typed.issuperset(" ".join(slot.pair.lemmas).split()):
                    yield Item(slot, {"document": glossary})

    def _slots(self, sentence: Sentence, types: Collection[str]) -> Iterator[Slot]:
        tree, pairs = analyse(sentence, self._view.lang)
        for pair in pairs:
            if pair.type in types:
                slot = collocate_slot(tree, pair)
                if is_plain(slot, self._grammar) if pair.type in JUDGED else is_replaceable(slot):
                    yield slot


def collocation_scores(keys: Keys, table: Contingency) -> Floats:
    """Zero for a pair that is not surely a collocation."""
    scores = np.zeros(len(table.together))
    is_governed = np.isin(keys.type, np.array([role_key(kind) for kind in GOVERNED], np.uint64))
    rows = np.flatnonzero(table.together >= np.maximum(_GOVERNED_SHARE * table.first * is_governed, LEAST_FREQUENCY))
    known = table.take(rows)
    scores[rows] = log_likelihood(known) * (known.together >= _LEAST_LIFT * known.expected)
    return scores * (scores >= _SIGNIFICANT)


def _is_whole(sentence: Sentence) -> bool:
    text = sentence.text.lstrip("¿¡")
    return _SHORTEST <= len(sentence.words) <= _LONGEST and text[:1].isupper() and text.endswith((".", "?", "!"))
