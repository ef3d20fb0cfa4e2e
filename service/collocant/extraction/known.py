"""Collocations that the caller knows already."""

from collections.abc import Iterable
from functools import lru_cache

from collocant.grammar.phrases import PhraseIndex, typed_phrase
from collocant.ranking.columns import Ints, locate, offsets
from collocant.ranking.pool import Pool
from collocant.ranking.units.links import DependencyGraph
from collocant.ranking.units.merging import PhraseLemmas, find_known, merged, names_of, units_by_head
from collocant.ranking.units.tokens import NONE
from collocant.results import Collocation


class KnownCollocations:
    """The phrases of `known` and `glossary`, ready to be matched."""

    def __init__(self, phrases: tuple[str, ...], lang: str) -> None:
        self._lang, self._index = lang, PhraseIndex(phrases, lang)
        wordings = (typed_phrase(phrase, lang) for phrase in phrases)
        self.lemma_sequences = frozenset(
            PhraseLemmas(lemmas, it.reflexive) for it in wordings for lemmas in it.lemma_sequences
        )

    def mark(self, collocations: Iterable[Collocation]) -> None:
        """Sets `known` as a glossary would approve. The lemmas are tried too, since a phrase may add a word."""
        for collocation in collocations:
            wording = typed_phrase(collocation["phrase"], self._lang)
            lemmas = tuple(" ".join(collocation["lemmas"]).split())
            is_reordered = sorted(lemmas) in map(sorted, wording.lemma_sequences)
            wording = wording if is_reordered else wording._replace(lemma_sequences=(*wording.lemma_sequences, lemmas))
            collocation["known"] = any(True for _ in self._index.find(wording))


known_collocations = lru_cache(4)(KnownCollocations)


class MergedText:
    """A text that is counted again with each known collocation as one word."""

    def __init__(self, known: KnownCollocations, pool: Pool, graph: DependencyGraph) -> None:
        self._tokens, self._matches = graph.tokens, find_known(graph, known.lemma_sequences)
        self._heads, self._rows = units_by_head(self._matches)
        self.lemmas = frozenset(names_of(graph.tokens, self._rows).values)
        starts = offsets([len(index.words.codes) for index in pool.indexes]).tolist()
        indexes = [
            merged(it, start, graph.tokens, self._matches) for it, start in zip(pool.indexes, starts, strict=False)
        ]
        self.pool, self.starts = Pool(indexes, pool.name), dict(zip(indexes, starts, strict=False))

    def chains(self) -> dict[int, Ints]:
        """Gives, by length, the occurrences of the known collocations that are more than a pair."""
        rows, lengths = self._matches.rows, self._matches.lengths
        is_chain = (lengths > 2) | (rows != self._matches.words).any(axis=1)
        return {length: rows[is_chain & (lengths == length)] for length in set(lengths[is_chain].tolist())}

    def spelt_out(self, tokens: Ints) -> list[int]:
        """Puts all the words of each known collocation in place of its head."""
        units = locate(self._heads, tokens).tolist()
        rows = (
            [token] if unit < 0 else self._rows[unit].tolist()
            for token, unit in zip(tokens.tolist(), units, strict=True)
        )
        return list(dict.fromkeys(token for row in rows for token in row if token != NONE))
