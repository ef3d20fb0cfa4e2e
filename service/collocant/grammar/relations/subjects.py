"""Sorts out subjects and objects that a parser took for each other, by case, agreement and the verb's class."""

from collocant.grammar.language import Grammar
from collocant.grammar.relations.clause import Clause
from collocant.grammar.relations.voice import takes_copula
from collocant.grammar.traits import FINITE, MASCULINE, REFLEXIVE, SINGULAR, SPEAKER
from collocant.grammar.tree import NOMINALS, Tree

_AFTER_SPEECH = (",", '"', "»", "”", "“")


def follow_case(tree: Tree, grammar: Grammar, clause: Clause) -> None:
    """Makes a seeming object the subject if it is nominative: "es hat sich ein Fehler eingeschlichen"."""
    words = grammar.words
    if clause.subjects and tree.forms[clause.subjects[0]] not in words.expletives:
        return
    for noun in clause.objects[:]:
        is_masculine = tree.traits[noun] & (MASCULINE | SINGULAR) == MASCULINE | SINGULAR
        if is_masculine and noun in tree.determiners and tree.forms[tree.determiners[noun]] in words.nominatives:
            clause.make_subject(tree, noun)
    if len(clause.subjects) > 1 and tree.traits[clause.verb] & REFLEXIVE:
        clause.subjects[:] = [noun for noun in clause.subjects if tree.forms[noun] not in words.expletives]


def replace_expletive(tree: Tree, grammar: Grammar, clause: Clause) -> None:
    """In "es fand eine Sitzung statt" the verb takes no object, so the noun is its subject."""
    words, noun = grammar.words, clause.objects[0]
    if tree.forms[clause.subjects[0]] not in words.expletives or tree.lemmas[clause.verb] in words.linking_verbs:
        return
    if tree.labels[noun] == "obj" and clause.may_have_subject(tree, noun):
        clause.subjects.clear()
        clause.make_subject(tree, noun)


def check_subjects(tree: Tree, grammar: Grammar, clause: Clause) -> None:
    """Makes an object of one of two subjects, or of a lone subject that cannot be one."""
    subject = clause.subjects[0]
    if len(clause.subjects) > 1:
        if not clause.objects:
            clause.make_object(tree, max(clause.subjects, key=lambda noun: _objecthood(tree, grammar, clause, noun)))
    elif grammar.drops_subjects and tree.pos[subject] == "NOUN" and _is_misread_object(tree, grammar, clause, subject):
        clause.make_object(tree, subject)


def _is_misread_object(tree: Tree, grammar: Grammar, clause: Clause, noun: int) -> bool:
    """Whether a seeming subject is the object. Where subjects can be dropped, a verb's only noun may be either."""
    verb, agrees = clause.verb, clause.may_have_subject(tree, noun)
    if clause.objects:  # "la risposta la troviamo"
        return not agrees and noun < clause.objects[0] < verb and tree.pos[clause.objects[0]] == "PRON"
    if not agrees:
        return noun > verb or bool(clause.agreement & SPEAKER)
    if noun < verb or clause.complement >= 0 or tree.traits[verb] & REFLEXIVE:
        return False
    if tree.lemmas[verb] in grammar.words.bridge_verbs:
        return False
    article = grammar.words.articles.get(tree.forms[verb + 1])
    is_new = article in ("indefinite", "possessive") and tree.lemmas[verb] not in grammar.words.ergatives
    return noun == verb + 1 or (is_new and tree.lemmas[noun] not in grammar.words.actors)


def _objecthood(tree: Tree, grammar: Grammar, clause: Clause, noun: int) -> tuple[bool, bool, bool, int]:
    """Sorts the likelier object last: one that is asked for, is no mere pronoun, disagrees, or comes later."""
    asked = noun in tree.determiners and tree.forms[tree.determiners[noun]] in grammar.words.interrogatives
    nominal = tree.pos[noun] != "PRON" or tree.forms[noun] in grammar.words.relatives
    return asked, nominal, not clause.may_have_subject(tree, noun), noun


def seek_subject(tree: Tree, grammar: Grammar, clause: Clause) -> None:
    """Looks among the objects of a finite verb for the subject that it lacks."""
    first = min(clause.objects)
    if grammar.subject_is_first_noun and tree.forms[first] in grammar.words.free_relatives and len(clause.objects) > 1:
        clause.make_subject(tree, sorted(clause.objects)[1])  # "wat deze baan inhoudt"
        return
    if tree.labels[first] == "obj" and clause.may_have_subject(tree, first) and _needs_subject(tree, grammar, clause):
        clause.make_subject(tree, first)


def _needs_subject(tree: Tree, grammar: Grammar, clause: Clause) -> bool:
    """Whether the clause cannot do without a subject, so that its first seeming object must be that."""
    verb, words = clause.verb, grammar.words
    label = tree.labels[verb]
    if grammar.inverts_subjects and tree.lemmas[verb] in words.bridge_verbs and _names_speaker(tree, grammar, clause):
        return True
    if label == "conj" and not grammar.drops_subjects:
        return False
    with_copula = any(tree.lemmas[token] in words.copulas for token in tree.below(verb, "aux"))
    if not clause.transitive or (with_copula and takes_copula(grammar, tree.lemmas[verb])):
        return not tree.traits[verb] & REFLEXIVE
    after_adverb = label == "acl:relcl" and _first_word(tree, verb) in words.oblique_relatives
    if grammar.subject_is_first_noun:  # In such a language only an imperative does without a subject.
        has_subject = (label == "acl:relcl" and not after_adverb) or tree.has(verb, "expl", "csubj")
        return not has_subject and _is_in_subjects_place(tree, clause)
    if grammar.verb_final:
        return len(tree.below(verb, "obj")) > 1 and not tree.has(verb, "expl")
    return not grammar.drops_subjects and (label == "parataxis" or after_adverb)


def _first_word(tree: Tree, verb: int) -> str:
    """Returns the word that opens the verb's clause, after any comma."""
    start = tree.first_token(verb)
    return tree.forms[start + (start < verb and tree.forms[start] == ",")]


def _is_in_subjects_place(tree: Tree, clause: Clause) -> bool:
    """Whether the first object is the first noun with no preposition, in a clause that is no imperative."""
    start, noun = tree.first_token(clause.verb), tree.first_token(min(clause.objects))
    if tree.traits[start] & FINITE:
        return False
    return all(tree.pos[token] not in NOMINALS or token in tree.prepositions for token in range(start, noun))


def _names_speaker(tree: Tree, grammar: Grammar, clause: Clause) -> bool:
    """Whether the noun after a verb of saying is the speaker: "tout va bien, explique un témoin"."""
    start = min((clause.verb, *tree.below(clause.verb, "aux")))
    follows_speech = start > 1 and tree.forms[start - 1] in _AFTER_SPEECH and clause.conjunct < 0
    return follows_speech or tree.lemmas[min(clause.objects)] in grammar.words.actors
