"""The translations that stand beside a stretch of a stored document."""

from collections.abc import Iterator

import numpy as np

from collocant.corpora.reading.library import Library
from collocant.corpora.reading.links import index_pairs, links_between
from collocant.corpora.results import Excerpt, TranslatedStretch
from collocant.corpora.storing.contents import contents_of
from collocant.corpora.storing.shard_indexes import ShardIndex
from collocant.ranking.columns import ranges
from collocant.ranking.index import text_key


def translations_of(excerpt: Excerpt, corpus: str, to: str, library: Library) -> list[TranslatedStretch]:
    """Gives the sure links that begin in the excerpt, in its order."""
    if to not in excerpt["languages"]:
        return []
    source, target = (library.open(corpus, lang).view for lang in (excerpt["lang"], to))
    found = (it for ours, theirs in index_pairs(source, target) for it in _linked(excerpt, ours, theirs))
    return sorted(found, key=lambda it: it["start"])


def _linked(excerpt: Excerpt, source: ShardIndex, target: ShardIndex) -> Iterator[TranslatedStretch]:
    assert source.path
    contents, offsets = contents_of(source.path.parent), source.passages.offset
    parts = contents.rows_of([text_key(excerpt["name"])], source.lang)
    if not len(parts):
        return
    own = ranges(contents.first_sentence[parts], contents.end_sentence[parts])
    inside = own[(offsets[own] >= excerpt["start"]) & (offsets[own] < excerpt["start"] + len(excerpt["text"]))]
    links = links_between(source, target)
    for row in np.flatnonzero(np.isin(links.source_starts, inside)).tolist():
        first, stop, their_first, their_stop = (column.item(row) for column in links)
        yield {
            "start": offsets.item(first),
            "end": offsets.item(stop - 1) + len(source.passages.text(stop - 1)),
            "text": " ".join(map(target.passages.text, range(their_first, their_stop))),
        }
