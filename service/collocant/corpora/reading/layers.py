"""The layers that a view is read from: as a rule one large merged index, and a small one for what is new.

A merged index is only a faster way to read its shards. Where there is none, each shard is a layer.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, takewhile
from typing import NamedTuple

import numpy as np

from collocant.corpora.storing.catalogue import Corpus
from collocant.corpora.storing.index_columns import columns_of, index_of
from collocant.corpora.storing.merging import Shares, merge_indexes
from collocant.corpora.storing.shard_indexes import FORMAT_VERSION, ShardIndex
from collocant.corpora.storing.shards import Shard
from collocant.corpora.storing.tables import FEW_WORDS, Origin, Tables, Version
from collocant.ranking.columns import Ints, offsets, ranges
from collocant.ranking.index import Index
from collocant.ranking.passages import JoinedPassages, MarkedPassages
from collocant.ranking.workspace import Workspace

MERGED = f"merged-{FORMAT_VERSION}"

_MOST_WORDS = 125_000_000  # This bounds the memory that a merge takes.
_STEP = 10  # A layer stays apart from the smaller ones while it has this many times their words.


class Source(NamedTuple):
    """A shard that has text in a view's language."""

    corpus: Corpus
    shard: Shard
    words: int


def sources_of(corpora: Sequence[Corpus], lang: str) -> list[Source]:
    sizes = ((corpus, shard, shard["languages"].get(lang)) for corpus in corpora for shard in corpus.shards)
    return [Source(corpus, shard, size["words"]) for corpus, shard, size in sizes if size and size["sentences"]]


def origin_of(sources: Sequence[Source], lang: str) -> Origin:
    purges = {it.corpus.id: it.corpus.purge for it in sources}
    return Origin(
        shards=[it.shard["id"] for it in sources], purges=purges, words=[it.words for it in sources], lang=lang
    )


def usable(versions: Sequence[Version], sources: Sequence[Source], lang: str) -> list[Version]:
    """Keeps the versions that were made from no other corpora, and from no text that has been purged since."""
    purges, shards = {it.corpus.id: it.corpus.purge for it in sources}.items(), {it.shard["id"] for it in sources}
    origins = ((it, it.origin) for it in versions if it.origin["lang"] == lang)
    return [it for it, origin in origins if origin["purges"].items() <= purges or shards.issuperset(origin["shards"])]


class Group(NamedTuple):
    """The shards of one layer."""

    sources: list[Source]
    merged: Version | None = None
    retired_words: int = 0  # The merged index also has those of shards that have since been joined to others.

    @property
    def words(self) -> int:
        return sum(it.words for it in self.sources)


def groups_of(sources: Sequence[Source], lang: str, merged: Sequence[Version]) -> list[Group]:
    """Covers the shards with as few layers as the merged indexes allow. The largest comes first."""
    left = {it.shard["id"]: it for it in sources}

    def group(version: Version) -> Group:
        sizes = zip(version.origin["shards"], version.origin["words"], strict=True)
        retired = sum(words for shard, words in sizes if shard not in left)
        return Group([left[it] for it in version.origin["shards"] if it in left], version, retired)

    groups = []
    for it in sorted(map(group, usable(merged, sources, lang)), key=lambda it: (-it.words, it.retired_words)):
        if it.words > it.retired_words and all(source.shard["id"] in left for source in it.sources):
            groups.append(it)
            for source in it.sources:
                del left[source.shard["id"]]
    return sorted([*groups, *(Group([it]) for it in left.values())], key=lambda it: -it.words)


def due_merges(groups: Sequence[Group]) -> Iterator[list[Group]]:
    """Gives the sets of layers that would be better as one, the largest first. Each has the smaller ones in it."""
    groups = [it for it in groups if all(source.shard["format"] == FORMAT_VERSION for source in it.sources)]
    for start, first in enumerate(groups):
        totals = list(takewhile(_MOST_WORDS.__ge__, accumulate(it.words for it in groups[start:])))
        is_crowded = len(totals) > 1 and (first.words < FEW_WORDS or _STEP * (totals[-1] - first.words) > first.words)
        if is_crowded or first.retired_words > FEW_WORDS:
            yield list(groups[start : start + max(len(totals), 1)])


def write_merged(
    sources: Sequence[Source], shard_indexes: Sequence[ShardIndex], tables: Tables, workspace: Workspace
) -> None:
    whole = [it.whole for it in shard_indexes]
    index, shares = merge_indexes([it.index for it in whole], workspace)
    columns, about = columns_of(index)
    columns = {**columns, **{f"shares.{name}": column for name, column in shares._asdict().items()}}
    columns["first_sentences"] = offsets([len(it.index.flaws) for it in whole])
    tables.write(tables.path(MERGED, whole), columns, whole, origin_of(sources, whole[0].lang), **about)


@dataclass(eq=False)
class Layer:
    index: Index
    shards: Mapping[int, ShardIndex]  # Each has its place among the index's sources. Retired ones are missing.
    first_tokens: Ints  # It gives each source's first token, and then the number of tokens.
    ranks: Ints  # It gives each source's place among the view's shards, or -1.
    shares: Shares | None = None

    def passages_of(self, sentence: int) -> tuple[MarkedPassages, int]:
        """Gives the text of the sentence's shard, and its number there."""
        passages = self.index.passages
        return passages.find(sentence) if isinstance(passages, JoinedPassages) else (self.shards[0].passages, sentence)

    def ranks_at(self, tokens: Ints) -> Ints:
        """Tells which of the view's shards each token is from."""
        return self.ranks[self.first_tokens.searchsorted(tokens, side="right") - 1]

    def weights(self, lemma: str, types: Collection[str]) -> Ints:
        """Counts, in each source, the occurrences of those types (all, if none) that hold the lemma."""
        if not self.shares:
            return np.array([self.index.weight(lemma, types)])
        starts, source, counts = self.shares
        sides = self.index.sides_in(lemma, types)
        rows = ranges(starts[sides], starts[sides + 1])
        weights = np.bincount(source[rows], counts[rows], len(self.ranks))
        for place, shard_index in self.shards.items() if self.index.removal else ():
            if shard_index.removed:
                weights[place] = shard_index.index.weight(lemma, types)
        return weights


def layer_of(group: Group, shard_indexes: Sequence[ShardIndex], ranks: Mapping[str, int]) -> Layer:
    """`ranks` gives, by its id, each shard's place among the view's `shard_indexes`."""
    if not group.merged:
        only = shard_indexes[rank := ranks[group.sources[0].shard["id"]]]
        return Layer(only.index, {0: only}, only.index.sentence_starts[[0, -1]], np.array([rank]))
    _, origin, columns, about, _ = group.merged
    places = [ranks.get(it, -1) for it in origin["shards"]]
    shards = {place: shard_indexes[rank] for place, rank in enumerate(places) if rank >= 0}
    passages = JoinedPassages({place: it.passages for place, it in shards.items()}, columns["first_sentences"].data)
    index = index_of(columns, about, passages)
    first_tokens = index.sentence_starts[columns["first_sentences"]]
    bounds = [first_tokens[place : place + 2] for place, rank in enumerate(places) if rank < 0]
    bounds += [it.index.removal.bounds + first_tokens[place] for place, it in shards.items() if it.index.removal]
    shares = Shares._make(columns[f"shares.{name}"] for name in Shares._fields)
    index = index.without(np.sort(np.concatenate(bounds))) if bounds else index
    return Layer(index, shards, first_tokens, np.array(places), shares)
