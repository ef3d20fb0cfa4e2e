"""Finds nouns that share a role: conjuncts, appositions, and what a word of quantity counts."""

from collocant.grammar.language import Grammar
from collocant.grammar.traits import PLURAL, agree_fully
from collocant.grammar.tree import Tree

_SHARING = frozenset(("conj", "appos", "nmod", "obl", "nmod:poss"))
_NEAR = 4  # Parsers can be trusted with conjuncts that are within this many tokens of each other.


def sharing_role(tree: Tree, grammar: Grammar, tokens: list[int]) -> list[int]:
    """Returns all the nouns that have the role of these words, once each. A relative pronoun gives its noun."""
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
    """Whether a conjunct or an apposition shares the first noun's role.

    Appositions count only after a name or a pronoun, since those after a common noun are too often the parser's
    mistakes.
    """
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
    """Whether a verb or a preposition stands between two conjuncts. Parsers often join the wrong nouns then."""
    between = tree.pos[first + 1 : tree.first_token(noun)]
    return "VERB" in between or ("ADP" in between and noun == min(tree.below(first, "conj")))


def _is_counted(tree: Tree, grammar: Grammar, noun: int, quantity: int) -> bool:
    """Whether the noun takes over the quantity's role, as in "a lot of tax" but not in "the number of cars"."""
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
    """Whether a nearer noun or name would suit the modifier at `start` as well. Parsers often choose wrongly then."""
    if tree.lemmas[noun] in grammar.words.quantifiers or tree.lemmas[noun] in grammar.words.quantity_nouns:
        return False  # A quantity passes its role on to the nearer noun.
    if not traits & PLURAL and any(noun < name < start and tree.pos[name] == "PROPN" for name in tree.prepositions):
        return True
    nouns = tree.nouns_before(start)
    nearer = nouns[: nouns.index(noun)] if noun in nouns else nouns
    if grammar.wording.adjectives_follow:  # the bare noun of "contrat de prêt" is seldom modified
        nearer = [rival for rival in nearer if rival in tree.determiners]
    return any(agree_fully(traits, tree.traits[rival]) for rival in nearer)


def find_obliques(tree: Tree) -> None:
    """Fills the tree's `obliques`. A conjunct with no preposition of its own shares the one before it."""
    for first, preposition in tree.prepositions.items():
        if tree.labels[first] != "obl" and tree.labels[first] != "nmod":
            continue
        governor, pending = tree.heads[first], [(preposition, first)]
        for shared, noun in pending:
            tree.obliques.append((governor, shared, tree.antecedents.get(noun, noun)))
            for child in tree.children[noun]:
                if tree.labels[child] == "conj" and tree.pos[child] == "NOUN":
                    pending.append((tree.prepositions.get(child, shared), child))
