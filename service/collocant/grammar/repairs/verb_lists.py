"""Lists of verbs that the parser took for a compound noun, as in "they design, build and test software"."""

from itertools import pairwise

from collocant.grammar.language import Grammar
from collocant.grammar.reading import retag
from collocant.grammar.traits import VERB_FORM
from collocant.grammar.tree import Tree

_MISTAKEN_CLASSES = ("NOUN", "ADJ", "VERB")


def mend_verb_list(tree: Tree, grammar: Grammar, conjunction: int) -> None:
    """A verb is not joined to a noun, so the words in a list that a verb opens are verbs, and share the next noun."""
    last = conjunction + 1
    verbs = _listed_words(tree, conjunction) if 1 < last < len(tree.pos) - 1 else []
    if not verbs or (noun := _noun_after(tree, last)) is None:
        return
    if "nsubj" in tree.labels[noun] or tree.has(noun, "case", "cop"):
        return
    first = verbs[0]
    is_under_noun = tree.heads[first] == noun
    if is_under_noun and not tree.has(first, "nsubj", "mark", "aux"):
        return  # The verbs may well describe the noun: "the packing and shipping costs".
    if not is_under_noun and all(tree.pos[verb] == "VERB" for verb in verbs):
        return
    if not all(_inflects_like(tree, grammar, verb, first) for verb in verbs[1:]):
        return
    if is_under_noun:
        tree.attach(noun, first, "obj")
        if tree.labels[first] == "obj":
            tree.labels[first] = "advcl"
    for previous, verb in pairwise(verbs):
        retag(tree, grammar, verb, "VERB", tree.traits[first] & VERB_FORM)
        tree.attach(verb, previous, "conj")
    tree.attach(conjunction, last, "cc")
    tree.attach(noun, last, "obj")


def _noun_after(tree: Tree, word: int) -> int | None:
    """The head of the noun phrase that begins right after the word, if one does."""
    noun = word + 1
    while tree.labels[noun] in ("compound", "amod") and tree.heads[noun] > noun:
        noun = tree.heads[noun]
    return noun if tree.pos[noun] == "NOUN" and tree.pos[word] in _MISTAKEN_CLASSES else None


def _listed_words(tree: Tree, conjunction: int) -> list[int]:
    """The single words that commas and this conjunction join, from the first that is tagged as a verb."""
    word = conjunction - 1 - (conjunction > 1 and tree.forms[conjunction - 1] == ",")
    listed = [word, conjunction + 1]
    while word > 1 and tree.forms[word - 1] == "," and tree.pos[word - 2] in _MISTAKEN_CLASSES:
        word -= 2
        listed.insert(0, word)
    while listed and tree.pos[listed[0]] != "VERB":
        del listed[0]
    return listed if len(listed) > 1 else []


def _inflects_like(tree: Tree, grammar: Grammar, word: int, verb: int) -> bool:
    """Whether the word can be a verb with the same ending as the other, or like it with none."""
    form, model = tree.sentence.words[word], tree.forms[verb]
    lemma = grammar.morphology.verb(form) if form.islower() and word not in tree.parts else None
    if lemma is None:
        return False
    return form == lemma if model == tree.lemmas[verb] else form != lemma and form[-1] == model[-1]
