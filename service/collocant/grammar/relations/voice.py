"""Decides whether a verb is passive or reflexive."""

from collocant.grammar.language import Grammar
from collocant.grammar.relations.clause import Clause
from collocant.grammar.traits import FINITE, INFINITIVE, PARTICIPLE, PASSIVE, PLURAL, REFLEXIVE, SPEAKER, agree
from collocant.grammar.tree import Tree


def place_pronouns(tree: Tree, grammar: Grammar, clause: Clause, pronouns: list[int]) -> None:
    """Makes each pronoun such as "nous" a subject or an object, or marks the verb as reflexive."""
    subjects = [token for token in pronouns if "nsubj" in tree.labels[token] and not tree.traits[token] & REFLEXIVE][:1]
    clause.subjects += subjects
    for pronoun in pronouns:
        if pronoun in subjects or pronoun in tree.prepositions or _is_conjunction(tree, grammar, pronoun):
            continue
        if tree.traits[pronoun] & REFLEXIVE or (grammar.words.reflexives and _is_own_person(tree, clause, pronoun)):
            tree.traits[clause.verb] |= REFLEXIVE
            clause.marked_passive |= tree.sentence.labels[pronoun] == "expl:pass"
        elif tree.labels[pronoun] == "obj" and clause.complement >= 0:  # "nous oblige à partir"
            clause.objects.append(pronoun)


def _is_conjunction(tree: Tree, grammar: Grammar, pronoun: int) -> bool:
    """Whether a seeming reflexive stands before a subject pronoun, and so is the "si" of "s'il"."""
    words = grammar.words
    if not grammar.subject_first or tree.forms[pronoun] not in words.reflexives:
        return False
    following = "".join(tree.forms[pronoun + 1 : pronoun + 2])
    return following in words.pronouns and following not in words.personal_objects


def _is_own_person(tree: Tree, clause: Clause, pronoun: int) -> bool:
    """Whether the pronoun has the person and number of the verb, as in "nous nous levons"."""

    def person(token: int) -> str:
        return tree.sentence.features[token].partition("Person=")[2][:1]

    if not clause.agreement & SPEAKER or not agree(clause.agreement, tree.traits[pronoun]):
        return False
    finite = (token for token in tree.children[clause.verb] if tree.traits[token] & FINITE)
    return person(pronoun) == person(clause.subjects[0] if clause.subjects else next(finite, clause.verb))


def is_passive(tree: Tree, grammar: Grammar, clause: Clause, auxiliaries: list[int]) -> bool:
    """Whether the verb is passive. A perfect that is formed with "be", such as "est arrivé", is not."""
    words, verb = grammar.words, clause.verb
    lemma, traits = tree.lemmas[verb], tree.traits[verb]
    if traits & REFLEXIVE or lemma in words.intransitives:
        return False
    helpers = [tree.lemmas[token] for token in auxiliaries if tree.lemmas[token] in words.passive_auxiliaries]
    if not helpers:
        if auxiliaries:
            return grammar.verb_final and bool(traits & PARTICIPLE) and _awaits_auxiliary(tree, grammar, clause)
        return bool(traits & PARTICIPLE) and _is_bare_passive(tree, grammar, clause)
    if traits & INFINITIVE:  # "die Frage ist zu klären", "die Frist ist einzuhalten"
        is_marked = clause.marker >= 0 or len(tree.forms[verb]) > len(lemma)
        return grammar.infinitive_passive and is_marked and not words.copulas.isdisjoint(helpers)
    if not traits & PARTICIPLE:
        return tree.has(verb, "aux:pass")
    if grammar.verb_final and clause.subjects and tree.has(verb, "obj"):
        return tree.forms[verb] != lemma  # "werden Geld bekommen" is a future
    is_perfect = len(helpers) == 1 and helpers[0] in words.copulas and takes_copula(grammar, lemma)
    return not is_perfect


def _awaits_auxiliary(tree: Tree, grammar: Grammar, clause: Clause) -> bool:
    """Whether a later conjunct holds the passive's auxiliary: "Kosten müssen gesenkt und Löhne gekürzt werden"."""
    words = grammar.words
    if clause.conjunct < 0 or any(tree.lemmas[token] not in words.modals for token in tree.below(clause.verb, "aux")):
        return False
    return any(tree.lemmas[token] in words.passive_auxiliaries for token in tree.below(clause.conjunct, "aux"))


def _is_bare_passive(tree: Tree, grammar: Grammar, clause: Clause) -> bool:
    """Whether a participle with no auxiliary is passive. One that is joined to a verb has that verb's voice."""
    verb, head = clause.verb, tree.heads[clause.verb]
    is_conjunct = tree.labels[verb] == "conj"
    if is_conjunct and tree.pos[head] == "VERB":
        return bool(tree.traits[head] & PASSIVE)
    if clause.subjects:
        return tree.labels[clause.subjects[0]] == "nsubj:pass"
    return not takes_copula(grammar, tree.lemmas[verb]) and not (is_conjunct and clause.objects)


def takes_copula(grammar: Grammar, verb: str) -> bool:
    """Whether the verb forms its perfect with "be". One with a particle does as its base does."""
    unaccusatives = grammar.words.unaccusatives
    return verb in unaccusatives or (grammar.separable_verbs and verb.endswith(tuple(unaccusatives)))


def stands_for_passive(tree: Tree, grammar: Grammar, clause: Clause, subjects: list[int]) -> bool:
    """Whether a reflexive verb says what is done to its one noun: "se tomaron medidas"."""
    words, lemma = grammar.words, tree.lemmas[clause.verb]
    if clause.agreement & SPEAKER or clause.complement >= 0 or lemma in words.intransitives or not grammar.middle_voice:
        return False
    if bool(subjects) == bool(clause.objects):
        return False
    noun = (subjects or clause.objects)[0]
    if not subjects and not (grammar.reflexive_passive and (noun in tree.determiners or tree.traits[noun] & PLURAL)):
        return False  # "darse cuenta"
    if lemma in words.reflexive_verbs:
        return noun > clause.verb and (lemma in words.support_verbs or noun not in tree.determiners)
    if noun < clause.verb and words.partitive in tree.lemmas[clause.verb + 1 : clause.verb + 2]:
        return False  # "se alegra de"
    return grammar.reflexive_passive or clause.marked_passive or lemma in words.support_verbs


def find_agents(tree: Tree, grammar: Grammar, dependents: list[int]) -> list[int]:
    """Returns and labels the dependents of a passive that say who acts: "by a storm", but not "by Monday"."""
    words = grammar.words
    marked = [noun for noun in dependents if tree.preposition_of(noun) in words.agent_markers]
    agents = [noun for noun in marked if tree.lemmas[noun] not in words.time_nouns]
    for noun in marked:
        tree.labels[noun] = "obl:agent" if noun in agents else "obl"
    return agents
