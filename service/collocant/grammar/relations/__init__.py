"""Finds who does what to what, wherever the words stand.

First each verb's own dependents are sorted into a `Clause`. Then relative pronouns and other fronted nouns are given
their roles. Last, `Predicates` undoes passives, shares subjects and objects among verbs, and writes the results into
the tree.
"""

from collocant.grammar.language import Grammar
from collocant.grammar.relations.arguments import read_clause
from collocant.grammar.relations.gaps import Gaps
from collocant.grammar.relations.nouns import find_obliques
from collocant.grammar.relations.predicates import Predicates
from collocant.grammar.relations.relatives import Relatives
from collocant.grammar.tree import Tree


def relate(tree: Tree, grammar: Grammar) -> None:
    """Fills the tree's `subjects`, `objects`, `qualities` and `obliques`."""
    predicates = [token for token, pos in enumerate(tree.pos) if pos == "VERB" or pos == "ADJ"]
    clauses = {verb: read_clause(tree, grammar, verb) for verb in predicates if tree.pos[verb] == "VERB"}
    gaps = Gaps(tree, grammar, clauses)
    if not grammar.words.relatives.isdisjoint(tree.forms):
        Relatives(tree, grammar, gaps).resolve()
    gaps.fill_without_pronouns()
    Predicates(tree, grammar, clauses).relate(predicates)
    find_obliques(tree)
