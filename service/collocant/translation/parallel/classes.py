"""The word class of each token, mended where its form or the words beside it show the tagger to be wrong."""

import numpy as np

from collocant.alignment.sketches import ADJECTIVE, CLASSES, DETERMINER, NOUN, OTHER, VERB
from collocant.grammar.language import Grammar, grammar_of
from collocant.ranking.columns import Coded, Ints
from collocant.ranking.index import Word


def classes_of(tokens: Coded[Word], lang: str) -> Ints:
    grammar = grammar_of(lang)
    classes = np.array([_class_of(lemma, tag, grammar) for lemma, tag in tokens.values], np.uint8)[tokens.codes]
    before, after = np.roll(classes, 1), np.roll(classes, -1)
    # A pronoun with the form of an article or a possessive is one, if a noun or an adjective follows.
    is_article = np.array([tag == "PRON" and lemma in grammar.words.articles for lemma, tag in tokens.values], np.bool_)
    classes[is_article[tokens.codes] & ((after == NOUN) | (after == ADJECTIVE))] = DETERMINER
    # A verb after a determiner serves as an adjective ("the installed package"), or is a noun.
    is_nominal = (classes == VERB) & (before == DETERMINER)
    classes[is_nominal] = np.where(after[is_nominal] == NOUN, ADJECTIVE, NOUN)
    return np.asarray(classes)


def _class_of(lemma: str, tag: str, grammar: Grammar) -> int:
    """Taggers take some rare nouns for verbs, though they lack an infinitive's ending: "interpréteur"."""
    morphology = grammar.morphology
    is_noun = tag == "VERB" and not morphology.verb_signs.replace(lemma) and not morphology.is_in_use(lemma)
    return NOUN if is_noun else CLASSES.get(tag, OTHER)
