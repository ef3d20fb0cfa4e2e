"""Scoring candidates, and cutting one page out of the ranked list."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import astuple, dataclass
from typing import Annotated, NamedTuple

import numpy as np

from collocant.declarations.annotations import About
from collocant.grammar.types import TYPES
from collocant.ranking.columns import Ints
from collocant.ranking.index import LemmaPair
from collocant.ranking.measures import DEFAULT_MEASURE, MEASURES, Floats, measure_name
from collocant.ranking.pool import Candidates, Hit, Pool, joined
from collocant.ranking.quality import varied
from collocant.ranking.requests import Bounds
from collocant.results import Collocation, Example
from collocant.storage.recent import Recent

JOINER = "\t"  # This stands between the lemmas on one side of a chain.
_FILTERS = ("min_frequency", "max_frequency", "min_score", "max_score")
_KEPT_RANKS = 1000


@dataclass(kw_only=True)
class Selection(Bounds):
    """How to rank, and which part of the list to show."""

    measure: Annotated[str, About(f"One of {', '.join(MEASURES)}.", DEFAULT_MEASURE, standard=measure_name)] = (
        DEFAULT_MEASURE
    )

    @property
    def start(self) -> int:
        """The page starts at this place among all that pass the filters."""
        return self.min_rank - 1 + self.offset

    @property
    def stop(self) -> int:
        return self.start + self.limit if self.max_rank is None else min(self.start + self.limit, self.max_rank)

    def total(self, passing: int) -> int:
        """Gives the length of the list when so many pass the filters."""
        return max((passing if self.max_rank is None else min(passing, self.max_rank)) - self.min_rank + 1, 0)

    def top(self, limit: int) -> "Selection":
        """Selects the best `limit` by the same measure and filters."""
        return Selection(**{name: getattr(self, name) for name in _FILTERS}, measure=self.measure, limit=limit)


class Page(NamedTuple):
    candidates: Candidates
    scores: Floats
    total: int


def select(candidates: Candidates, selection: Selection, scores: Floats | None = None) -> Page:
    """Cuts the selected page out of the ranked candidates. Any `scores` stand in for the selection's measure."""
    if scores is None:
        scores = MEASURES[selection.measure](candidates.table)
    passing = np.flatnonzero(passes(candidates.frequency, scores, selection))
    rows = _best(candidates, scores, passing, selection.stop)[selection.start :]
    return Page(candidates.take(rows), scores[rows], selection.total(len(passing)))


def select_among(blocks: Iterable[tuple[Candidates, Floats | None]], selection: Selection) -> Page:
    """Does as `select` does for candidates that come in blocks, of which only the best are kept."""
    pages = [select(candidates, selection.top(selection.stop), scores) for candidates, scores in blocks]
    best = joined([it.candidates for it in pages])
    page = select(best, selection, np.concatenate([np.empty(0), *(it.scores for it in pages)]))
    return page._replace(total=selection.total(sum(it.total for it in pages)))


def select_kept(recent: Recent, key: Hashable, selection: Selection, rank: Callable[[Selection], Page]) -> Page:
    """Cuts the first pages of a whole corpus's list from one ranking, which `recent` keeps."""
    if selection.stop > _KEPT_RANKS:
        return rank(selection)
    top = selection.top(_KEPT_RANKS)
    candidates, scores, total = recent.get((key, astuple(top)), lambda: rank(top))
    return select(candidates, selection, scores)._replace(total=selection.total(total))


def passes(frequency: Floats, scores: Floats, selection: Selection) -> Ints:
    inside: Ints = _within(frequency, selection.min_frequency, selection.max_frequency)
    return inside & _within(scores, selection.min_score, selection.max_score)


def _within(values: Floats, low: float | None, high: float | None) -> Ints:
    inside = np.ones(len(values), np.bool_) if low is None else values >= low
    return inside if high is None else inside & (values <= high)


def _best(candidates: Candidates, scores: Floats, rows: Ints, wanted: int) -> Ints:
    """Ties go to the more frequent pair, then by hash: an order that depends on nothing but the pair."""
    if 0 < wanted < len(rows):
        contenders = scores[rows]
        rows = rows[contenders >= np.partition(contenders, -wanted)[-wanted]]
    keys = candidates.keys
    order = np.lexsort((keys.second[rows], keys.first[rows], -candidates.frequency[rows], -scores[rows]))
    return rows[order[: max(wanted, 0)]]


def describe(page: Page, pool: Pool, examples: int) -> list[Collocation]:
    hits = pool.hits(page.candidates.keys)
    rows = zip(hits, page.candidates.frequency.tolist(), page.scores.tolist(), strict=True)
    return [_described(hit, int(frequency), score, pool.examples(hit, examples)) for hit, frequency, score in rows]


def collocation(hit: Hit, frequency: int, score: float, examples: int) -> Collocation:
    return _described(hit, frequency, score, varied(hit.examples(), examples))


def _described(hit: Hit, frequency: int, score: float, examples: list[Example]) -> Collocation:
    lemma_pair = hit.lemma_pair
    lemmas = lemmas_of(lemma_pair)
    return {
        "lemmas": lemmas,
        "type": lemma_pair.type,
        "phrase": hit.phrase(lemma_pair),
        "base": base_of(lemma_pair.type, lemmas),
        "frequency": frequency,
        "score": score + 0.0,  # Adding zero turns -0.0 into 0.0.
        "examples": examples,
    }


def lemmas_of(lemma_pair: LemmaPair) -> list[str]:
    return JOINER.join(filter(None, (lemma_pair.first, lemma_pair.preposition, lemma_pair.second))).split(JOINER)


def base_of(kind: str, lemmas: Sequence[str]) -> str:
    """A type that is not in `TYPES` has its last noun as its base, or failing that its first word."""
    if kind in TYPES:
        return lemmas[TYPES[kind].base]
    nouns = [lemma for lemma, part in zip(lemmas, kind.split("-"), strict=False) if part in ("N", "O", "S")]
    return nouns[-1] if nouns else lemmas[0]
