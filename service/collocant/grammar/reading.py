"""Reads a sentence's tokens as words: gives each its lemma and class, and joins those that spell one word."""

import re
from collections.abc import Callable
from functools import cache, lru_cache

from collocant.grammar.language import Grammar
from collocant.grammar.morphology import REMEMBERED_WORDS
from collocant.grammar.schemes import LABELS
from collocant.grammar.traits import GENDER, GERUND, MEMBER, NUMBER, PLURAL, REFLEXIVE, traits_of
from collocant.grammar.tree import Tree
from collocant.parsing.sentence import Scheme, Sentence

WordAnalysis = tuple[str, str, str, int]  # lemma, part of speech, form, traits
_WORD = re.compile(r"[^\W\d_]{2,40}|[^\W\d_]{1,30}(?:[-'][^\W\d_]{1,30}){1,4}")
_NO_ADJECTIVE = re.compile(r"[ivx]+(?:e|ème)?|ex|non|anti|pre|post|pro")  # Roman numerals, loose prefixes
_FUNCTIONS = frozenset(("case", "det", "nummod", "nmod:poss", "compound:prt"))
_MODIFIERS = ("amod", "acomp")
_CONTENT = ("NOUN", "VERB", "ADJ", "ADV")


def read(sentence: Sentence, grammar: Grammar) -> Tree:
    """A tree with repaired words, whose arcs are still the scheme's own."""
    analyses = map(_reader(grammar), sentence.words, sentence.lemmas, sentence.pos, sentence.features)
    lemmas, pos, forms, traits = zip(*analyses, strict=True) if sentence.words else ((), (), (), ())
    children: list[list[int]] = [[] for _ in lemmas]
    for token, head in enumerate(sentence.heads):
        if head != token:
            children[head].append(token)
    labels = list(map(_renamer(sentence.scheme), sentence.labels))
    return Tree(sentence, list(lemmas), list(pos), list(forms), list(traits), sentence.heads[:], labels, children)


@cache
def _renamer(scheme: Scheme) -> Callable[[str], str]:
    return cache(lambda label: LABELS[scheme].get(label) or label.partition(":")[0])


@cache
def _reader(grammar: Grammar) -> Callable[[str, str, str, str], WordAnalysis]:
    @lru_cache(REMEMBERED_WORDS)
    def read_word(word: str, guess: str, pos: str, features: str) -> WordAnalysis:
        return _read_word(grammar, word, guess, pos, traits_of(features))

    return read_word


def _read_word(grammar: Grammar, word: str, guess: str, pos: str, traits: int) -> WordAnalysis:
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
    """Read a word again as one of another class."""
    if token not in tree.parts:
        kept = tree.traits[token] & ~MEMBER if tree.pos[token] == "AUX" else tree.traits[token] & (NUMBER | GENDER)
        analysis = _reread(grammar, tree.sentence.words[token], pos, kept | verb_form)
        tree.lemmas[token], tree.pos[token], tree.forms[token], tree.traits[token] = analysis


@lru_cache(REMEMBERED_WORDS // 10)
def _reread(grammar: Grammar, word: str, pos: str, traits: int) -> WordAnalysis:
    return _read_word(grammar, word, word, pos, traits)


def is_member(grammar: Grammar, lemma: str, pos: str) -> bool:
    """Whether the word may be one of the two members of a pair."""
    words = grammar.words
    if pos not in _CONTENT or not _WORD.fullmatch(lemma) or (pos == "ADJ" and _NO_ADJECTIVE.fullmatch(lemma)):
        return False
    if pos == "VERB":
        return lemma not in words.copulas and lemma not in words.modals
    if pos == "NOUN":
        return lemma not in words.titles and lemma not in words.pronouns
    return pos == "ADJ" or lemma not in words.grammatical_adverbs


def join_hyphenated(tree: Tree, grammar: Grammar) -> None:
    """Make one word of "decision", "-" and "making"."""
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
    """Before a noun, "long-term" is an adjective and "decision-making" a noun, as in a dictionary."""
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
    """As in "natural and man-made disasters", "seems tailor-made"."""
    label, above = tree.sentence.labels[participle], tree.heads[participle]
    return label in ("attr", "oprd") or (label == "conj" and tree.labels[above] == "amod")


def bind_function_words(tree: Tree, grammar: Grammar) -> None:
    """Note each noun's preposition and determiner, and give each verb its particle."""
    words, heads, forms = grammar.words, tree.heads, tree.forms
    for token, label in enumerate(tree.labels):
        if label not in _FUNCTIONS:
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
    """Several prepositions before one noun are read as one. It can stand in a pair only if the language lists it."""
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
