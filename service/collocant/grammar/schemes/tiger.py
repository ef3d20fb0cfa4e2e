"""The German pipelines' scheme, in which prepositions, auxiliaries and conjunctions are heads."""

from collocant.grammar.language import Words
from collocant.grammar.traits import FINITE, INFINITIVE, PLURAL
from collocant.grammar.tree import NOMINALS, Tree

LABELS = {
    "sb": "nsubj",
    "oa": "obj",
    "oa2": "obj",
    "og": "obj",
    "da": "iobj",
    "sbp": "obl:agent",
    "op": "obl",
    "cvc": "obl",
    "mnr": "nmod",
    "pg": "nmod",
    "ag": "nmod:poss",
    "rc": "acl:relcl",
    "svp": "compound:prt",
    "app": "appos",
    "par": "parataxis",
    "cd": "cc",
    "ju": "cc",
    "cp": "mark",
    "pm": "mark",
    "cm": "case",
    "ng": "advmod",
    "ep": "expl",
    "ph": "expl",
    "pnc": "flat",
    "nmc": "nummod",
    "rs": "ccomp",
    "re": "ccomp",
    "cc": "dep",
    "ac": "fixed",
} | dict.fromkeys(("adc", "ams", "avc", "dm", "uc", "vo", "sp"), "dep")
_NOMINALS = NOMINALS | {"X"}
_IN_NOUN_PHRASE = {"DET": "det", "ADJ": "amod", "NUM": "nummod", "NOUN": "appos", "PROPN": "appos", "ADV": "advmod"}
_RESHAPED = frozenset(("nk", "cj", "oc", "pd", "mo", "compound:prt"))


def reshape(tree: Tree, words: Words) -> None:
    """Puts content words above their prepositions, conjunctions and auxiliaries."""
    labels, heads, pos = tree.labels, tree.heads, tree.pos
    for token in [token for token, label in enumerate(labels) if label in _RESHAPED]:
        label, head = labels[token], heads[token]
        if label == "nk":
            if pos[head] == "ADP" and (pos[token] in _NOMINALS or tree.children[head] == [token]):
                _lower_preposition(tree, token)
            else:
                labels[token] = _IN_NOUN_PHRASE.get(pos[token], "dep")
        elif label == "cj":
            _join_conjunct(tree, token)
        elif label == "compound:prt":
            if tree.traits[token] & INFINITIVE and tree.forms[token] not in words.particles:
                labels[token] = "oc"
        elif label == "mo":
            labels[token] = _modifier(pos[token], pos[head])
    for token in [
        token for token, label in enumerate(labels) if label == "acl:relcl" and tree.traits[token] & INFINITIVE
    ]:
        tree.traits[token] ^= INFINITIVE | FINITE | PLURAL  # the two look alike at the end of a clause
    for token in [token for token, label in enumerate(labels) if label == "oc" or label == "pd"]:
        _raise_predicate(tree, token, words)


def _lower_preposition(tree: Tree, noun: int) -> None:
    """Swaps a preposition with the noun that it governs."""
    preposition = tree.heads[noun]
    tree.promote(noun, "case")
    if tree.labels[noun] == "mo":
        tree.labels[noun] = _modifier("ADP", tree.pos[tree.heads[noun]])
    elif tree.labels[noun] == "cj":
        _join_conjunct(tree, noun)
    elif tree.labels[noun] == "obl" and tree.pos[tree.heads[noun]] in _NOMINALS:
        tree.labels[noun] = "nmod"
    for child in tree.below(noun, "fixed"):
        tree.attach(child, preposition, "fixed")


def _join_conjunct(tree: Tree, conjunct: int) -> None:
    """Swaps a conjunction with the conjunct that follows it."""
    conjunction = tree.heads[conjunct]
    if tree.labels[conjunction] == "cc":
        tree.promote(conjunct, "cc")
    tree.labels[conjunct] = "conj"


def _modifier(pos: str, head_pos: str) -> str:
    """Returns the label for one of the scheme's all-purpose modifiers, by its class and that of its head."""
    if pos in ("ADV", "ADJ", "PART"):
        return "advmod"
    if pos in ("VERB", "AUX"):
        return "advcl"
    return "nmod" if head_pos in _NOMINALS else "obl"


def _raise_predicate(tree: Tree, token: int, words: Words) -> None:
    """Puts a full verb above its auxiliaries, and a predicate above its copula."""
    while tree.labels[token] in ("oc", "pd"):
        head = tree.heads[token]
        lemma, verbal = tree.lemmas[head], tree.pos[token] in ("VERB", "AUX")
        own_subject = tree.child(token, "nsubj") is not None and tree.child(head, "nsubj") is not None
        if verbal and not own_subject and (lemma in words.auxiliaries or lemma in words.modals):
            tree.promote(token, "aux")
        elif tree.labels[token] == "pd" and lemma in words.copulas:
            tree.promote(token, "cop")
        elif tree.pos[head] in _NOMINALS:
            tree.labels[token] = "acl"
        elif tree.labels[token] == "pd" or (tree.traits[token] & INFINITIVE and tree.child(token, "nsubj") is None):
            tree.labels[token] = "xcomp"
        else:
            tree.labels[token] = "ccomp"
