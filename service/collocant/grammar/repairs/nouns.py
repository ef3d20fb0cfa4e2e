"""Mends nouns that were taken for adjectives, verbs or names, and adjectives that were taken for nouns."""

from collocant.grammar.function_words import is_particle
from collocant.grammar.language import Grammar
from collocant.grammar.reading import retag
from collocant.grammar.traits import PARTICIPLE, PLURAL, agree
from collocant.grammar.tree import Tree


def read_as_noun(tree: Tree, grammar: Grammar, token: int) -> None:
    """Retags a word that stands where a noun should, if it can be one."""
    pos = tree.pos[token]
    if pos == "ADJ":
        _adjective_as_noun(tree, grammar, token)
    elif pos == "VERB":
        _verb_as_noun(tree, grammar, token)
    elif pos == "PROPN" and "nsubj" in tree.labels[token] and _is_common_subject(tree, grammar, token):
        retag(tree, grammar, token, "NOUN")
    elif pos == "PROPN" and grammar.verb_final and tree.children[token]:
        _raise_description(tree, token)


def _raise_description(tree: Tree, name: int) -> None:
    """Makes the common noun the head of "de Franse speelster Mauresmo" and of "Trimbles vertrek"."""
    for noun in tree.below(name, "amod", "flat"):
        is_owned = noun > name and tree.forms[noun - 1].endswith("s") and tree.sentence.words[noun].islower()
        if tree.pos[noun] == "NOUN" and (noun == name - 1 or is_owned):
            tree.promote(noun, "appos" if noun < name else "nmod:poss")
            return


def _adjective_as_noun(tree: Tree, grammar: Grammar, token: int) -> None:
    """An adjective with an article is a noun, unless the word that seems to modify it is the likelier noun."""
    words, is_adjective = grammar.words, grammar.morphology.is_adjective_form
    if tree.lemmas[token] in words.determiner_adjectives:
        return
    if not grammar.wording.adjectives_follow:
        has_plural = grammar.morphology.has_listed_plural
        ends_object = tree.labels[token] == "obj" and tree.child(token, "det") == token - 1
        is_plain = tree.forms[token] == tree.lemmas[token]  # "The best" and "the latest" stay adjectives.
        if grammar.open_compounds and ends_object and is_plain and has_plural(tree.forms[token]):
            retag(tree, grammar, token, "NOUN")  # "they staged a fair"
        return
    modifier = tree.child(token, "amod")
    leads = modifier == token + 1 and tree.lemmas[token] in words.leading_adjectives
    if not leads and not is_adjective(tree.forms[token]):
        if tree.has(token, "det", "case", "amod"):
            retag(tree, grammar, token, "NOUN")
    elif modifier is None:
        if tree.forms[token - 1] in words.articles and tree.heads[token - 1] == token:  # unlike "el más alto"
            retag(tree, grammar, token, "NOUN")
    elif leads or not is_adjective(tree.forms[modifier]):
        retag(tree, grammar, modifier, "NOUN")
        tree.promote(modifier, "amod")
    else:
        retag(tree, grammar, token, "NOUN")


def _verb_as_noun(tree: Tree, grammar: Grammar, token: int) -> None:
    """A word after a determiner is a noun, as in "le perdite", unless it has a verb's dependents."""
    determiner = token - 1 - (tree.labels[token - 1] == "amod")
    if determiner < 0 or tree.pos[determiner] != "DET" or tree.heads[determiner] != token:
        return
    if not tree.has(token, "obj", "aux", "nsubj"):
        tree.labels[determiner] = "det"
        retag(tree, grammar, token, "NOUN")


def _is_common_subject(tree: Tree, grammar: Grammar, name: int) -> bool:
    """Whether a seeming name has its capital only from opening the sentence, or from respect: "the Court ruled"."""
    words, morphology = tree.sentence.words, grammar.morphology
    if name == 0:
        return morphology.is_common(words[0]) and not tree.has(name, "flat")
    if not tree.has(name, "det", "nmod:poss") or tree.has(name, "flat", "compound", "appos"):
        return False
    if not words[name].istitle() or any(words[other].istitle() for other in tree.below(name, "amod", "nmod")):
        return False
    is_plural = bool(tree.traits[name] & PLURAL)
    return morphology.is_common(words[name]) if is_plural else morphology.has_plural(words[name].lower())


def read_described_name(tree: Tree, grammar: Grammar, name: int, adjective: int) -> None:
    """Retags a seeming name as a common noun if its adjective is in lower case, as in "la Garde impériale"."""
    word, morphology = tree.sentence.words[name], grammar.morphology
    if abs(adjective - name) > 1 or not word.istitle() or not tree.sentence.words[adjective].islower():
        return
    is_common = morphology.knows(word.lower()) and (not morphology.knows(word) or morphology.has_plural(word.lower()))
    if is_common and not tree.has(name, "flat", "compound"):
        retag(tree, grammar, name, "NOUN")


