"""Finds a verb's subjects, objects and agents among its own dependents."""

from collocant.grammar.language import Grammar
from collocant.grammar.relations.clause import Clause
from collocant.grammar.relations.objects import claim_object, is_object
from collocant.grammar.relations.subjects import check_subjects, follow_case, replace_expletive, seek_subject
from collocant.grammar.relations.voice import find_agents, is_passive, place_pronouns
from collocant.grammar.traits import FINITE, INFINITIVE, PARTICIPLE, PASSIVE, REFLEXIVE
from collocant.grammar.tree import AUXILIARIES, Tree


def read_clause(tree: Tree, grammar: Grammar, verb: int) -> Clause:
    """Returns the verb's clause. It also marks the verb as passive or reflexive, and mends its dependents' labels."""
    traits = tree.traits
    clause = Clause(verb, traits[verb], [], [], [])
    auxiliaries, obliques = _gather(tree, grammar, clause)
    if (auxiliaries or traits[verb] & PARTICIPLE) and is_passive(tree, grammar, clause, auxiliaries):
        traits[verb] |= PASSIVE
        clause.agents = find_agents(tree, grammar, [*obliques, *clause.objects])
    clause.transitive = not traits[verb] & PASSIVE and tree.lemmas[verb] not in grammar.words.intransitives
    if obliques and (grammar.wording.adjectives_follow or grammar.subject_is_first_noun) and clause.lacks_object:
        claim_object(tree, grammar, clause, obliques)
    if clause.subjects and clause.objects and grammar.verb_final and not clause.transitive:
        replace_expletive(tree, grammar, clause)
    for noun in clause.objects[:]:
        if not is_object(tree, grammar, clause, noun):
            clause.objects.remove(noun)
            tree.labels[noun] = "obl:agent" if noun in clause.agents else "obl"
    if grammar.declines_nouns:
        follow_case(tree, grammar, clause)
    if not clause.subjects:
        if clause.objects and clause.agreement & FINITE:
            seek_subject(tree, grammar, clause)
    elif traits[verb] & INFINITIVE and _has_copula(tree, grammar, auxiliaries):
        clause.subjects.clear()  # "el objetivo es ganar"
    elif clause.transitive and not grammar.subject_first:
        check_subjects(tree, grammar, clause)
    return clause


def _has_copula(tree: Tree, grammar: Grammar, auxiliaries: list[int]) -> bool:
    return any(tree.labels[token] == "cop" and tree.lemmas[token] in grammar.words.copulas for token in auxiliaries)


def _gather(tree: Tree, grammar: Grammar, clause: Clause) -> tuple[list[int], list[int]]:
    """Sorts the verb's dependents into the clause, and returns its auxiliaries and its obliques."""
    labels, traits, weak = tree.labels, tree.traits, grammar.words.personal_objects
    auxiliaries, pronouns, obliques = [], [], []
    for child in tree.children[clause.verb]:
        label = labels[child]
        if tree.pos[child] == "PRON" and (traits[child] & REFLEXIVE or tree.forms[child] in weak):
            pronouns.append(child)
        elif label == "nsubj" or label == "nsubj:pass":
            clause.subjects.append(child)
        elif label == "obj" or (label == "iobj" and grammar.declines_nouns):
            clause.objects.append(child)
        elif label == "obl" or label == "obl:agent":
            obliques.append(child)
        elif label in AUXILIARIES:
            auxiliaries.append(child)
            if traits[child] & FINITE:
                clause.agreement = traits[child]
        elif label == "xcomp" or label == "ccomp":
            clause.complement = child
        elif label == "conj":
            clause.conjunct = child
        elif label == "mark":
            clause.marker = child
    if pronouns:
        place_pronouns(tree, grammar, clause, pronouns)
    return auxiliaries, obliques
