"""The translations that stand beside a stretch of a stored document."""

from collections.abc import Iterator

import numpy as np

from collocant.corpora.reading.library import Library
from collocant.corpora.reading.links import index_pairs, links_between
from collocant.corpora.results import Excerpt, TranslatedStretch
from collocant.corpora.storing.shard_indexes import ShardIndex


def translations_of(excerpt: Excerpt, corpus: str, to: str, library: Library) -> list[TranslatedStretch]:
    """Gives the sure links that begin in the excerpt, in its order."""
    if to not in excerpt["languages"]:
        return []
    source, target = (library.open(corpus, lang).view for lang in (excerpt["lang"], to))
    found = (it for ours, theirs in index_pairs(source, target) for it in _linked(excerpt, ours, theirs))
    return sorted(found, key=lambda it: it["start"])


def _linked(excerpt: Excerpt, source: ShardIndex, target: ShardIndex) -> Iterator[TranslatedStretch]:
    documents, offsets = source.passages.document, source.passages.offset
    if excerpt["name"] not in documents.values:
        return
    links = links_between(source, target)
    starts = offsets[links.source_starts]
    is_inside = (starts >= excerpt["start"]) & (starts < excerpt["start"] + len(excerpt["text"]))
    is_own = documents.codes[links.source_starts] == documents.values.index(excerpt["name"])
    for row in np.flatnonzero(is_inside & is_own).tolist():
        first, stop, their_first, their_stop = (column.item(row) for column in links)
        yield {
            "start": offsets.item(first),
            "end": offsets.item(stop - 1) + len(source.passages.text(stop - 1)),
            "text": " ".join(map(target.passages.text, range(their_first, their_stop))),
        }
