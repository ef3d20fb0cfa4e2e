"""A corpus's terms as a kept table, and their order against a reference."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import orjson
from xxhash import xxh3_64_hexdigest

from collocant.corpora.reading.derived import derived_table
from collocant.corpora.reading.views import CorpusView
from collocant.language_model.model import Vocabulary
from collocant.parsing.cleaning import folded
from collocant.ranking.columns import Coded, encode
from collocant.ranking.index import LemmaPair, keys_of
from collocant.results import Example
from collocant.terms.found import Found
from collocant.terms.reference import rates_in, tokens_in
from collocant.terms.scorer import WEIGHTS, fitted_scorer
from collocant.terms.selection import find_terms
from collocant.terms.tally import VERSION


class TermTable(NamedTuple):
    records: Coded[str]  # Each is a `Found` as JSON.


class Listing:
    """A view's terms, the best first. The best of all has a score of 1."""

    def __init__(self, view: CorpusView, reference: CorpusView, model: Path | None, *, spares_names: bool) -> None:
        self._view, self.terms = view, _kept_terms(view, model)
        self.model = model.name if model else None
        own_rates = np.array([it.frequency for it in self.terms]) / tokens_in([it.index for it in view.shard_indexes])
        # A term keeps the share of its occurrences that the reference does not account for.
        shares = np.maximum(1 - rates_in(reference, self.terms) / own_rates, 0)
        shares[[spares_names and it.kind == "name" for it in self.terms]] = 1
        scores = np.array([it.score for it in self.terms]) * shares
        for found, score in zip(self.terms, scores / (scores.max(initial=0) or 1), strict=True):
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


@derived_table()
def _term_table(view: CorpusView, model: str, *_versions: object) -> TermTable:
    """`model` is the language model's folder, or empty."""
    terms = find_terms(view, fitted_scorer(), Vocabulary(Path(model)) if model else None)
    return TermTable(encode(orjson.dumps(vars(it), list).decode() for it in terms))


def _kept_terms(view: CorpusView, model: Path | None) -> list[Found]:
    table = _term_table(view, str(model or ""), VERSION, xxh3_64_hexdigest(WEIGHTS.read_bytes()))
    terms = [Found(**orjson.loads(it)) for it in table.records.values]
    for found in terms:
        found.pair = found.pair and LemmaPair._make(found.pair)
    return terms
