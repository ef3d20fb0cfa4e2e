"""Step 1: the query, or what is to be translated. It is a pair, a chain of pairs, or one word."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from collocant.grammar.language import grammar_of
from collocant.grammar.lexicon import typed_lemmas
from collocant.grammar.types import TYPES
from collocant.ranking.index import LemmaPair
from collocant.ranking.pool import Hit, Pool
from collocant.words.collocations import stored_pairs
from collocant.words.lemmas import attested, lemma_candidates

# In these types both words carry meaning. The others have a preposition for one of the two.
CONTENT_TYPES = [kind for kind in TYPES if "P" not in (kind[0], kind[-1])]


class Edge(NamedTuple):
    """Describes a pair, and which of the query's words its first and second are."""

    lemma_pair: LemmaPair
    first: int
    second: int


class Query(NamedTuple):
    """Holds the words and pairs to translate. Each pair after the first adds one word. A lone word has no pairs."""

    words: list[str]
    edges: list[Edge]

    @property
    def base(self) -> int:
        """Gives the number of the word that keeps its plain meaning."""
        if not self.edges:
            return 0
        lemma_pair, first, second = self.edges[0]
        return first if TYPES[lemma_pair.type].base == 0 else second

    @property
    def is_prepositional(self) -> bool:
        return bool(self.edges) and self.edges[0].lemma_pair.type not in CONTENT_TYPES


def typed_query(typed: str, lang: str, pool: Pool, types: Collection[str]) -> Query | None:
    """Finds the query that some typed words stand for, or None if the pool does not have it."""
    words, closed = typed_lemmas(typed, lang), grammar_of(lang).words
    hits = stored_pairs(typed, lang, pool, types)
    # The "in" of "take part in" only leads on to the next phrase.
    if len(words) > 2 and words[-1][0] in closed.prepositions:
        hits = max(hits, stored_pairs(typed.rsplit(maxsplit=1)[0], lang, pool, types), key=_frequency)
    if len(words) == 1 or (len(words) == 2 and words[1][0] in closed.particles):  # A phrasal verb is one word.
        for lemma in attested(lemma_candidates(typed, lang), [pool])[:1]:
            if sum(index.weight(lemma) for index in pool.indexes) >= _frequency(hits):
                return Query([lemma], [])
    lemma_pairs = [hit.lemma_pair for hit in hits]
    query = query_of([it for it in lemma_pairs if it.type in CONTENT_TYPES] or lemma_pairs[:1])
    said = {lemma for it in lemma_pairs for lemma in (it.first, it.second)} - closed.prepositions - closed.particles
    # The translation of a part is not that of the whole.
    return query if query and said.issubset(query.words) else None


def _frequency(hits: Sequence[Hit]) -> int:
    return min((hit.frequency for hit in hits), default=0)


def query_of(lemma_pairs: Sequence[LemmaPair]) -> Query | None:
    """Joins the pairs at the lemmas that they share. Gives None if they do not hang together."""
    words: list[str] = []
    edges: list[Edge] = []
    for lemma_pair in governing_first(lemma_pairs):
        known = [words.index(lemma) if lemma in words else -1 for lemma in (lemma_pair.first, lemma_pair.second)]
        if edges and known.count(-1) != 1:
            return None
        for end, lemma in enumerate((lemma_pair.first, lemma_pair.second)):
            if known[end] < 0:
                known[end] = len(words)
                words.append(lemma)
        edges.append(Edge(lemma_pair, *known))
    return Query(words, edges) if edges else None


def governing_first(lemma_pairs: Sequence[LemmaPair]) -> list[LemmaPair]:
    """Orders the pairs of a chain.

    A verb's pair leads. Where they allow it, each further pair shares a word with an earlier one.
    """
    waiting = sorted(lemma_pairs, key=lambda it: (it.type not in ("V-O", "V-P-N"), "V" not in it.type))
    ordered: list[LemmaPair] = []
    while waiting:
        said = {lemma for it in ordered for lemma in (it.first, it.second)}
        ordered.append(max(waiting, key=lambda it: it.first in said or it.second in said))
        waiting.remove(ordered[-1])
    return ordered
