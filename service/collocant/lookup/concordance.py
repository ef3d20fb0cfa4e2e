"""Places in the stored text as the lines of a concordance."""

from collections.abc import Sequence

import numpy as np

from collocant.corpora.reading.library import CorpusView
from collocant.corpora.storing.shard_indexes import ShardIndex
from collocant.lookup.places import Places
from collocant.lookup.results import Line
from collocant.ranking.columns import offsets


def lines(view: CorpusView, found: Sequence[Places], order: str, context: int, page: slice) -> tuple[list[Line], int]:
    """One page of the concordance, each line with `context` sentences on either side; and the number of all lines."""
    starts = offsets([len(places.position) for places in found])
    if not starts[-1]:
        return [], 0
    shard_numbers = np.repeat(np.arange(len(found)), np.diff(starts))
    keys = [np.concatenate([places.position for places in found]), shard_numbers]
    if order == "best":
        indexes = (shard_index.index for shard_index in view.shard_indexes)
        keys.append(
            np.concatenate([i.flaws[i.sentences_at(it.position)] for i, it in zip(indexes, found, strict=True)])
        )
    rows = np.lexsort(keys)[page]
    numbered = zip(shard_numbers[rows].tolist(), rows.tolist(), strict=True)
    shown = [_line(view.shard_indexes[n], found[n], row - starts.item(n), context) for n, row in numbered]
    return shown, starts.item(-1)


def _line(shard_index: ShardIndex, places: Places, row: int, context: int) -> Line:
    passages = shard_index.passages
    sentence, tokens = shard_index.index.tokens_at(places.position.item(row), places.shape.at(row))

    def text_of(numbers: range) -> str:
        same = (n for n in numbers if 0 <= n < len(passages.offset) and passages.document.at(n) == document)
        return " ".join(passages.example(number, ())["text"] for number in same)

    document = passages.document.at(sentence)
    before, after = range(sentence - context, sentence), range(sentence + 1, sentence + 1 + context)
    return {**passages.example(sentence, tokens), "before": text_of(before), "after": text_of(after)}
