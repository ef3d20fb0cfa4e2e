"""Mends the mistakes that small parsers make regularly.

The tables below give each dependency label a repair, which is tried on every word with that label and changes the tree
only if it finds its mistake.
"""

from collections.abc import Callable

from collocant.grammar.language import Grammar
from collocant.grammar.repairs import adjectives, clauses, dependents, lost_verbs, nouns, verbs
from collocant.grammar.tree import Tree

Repair = Callable[[Tree, Grammar, int], None]

_REPAIRS: dict[str, Repair] = {
    "nsubj": dependents.mend_subject,
    "nsubj:pass": nouns.read_as_noun,
    "obj": dependents.mend_object,
    "obl": dependents.mend_oblique,
    "nmod": dependents.mend_oblique,
    "xcomp": dependents.mend_complement,
    "ccomp": dependents.mend_clause,
    "csubj": clauses.mend_subject_clause,
    "advcl": dependents.mend_listed_verb,
    "dep": dependents.mend_loose_word,
    "expl": dependents.mend_loose_word,
    "aux": verbs.mend_auxiliary,
    "aux:pass": verbs.mend_auxiliary,
    "cop": verbs.mend_copula,
    "conj": verbs.mend_conjunct,
    "advmod": verbs.mend_particle,
    "cc": verbs.mend_conjunction,
    "amod": adjectives.mend_adjective,
    "acl": adjectives.mend_participle,
    "compound": nouns.mend_compound,
    "compound:prt": nouns.read_verbs_compound,
    "appos": nouns.mend_apposition,
    "flat": nouns.mend_second_noun,
}
# A treebank has no such mistakes, but some of its conventions differ from ours.
_CONVENTIONS: dict[str, Repair] = {
    "advmod": verbs.mend_particle,
    "cc": verbs.mend_infinitive_marker,
    "amod": adjectives.join_negation,
    "compound": nouns.read_verbs_compound,
    "compound:prt": nouns.read_verbs_compound,
}


def repair(tree: Tree, grammar: Grammar) -> None:
    labels = tree.labels
    if tree.sentence.scheme == "treebank":
        _apply(_CONVENTIONS, tree, grammar)
        return
    if tree.pos.count("VERB") > tree.sentence.pos.count("VERB"):
        verbs.place_missed_verbs(tree)
    if subject_pronouns := grammar.words.subject_pronouns:
        if not subject_pronouns.isdisjoint(tree.forms):
            lost_verbs.restore_after_subjects(tree, grammar)
        if "VERB" not in tree.pos and "AUX" not in tree.pos and tree.forms[-1] == ".":
            lost_verbs.restore_in_verbless(tree, grammar)
    if not grammar.words.relatives.isdisjoint(tree.forms):
        clauses.close_relatives(tree, grammar)
    _apply(_REPAIRS, tree, grammar)
    if "ROOT" in labels:
        clauses.find_main_verb(tree, grammar, labels.index("ROOT"))


def _apply(repairs: dict[str, Repair], tree: Tree, grammar: Grammar) -> None:
    for token, label in enumerate(tree.labels):
        if label in repairs:
            repairs[label](tree, grammar, token)
