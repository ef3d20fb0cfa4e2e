"""Step 1: the query, or what is to be translated, as the stored pairs of some typed words give it."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from collocant.alignment.sketches import ADJECTIVE, ADVERB, NOUN, VERB
from collocant.grammar.language import grammar_of
from collocant.grammar.lexicon import typed_lemmas
from collocant.grammar.types import TYPES
from collocant.parsing.cleaning import typed_form
from collocant.ranking.index import LemmaPair
from collocant.ranking.pool import Pool
from collocant.words.collocations import stored_pairs

# In these types both words carry meaning. The others have a preposition for one of the two.
CONTENT_TYPES = [kind for kind in TYPES if "P" not in (kind[0], kind[-1])]
LETTERS = {NOUN: "N", VERB: "V", ADJECTIVE: "A", ADVERB: "Adv"}
_MOST_PAIRED = 8  # More typed words than this are sought by their words alone.


class Edge(NamedTuple):
    """Describes a pair, and which of the query's words its first and second are. A preposition is none of them."""

    lemma_pair: LemmaPair
    first: int | None
    second: int | None


class Query(NamedTuple):
    """Holds the content words to translate. The first two are its core: a pair's first and second word."""

    words: list[str]
    type: str  # This is the type of the core, "V-A" for "make sure", or the letter of a lone word.
    edges: Sequence[Edge] = ()  # Each pair after the first adds one word. A query found by its words has none.
    has_copula: bool = False  # "be aware of"
    opens: bool = False  # A grammatical word stands before its first content word: "at stake".
    closes: str = ""  # This is the preposition that it governs: "pay attention to".
    typed: str = ""
    lead: int | None = None  # In a phrase whose words never move, this many tokens precede the first content word.

    @property
    def base(self) -> int:
        """Gives the number of the word that keeps its plain meaning."""
        return int(TYPES[self.type].base != 0 if self.type in TYPES else self.type == "V-A")

    @property
    def is_verbal(self) -> bool:
        return (self.has_copula or "V" in self.type) and not self.opens


def paired_query(typed: str, lang: str, pool: Pool, types: Collection[str]) -> Query | None:
    """Finds the pairs that some typed words stand for, or None if the pool does not have them."""
    words, closed = typed_lemmas(typed, lang), grammar_of(lang).words
    if not 1 < len(words) <= _MOST_PAIRED:
        return None
    *_, before, last = ["", *typed_form(typed).replace("'", "' ").split()]
    if last in closed.prepositions and before in closed.articles:  # It is a noun: "aller de l'avant".
        return None
    # The "in" of "take part in" only leads on to the next phrase. The "out" of "carry a task out" does not.
    closes = words[-1][0] if len(words) > 2 and words[-1][0] in closed.prepositions else ""
    hits = stored_pairs(typed, lang, pool, types) if not closes or closes in closed.particles else []
    if closes and not any(closes in it.lemma_pair.first.split() for it in hits):
        hits = stored_pairs(typed.rsplit(maxsplit=1)[0], lang, pool, types)
    else:
        closes = ""
    lemma_pairs = [hit.lemma_pair for hit in hits]
    query = query_of([it for it in lemma_pairs if it.type in CONTENT_TYPES] or lemma_pairs[:1], typed)
    said = {lemma for it in lemma_pairs for lemma in (it.first, it.second)} - closed.prepositions - closed.particles
    if not query or not said.issubset(query.words):  # The translation of a part is not that of the whole.
        return None
    opens = words[0][0] in closed.prepositions and not query.is_verbal
    return query._replace(opens=opens, closes=closes or query.closes)


def query_of(lemma_pairs: Sequence[LemmaPair], typed: str = "") -> Query | None:
    """Joins the pairs at the lemmas that they share. Gives None if they do not hang together."""
    if len(lemma_pairs) == 1 and (pair := lemma_pairs[0]).type not in CONTENT_TYPES:
        if pair.type == "P-N":
            return Query([pair.second], "N", [Edge(pair, None, 0)], opens=True, typed=typed)
        return Query([pair.first], pair.type[0], [Edge(pair, 0, None)], closes=pair.second, typed=typed)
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
    return Query(words, edges[0].lemma_pair.type, edges, typed=typed) if edges else None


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
