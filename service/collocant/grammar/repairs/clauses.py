"""Mends sentences with a clause inside the subject, where parsers run two clauses together or lose the main verb."""

from collocant.grammar.language import Grammar
from collocant.grammar.reading import retag
from collocant.grammar.traits import FINITE, INFINITIVE, PARTICIPLE, PLURAL, SPEAKER, agree
from collocant.grammar.tree import AUXILIARIES, Tree

_REACH = 6  # The relative clauses that go wrong have their verb within this many tokens of the pronoun.
# The label of a verb's complement, by the class of its first word.
_COMPLEMENTS = {"DET": "obj", "NUM": "obj", "ADP": "obl", "SCONJ": "ccomp"}


def close_relatives(tree: Tree, grammar: Grammar) -> None:
    """Gives each relative pronoun after a noun a clause of its own, which hangs on that noun."""
    for pronoun, form in enumerate(tree.forms):
        if form not in grammar.words.relatives:
            continue
        noun = pronoun - 1 - (tree.forms[pronoun - 1] == ",")
        if noun < 0 or tree.pos[noun] != "NOUN":
            continue
        if tree.labels[pronoun] == "mark":
            _lower_relative(tree, pronoun, noun)
        elif tree.pos[pronoun] == "PRON" and noun == pronoun - 1:
            _split_relative(tree, pronoun, noun)


def _lower_relative(tree: Tree, pronoun: int, noun: int) -> None:
    """Hangs on its noun a relative clause that was taken for the main one: "le fardeau que nous portons"."""
    verb = tree.heads[pronoun]
    if pronoun < verb == tree.heads[noun] and tree.labels[verb] == "ROOT" and not tree.has(noun, "case"):
        tree.attach(verb, noun, "acl:relcl")
        tree.labels[pronoun] = "obj"


def _split_relative(tree: Tree, pronoun: int, noun: int) -> None:
    """Gives the pronoun to the first finite verb after it, as in "le prix que nous payons est élevé"."""
    outer = tree.heads[pronoun]
    finite = next((token for token in range(pronoun + 1, outer) if tree.traits[token] & FINITE), outer)
    verb = tree.heads[finite] if tree.labels[finite] in AUXILIARIES else finite
    if not pronoun < verb < min(outer, pronoun + _REACH) or tree.heads[verb] != outer:
        return
    if tree.pos[verb] == "VERB" and tree.labels[verb] not in ("parataxis", "advcl") and tree.is_finite(outer):
        for child in [child for child in tree.children[outer] if pronoun <= child < verb]:
            tree.attach(child, verb, tree.labels[child])
        tree.attach(verb, noun, "acl:relcl")


def mend_subject_clause(tree: Tree, grammar: Grammar, verb: int) -> None:
    """In "the compromise reached is fair", the noun is the subject and its seeming verb a participle."""
    noun = tree.child(verb, "nsubj")
    if noun != verb - 1 or tree.pos[noun] != "NOUN" or tree.first_token(verb) != tree.first_token(noun):
        return
    if "Tense=Past" in tree.sentence.features[verb] and not tree.has(verb, "obj", "ccomp", "xcomp"):
        tree.attach(verb, noun, "acl")
        tree.labels[noun] = "nsubj"
        retag(tree, grammar, verb, "VERB", PARTICIPLE)


def find_main_verb(tree: Tree, grammar: Grammar, root: int) -> None:
    """Finds the verb of a sentence that was parsed as a mere noun phrase, and makes the noun its subject."""
    if tree.pos[root] != "NOUN" or tree.has(root, "cop", "nsubj", "case", "aux"):
        return
    if root and tree.forms[root - 1] in grammar.words.interrogatives and _reopen_question(tree, grammar, root):
        return
    for token in range(root + 1, len(tree.pos)):
        if tree.forms[token - 1] == "." and tree.sentence.words[token].istitle():
            return  # Another sentence begins here.
        if _is_stray_verb(tree, grammar, token, root) or _reveal_verb(tree, grammar, token, root):
            for subject in tree.below(token, "nsubj"):
                tree.attach(subject, root, "appos")
            tree.attach(root, token, "nsubj")
            return


def _reopen_question(tree: Tree, grammar: Grammar, asked: int) -> bool:
    """Makes the verb with the inverted pronoun the head of "quel rôle entend-il jouer". Returns whether it did."""
    words = tree.sentence.words
    pronouns = (token for token in range(asked + 1, len(words)) if "-" in words[token][:-1])
    for pronoun in (token for token in pronouns if words[token].rpartition("-")[2] in grammar.words.pronouns):
        verb = pronoun - words[pronoun].startswith("-")
        verb = tree.heads[verb] if tree.labels[verb] in AUXILIARIES else verb
        if tree.pos[verb] != "VERB":
            return False
        nouns = [noun for noun in tree.below(asked, "nmod", "appos") if noun < verb and not tree.has(noun, "case")]
        tree.attach(asked, verb, "obj")
        for noun in nouns:
            tree.attach(noun, verb, "nsubj")
        following = max(verb, pronoun) + 1
        if following < len(words) and tree.traits[following] & INFINITIVE:
            tree.attach(following, verb, "xcomp")
        return True
    return False


def _is_stray_verb(tree: Tree, grammar: Grammar, verb: int, subject: int) -> bool:
    """Whether it can be the main verb: it is finite, agrees with the subject, and has no sign of subordination."""
    if tree.labels[verb] in (*AUXILIARIES, "conj") or tree.pos[verb] not in ("VERB", "ADJ") or not tree.is_finite(verb):
        return False
    finite = min(token for token in (verb, *tree.below(verb, *AUXILIARIES)) if tree.traits[token] & FINITE)
    if tree.traits[finite] & SPEAKER or not agree(tree.traits[finite], tree.traits[subject]) or tree.has(verb, "mark"):
        return False
    if tree.forms[tree.first_token(verb)] in grammar.words.oblique_relatives:
        return False
    if any(tree.forms[child] in grammar.words.relatives for child in tree.children[verb]):
        return False
    after_apposition = tree.forms[subject + 1] == "," == tree.forms[finite - 1]
    return after_apposition or not tree.has(verb, "nsubj", "nsubj:pass")


def _reveal_verb(tree: Tree, grammar: Grammar, token: int, subject: int) -> bool:
    """Retags a noun that is rather the subject's verb, like "states" in "the law states that".

    Returns whether it did.
    """
    if tree.pos[token] != "NOUN" or tree.has(token, "det", "case"):
        return False
    following = "".join(tree.pos[token + 1 : token + 2])
    if following not in _COMPLEMENTS or (following in ("ADP", "NUM") and not _needs_verb(tree, subject)):
        return False
    if not grammar.morphology.is_present(tree.forms[token], bool(tree.traits[subject] & PLURAL)):
        return False
    retag(tree, grammar, token, "VERB", FINITE)
    complement = tree.heads[token + 1]
    if complement > token and not tree.dominates(complement, token):
        tree.attach(complement, token, _COMPLEMENTS[following])
    return True


def _needs_verb(tree: Tree, subject: int) -> bool:
    """Whether the sentence lacks a finite verb, though its article and full stop show that it is no heading."""
    return tree.forms[-1] == "." and tree.has(subject, "det") and not any(traits & FINITE for traits in tree.traits)
