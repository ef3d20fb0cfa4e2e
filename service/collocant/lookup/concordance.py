"""Places in the stored text as the lines of a concordance."""

from collections.abc import Sequence

import numpy as np

from collocant.corpora.reading.layers import Layer
from collocant.corpora.reading.library import CorpusView
from collocant.lookup.places import Places
from collocant.lookup.results import Line
from collocant.ranking.index import HALF
from collocant.ranking.occurrences import Shape


def lines(view: CorpusView, found: Sequence[Places], order: str, context: int, page: slice) -> tuple[list[Line], int]:
    """One page of the concordance, each line with `context` sentences on either side; and the number of all lines."""
    shortlists = [_shortlist(layer, it, order, page.stop) for layer, it in zip(view.layers, found, strict=True)]
    rows = sorted((key, number) for number, keys in enumerate(shortlists) for key in keys)[page]
    shown = [_line(view.layers[n], position, found[n].shape.at(row), context) for (*_, position, row), n in rows]
    return shown, sum(len(places.position) for places in found)


def _shortlist(layer: Layer, places: Places, order: str, wanted: int) -> list[tuple[int, ...]]:
    """Gives the first lines of one layer, each as its flaws, its shard's rank, its position and its row."""
    position = places.position
    if places.best is not None and order != "best":
        position = position[:wanted]
    elif places.best is not None and len(places.best) >= wanted:
        position = places.best[:wanted]
    flaws = layer.index.token_flaws.take(position) if order == "best" else np.zeros(len(position), np.uint8)
    rows = np.arange(len(position))
    if 0 < wanted < len(rows):
        rows = (flaws.astype(np.int64) << HALF | position).argpartition(wanted - 1)[:wanted]
    columns = flaws[rows], layer.ranks_at(position[rows]), position[rows], rows
    return list(zip(*(column.tolist() for column in columns), strict=True))


def _line(layer: Layer, position: int, shape: Shape, context: int) -> Line:
    number, tokens = layer.index.tokens_at(position, shape)
    passages, sentence = layer.passages_of(number)
    if not context:
        return {**passages.example(sentence, tokens), "before": "", "after": ""}

    def text_of(numbers: range) -> str:
        same = (n for n in numbers if 0 <= n < len(passages.offset) and passages.document.at(n) == document)
        return " ".join(map(passages.text, same))

    document = passages.document.at(sentence)
    before, after = range(sentence - context, sentence), range(sentence + 1, sentence + 1 + context)
    return {**passages.example(sentence, tokens), "before": text_of(before), "after": text_of(after)}
