"""Pattern induction: the relations of a parse that no type in the table covers (Seretan 2008, section 5.2)."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from collocant.grammar.analysis import analyse_all
from collocant.grammar.pair import Pair
from collocant.grammar.tree import Tree
from collocant.grammar.types import TYPES
from collocant.parsing.sentence import Sentence
from collocant.ranking.columns import Ints
from collocant.ranking.units.links import DependencyGraph
from collocant.ranking.units.tally import Tally, tally
from collocant.ranking.units.tokens import CLASSES, NONE, TokenTable, type_code

_WORD_CLASSES = CLASSES.keys() - {"PUNCT"}
_NO_RELATION = frozenset(("punct", "goeswith", "cc", "dep", "parataxis", "compound:prt"))
_WIDEST_COORDINATION = 4  # Across more tokens than this, a conjunction joins clauses and not words.


def relation_rows(sentences: Iterable[Sentence], lang: str) -> tuple[Ints, int]:
    """Gives each relation's tokens, numbered through all the sentences, and the number of tokens in all."""
    found: list[int] = []
    start = 0
    for tree, pairs in analyse_all(sentences, lang):
        for first, second, third in _relations(tree, pairs):
            found += start + first, start + second, NONE if third == NONE else start + third
        start += len(tree.sentence.words)
    return np.array(found, np.int32).reshape(-1, 3), start


def relation_tally(graph: DependencyGraph, runs: Iterable[tuple[Ints, int]], least: int = 1) -> Tally:
    """`runs` are the results of `relation_rows` for each stretch of the text in turn."""
    return tally(graph.tokens, _induced(graph.tokens, runs), graph.workspace, least)


def _induced(tokens: TokenTable, runs: Iterable[tuple[Ints, int]]) -> Iterator[Ints]:
    # A relation of one of these types that is no pair was ruled out by the grammar.
    taken, start = np.array([type_code(name) for name in (*TYPES, "N-A") if name not in ("V-O", "S-V")], np.uint64), 0
    yield np.empty((0, 3), np.int32)
    for rows, size in runs:
        placed = np.where(rows == NONE, NONE, rows + start)
        placed = placed[((tokens.letters[placed] > 0) | (placed == NONE)).all(axis=1)]
        yield placed[~np.isin(tokens.keys(placed).type, taken)]
        start += size


def _relations(tree: Tree, pairs: Sequence[Pair]) -> Iterator[tuple[int, int, int]]:
    covered = {(pair.first_token, pair.second_token) for pair in pairs}
    pos, heads = tree.pos, tree.heads
    for token, label in enumerate(tree.labels):
        head = heads[token]
        if head == token or label in _NO_RELATION or (label == "fixed" and head in tree.parts):
            continue
        # Such an auxiliary goes with the copula, as in "would be a mistake", and not with the noun.
        if label == "aux" and pos[head] != "VERB":
            continue
        if label == "conj":
            conjunction = tree.child(token, "cc") or tree.child(head, "cc") or 0
            is_close = head < conjunction < token <= head + _WIDEST_COORDINATION
            if is_close and pos[head] == pos[token] != "PUNCT" and pos[conjunction] == "CCONJ":
                yield head, conjunction, token
            continue
        # The tree hangs "that" and "with" below the word they introduce; they collocate with the word above that.
        partners = [heads[head]] if label in ("mark", "case") and heads[head] != head else []
        if label != "mark" and token not in tree.prepositions and not tree.child(token, "mark"):
            partners.append(head)
        for other in partners:
            is_new = (token, other) not in covered and (other, token) not in covered
            if is_new and pos[token] in _WORD_CLASSES and pos[other] in _WORD_CLASSES:
                yield min(token, other), max(token, other), NONE