def mend_compound(tree: Tree, grammar: Grammar, token: int) -> None:
    """Checks a word that was taken for part of a compound. It may be an adjective, or have a preposition."""
    head = tree.heads[token]
    if head > token:
        if tree.pos[head] == "NOUN" and grammar.morphology.is_adjective_only(tree.sentence.words[token]):
            retag(tree, grammar, token, "ADJ")  # "latent heat"
            tree.labels[token] = "amod"
    elif tree.pos[head] == tree.pos[token] == "NOUN" and tree.pos[head + 1 : token] == ["ADP"]:
        tree.attach(token - 1, token, "case")  # "ponto de vista"
        tree.labels[token] = "nmod"
    else:
        read_verbs_compound(tree, grammar, token)
        mend_second_noun(tree, grammar, token)


def read_verbs_compound(tree: Tree, grammar: Grammar, noun: int) -> None:
    """Makes an object or an oblique of a noun that the treebank joins to its verb: "tener lugar"."""
    verb = tree.heads[noun]
    if tree.pos[verb] == "VERB" and tree.pos[noun] == "ADP":
        _open_fixed_phrase(tree, noun)
    elif tree.pos[verb] == "VERB" and tree.pos[noun] == "NOUN" and not is_particle(tree, grammar, noun):
        tree.labels[noun] = "obl" if tree.has(noun, "case") else "obj"


def _open_fixed_phrase(tree: Tree, preposition: int) -> None:
    """Gives "aan de orde", whose words hang below the first, the shape of any other prepositional phrase."""
    rest = sorted(tree.below(preposition, "fixed"))
    if rest and tree.pos[rest[-1]] == "NOUN":
        for token in rest:
            tree.labels[token] = "det" if tree.pos[token] == "DET" else "dep"
        tree.promote(rest[-1], "case")
        tree.labels[rest[-1]] = "obl"


def mend_apposition(tree: Tree, grammar: Grammar, token: int) -> None:
    """Checks a seeming apposition. It may be a participle, an adjective, or the last part of a compound."""
    if tree.pos[token] == "VERB" and tree.traits[token] & PARTICIPLE:
        tree.labels[token] = "acl"
    elif grammar.open_compounds:
        _close_compound(tree, token)
    else:
        mend_second_noun(tree, grammar, token)


def _close_compound(tree: Tree, last: int) -> None:
    """Makes one compound of nouns in a row, unless one of them may be the verb that the sentence lacks."""
    first = tree.heads[last]
    may_modify = tree.labels[first] != "ROOT" and not tree.traits[first] & PLURAL
    if may_modify and set(tree.pos[first : last + 1]) == {"NOUN"}:
        tree.promote(last, "compound")


def mend_second_noun(tree: Tree, grammar: Grammar, second: int) -> None:
    """Of two Romance nouns in a row, one is a mistagged adjective, or they make a compound such as "mot clé"."""
    first, morphology = second - 1, grammar.morphology
    if tree.heads[second] != first or tree.pos[first] != "NOUN" or not grammar.wording.adjectives_follow:
        return
    word = tree.sentence.words[second]
    if tree.pos[second] in ("NUM", "X") and morphology.has_plural(word):
        retag(tree, grammar, second, "NOUN")
    if tree.pos[second] != "NOUN":
        return
    adjective = _likelier_adjective(tree, grammar, first, second)
    if adjective == first:
        retag(tree, grammar, first, "ADJ")
        tree.promote(second, "amod")
    elif adjective == second:
        retag(tree, grammar, second, "ADJ")
        tree.labels[second] = "amod"
    elif word.islower() and grammar.words.time_nouns.isdisjoint(tree.lemmas[first : second + 1]):
        tree.labels[second] = "compound"


def _likelier_adjective(tree: Tree, grammar: Grammar, first: int, second: int) -> int | None:
    """Returns the one of two seeming nouns that is rather an adjective, or None if neither is."""
    morphology, one, other = grammar.morphology, tree.forms[first], tree.forms[second]
    if not agree(tree.traits[first], tree.traits[second]):
        return None
    if morphology.lemma(one, "ADJ") in grammar.words.leading_adjectives:
        return first
    if morphology.is_adjective_form(other) or morphology.has_genders(other):
        return second
    leads = tree.sentence.words[second].islower() and morphology.is_adjective_form(one) and morphology.has_genders(one)
    return first if leads else None
