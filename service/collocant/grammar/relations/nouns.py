"""Nouns that share a role: conjuncts, appositions, and what a quantity is of."""

from collocant.grammar.language import Grammar
from collocant.grammar.traits import PLURAL, agree_fully
from collocant.grammar.tree import Tree

_SHARING = frozenset(("conj", "appos", "nmod", "obl", "nmod:poss"))
_NEAR = 4  # tokens between two conjuncts that the parser can be trusted with


def sharing_role(tree: Tree, grammar: Grammar, tokens: list[int]) -> list[int]:
    """All the nouns that stand where these words do, once each. A relative pronoun stands for its noun."""
    found: list[int] = []
    pending = [tree.antecedents.get(token, token) for token in tokens] if tree.antecedents else tokens[:]
    for noun in pending:
        counts = False
        for child in tree.children[noun]:
            if tree.labels[child] not in _SHARING:
                continue
            if tree.labels[child] != "conj" and _is_counted(tree, grammar, child, noun):
                counts = True
                pending.append(child)
            elif tree.labels[child] in ("conj", "appos") and _is_parallel(tree, grammar, child, noun):
                pending.append(child)
        if not (counts and tree.lemmas[noun] in grammar.words.quantifiers and not _is_definite(tree, grammar, noun)):
            found.append(noun)
    return list(dict.fromkeys(found)) if len(tokens) > 1 else found


def _is_parallel(tree: Tree, grammar: Grammar, noun: int, first: int) -> bool:
    """An apposition to a common noun is too often a mistake; one to a name says what the name is."""
    if tree.has(noun, "cop", "nsubj") or (tree.labels[noun] == "appos" and tree.pos[first] == "NOUN"):
        return False
    if tree.labels[noun] == "conj" and noun - first > _NEAR and _is_out_of_reach(tree, noun, first):
        return False
    if noun not in tree.prepositions or tree.preposition_of(noun) == tree.preposition_of(first):
        return True
    partitive = grammar.words.may_be_article(tree.forms[tree.prepositions[noun]])  # "des emplois et des richesses"
    if partitive and first not in tree.prepositions and not tree.has(first, "nmod"):
        tree.make_article(noun)
    return noun not in tree.prepositions


def _is_out_of_reach(tree: Tree, noun: int, first: int) -> bool:
    """Past a verb or a preposition, a conjunct has other nouns to be joined to, and parsers often miss."""
    between = tree.pos[first + 1 : tree.first_token(noun)]
    return "VERB" in between or ("ADP" in between and noun == min(tree.below(first, "conj")))


def _is_counted(tree: Tree, grammar: Grammar, noun: int, quantity: int) -> bool:
    """In "a lot of tax" and "some of the tax" the role is that of "tax"; in "the number of cars" it is not."""
    words, lemma = grammar.words, tree.lemmas[quantity]
    if lemma in words.quantity_nouns:
        if _is_definite(tree, grammar, quantity):
            return False
    elif lemma not in words.quantifiers and tree.pos[quantity] not in ("NUM", "ADV"):
        return False
    preposition = tree.preposition_of(noun)
    return noun > quantity and (preposition == words.partitive if preposition else grammar.bare_partitives)


def _is_definite(tree: Tree, grammar: Grammar, noun: int) -> bool:
    form = tree.forms[tree.determiners[noun]] if noun in tree.determiners else ""
    return grammar.words.articles.get(form) in ("definite", "possessive")


def is_rivalled(tree: Tree, grammar: Grammar, noun: int, start: int, traits: int) -> bool:
    """Whether a nearer noun or name would do as well for the modifier at `start`. Parsers then often miss."""
    if tree.lemmas[noun] in grammar.words.quantifiers or tree.lemmas[noun] in grammar.words.quantity_nouns:
        return False  # it passes its role on to the nearer noun
    if not traits & PLURAL and any(noun < name < start and tree.pos[name] == "PROPN" for name in tree.prepositions):
        return True
    nouns = tree.nouns_before(start)
    nearer = nouns[: nouns.index(noun)] if noun in nouns else nouns
    if grammar.wording.adjectives_follow:  # the bare noun of "contrat de prêt" is seldom modified
        nearer = [rival for rival in nearer if rival in tree.determiners]
    return any(agree_fully(traits, tree.traits[rival]) for rival in nearer)


def find_obliques(tree: Tree) -> None:
    """Each word with the prepositions and nouns that it governs. A conjunct with no preposition shares the last."""
    for first, preposition in tree.prepositions.items():
        if tree.labels[first] != "obl" and tree.labels[first] != "nmod":
            continue
        governor, pending = tree.heads[first], [(preposition, first)]
        for shared, noun in pending:
            tree.obliques.append((governor, shared, tree.antecedents.get(noun, noun)))
            for child in tree.children[noun]:
                if tree.labels[child] == "conj" and tree.pos[child] == "NOUN":
                    pending.append((tree.prepositions.get(child, shared), child))
