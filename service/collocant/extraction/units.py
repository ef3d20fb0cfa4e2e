"""Lists of parsed text that go beyond plain pairs: chains, known collocations, induced patterns and window pairs."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from collocant.extraction.known import KnownCollocations, MergedText
from collocant.extraction.parsed import ParsedText
from collocant.extraction.query import Query, is_chain, is_induced, length_of
from collocant.extraction.results import ListResult, Pattern
from collocant.extraction.stored import ReferenceCounts
from collocant.extraction.unit_sets import IndexedPairs, TalliedUnits, UnitSet, ranked_page
from collocant.extraction.wording import (
    PendingCollocation,
    PhraseMaker,
    add_phrases_and_examples,
    as_in_text,
    as_phrase,
)
from collocant.grammar.types import TYPES
from collocant.ranking.pool import Pool
from collocant.ranking.signature import signature
from collocant.ranking.units.chains import LONGEST
from collocant.ranking.units.tally import Counts, Tally, blocks
from collocant.ranking.units.tokens import type_code, type_of
from collocant.words.lemmas import asks_for_reflexive, intended_lemma

_BEST_OF_PATTERN = 5


def unit_list(
    text: ParsedText,
    query: Query,
    reference: ReferenceCounts | None,
    known: KnownCollocations | None,
    pairs: Pool | None = None,
) -> ListResult:
    """`pairs` stands in for the text's own pool, which is slow to list if it has an index for each of many shards."""
    reference_in_use = reference if reference and reference.pool.indexes else None
    finder = _UnitFinder(text, pairs or text.pool, query, reference_in_use, known)
    pending, total = ranked_page(list(finder.of_types(query.type)), query)
    ranking: ListResult = {
        "collocations": [item.collocation for item in pending],
        "total": total,
        "lang": text.lang,
        "signature": signature(
            model=text.model,
            method=query.method,
            measure=query.measure,
            corpus=text.pool.name,
            reference=reference.pool.name if reference else None,
        ),
    }
    if query.method == "patterns":
        patterns = list(_patterns(finder, query))
        ranking["patterns"] = sorted((it for it, _ in patterns), key=lambda it: (-it["pairs"], it["type"]))
        pending += [item for _, best in patterns for item in best]
    add_phrases_and_examples(pending, text, query.examples)
    if known:
        known.mark(item.collocation for item in pending)
    return ranking


class _UnitFinder:
    """Finds the sets of units that a query asks for."""

    def __init__(
        self,
        text: ParsedText,
        pairs: Pool,
        query: Query,
        reference: ReferenceCounts | None,
        known: KnownCollocations | None,
    ) -> None:
        self.text, self._pool, self._query, self._reference = text, pairs, query, reference
        self._lemma = intended_lemma(query.word, text.lang, [text.pool]) if query.word else None
        self._reflexive = bool(query.word and self._lemma and asks_for_reflexive(query.word, self._lemma, text.lang))
        self._merged = None
        if known and query.method != "window":
            self._merged = text.recent.get(known.lemma_sequences, lambda: MergedText(known, text.pool, text.graph))

    def of_types(self, types: Sequence[str]) -> Iterator[UnitSet]:
        """With no types, it gives every set that the method and the length allow."""
        method, length = self._query.method, self._query.length
        if method == "window":
            yield self._listed(self.text.window(), types, self._reference.window() if self._reference else None)
        elif types:
            if tabled := [kind for kind in types if kind in TYPES]:
                yield self._pairs(tabled)
            if induced := list(filter(is_induced, types)):
                yield self._listed(self.text.relations(), induced)
            for size in set(map(length_of, filter(is_chain, types))):
                yield self._chains(size, list(filter(is_chain, types)))
        elif method == "patterns":
            yield from (self._pairs(), self._listed(self.text.relations()))
        elif method == "chains" or length not in (None, 2):
            yield from map(self._chains, [length] if length else range(2, LONGEST + 1))
        else:
            yield self._pairs()
            yield from (self._chains(size, known_only=True) for size in (self._merged.chains() if self._merged else ()))

    def _pairs(self, types: Sequence[str] = ()) -> UnitSet:
        pool = self._merged.pool if self._merged else self._pool
        reference = self._reference.pool if self._reference else None
        return IndexedPairs(pool, reference, types, self._lemma, self._reflexive, self._merged)

    def _listed(
        self,
        tally: Tally,
        types: Sequence[str] = (),
        reference: Counts | None = None,
        make_phrase: PhraseMaker = as_in_text,
    ) -> UnitSet:
        wanted = tally.listed
        if types:
            is_of_type = np.isin(tally.types, np.array(list(map(type_code, types)), np.uint64))
            wanted = wanted & np.concatenate([is_of_type[block] for block in blocks(tally.table)])
        if self._lemma is not None:
            tokens = self.text.graph.tokens if self._reflexive else self.text.tokens  # the graph is dear to make
            wanted = wanted & tally.holding(tokens, self._lemma, reflexive=self._reflexive)
        return TalliedUnits(self.text, tally, reference, wanted, make_phrase)

    def _chains(self, length: int, types: Sequence[str] = (), *, known_only: bool = False) -> UnitSet:
        """A known chain is listed even where it would pass for a fragment."""
        tally = self.text.chains(length)
        wanted = np.zeros_like(tally.listed) if known_only else tally.listed
        if self._merged and (rows := self._merged.chains().get(length)) is not None:
            wanted = wanted.copy()
            units = tally.find(self.text.graph.tokens.keys(rows))
            wanted[units[units >= 0]] = True
        reference = self._reference.chains(length) if self._reference else None
        return self._listed(tally._replace(listed=wanted), types, reference, as_phrase)


def _patterns(finder: _UnitFinder, query: Query) -> Iterator[tuple[Pattern, list[PendingCollocation]]]:
    best = replace(query.top(_BEST_OF_PATTERN), examples=query.examples)
    types = query.type or [*TYPES, *map(type_of, np.unique(finder.text.relations().types).tolist())]
    for kind in filter(lambda it: it in TYPES or is_induced(it), dict.fromkeys(types)):
        [unit_set] = finder.of_types([kind])
        counts = unit_set.frequencies()
        if pending := ranked_page([unit_set], best)[0]:
            pattern: Pattern = {
                "type": kind,
                "induced": kind not in TYPES,
                "frequency": int(counts.sum()),
                "pairs": len(counts),
                "productivity": float((counts == 1).sum() / counts.sum()),
                "collocations": [item.collocation for item in pending],
            }
            yield pattern, pending
