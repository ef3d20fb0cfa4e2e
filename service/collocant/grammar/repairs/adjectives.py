"""Mends adjectives and participles that got the wrong class, or hang on the wrong word."""

from collocant.grammar.language import Grammar
from collocant.grammar.reading import retag
from collocant.grammar.repairs.nouns import mend_second_noun, read_as_noun, read_described_name
from collocant.grammar.traits import (
    FINITE,
    GERUND,
    INFINITIVE,
    MEMBER,
    NEUTER,
    PARTICIPLE,
    PLURAL,
    SPEAKER,
    agree_fully,
)
from collocant.grammar.tree import NOMINALS, Tree


def mend_adjective(tree: Tree, grammar: Grammar, token: int) -> None:
    """Checks the class and the head of a word that the parser took for a noun's adjective."""
    head = tree.heads[token]
    if token < head and tree.forms[token] in grammar.words.interrogatives and grammar.inverts_subjects:
        tree.labels[token] = "det"
    elif token > head and tree.children[token] and _is_absolute_participle(tree, grammar, token):
        retag(tree, grammar, token, "VERB", PARTICIPLE)
        tree.labels[token] = "advcl"
    elif tree.pos[token] != "ADJ":
        _mend_class(tree, grammar, token)
    if tree.labels[token] == "amod" and tree.pos[head] != "NOUN":
        _mend_head(tree, grammar, token)
    if tree.labels[token] != "amod":
        return
    join_negation(tree, grammar, token)
    if token > head and grammar.wording.adjectives_follow:
        _follow_agreement(tree, token)
    elif token + 1 < head and grammar.adjectives_as_adverbs and _modifies_next_adjective(tree, grammar, token):
        tree.attach(token, token + 1, "advmod")
    elif token + 1 < head and tree.labels[token + 1] == "case" and tree.heads[token + 1] == head:
        tree.labels[token] = "dep"  # it stands outside the noun's preposition: "such as books"


def _modifies_next_adjective(tree: Tree, grammar: Grammar, token: int) -> bool:
    """An adjective with no ending is an adverb before one that has an ending: "een persoonlijk getinte brief"."""
    form, following = tree.forms[token], token + 1
    if tree.labels[following] != "amod" or form != tree.lemmas[token] or tree.traits[tree.heads[token]] & NEUTER:
        return False
    return tree.forms[following].endswith("e") and grammar.morphology.with_ending(form) != form


def _is_absolute_participle(tree: Tree, grammar: Grammar, token: int) -> bool:
    """Whether it heads a passive clause such as "una vez tomada la decisión". If so, its subject is relabelled."""
    noun = tree.child(token, "nsubj")
    if noun is None or noun < token or tree.has(token, "cop") or not grammar.morphology.participle(tree.forms[token]):
        return False
    tree.labels[noun] = "nsubj:pass"
    return True


def _mend_class(tree: Tree, grammar: Grammar, token: int) -> None:
    """Decides the class of a word that the parser attached as an adjective and the tagger gave another class."""
    head, pos, traits = tree.heads[token], tree.pos[token], tree.traits[token]
    if pos == "VERB":
        if traits & SPEAKER and head < token:
            tree.attach(head, token, "nsubj")  # "quali rischi corriamo"
        elif not (traits & (FINITE | INFINITIVE) and traits & MEMBER and head < token):
            _read_participle(tree, grammar, token)
    elif tree.pos[head] == "NOUN" and _may_be_adjective(tree, grammar, token):
        retag(tree, grammar, token, "ADJ")
    elif pos in ("NOUN", "NUM", "X") and token == head + 1 and grammar.morphology.knows(tree.forms[token]):
        retag(tree, grammar, token, "NOUN")
        mend_second_noun(tree, grammar, token)


def _read_participle(tree: Tree, grammar: Grammar, token: int) -> None:
    """With no object or agent, a participle is an adjective ("a growing concern") or a noun ("a meeting room")."""
    if tree.has(token, "obj", "obl:agent"):
        return
    leads = tree.traits[token] & GERUND and token < tree.heads[token]
    if leads and grammar.morphology.is_action_noun(tree.forms[token]):
        retag(tree, grammar, token, "NOUN")
        tree.labels[token] = "compound"
    else:
        retag(tree, grammar, token, "ADJ")


