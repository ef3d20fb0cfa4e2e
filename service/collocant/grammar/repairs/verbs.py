"""Mends verbs that were taken for something else, and the small words that go with a verb."""

from collocant.grammar.function_words import is_particle
from collocant.grammar.language import Grammar
from collocant.grammar.reading import retag
from collocant.grammar.repairs.verb_lists import mend_verb_list
from collocant.grammar.traits import FINITE, INFINITIVE, MEMBER, PARTICIPLE, PLURAL
from collocant.grammar.tree import AUXILIARIES, Tree

_REACH = 3  # A missed verb's object is sought within this many tokens.


def place_missed_verbs(tree: Tree) -> None:
    """Gives the next noun as object to each word that the tagger missed and that its form showed to be a verb."""
    for verb, tagged in enumerate(tree.sentence.pos):
        if tree.pos[verb] == "VERB" and tagged not in ("VERB", "AUX"):
            following = range(verb + 1, min(verb + 1 + _REACH, len(tree.pos)))
            noun = next((token for token in following if tree.pos[token] not in ("DET", "ADJ")), verb)
            if tree.pos[noun] == "NOUN" and not tree.has(noun, "case"):
                tree.attach(noun, verb, "obj")


def read_subjects_verb(tree: Tree, grammar: Grammar, token: int, subject: int) -> None:
    """Retags a noun or adjective that has a subject and no copula as a verb, if it can be one: "elle lutte"."""
    if tree.pos[token] not in ("NOUN", "ADJ") or tree.has(token, *AUXILIARIES, "det", "case", "amod", "compound"):
        return
    if grammar.morphology.is_present(tree.forms[token], bool(tree.traits[subject] & PLURAL)):
        retag(tree, grammar, token, "VERB", FINITE)


def read_objects_verb(tree: Tree, grammar: Grammar, token: int) -> None:
    """Retags a word that has an object as a verb, if any verb has its form."""
    if tree.pos[token] not in ("NOUN", "PROPN", "ADJ") or tree.traits[token] & PARTICIPLE:
        return
    if not tree.has(token, "cop", "det", "case") and grammar.morphology.is_verb_form(tree.forms[token]):
        retag(tree, grammar, token, "VERB", PARTICIPLE if tree.has(token, "aux") else FINITE)


def mend_auxiliary(tree: Tree, grammar: Grammar, token: int) -> None:
    """Gives an auxiliary's subject to its verb.

    If its head is no verb, then either the auxiliary is a full verb or the head is a mistagged participle: "a prise".
    """
    head, words = tree.heads[token], grammar.words
    if tree.pos[head] == "VERB":
        if tree.pos[token] == "NOUN" and head < token and tree.lemmas[head + 1] in words.copulas:
            tree.labels[token] = "nsubj:pass"  # "attached is a letter"
        elif tree.children[token] and tree.lemmas[token] in words.auxiliaries:
            _raise_subject(tree, grammar, token)
        return
    if tree.children[token] and tree.traits[token] & MEMBER:
        start = tree.first_token(token)
        if tree.forms[start] in words.relatives and start > 0 and tree.pos[start - 1] == "NOUN":
            tree.attach(token, start - 1, "acl:relcl")  # "les moyens dont nous disposons sont limités"
    elif tree.lemmas[token] in words.auxiliaries and _may_be_participle(tree, grammar, head, "cop", "det", "case"):
        retag(tree, grammar, head, "VERB", PARTICIPLE)


def _raise_subject(tree: Tree, grammar: Grammar, auxiliary: int) -> None:
    """Moves the auxiliary's subject to the verb. If that makes two subjects, a later step makes one the object."""
    verb = tree.heads[auxiliary]
    if grammar.verb_final or not tree.has(verb, "nsubj", "nsubj:pass"):
        for subject in tree.below(auxiliary, "nsubj", "nsubj:pass"):
            tree.attach(subject, verb, tree.labels[subject])


def mend_copula(tree: Tree, grammar: Grammar, token: int) -> None:
    """Retags a predicate that has an agent as a passive verb: "fue castigado por el juez"."""
    head = tree.heads[token]
    if tree.pos[head] not in ("ADJ", "NOUN") or not grammar.wording.adjectives_follow:
        return
    if tree.lemmas[token] == grammar.words.state_copula:
        return
    markers = (tree.lemmas[case] for noun in tree.children[head] for case in tree.below(noun, "case"))
    if not grammar.words.agent_markers.isdisjoint(markers) and _may_be_participle(tree, grammar, head, "det", "case"):
        retag(tree, grammar, head, "VERB", PARTICIPLE)
        tree.labels[token] = "aux:pass"


def mend_conjunct(tree: Tree, grammar: Grammar, token: int) -> None:
    """Retags an adjective that is joined to a participle as a verb: "deben ser protegidos y respetados"."""
    first = token - 2
    if tree.pos[token] != "ADJ" or tree.heads[token] != first or tree.pos[first] != "VERB":
        return
    if tree.traits[first] & PARTICIPLE and _may_be_participle(tree, grammar, token, "cop"):
        retag(tree, grammar, token, "VERB", PARTICIPLE)


def _may_be_participle(tree: Tree, grammar: Grammar, token: int, *unless: str) -> bool:
    """Whether the word has a participle's form, and no dependent with one of the labels in `unless`."""
    return not tree.has(token, *unless) and grammar.morphology.participle(tree.forms[token].lower()) is not None


def mend_particle(tree: Tree, grammar: Grammar, adverb: int) -> None:
    """Relabels an adverb that is a verb's particle: "put forward", "waar te maken"."""
    verb = tree.heads[adverb]
    if tree.forms[adverb] in grammar.words.sure_particles and verb == adverb - 1:
        tree.labels[adverb] = "compound:prt"
    elif grammar.split_infinitives and verb == adverb + 2 and tree.labels[adverb + 1] == "mark":
        tree.labels[adverb] = "compound:prt" if is_particle(tree, grammar, adverb) else "advmod"


def mend_conjunction(tree: Tree, grammar: Grammar, conjunction: int) -> None:
    mend_infinitive_marker(tree, grammar, conjunction)
    if tree.labels[conjunction] == "cc":
        mend_verb_list(tree, grammar, conjunction)


def mend_infinitive_marker(tree: Tree, grammar: Grammar, conjunction: int) -> None:
    """Makes a complement of the infinitive in "tener que cumplir", which the Spanish treebank has as a conjunct."""
    verb = tree.heads[conjunction]
    if tree.forms[conjunction] in grammar.words.infinitive_markers and tree.traits[verb] & (INFINITIVE | PARTICIPLE):
        tree.labels[conjunction] = "mark"
        if tree.labels[verb] == "conj":
            tree.labels[verb] = "xcomp"
