"""The ranked list of a text's lexical chunks, or of given ones with the places where they stand."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from collocant.budget import checkpoint
from collocant.errors import LimitError
from collocant.extraction.known import KnownCollocations
from collocant.extraction.query import Query
from collocant.extraction.results import ListResult, Mark
from collocant.ranking.chunks.growth import CHUNK_MEASURES, MOST_GAPS, ChunkOptions, Chunks, find_chunks
from collocant.ranking.chunks.search import all_occurrences, first_occurrences, frequencies, keys_of, slots_of
from collocant.ranking.chunks.text import GAP, ChunkText, Piece, chunk_columns, joined, plain
from collocant.ranking.columns import Ints, offsets
from collocant.ranking.index import Keys
from collocant.ranking.measures import Contingency, Floats
from collocant.ranking.pool import Candidates
from collocant.ranking.quality import varied
from collocant.ranking.selection import select_among
from collocant.ranking.signature import signature
from collocant.ranking.units.tally import blocks, numbers_below
from collocant.results import Collocation
from collocant.storage.recent import Recent
from collocant.words.lemmas import lemma_candidates

MOST_MARKS = 500_000

_CHOICE_OF_EXAMPLES = 20  # In a long text, each example is the best of at least so many occurrences.
_SHORT_DOCUMENT = 200  # words on average; below this hardly a chunk recurs within one


class Unparsed:
    """A posted or stored text to find chunks in. It is read when first needed."""

    def __init__(self, read: Callable[[], list[Piece]], lang: str, corpus: str = "", name: str = "") -> None:
        self._read, self.lang, self.corpus, self.name = read, lang, corpus, name
        self._text, self._recent = Recent(1), Recent(2)

    @property
    def text(self) -> ChunkText:
        # In Python 3.11 all instances share a `cached_property`'s lock, so posted text would wait for a whole corpus.
        return self._text.get(
            "text", lambda: ChunkText(chunk_columns([self._read()], self.lang), self.lang, self.corpus)
        )

    def chunks(self, options: ChunkOptions) -> Chunks:
        return self._recent.get(options, lambda: find_chunks(self.text, options))


def chunk_list(unparsed: Unparsed, query: Query, known: KnownCollocations | None) -> ListResult:
    text = unparsed.text
    options = _options(query, text)
    chunks = unparsed.chunks(options) if query.chunks is None else _given(text, query.chunks, unparsed.lang)
    is_wanted = _filter(text, chunks.slots, query, unparsed.lang)

    def scored(rows: Ints) -> tuple[Candidates, Floats]:
        checkpoint()
        rows = rows[is_wanted(chunks.slots[rows])]
        counts, keys = chunks.frequency[rows].astype(np.float64), keys_of(text, chunks.slots[rows])
        # A chunk's type has no part in its score, so that column can say which chunk each one on the page is.
        table = Contingency(*[counts] * 4)
        return Candidates(Keys(keys, keys, rows.astype(np.uint64)), counts, table), chunks.scores[rows]

    page = select_among(map(scored, numbers_below(len(chunks.slots))), query)
    found = list(_described(text, chunks.take(page.candidates.keys.type), query.examples))
    if known:
        known.mark(found)
    method = f"chunks,gaps={options.gaps},cutoff={options.cutoff},by_document={options.by_document}".lower()
    ranking: ListResult = {
        "collocations": found,
        "total": page.total,
        "lang": unparsed.lang,
        "signature": signature(
            method=method if query.chunks is None else "chunks", measure=query.measure, corpus=unparsed.name
        ),
    }
    if query.chunks is not None:
        ranking["marks"] = _marks(text, chunks.take(is_wanted(chunks.slots)))
    return ranking


def _options(query: Query, text: ChunkText) -> ChunkOptions:
    """Fills in the defaults, which depend on the measure and on the length of the documents."""
    are_long = len(text.words) >= _SHORT_DOCUMENT * max(len(text.document.values), 1)
    measure, by_document = CHUNK_MEASURES[query.measure], are_long if query.by_document is None else query.by_document
    usual = measure.cutoff_by_document if by_document else measure.cutoff
    return ChunkOptions(
        query.measure,
        usual if query.cutoff is None else query.cutoff,
        MOST_GAPS if query.gaps is None else query.gaps,
        by_document,
        bool(query.subchunks),
        min_frequency=1 if query.min_frequency in (0, 1) else 2,
    )


def _given(text: ChunkText, typed: Sequence[str], lang: str) -> Chunks:
    slots = slots_of(text, typed, lang)
    counts = frequencies(text, slots)
    return Chunks(slots, counts, counts.astype(np.float64)).take(counts > 0)


def _filter(text: ChunkText, slots: Ints, query: Query, lang: str) -> Callable[[Ints], Ints]:
    """Gives a function that tells which of some of the `slots` the query asks for."""
    shapes = [sum(1 << slot for slot, part in enumerate(kind.split("-")[:32]) if part != GAP) for kind in query.type]
    forms = []
    if query.word:
        lemmas = {*lemma_candidates(query.word, lang), plain(query.word)}
        used = {code for block in blocks(slots) for code in np.unique(block[block > 0]).tolist()}
        forms = [code for code in used if not lemmas.isdisjoint(lemma_candidates(text.vocabulary[code], lang))]

    def is_wanted(some: Ints) -> Ints:
        is_word = some > 0
        wanted = np.ones(len(some), np.bool_) if query.length is None else is_word.sum(axis=1) == query.length
        if shapes:
            wanted &= np.isin(is_word @ (1 << np.arange(some.shape[1])), shapes)
        return np.asarray(wanted & np.isin(some, forms).any(axis=1)) if query.word else wanted

    return is_wanted


def _words(text: ChunkText, slots: Ints) -> list[str]:
    return [text.vocabulary[code] or GAP for code in np.trim_zeros(slots).tolist()]


def _described(text: ChunkText, chunks: Chunks, examples: int) -> Iterator[Collocation]:
    found, starts = first_occurrences(text, chunks.slots, _CHOICE_OF_EXAMPLES * examples)
    starts, bounds = starts[found.argsort()], offsets(np.bincount(found, minlength=len(chunks.slots)).astype(np.uint32))
    example = text.example_maker()
    for row, slots in enumerate(chunks.slots):
        checkpoint()
        words, steps = _words(text, slots), np.flatnonzero(slots).tolist()
        best = text.best_first(starts[bounds[row] : bounds[row + 1]])
        yield {
            "lemmas": [words[step] for step in steps],
            "type": "-".join(GAP if word == GAP else "W" for word in words),
            "phrase": joined(words),
            "base": words[min(steps, key=lambda step: text.counts[slots[step]])],
            "frequency": chunks.frequency.item(row),
            "score": chunks.scores.item(row) + 0.0,
            "examples": varied((example(int(start), steps) for start in best), examples),
        }


def _marks(text: ChunkText, chunks: Chunks) -> list[Mark]:
    """Lists every occurrence, overlapping ones too, in the order of the text."""
    if chunks.frequency.sum() > MOST_MARKS:
        raise LimitError(f"The chunks occur more than the limit of {MOST_MARKS:,} times. Send fewer, or less text.")
    found, starts = all_occurrences(text, chunks.slots)
    order = np.lexsort((found, starts))
    phrases = [joined(_words(text, slots)) for slots in chunks.slots]
    steps = [np.flatnonzero(slots).tolist() for slots in chunks.slots]
    rows = found[order].tolist()
    examples = map(text.example_maker(), starts[order].tolist(), map(steps.__getitem__, rows))
    return [
        {
            "chunk": phrases[row],
            "document": it["source"]["document"],
            "spans": [(start + it["source"]["offset"], end + it["source"]["offset"]) for start, end in it["spans"]],
        }
        for row, it in zip(rows, examples, strict=True)
    ]
