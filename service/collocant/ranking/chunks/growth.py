"""Growing chunks a word at a time, each scored as a pair of the chunk so far and its new word (Bogart 2011, 4.2)."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np

from collocant.budget import checkpoint
from collocant.errors import LimitError
from collocant.ranking.chunks.search import frequencies, keys_of
from collocant.ranking.chunks.text import ChunkText
from collocant.ranking.columns import Ints, distinct
from collocant.ranking.measures import MEASURES, Contingency, Floats, dice
from collocant.ranking.ordered import locate_many, run_starts
from collocant.ranking.units.tokens import PLACE_FACTORS

MOST_WORDS, MOST_GAPS = 5, 2
MOST_CHUNKS = 3_000_000  # A longer text may have as many chunks as it has words.

_WIDTH = MOST_WORDS + MOST_GAPS
_RAREST_WORD = (2, 2, 5)  # Each word of a chunk must occur this often, by the chunk's number of gaps.
_BLOCK = 200_000  # Separate documents are worked on together, in blocks of about this many words.
# This many words are the most that are counted together. A longer text keeps only its `MOST_CHUNKS` best chunks.
_LONGEST_STRETCH = 25_000_000

Shape = tuple[int, ...]  # A shape lists the slots that hold words.


class ChunkMeasure(NamedTuple):
    score: Callable[[Contingency], Floats]
    cutoff: float
    cutoff_by_document: float


CHUNK_MEASURES = {
    "log-likelihood": ChunkMeasure(MEASURES["log-likelihood"], 10, 10),
    "frequency": ChunkMeasure(MEASURES["frequency"], 10, 10),
    "mutual-information": ChunkMeasure(MEASURES["mutual-information"], 2, 2),
    "scp": ChunkMeasure(lambda t: t.together**2 / (t.first * t.second), 5e-6, 0.01),
    "mutual-expectation": ChunkMeasure(lambda t: dice(t) * t.together / t.total, 5e-9, 1e-5),
}


@dataclass(frozen=True, slots=True)
class ChunkOptions:
    """Says how chunks are grown, and which of them are kept."""

    measure: str
    cutoff: float
    gaps: int = MOST_GAPS
    by_document: bool = True
    subchunks: bool = False  # If it is true, chunks that a longer chunk holds are kept too.
    min_frequency: int = 2


class Chunks(NamedTuple):
    slots: Ints
    frequency: Ints  # It is counted over the whole text.
    scores: Floats  # Each chunk has its best score in any document.

    def take(self, rows: Ints) -> "Chunks":
        return Chunks(self.slots[rows], self.frequency[rows], self.scores[rows])


class _Grown(NamedTuple):
    """Holds the chunks of one shape."""

    starts: Ints  # This column and the next have a row per occurrence.
    chunk: Ints
    frequency: Ints  # It has a row per chunk.


def find_chunks(text: ChunkText, options: ChunkOptions) -> Chunks:
    found: list[tuple[Ints, Floats]] = [(np.empty((0, _WIDTH), text.words.dtype), np.empty(0))]
    size, limit = 0, max(MOST_CHUNKS, len(text.words))
    for stretch in _stretches(text, options.by_document):
        for of_shape in _Grower(text, stretch, options).chunks():
            found.append(of_shape)
            size += len(of_shape[0])
            if len(text.words) > _LONGEST_STRETCH and size > 2 * MOST_CHUNKS:
                found = [_best_chunks(text, found, MOST_CHUNKS)]
                size = len(found[0][0])
            elif size > limit:
                raise LimitError(
                    f"The chunks are past the limit of {limit:,}. Raise `cutoff` or `min_frequency`.", "too_many_chunks"
                )
    slots, scores = _best_chunks(text, found, MOST_CHUNKS if len(text.words) > _LONGEST_STRETCH else limit)
    counts = frequencies(text, slots)
    chunks = Chunks(slots, counts, counts.astype(np.float64) if options.measure == "frequency" else scores)
    return chunks if options.subchunks else chunks.take(~_is_subchunk(text, chunks))


def _best_chunks(text: ChunkText, found: list[tuple[Ints, Floats]], most: int) -> tuple[Ints, Floats]:
    """Gives the slots of the distinct chunks, in the order of their keys, each with its highest score."""
    slots, scores = map(np.concatenate, zip(*found, strict=True))
    samples, _, scores = _best_of_each(keys_of(text, slots), scores)
    rows = np.sort(np.argsort(-scores, kind="stable")[:most]) if len(scores) > most else slice(None)
    return slots[samples[rows]], scores[rows]


def _stretches(text: ChunkText, by_document: bool) -> Iterator[slice]:
    """Gives the runs of sentences that are worked on together."""
    first_words, end = text.sentence_starts, len(text.document.codes)
    starts = run_starts(text.document.codes) if by_document else np.array([0, end])
    chosen = starts[first_words[starts].searchsorted(range(0, len(text.words), _BLOCK))]
    for start, stop in pairwise(np.unique([*chosen, end]).tolist()):
        parts = -((first_words[start] - first_words[stop]) // _LONGEST_STRETCH)
        cuts = np.unique(np.linspace(start, stop, parts + 1, dtype=np.int64)).tolist()
        yield from (slice(*pair) for pair in pairwise(cuts))


def _best_of_each(keys: Ints, scores: Floats) -> tuple[Ints, Ints, Floats]:
    """Gives a row for each distinct key, each row's place among those keys, and each key's highest score."""
    ordered, places = distinct(keys)
    samples, best = np.empty(len(ordered), np.int64), np.full(len(ordered), -np.inf)
    samples[places] = np.arange(len(keys))
    np.maximum.at(best, places, scores)
    return samples, places, best


class _Grower:
    """Grows the chunks of one stretch of text.

    A word in each document has a number of its own, so that one pass counts many documents apart.
    """

    def __init__(self, text: ChunkText, sentences: slice, options: ChunkOptions) -> None:
        self._options, self._score = options, CHUNK_MEASURES[options.measure].score
        stretch = slice(*text.sentence_starts[[sentences.start, sentences.stop]])
        self._words, self._room = text.words[stretch], text.room[stretch]
        documents = text.documents_in(sentences).astype(np.int32) * options.by_document
        self._numbers = distinct(documents.astype(np.int64) << 32 | self._words)[1].astype(np.int32)
        self._counts = np.bincount(self._numbers).astype(np.int32)
        self._hashes = np.random.default_rng(0).integers(2**64, size=len(self._counts), dtype=np.uint64)
        self._word_counts = self._counts[self._numbers]
        self._totals = np.bincount(documents).astype(np.int32)[documents]

    def chunks(self) -> Iterator[tuple[Ints, Floats]]:
        """Gives the slots and the scores of the chunks of each shape in turn."""
        starts = np.flatnonzero(self._word_counts >= _RAREST_WORD[0]).astype(np.int32)
        level: dict[Shape, _Grown] = {(0,): _Grown(starts, self._numbers[starts], self._counts)}
        for _ in range(MOST_WORDS - 1):
            ways: defaultdict[Shape, list[tuple[_Grown, int]]] = defaultdict(list)
            for shape, grown in level.items():
                for slot in set(range(len(shape) + self._options.gaps + 1)).difference(shape):
                    ways[tuple(sorted((*shape, slot)))].append((grown, slot))
            level = {}
            for shape, sources in ways.items():
                level[shape], samples, scores = self._of_shape(shape, sources)
                slots = np.zeros((len(samples), _WIDTH), self._words.dtype)
                slots[:, shape] = self._words[samples[:, None] + np.array(shape)]
                yield slots, scores

    def _of_shape(self, shape: Shape, sources: list[tuple[_Grown, int]]) -> tuple[_Grown, Ints, Floats]:
        """Gives the chunks, with a position and a score for each. One that grows in several ways has its best score."""
        best = np.full(len(self._words), -np.inf)
        for grown, slot in sources:
            checkpoint()
            starts, scores = self._extended(grown, slot, shape)
            best[starts] = np.maximum(best[starts], scores)
        starts = np.flatnonzero(best > -np.inf).astype(np.int32)
        keys = np.zeros(len(starts), np.uint64)
        for slot in shape:
            keys += self._hashes[self._numbers[starts + slot]] * PLACE_FACTORS[slot]
        samples, chunk, scores = _best_of_each(keys, best[starts])
        return _Grown(starts, chunk.astype(np.int32), np.bincount(chunk)), starts[samples], scores

    def _extended(self, grown: _Grown, slot: int, shape: Shape) -> tuple[Ints, Floats]:
        """Gives the occurrences that pass the cut-off with the word in that slot added, and their scores."""
        rows = np.flatnonzero(self._room[grown.starts] >= slot)
        rarest = _RAREST_WORD[shape[-1] + 1 - len(shape)]
        for checked in shape if rarest > _RAREST_WORD[0] else [slot]:
            rows = rows[self._word_counts[grown.starts[rows] + checked] >= rarest]
        starts = grown.starts[rows]
        codes = grown.chunk[rows].astype(np.int64) << 32 | self._numbers[starts + slot]
        order = codes.argsort()
        runs = run_starts(codes[order])
        counts = np.diff(runs)
        frequent = np.flatnonzero(counts >= self._options.min_frequency)
        samples = order[runs[frequent]]
        together = counts[frequent].astype(np.float64)
        first = grown.frequency[codes[samples] >> 32].astype(np.float64)
        second = self._word_counts[starts[samples] + slot].astype(np.float64)
        # In a text of one word repeated, the two margins overlap by more than the chunk's count.
        total = np.maximum(self._totals[starts[samples]], first + second - together)
        scores = np.full(len(counts), -np.inf)
        scores[frequent] = self._score(Contingency(together, first, second, total))
        scores = scores.repeat(counts)
        passing = (scores >= self._options.cutoff) & (scores > -np.inf)
        return starts[order[passing]], scores[passing]


def _is_subchunk(text: ChunkText, chunks: Chunks) -> Ints:
    """Finds those that a longer chunk with the same first word holds and scores as high. They come in key order."""
    keys = keys_of(text, chunks.slots)
    shapes = (chunks.slots > 0) @ (1 << np.arange(_WIDTH))
    held = np.zeros(len(keys), np.bool_)
    for bits in np.unique(shapes).tolist():
        checkpoint()
        longer = chunks.take(np.flatnonzero(shapes == bits))
        terms = text.hashes[longer.slots] * PLACE_FACTORS[:_WIDTH]
        later = [slot for slot in range(1, _WIDTH) if bits >> slot & 1]
        for kept in (kept for size in range(1, len(later)) for kept in combinations(later, size)):
            if kept[-1] - len(kept) <= MOST_GAPS:
                shorter = locate_many(keys, terms[:, (0, *kept)].sum(axis=1))
                held[shorter[(shorter >= 0) & (longer.scores >= chunks.scores[shorter])]] = True
    return held
