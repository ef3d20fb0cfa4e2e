"""Which sentences of one shard index translate which of another."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from collocant.corpora.reading.library import CorpusView
from collocant.corpora.storing import shard_indexes
from collocant.corpora.storing.shard_indexes import ShardIndex
from collocant.corpora.storing.shards import index_path
from collocant.formats.text import one_line
from collocant.ranking.columns import Ints


class Links(NamedTuple):
    """Each row is a link: a range of sentences on each side."""

    source_starts: Ints
    source_stops: Ints
    target_starts: Ints
    target_stops: Ints


def index_pairs(source: CorpusView, target: CorpusView) -> list[tuple[ShardIndex, ShardIndex]]:
    """Pairs the source and target indexes of each shard that has both languages."""
    others = {shard_index.path.parent: shard_index for shard_index in target.shard_indexes if shard_index.path}
    return [(it, others[it.path.parent]) for it in source.shard_indexes if it.path and it.path.parent in others]


def twin_of(shard_index: ShardIndex, lang: str) -> ShardIndex | None:
    """Opens the same shard's index in another language, if it has text in that."""
    if not (shard_index.path and (path := index_path(shard_index.path.parent, lang)).exists()):
        return None
    twin = shard_indexes.load(path, shard_index.passages.corpus).without(shard_index.removed)
    return twin if len(twin.index.flaws) else None


def links_between(source: ShardIndex, target: ShardIndex) -> Links:
    """Sentences are linked if they stand for the same originals; links that overlap through that pivot become one."""
    is_present = source.index.is_present(source.index.sentence_starts[:-1])
    ours = np.flatnonzero((source.anchor_starts < source.anchor_stops) & is_present)
    theirs = np.flatnonzero(target.anchor_starts < target.anchor_stops)
    firsts = target.anchor_stops[theirs].searchsorted(source.anchor_starts[ours], side="right")
    stops = target.anchor_starts[theirs].searchsorted(source.anchor_stops[ours])
    ours, firsts, stops = (column[firsts < stops] for column in (ours, firsts, stops))
    if not len(ours):
        return Links(ours, ours, ours, ours)
    opening = np.flatnonzero(np.append(True, firsts[1:] >= stops[:-1]))
    closing = np.append(opening[1:], len(ours)) - 1
    links = Links(ours[opening], ours[closing] + 1, theirs[firsts[opening]], theirs[stops[closing] - 1] + 1)
    # Where one side's link to the pivot is in doubt, the other side says more than it does.
    whole = (source.anchor_starts[links.source_starts] == target.anchor_starts[links.target_starts]) & (
        source.anchor_stops[links.source_stops - 1] == target.anchor_stops[links.target_stops - 1]
    )
    return Links(*(column[whole] for column in links))


def segments(source: ShardIndex, target: ShardIndex) -> Iterator[tuple[str, str]]:
    """Gives the text of both sides of each link."""
    links = links_between(source, target)
    return zip(_texts(source, *links[:2]), _texts(target, *links[2:]), strict=True)


def _texts(shard_index: ShardIndex, starts: Ints, stops: Ints) -> Iterator[str]:
    for sentences in map(range, starts.tolist(), stops.tolist()):
        yield one_line(" ".join(map(shard_index.passages.text, sentences)))
