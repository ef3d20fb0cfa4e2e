"""Joins the tokens of a hyphenated word, which the English tokenizer splits."""

from collocant.grammar.language import Grammar
from collocant.grammar.reading import is_member
from collocant.grammar.traits import GERUND, MEMBER
from collocant.grammar.tree import Tree

_MODIFIERS = ("amod", "acomp")


def join_hyphenated(tree: Tree, grammar: Grammar) -> None:
    """Makes one word of tokens such as "decision", "-" and "making"."""
    forms, starts, ends = tree.forms, tree.sentence.starts, tree.sentence.ends
    first = 0
    for token in range(1, len(forms) - 1):
        if forms[token] != "-" or ends[token - 1] != starts[token] or ends[token] != starts[token + 1]:
            continue
        if token < 2 or forms[token - 2] != "-" or ends[token - 2] != starts[token - 1]:
            first = token - 1
        if forms[token + 2 : token + 3] != ["-"] or ends[token + 1] != starts[token + 2]:
            _join(tree, grammar, range(first, token + 2))


def _join(tree: Tree, grammar: Grammar, pieces: range) -> None:
    """Gives the whole word's reading to the piece that is attached to the sentence, and hangs the others on it."""
    outer = [piece for piece in pieces[::2] if tree.heads[piece] not in pieces or tree.heads[piece] == piece]
    if not outer or tree.pos[pieces[-1]] == "PRON":
        return
    head = outer[-1]
    is_inflected = tree.labels[head] not in _MODIFIERS and tree.pos[head] in ("NOUN", "VERB")
    pos = _settle_class(tree, grammar, pieces, head)
    spelt = tree.lemmas if is_inflected and pos != "ADJ" else tree.forms
    lemma = "".join(spelt[piece] if piece == head else tree.sentence.words[piece] for piece in pieces)
    tree.lemmas[head] = lemma if tree.lemmas[head].istitle() else lemma.lower()  # German nouns keep their capitals
    words = tree.sentence.words
    tree.forms[head] = "".join(words[piece] if tree.pos[piece] == "PROPN" else tree.forms[piece] for piece in pieces)
    tree.pos[head], tree.parts[head] = pos, tuple(pieces)
    tree.traits[head] = tree.traits[head] & ~MEMBER | (MEMBER if is_member(grammar, tree.lemmas[head], pos) else 0)
    for piece in pieces:
        if piece != head:
            tree.attach(piece, head, "goeswith")
            tree.pos[piece], tree.traits[piece] = "X", 0
            for child in [child for child in tree.children[piece] if child not in pieces]:
                tree.attach(child, head, tree.labels[child])


def _settle_class(tree: Tree, grammar: Grammar, pieces: range, head: int) -> str:
    """Returns the joined word's class: before a noun, "long-term" is an adjective and "decision-making" a noun."""
    first, label, pos = pieces[0], tree.labels[head], tree.pos[head]
    is_action = tree.traits[head] & GERUND and tree.lemmas[head] in grammar.words.support_verbs
    if label == "amod" and tree.pos[first] == "NOUN" and is_action:
        tree.labels[head] = "compound"
        return "NOUN"
    if pos == "VERB" and _stands_as_adjective(tree, head):
        return "ADJ"
    is_described = label == "compound" and tree.pos[first] == "ADJ" and pos == "NOUN"
    if is_described and grammar.morphology.knows("".join(tree.forms[first : pieces.stop])):
        tree.labels[head] = label = "amod"
    return "ADJ" if label == "amod" or (label == "acomp" and pos != "NOUN") else pos


def _stands_as_adjective(tree: Tree, participle: int) -> bool:
    """Whether the participle is used as in "natural and man-made disasters" or "seems tailor-made"."""
    label, above = tree.sentence.labels[participle], tree.heads[participle]
    return label in ("attr", "oprd") or (label == "conj" and tree.labels[above] == "amod")
