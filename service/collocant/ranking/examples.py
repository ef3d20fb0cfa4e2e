"""The order of a pair's examples when they come from stored corpora.

An index has sorted them by their sentences' form. Here the first few are weighed again by how common their words are,
and the indexes are interleaved. This is done only for the pairs that are shown, so it costs a build nothing.
"""

import heapq
from collections.abc import Iterator, Sequence
from itertools import groupby
from weakref import WeakKeyDictionary

from collocant.ranking.columns import Ints
from collocant.ranking.index import Index
from collocant.ranking.passages import MarkedPassages
from collocant.results import Example

_CONTENDERS = 16  # So many occurrences are weighed again, shared among the indexes.
_RARE_SHARE = 2e-5  # A word is rare below this share of an index's tokens, so a short text has no rare words.
_RARE_WORD = 4  # This and the next are flaws, on the scale of `quality.sentence_flaws`.
_LATER_PLACE = 1  # The index's own order also knows the usual wording, so each place in it counts.

_rare_words: WeakKeyDictionary[Index, bytes] = WeakKeyDictionary()

# It holds the flaws, the index's number, the sentence and the tokens to mark.
_Rated = tuple[int, int, int, list[int]]


def best_first(rows: Sequence[tuple[Index, int]]) -> Iterator[Example]:
    """Takes the pair's row in each index. Corpora keep their order, except that all the starters count as one."""
    for corpus, group in groupby(rows, lambda place: _corpus_of(place[0])):
        places = list(group)
        if corpus is None:
            for index, row in places:
                yield from index.examples(row)
        else:
            contenders = max(_CONTENDERS // len(places), 1)
            rated = [_rated(number, index, row, contenders) for number, (index, row) in enumerate(places)]
            for _, number, sentence, tokens in heapq.merge(*rated):
                yield places[number][0].passages.example(sentence, tokens)


def _corpus_of(index: Index) -> str | None:
    """Gives None for text that is not stored, and an empty name for every starter."""
    passages = index.passages
    if not isinstance(passages, MarkedPassages) or not passages.corpus:
        return None
    return "" if passages.is_starter else passages.corpus


def _rated(number: int, index: Index, row: int, contenders: int) -> Iterator[_Rated]:
    if (is_rare := _rare_words.get(index)) is None:
        is_rare = _rare_words[index] = _rarity(index.words.counts())
    starts, words, occurrences = index.sentence_starts.data, index.words.codes.data, index.occurrences(row)

    def rate(occurrence: int) -> _Rated:
        sentence, tokens = index.place(occurrence)
        rare = sum(map(is_rare.__getitem__, words[starts[sentence] : starts[sentence + 1]]))
        flaws = index.flaws.item(sentence) + max(tokens) - min(tokens) + _RARE_WORD * rare
        return flaws + _LATER_PLACE * (occurrence - occurrences.start), number, sentence, tokens

    yield from sorted(map(rate, occurrences[:contenders]))
    yield from map(rate, occurrences[contenders:])


def _rarity(counts: Ints) -> bytes:
    """Gives a byte for each word, which is 1 if the word is rare."""
    return bytes((counts < _RARE_SHARE * counts.sum()).data)
