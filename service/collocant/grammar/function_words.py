"""Binds prepositions, determiners and particles to the words that they go with."""

from collocant.grammar.language import Grammar
from collocant.grammar.traits import MEMBER
from collocant.grammar.tree import Tree

_FUNCTION_LABELS = frozenset(("case", "det", "nummod", "nmod:poss", "compound:prt"))


def bind_function_words(tree: Tree, grammar: Grammar) -> None:
    """Notes each noun's preposition and determiner in the tree, and adds each particle to its verb's lemma."""
    words, heads, forms = grammar.words, tree.heads, tree.forms
    for token, label in enumerate(tree.labels):
        if label not in _FUNCTION_LABELS:
            continue
        head = heads[token]
        if label == "case":
            _bind_preposition(tree, token, grammar)
        elif label == "compound:prt":
            if tree.pos[head] == "VERB" and head not in tree.parts and is_particle(tree, grammar, token):
                tree.lemmas[head] = grammar.wording.phrasal_verb(tree.lemmas[head], forms[token])
                tree.parts[head] = (head, token)
        elif tree.pos[token] == "ADJ" and tree.lemmas[token] in words.determiner_adjectives:
            tree.labels[token] = "amod"  # "a few days", "plusieurs jours"
        elif (
            token < head
            and label != "nummod"
            and (label == "det" or forms[token] in words.articles or not grammar.declines_nouns)
        ):
            known = tree.determiners.get(head)
            if known is None or forms[token] in words.articles:
                tree.determiners[head] = token


def is_particle(tree: Tree, grammar: Grammar, token: int) -> bool:
    """Whether the word makes one verb with its head."""
    form = tree.forms[token]
    return form in grammar.words.particles and grammar.morphology.takes_particle(tree.lemmas[tree.heads[token]], form)


def _bind_preposition(tree: Tree, token: int, grammar: Grammar) -> None:
    """Joins several prepositions before a noun into one. It may stand in a pair only if the language lists it."""
    words, noun = grammar.words, tree.heads[token]
    parts = [token, *sorted(tree.below(token, "fixed"))] if tree.children[token] else [token]
    if tree.pos[token] == "VERB":
        tree.pos[token], tree.lemmas[token] = "ADP", tree.forms[token]  # "following the vote"
    if noun in tree.prepositions:
        parts = [*tree.tokens_of(tree.prepositions[noun]), *parts]
    first, last = parts[0], parts[-1]
    if first != last:
        tree.parts[first] = tuple(parts)
        spelt = [*(tree.forms[part] for part in parts[:-1]), tree.lemmas[last]]
        tree.lemmas[first] = " ".join(spelt).replace("' ", "'")
    if tree.forms[last] in words.contractions and last < noun:
        tree.determiners[noun] = last
    tree.prepositions[noun] = first
    tree.traits[first] = MEMBER if tree.lemmas[first] in words.prepositions else 0
