"""The order of a pair's examples when they come from stored corpora.

An index has sorted them by their sentences' form. Here the first few are weighed again by how common their words are,
and the indexes are interleaved. This is done only for the pairs that are shown, so it costs a build nothing.
"""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import groupby
from weakref import WeakKeyDictionary

from collocant.ranking.index import Index
from collocant.ranking.passages import MarkedPassages
from collocant.results import Example

_RARE_SHARE = 2e-5  # A word is rare below this share of an index's tokens, so a short text has no rare words.
_RARE_WORD = 4  # This and the next are flaws, on the scale of `quality.sentence_flaws`.
_LATER_PLACE = 1  # The index's own order also knows the usual wording, so each place in it counts.
_READ, _UNREAD = 0, 1

_rare_words: WeakKeyDictionary[Index, bytes] = WeakKeyDictionary()  # An index's rare words have a 1 at their code.


def best_first(rows: Sequence[tuple[Index, int]]) -> Iterator[Example]:
    """Takes the pair's row in each index. Corpora keep their order, except that all the starters count as one."""
    for corpus, group in groupby(rows, lambda place: _corpus_of(place[0])):
        if corpus is None:
            for index, row in group:
                yield from index.examples(row)
        else:
            yield from _interleaved(list(group))


def _corpus_of(index: Index) -> str | None:
    """Gives None for text that is not stored, and an empty name for every starter."""
    passages = index.passages
    if not isinstance(passages, MarkedPassages) or not passages.corpus:
        return None
    return "" if passages.is_starter else passages.corpus


def _interleaved(rows: Sequence[tuple[Index, int]]) -> Iterator[Example]:
    """Merges several indexes' examples, the best first.

    Rare words aside, flaws grow along an index, so an occurrence is read only when it could be the best left.
    """
    queue: list[tuple[int, int, int, int, int, list[int]]]
    queue = [(0, _UNREAD, number, index.pair_starts.item(row), 0, []) for number, (index, row) in enumerate(rows)]
    while queue:
        flaws, state, number, occurrence, sentence, tokens = heappop(queue)
        index, row = rows[number]
        if state == _READ:
            yield index.passages.example(sentence, tokens)
            continue
        sentence, tokens = index.place(occurrence)
        flaws = max(flaws, index.flaws.item(sentence) + max(tokens) - min(tokens))
        rated = flaws + _RARE_WORD * _count_rare(index, sentence)
        heappush(queue, (rated, _READ, number, occurrence, sentence, tokens))
        if occurrence + 1 < index.pair_starts.item(row + 1):
            heappush(queue, (flaws + _LATER_PLACE, _UNREAD, number, occurrence + 1, 0, []))


def _count_rare(index: Index, sentence: int) -> int:
    if (is_rare := _rare_words.get(index)) is None:
        counts = index.words.counts()
        is_rare = _rare_words[index] = (counts < _RARE_SHARE * counts.sum()).tobytes()
    words = index.words.codes.data[index.sentence_starts.item(sentence) : index.sentence_starts.item(sentence + 1)]
    return sum(map(is_rare.__getitem__, words))
