"""Gives each word of a sentence its reading: its lemma, part of speech, spelling and traits."""

import re
from collections.abc import Callable
from functools import cache, lru_cache

from collocant.grammar.language import Grammar
from collocant.grammar.morphology import REMEMBERED_WORDS
from collocant.grammar.schemes import LABELS
from collocant.grammar.traits import GENDER, MEMBER, NUMBER, PLURAL, REFLEXIVE, traits_of
from collocant.grammar.tree import Tree
from collocant.parsing.sentence import Scheme, Sentence

WordReading = tuple[str, str, str, int]  # lemma, part of speech, form, traits
_WORD = re.compile(r"[^\W\d_]{2,40}|[^\W\d_]{1,30}(?:[-'][^\W\d_]{1,30}){1,4}")
_NO_ADJECTIVE = re.compile(r"[ivx]+(?:e|ème)?|ex|non|anti|pre|post|pro")  # Roman numerals, loose prefixes
_CONTENT = ("NOUN", "VERB", "ADJ", "ADV")


def read(sentence: Sentence, grammar: Grammar) -> Tree:
    """Returns a tree whose words have their readings, and whose arcs are still as the parser made them."""
    readings = map(_reader(grammar), sentence.words, sentence.lemmas, sentence.pos, sentence.features)
    lemmas, pos, forms, traits = zip(*readings, strict=True) if sentence.words else ((), (), (), ())
    children: list[list[int]] = [[] for _ in lemmas]
    for token, head in enumerate(sentence.heads):
        if head != token:
            children[head].append(token)
    labels = list(map(_renamer(sentence.scheme), sentence.labels))
    return Tree(sentence, list(lemmas), list(pos), list(forms), list(traits), sentence.heads[:], labels, children)


@cache
def _renamer(scheme: Scheme) -> Callable[[str], str]:
    """Returns a function that gives Universal Dependencies' name for a label of this scheme."""
    return cache(lambda label: LABELS[scheme].get(label) or label.partition(":")[0])


@cache
def _reader(grammar: Grammar) -> Callable[[str, str, str, str], WordReading]:
    @lru_cache(REMEMBERED_WORDS)
    def read_word(word: str, guess: str, pos: str, features: str) -> WordReading:
        return _read_word(grammar, word, guess, pos, traits_of(features))

    return read_word


def _read_word(grammar: Grammar, word: str, guess: str, pos: str, traits: int) -> WordReading:
    """Corrects the tagger's class and traits where the form rules them out, and finds the lemma."""
    words, morphology = grammar.words, grammar.morphology
    pos = morphology.word_class(word, pos, traits)
    form = morphology.spelling(word, pos)
    if pos in ("ADP", "DET") and form in words.contractions:
        return words.contractions[form].partition(" ")[0], pos, form, traits
    if pos == "PRON":
        return form, pos, form, traits | REFLEXIVE if form in words.reflexives else traits & ~REFLEXIVE
    bare = form
    if pos in ("VERB", "AUX"):
        bare, clitics = morphology.without_clitics(form)
        traits = traits & ~REFLEXIVE | (REFLEXIVE if words.reflexives.intersection(clitics) else 0)
    traits = morphology.inflection(bare, pos, traits)
    lemma = morphology.lemma(bare, pos, traits, guess)
    if pos == "AUX" and lemma not in words.auxiliaries and lemma not in words.modals and morphology.is_verb(lemma):
        pos = "VERB"
    if pos == "NOUN" and lemma != form.lower() and not grammar.declines_nouns:
        traits = traits & ~NUMBER | PLURAL
    member = is_member(grammar, lemma, pos) and morphology.is_plausible(bare, lemma, pos)
    return lemma, pos, form, traits | MEMBER if member else traits


def retag(tree: Tree, grammar: Grammar, token: int, pos: str, verb_form: int = 0) -> None:
    """Gives a word its reading in another part of speech, after a repair has shown the tagger to be wrong."""
    if token not in tree.parts:
        kept = tree.traits[token] & ~MEMBER if tree.pos[token] == "AUX" else tree.traits[token] & (NUMBER | GENDER)
        reading = _reread(grammar, tree.sentence.words[token], pos, kept | verb_form)
        tree.lemmas[token], tree.pos[token], tree.forms[token], tree.traits[token] = reading


@lru_cache(REMEMBERED_WORDS // 10)
def _reread(grammar: Grammar, word: str, pos: str, traits: int) -> WordReading:
    return _read_word(grammar, word, word, pos, traits)


def is_member(grammar: Grammar, lemma: str, pos: str) -> bool:
    """Whether the word may be a member of a pair, which names, numbers and grammatical words may not."""
    words = grammar.words
    if pos not in _CONTENT or not _WORD.fullmatch(lemma) or (pos == "ADJ" and _NO_ADJECTIVE.fullmatch(lemma)):
        return False
    if pos == "VERB":
        return lemma not in words.copulas and lemma not in words.modals
    if pos == "NOUN":
        return lemma not in words.titles and lemma not in words.pronouns
    return pos == "ADJ" or lemma not in words.grammatical_adverbs
