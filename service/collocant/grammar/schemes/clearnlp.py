"""The English pipelines' scheme, in which prepositions and the copula are heads."""

from collocant.grammar.language import Words
from collocant.grammar.traits import FINITE
from collocant.grammar.tree import NOMINALS, Tree

LABELS = {
    "dobj": "obj",
    "dative": "iobj",
    "nsubjpass": "nsubj:pass",
    "csubjpass": "csubj",
    "auxpass": "aux:pass",
    "relcl": "acl:relcl",
    "prt": "compound:prt",
    "poss": "nmod:poss",
    "neg": "advmod",
    "npadvmod": "dep",
    "oprd": "xcomp",
    "predet": "dep",
    "preconj": "cc",
    "quantmod": "advmod",
    "nmod": "compound",
    "prep": "obl",
    "agent": "obl:agent",
    "case": "dep",
}
_RESHAPED = frozenset(("pobj", "pcomp", "acomp", "attr", "aux", "ccomp"))


def reshape(tree: Tree, words: Words) -> None:
    """Puts nouns above their prepositions and predicates above their copulas."""
    labels, heads = tree.labels, tree.heads
    clauses = []
    for token in [token for token, label in enumerate(labels) if label in _RESHAPED]:
        label = labels[token]
        if label == "pobj" or label == "pcomp":
            _lower_preposition(tree, token)
        elif label == "aux":
            if tree.forms[token] == "to":
                labels[token] = "mark"
        elif label == "ccomp":
            clauses.append(token)
        elif tree.lemmas[heads[token]] not in words.copulas:
            labels[token] = "xcomp"
        elif tree.child(heads[token], "expl") is not None:
            labels[token] = "nsubj"
        else:
            tree.promote(token, "cop")
    for clause in clauses:
        _raise_object(tree, tree.heads[clause] if labels[clause] == "cop" else clause)


def _lower_preposition(tree: Tree, token: int) -> None:
    """Swaps a preposition with the noun or verb that it governs."""
    labels, pos = tree.labels, tree.pos
    preposition = tree.heads[token]
    if pos[token] == "ADP" and not tree.children[token]:
        labels[token] = "fixed"
        return
    if labels[preposition] in ("case", "mark") or pos[preposition] in NOMINALS:
        labels[token] = "dep"
        return
    clausal = labels[token] == "pcomp" or pos[token] == "VERB"
    fixed = tree.child(preposition, "fixed") if len(tree.children[preposition]) > 1 else None
    tree.promote(token, "mark" if clausal else "case")
    if fixed is not None:
        tree.attach(fixed, preposition, "fixed")
    outer = tree.heads[token]
    if outer == preposition - 1 and labels[outer] == "obl" and pos[outer] not in NOMINALS:
        tree.promote(token, labels[preposition])  # "out of", "according to"
        tree.attach(preposition, outer, "fixed")
    if clausal and labels[token] == "obl" and _completes(tree, token, preposition):
        labels[token] = "xcomp"
    if labels[token] in ("obl", "iobj"):
        on_noun = pos[tree.heads[token]] in NOMINALS
        labels[token] = ("acl" if on_noun else "advcl") if clausal else ("nmod" if on_noun else "obl")


def _completes(tree: Tree, verb: int, preposition: int) -> bool:
    """Whether the verb completes the one above it, as an infinitive does, and the gerund of "accused of lying"."""
    if tree.forms[preposition] == "to":
        return tree.forms[verb] == tree.lemmas[verb]
    follows_verb = tree.heads[verb] == preposition - 1 and tree.pos[preposition - 1] == "VERB"
    return follows_verb and tree.forms[preposition] in ("of", "on")


def _raise_object(tree: Tree, clause: int) -> None:
    """Makes "people" the object in "allow people to vote", where the scheme has it only as the subject of "vote"."""
    subject = tree.child(clause, "nsubj", "nsubj:pass")
    if subject is None or subject < tree.heads[clause] or clause < subject or tree.traits[clause] & FINITE:
        return
    for child in tree.below(clause, "aux", "aux:pass", "cop", "mark"):
        if tree.traits[child] & FINITE or child < subject:
            return
    tree.attach(subject, tree.heads[clause], "obj")
    tree.labels[clause] = "xcomp"
