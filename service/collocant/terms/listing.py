"""A corpus's terms as a kept table, and their order against a reference."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import orjson

from collocant.corpora.reading.library import CorpusView
from collocant.corpora.storing.shard_indexes import ShardIndex
from collocant.language_model.model import LanguageModel
from collocant.parsing.cleaning import folded
from collocant.ranking.columns import Coded, Ints, encode, locate
from collocant.ranking.index import LemmaPair, keys_of, text_key
from collocant.ranking.pool import Pool
from collocant.results import Example
from collocant.terms.candidates import find_places
from collocant.terms.found import Found
from collocant.terms.scorer import WEIGHTS, fitted_scorer
from collocant.terms.selection import find_terms
from collocant.terms.tally import VERSION
from collocant.terms.text import Text

_REFERENCE_TOKENS = 5_000_000  # No further shard of a reference is read after so many, since its rates are known.


class TermTable(NamedTuple):
    records: Coded[str]  # Each is a `Found` as JSON.


class Frequencies(NamedTuple):
    """Counts a shard's candidates."""

    keys: Ints
    counts: Ints


class Listing:
    """A view's terms, the best first. The best of all has a score of 1."""

    def __init__(self, view: CorpusView, reference: Sequence[ShardIndex], model: LanguageModel | None) -> None:
        self._view, self.terms = view, _kept_terms(view, model)
        self.model = model.signature if model else None
        own_rates = np.array([it.frequency for it in self.terms]) / _tokens(view.shard_indexes)
        # A term keeps the share of its occurrences that the reference does not account for.
        scores = np.array([it.score for it in self.terms]) * np.maximum(1 - self._rates_in(reference) / own_rates, 0)
        for found, score in zip(self.terms, scores / scores.max(initial=1), strict=True):
            found.score = float(score)
        self.terms.sort(key=lambda it: -it.score)
        self._by_form = {form.casefold(): it for it in reversed(self.terms) for form in it.forms}
        self._by_term = {it.term: it for it in self.terms}

    def find(self, wording: str) -> Found | None:
        """Finds a term by its citation form, or else by any form that it has in the text."""
        return self._by_term.get(wording) or self._by_form.get(" ".join(wording.casefold().split()))

    def search(self, letters: str) -> list[Found]:
        if not (wanted := folded(letters.strip())):
            return self.terms
        return [it for it in self.terms if wanted in folded(f"{it.term}\n{it.acronym}\n{it.long_form}")]

    def examples(self, found: Found, wanted: int) -> list[Example]:
        if found.pair:
            pool = self._view.pool
            return pool.examples(pool.hits(keys_of([found.pair]))[0], wanted)
        examples: dict[str, Example] = {}
        for shard, start, stop in found.places:
            if len(examples) == wanted:
                break
            index = self._view.shard_indexes[shard].index
            example = index.passages.example(*index.tokens_at(start, (0, stop - start - 1)))
            example["spans"] = [(example["spans"][0][0], example["spans"][1][1])]
            examples.setdefault(example["text"], example)
        return list(examples.values())

    def _rates_in(self, reference: Sequence[ShardIndex]) -> Ints:
        view, read = self._view, list[ShardIndex]()
        keys, counts = np.array([it.key for it in self.terms], np.uint64), np.zeros(len(self.terms))
        for shard in reference:
            if _tokens(read) < _REFERENCE_TOKENS:
                read.append(shard)
                known = _frequencies(view, shard)
                counts += np.append(known.counts, 0)[locate(known.keys, keys)]
        if pairs := {row: it.pair for row, it in enumerate(self.terms) if it.pair}:
            counts[list(pairs)] = Pool([it.index for it in read]).frequencies(keys_of(pairs.values()))
        return counts / _tokens(read)


def _tokens(shards: Sequence[ShardIndex]) -> int:
    return max(sum(len(it.index.words.codes) for it in shards), 1)


def _kept_terms(view: CorpusView, model: LanguageModel | None) -> list[Found]:
    def make() -> TermTable:
        return TermTable(
            encode(orjson.dumps(vars(it), list).decode() for it in find_terms(view, fitted_scorer(), model))
        )

    options = VERSION, text_key(WEIGHTS.read_text()), model and model.signature
    terms = [
        Found(**orjson.loads(it))
        for it in view.tables.get(TermTable, view.shard_indexes, make, *options).records.values
    ]
    for found in terms:
        found.pair = found.pair and LemmaPair._make(found.pair)
    return terms


def _frequencies(view: CorpusView, shard: ShardIndex) -> Frequencies:
    def make() -> Frequencies:
        places = find_places(Text(shard.index, view.lang), view.lang)
        return Frequencies(places.keys, np.bincount(places.owners))

    return view.tables.get(Frequencies, [shard], make, VERSION)
