"""Sets of units, such as the pairs or the chains of three words, and one ranking over several sets."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from collocant.budget import checkpoint
from collocant.extraction.known import MergedText
from collocant.extraction.pairs import with_reference
from collocant.extraction.parsed import ParsedText
from collocant.extraction.wording import PendingCollocation, PhraseMaker, as_phrase, sample_size
from collocant.ranking.columns import Ints
from collocant.ranking.measures import MEASURES, Contingency
from collocant.ranking.pool import Candidates, Hit, Pool, joined
from collocant.ranking.selection import Page, Selection, base_of, collocation, passes, select
from collocant.ranking.units.tally import Counts, Tally, true_rows
from collocant.ranking.units.tokens import NONE, type_of
from collocant.results import Collocation
from collocant.words.lemmas import reflexive_uses


class UnitSet(Protocol):
    def frequencies(self) -> Ints: ...

    def top_pages(self, selection: Selection) -> Iterable[Page]:
        """Ranks the units in blocks, and gives the first page of each. No unit is in two blocks."""

    def pending(self, page: Page, examples: int) -> Iterable[tuple[int, PendingCollocation]]:
        """Describes the units on the page that belong to this set, and gives each with its place on the page."""


@dataclass(slots=True)
class IndexedPairs:
    """The pairs that a pool has counted. With `merged`, either word of a pair may be a known collocation."""

    pool: Pool
    reference: Pool | None
    types: Sequence[str]
    lemma: str | None
    reflexive: bool  # whether the lemma was typed with a reflexive pronoun
    merged: MergedText | None

    def frequencies(self) -> Ints:
        return np.concatenate([np.empty(0), *(block.frequency for block in self._candidates())])

    def top_pages(self, selection: Selection) -> Iterator[Page]:
        return (select(block, selection) for block in self._candidates())

    def _candidates(self) -> Iterator[Candidates]:
        if self.lemma is None:
            yield from (with_reference(block, self.reference) for block in self.pool.blocks(self.types))
            return
        holding = [it for it in self.merged.lemmas if self.lemma in it.split()] if self.merged else []
        seen = np.empty(0, np.uint64)
        for lemma in (self.lemma, *holding):
            found = self.pool.candidates(self.types, lemma)
            if self.reflexive:
                found = reflexive_uses(lemma, self.pool, found)
            if holding:
                found = found.take(~np.isin(found.keys.joint(), seen))
                seen = np.append(seen, found.keys.joint())
            yield with_reference(found, self.reference)

    def pending(self, page: Page, examples: int) -> Iterator[tuple[int, PendingCollocation]]:
        for place, hit in enumerate(self.pool.hits(page.candidates.keys)):
            if hit.rows:
                found = collocation(hit, hit.frequency, page.scores.item(place), examples)
                if self.merged and not self.merged.lemmas.isdisjoint(found["lemmas"]):
                    occurrences = list(_spelt_out(hit, self.merged, sample_size(examples)))
                    yield place, PendingCollocation(found, occurrences, as_phrase)
                else:
                    yield place, PendingCollocation(found)


def _spelt_out(hit: Hit, merged: MergedText, wanted: int) -> Iterator[list[int]]:
    for index, row in hit.rows:
        for occurrence in index.occurrences(row)[:wanted]:
            anchor = merged.starts[index] + index.position.item(occurrence)
            yield merged.spelt_out(anchor + np.array(index.shape.at(occurrence)))


@dataclass(slots=True)
class TalliedUnits:
    """The units of a tally that a query asks for."""

    text: ParsedText
    tally: Tally
    reference: Counts | None
    is_wanted: Ints  # It has a row for each unit.
    make_phrase: PhraseMaker

    def frequencies(self) -> Ints:
        return np.concatenate(list(map(self.tally.frequencies, true_rows(self.is_wanted))))

    def top_pages(self, selection: Selection) -> Iterator[Page]:
        if self.reference:
            return (select(self._with_reference(it, self.reference), selection) for it in true_rows(self.is_wanted))
        return (self._top_page(units, selection) for units in true_rows(self.is_wanted))

    def _top_page(self, units: Ints, selection: Selection) -> Page:
        """Many units share one contingency table, so the tables are scored rather than the units."""
        checkpoint()
        numbers = self.tally.table[units]
        stop = int(numbers.max(initial=0)) + 1
        start = int(numbers.min(initial=stop))
        tables, table_of_unit = Contingency(*self.tally.counts[start:stop].T.astype(np.float64)), numbers - start
        scores = MEASURES[selection.measure](tables)
        sizes = np.bincount(table_of_unit, minlength=len(scores)) * passes(tables.together, scores, selection)
        # Each table in use has a unit at least, so the best so many tables have all the units of the page.
        least = np.sort(scores[sizes > 0])[-max(selection.limit, 1) :].min(initial=np.inf)
        contenders = units[((sizes > 0) & (scores >= least))[table_of_unit]]
        return select(self.tally.candidates(contenders), selection)._replace(total=int(sizes.sum()))

    def _with_reference(self, units: Ints, reference: Counts) -> Candidates:
        found, keys = self.tally.candidates(units), self.text.graph.tokens.keys(self.tally.samples(units))
        return found._replace(table=found.table.plus(reference.table(keys)))

    def pending(self, page: Page, examples: int) -> Iterator[tuple[int, PendingCollocation]]:
        tokens = self.text.tokens
        for place, unit in enumerate(self.tally.find(page.candidates.keys).tolist()):
            if unit < 0:
                continue
            checkpoint()
            best = self.tally.best_rows(tokens, unit, sample_size(examples)).tolist()
            rows = [[token for token in row if token != NONE] for row in best]
            lemmas, kind = list(map(tokens.lemmas.at, rows[0])), type_of(page.candidates.keys.type.item(place))
            found: Collocation = {
                "lemmas": lemmas,
                "type": kind,
                "phrase": "",
                "base": base_of(kind, lemmas),
                "frequency": int(page.candidates.frequency[place]),
                "score": page.scores.item(place) + 0.0,
                "examples": [],
            }
            yield place, PendingCollocation(found, rows, self.make_phrase)


def ranked_page(unit_sets: Sequence[UnitSet], query: Selection) -> tuple[list[PendingCollocation], int]:
    """Gives one page and the length of the whole list. To save memory, only each block's best units are kept."""
    pages = [page for unit_set in unit_sets for page in unit_set.top_pages(query.top(query.stop))]
    page = select(joined([it.candidates for it in pages]), query)
    pending = dict(item for unit_set in unit_sets for item in unit_set.pending(page, query.examples))
    return [pending[place] for place in sorted(pending)], query.total(sum(page.total for page in pages))