def _may_be_adjective(tree: Tree, grammar: Grammar, token: int) -> bool:
    """Whether the word looks like an adjective, is joined to one, or was taken for a name because of its capital."""
    if grammar.morphology.is_adjective_form(tree.forms[token]):
        return True
    if not grammar.wording.adjectives_follow:
        return tree.pos[token] == "PROPN"
    is_joined = any(tree.pos[other] == "ADJ" for other in tree.below(token, "conj"))
    return tree.sentence.words[token].islower() and (is_joined or grammar.morphology.has_genders(tree.forms[token]))


def _mend_head(tree: Tree, grammar: Grammar, token: int) -> None:
    """Mends an adjective's head that is no noun: it is a mistagged noun, or another modifier of the true noun."""
    head = tree.heads[token]
    label = tree.labels[head]
    if label == "amod" or (label in ("nummod", "det") and abs(head - token) == 1):
        tree.attach(token, tree.heads[head], "amod")
    elif tree.pos[head] == "PROPN":
        read_described_name(tree, grammar, head, token)
    elif tree.pos[head] == "ADJ" and tree.has(head, "det"):
        read_as_noun(tree, grammar, head)


def join_negation(tree: Tree, grammar: Grammar, token: int) -> None:
    """Makes one adjective of "non gouvernemental"."""
    negation = tree.forms[token - 1]
    if negation != grammar.words.negation or tree.heads[token - 1] != token or token in tree.parts:
        return
    tree.lemmas[token], tree.forms[token] = f"{negation} {tree.lemmas[token]}", f"{negation} {tree.forms[token]}"
    tree.labels[token - 1], tree.parts[token] = "goeswith", (token - 1, token)


def mend_participle(tree: Tree, grammar: Grammar, token: int) -> None:
    """Checks a verb that the parser took for a clause on a noun. It may be an adjective, or belong elsewhere."""
    noun, traits = tree.heads[token], tree.traits[token]
    if traits & INFINITIVE and _is_controller(tree, grammar, noun):
        tree.attach(token, tree.heads[noun], "xcomp")
    elif not grammar.wording.adjectives_follow:
        if traits & FINITE and not tree.has(token, "nsubj", "obj", "aux", "mark"):
            tree.traits[token] ^= FINITE | PARTICIPLE  # "made" is both
    elif not tree.has(token, "aux", "mark", "cop"):
        if traits & PARTICIPLE:
            _follow_agreement(tree, token)
        is_lone = not (tree.children[token] and traits & MEMBER)  # It has no dependents, or no verb has its form.
        if is_lone and tree.pos[token] == "VERB" and tree.pos[token - 1] in ("NOUN", "ADJ", "ADV"):
            tree.labels[token] = "amod"  # "visite guidée"
            mend_adjective(tree, grammar, token)


def _is_controller(tree: Tree, grammar: Grammar, noun: int) -> bool:
    """Whether an infinitive after the noun belongs to the noun's verb, as in "order the witness to testify"."""
    words, verb = grammar.words, tree.heads[noun]
    if tree.lemmas[verb] not in words.directives or tree.lemmas[noun] in words.clause_nouns:
        return False
    return verb < noun and not tree.has(verb, "xcomp", "ccomp")


def _follow_agreement(tree: Tree, modifier: int) -> None:
    """Moves a modifier that disagrees with its noun to the nearest earlier noun that it agrees with."""
    traits, head = tree.traits[modifier], tree.heads[modifier]
    if tree.pos[head] not in NOMINALS or agree_fully(traits, tree.traits[head]):
        return
    if traits & PLURAL and tree.is_coordinated(head):
        return
    for noun in tree.nouns_before(tree.first_token(modifier)):
        if agree_fully(traits, tree.traits[noun]):
            tree.attach(modifier, noun, tree.labels[modifier])
            return
