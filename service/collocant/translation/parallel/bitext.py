"""A bitext: linked sentences in two languages, laid out so that any link's words and pairs can be read at once."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from collocant.alignment.sketches import CLASSES, Lemmas
from collocant.alignment.words import Vocabularies
from collocant.corpora.reading.links import links_between
from collocant.corpora.storing.shard_indexes import ShardIndex
from collocant.corpora.storing.tables import Tables
from collocant.grammar.types import TYPES
from collocant.ranking.columns import Ints, offsets
from collocant.ranking.index import HALF, Index
from collocant.ranking.pool import Pool
from collocant.translation.parallel.classes import classes_of
from collocant.translation.parallel.vocabulary import Vocabulary, vocabulary_of

TYPE_NAMES = list(TYPES)
TYPE_NUMBERS = {name: number for number, name in enumerate(TYPES)}

# A link with more tokens on a side is left out, since comparing words costs the product of the two lengths.
_LONGEST_LINK = 1000


class Layout(NamedTuple):
    """Tells where the links lie in one language of a shard."""

    starts: Ints  # These two give each link's first sentence, and the sentence after its last.
    stops: Ints
    firsts: Ints  # These two give each link's first token, and the token after its last.
    ends: Ints
    occurrences: Ints  # The index's occurrences of pairs are listed in the order of the text.
    first_occurrences: Ints  # These two give the range of each link's own occurrences in that list.
    end_occurrences: Ints
    token_classes: Ints
    side_lemmas: Ints  # Each distinct word has its lemma's code in the index's `side_lemma`, or -1.


@dataclass(eq=False)
class BitextSide:
    """Holds one language of one shard."""

    index: Index
    layout: Layout
    lemmas: Ints  # Each distinct word of the index has its lemma's number in the vocabulary.

    def links_at(self, tokens: Ints) -> Ints:
        """Gives the link that each token is in, or -1."""
        links = self.layout.firsts.searchsorted(tokens, side="right") - 1
        return np.where(tokens < self.layout.ends[links], links, -1)

    def lengths(self, links: Ints) -> Ints:
        return np.asarray(self.layout.ends[links] - self.layout.firsts[links])

    @cached_property
    def _last_steps(self) -> Ints:
        return np.array([shape[-2:] for shape in self.index.shape.values], np.int64).reshape(-1, 2).T

    def rows_of(self, occurrences: Ints) -> Ints:
        starts = self.index.pair_starts
        return starts.searchsorted(occurrences.astype(starts.dtype), side="right") - 1

    def tokens_of(self, occurrences: Ints, rows: Ints) -> tuple[Ints, Ints]:
        """Gives the tokens of the two words of each occurrence of those pairs.

        The last token marked may be a particle.
        """
        index = self.index
        first = index.position[occurrences].astype(np.int64)
        before, last = self._last_steps[:, index.shape.codes[occurrences]] + first
        wanted = index.side_lemma.codes[index.pair_code[rows].astype(np.uint32)]
        is_before = (self.layout.side_lemmas[index.words.codes[last]] != wanted) & (before != first)
        return first, np.where(is_before, before, last)

    @cached_property
    def _role_traits(self) -> Ints:
        traits = [(TYPE_NUMBERS[kind], reflexive) for kind, _, _, reflexive in self.index.side_role.values]
        return np.array(traits, np.int64).reshape(-1, 2).T

    def traits_of(self, rows: Ints) -> Ints:
        """Gives two rows: the number of each pair's type, and whether the pair is reflexive."""
        return self._role_traits[:, self.index.side_role.codes[self.index.pair_code[rows] >> HALF]]


@dataclass(frozen=True, eq=False)
class BitextShard:
    """Holds both languages of one shard."""

    source: BitextSide
    target: BitextSide
    corpus: str


class BitextLanguage(NamedTuple):
    """Holds one language of all the shards."""

    sides: list[BitextSide]
    vocabulary: Vocabulary
    lemmas: Lemmas


class Bitext:
    """Holds shards in the order in which they are searched. What is derived from stored ones is kept on disk."""

    def __init__(
        self, shard_indexes: Sequence[tuple[ShardIndex, ShardIndex]], lang: str, to: str, tables: Tables
    ) -> None:
        self.lang, self.to = lang, to
        self.source, self.target = (
            _language(shard_indexes, lang, tables),
            _language([it[::-1] for it in shard_indexes], to, tables),
        )
        shards = zip(self.source.sides, self.target.sides, shard_indexes, strict=True)
        self.shards = [
            BitextShard(a, b, shard_index.passages.corpus) for a, b, (shard_index, _) in shards if len(a.layout.starts)
        ]
        self.pool = Pool([shard.source.index for shard in self.shards])
        self.links = sum(len(shard.source.layout.starts) for shard in self.shards)
        self.vocabularies = Vocabularies(self.source.lemmas, self.target.lemmas, self.links)


def _language(shard_indexes: Sequence[tuple[ShardIndex, ShardIndex]], lang: str, tables: Tables) -> BitextLanguage:
    """Gathers one language from all the shards. In each pair of indexes, the first is of that language."""
    indexes = [shard_index.index for shard_index, _ in shard_indexes]
    layouts = [tables.get(Layout, pair, partial(_layout, *pair, lang), CLASSES) for pair in shard_indexes]
    sides = [(index.words, it.firsts, it.ends) for index, it in zip(indexes, layouts, strict=True)]
    vocabulary = tables.get(
        Vocabulary, [it for pair in shard_indexes for it in pair], partial(vocabulary_of, sides, lang)
    )
    numbers = np.split(vocabulary.numbers, offsets([len(index.words.values) for index in indexes])[1:-1])
    return BitextLanguage(list(map(BitextSide, indexes, layouts, numbers)), vocabulary, vocabulary.lemmas())


def _layout(shard_index: ShardIndex, other: ShardIndex, lang: str) -> Layout:
    index, links = shard_index.index, links_between(shard_index, other)
    firsts, ends = (index.sentence_starts[it].astype(np.int64) for it in links[:2])
    other_lengths = other.index.sentence_starts[links.target_stops] - other.index.sentence_starts[links.target_starts]
    short = np.maximum(ends - firsts, other_lengths) <= _LONGEST_LINK
    bounds = [column[short] for column in (*links[:2], firsts, ends)]
    by_position = np.sort(index.position.astype(np.int64) << HALF | np.arange(len(index.position)))
    codes = {lemma: code for code, lemma in enumerate(index.side_lemma.values)}
    return Layout._make(
        (
            *bounds,
            by_position.astype(np.uint32),
            *(by_position.searchsorted(tokens << HALF) for tokens in bounds[2:]),
            classes_of(index.words, lang),
            np.array([codes.get(lemma, -1) for lemma, _ in index.words.values], np.int64),
        )
    )
