"""Universal Dependencies is the target shape, but treebanks differ in subtypes and in how they treat modals."""

from collocant.grammar.language import Words
from collocant.grammar.tree import Tree

# Any other subtype is dropped.
LABELS = {label: label for label in ("acl:relcl", "aux:pass", "compound:prt", "nmod:poss", "nsubj:pass", "obl:agent")}
LABELS |= {"root": "ROOT", "aux:caus": "aux", "nsubj:caus": "dep", "obj:agent": "dep", "obl:npmod": "dep"}


def reshape(tree: Tree, words: Words) -> None:
    """Puts a verb above its modal, which some treebanks have as the head."""
    if "xcomp" not in tree.labels:
        return
    for token, label in enumerate(tree.labels):
        if label == "xcomp" and tree.lemmas[tree.heads[token]] in words.modals and tree.pos[token] != "NOUN":
            tree.promote(token, "aux")
