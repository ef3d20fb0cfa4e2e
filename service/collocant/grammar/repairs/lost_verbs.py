"""Finds a clause's verb where the tagger took it for the adjective or noun that is spelt alike: "yo limpio la casa".

Taggers learn from news, which seldom says "I" or "you".
"""

from collocant.grammar.language import Grammar
from collocant.grammar.reading import retag
from collocant.grammar.traits import FINITE, PLURAL
from collocant.grammar.tree import Tree

_CLAUSE_ENDS = ("PUNCT", "CCONJ", "SCONJ")
_MISTAKEN_FOR = ("NOUN", "ADJ", "PROPN")
_MISTAKEN_AFTER_SUBJECT = (*_MISTAKEN_FOR, "ADP", "SCONJ")  # "yo bajo la escalera", "yo como una manzana"


def restore_after_subjects(tree: Tree, grammar: Grammar) -> None:
    """Reads the word between a subject pronoun and an object as their verb, if the clause has no other."""
    for pronoun, form in enumerate(tree.forms):
        if form in grammar.words.subject_pronouns and (not pronoun or tree.pos[pronoun - 1] in (*_CLAUSE_ENDS, "ADV")):
            verb = _past(tree, pronoun + 1, "ADV", "PRON")
            suits = tree.pos[verb] in _MISTAKEN_AFTER_SUBJECT and _agrees(tree, grammar, verb, pronoun)
            if suits and _restore(tree, grammar, verb):
                tree.attach(pronoun, verb, "nsubj")
                tree.pos[pronoun] = "PRON"


def restore_in_verbless(tree: Tree, grammar: Grammar) -> None:
    """Reads the first word of each clause as its verb, if an object follows: "lavo la ropa y seco los platos"."""
    starts = [0, *(token + 1 for token, pos in enumerate(tree.pos) if pos == "CCONJ")]
    candidates = [_past(tree, start, "ADV") for start in starts]
    verbs = [
        verb
        for verb in candidates
        if tree.pos[verb] in _MISTAKEN_FOR
        and tree.pos[verb + 1 : verb + 2] == ["DET"]
        and _restore(tree, grammar, verb)
    ]
    for verb in verbs[1:]:
        tree.attach(verb, verbs[0], "conj")


def _restore(tree: Tree, grammar: Grammar, token: int) -> bool:
    """Makes the word a verb, if it has a finite verb's form and an object. Returns whether it did."""
    noun = _object_after(tree, grammar, token)
    if noun is None or _finite_verb_follows(tree, grammar, token):
        return False
    verb = grammar.morphology.verb(tree.forms[token])
    if verb in (None, tree.forms[token], grammar.morphology.participle(tree.forms[token])):
        return False
    retag(tree, grammar, token, "VERB", FINITE)
    tree.attach(noun, token, "obj")
    return True


def _past(tree: Tree, token: int, *classes: str) -> int:
    """Returns the first token from this one on that is of none of the classes, or else the last."""
    last = len(tree.pos) - 1
    return next((it for it in range(token, last) if tree.pos[it] not in classes), last)


def _agrees(tree: Tree, grammar: Grammar, verb: int, pronoun: int) -> bool:
    """Whether the form suits the pronoun's person. In "y él como el director" it does not."""
    if "Person=3" not in tree.sentence.features[pronoun]:
        return True
    return grammar.morphology.is_present(tree.forms[verb], bool(tree.traits[pronoun] & PLURAL))


def _object_after(tree: Tree, grammar: Grammar, verb: int) -> int | None:
    start = verb + 1 + (tree.forms[verb + 1 : verb + 2] == [grammar.words.object_marker])
    noun = _past(tree, start, "DET", "NUM", "ADJ")
    is_object = noun > start and tree.pos[noun] == "NOUN" and tree.lemmas[noun] not in grammar.words.time_nouns
    return noun if is_object else None


def _finite_verb_follows(tree: Tree, grammar: Grammar, token: int) -> bool:
    """Whether the rest of the clause has one."""
    for later in range(token + 1, len(tree.pos)):
        if tree.traits[later] & FINITE:
            return True
        if tree.pos[later] in _CLAUSE_ENDS or tree.forms[later] in grammar.words.relatives:
            break
    return False
