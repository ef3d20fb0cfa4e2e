"""The ties between the words of a translation: the parser's pairs, and words that stand near each other."""

from typing import NamedTuple

import numpy as np

from collocant.alignment.sketches import (
    ADJECTIVE,
    ADVERB,
    AUXILIARY,
    CONJUNCTION,
    DETERMINER,
    IS_CONTENT,
    NOUN,
    OTHER,
    PIECE,
    PREPOSITION,
    PRONOUN,
    PUNCTUATION,
    VERB,
    among,
)
from collocant.alignment.words import WordAlignment
from collocant.grammar.language import Grammar
from collocant.grammar.types import TYPES
from collocant.ranking.columns import Ints, locate
from collocant.ranking.index import HALF
from collocant.ranking.measures import Floats
from collocant.translation.parallel.bitext import TYPE_NUMBERS
from collocant.translation.steps.contexts import Contexts
from collocant.translation.steps.query import CONTENT_TYPES

# These say how sure a tie is, where a parsed pair counts 1: of neighbours, and of a verb and a word further off.
_NEIGHBOURS, APART = 0.5, 0.15
_REACH, _CLAUSE = 6, 15  # A verb reaches this many tokens, or that many in a language where it may come last.
_IS_CONTENT_TYPE = np.array([kind in CONTENT_TYPES for kind in TYPES])
_HAS_VERB = np.array(["V" in kind.split("-") for kind in TYPES])
_IS_VERB = among(VERB, AUXILIARY)
_ENDS_CLAUSE = among(PUNCTUATION)
_PARTS_NEIGHBOURS = among(NOUN, VERB, ADJECTIVE, ADVERB, AUXILIARY, PRONOUN, OTHER)
_BEFORE_PREDICATE = among(ADVERB, ADJECTIVE, DETERMINER, PREPOSITION, PRONOUN, PIECE, OTHER)


class Ties(NamedTuple):
    first: Ints  # These two are places among the contexts' target words, in the order of the type.
    second: Ints
    type: Ints
    pair: Ints  # This is a place among the contexts' pairs, or -1 if the parser did not tie the words.
    strength: Floats
    frequency: Floats  # Without a pair, it counts the rarer word.


def _types_by_classes() -> tuple[Ints, Ints]:
    """Gives, by the classes of two words in their order, their type and whether that names them the other way round."""
    types, swapped = np.full((2, PIECE + 1, PIECE + 1), -1), np.zeros((PIECE + 1, PIECE + 1), np.bool_)
    for (first, second), plain, with_preposition in (
        ((VERB, NOUN), "V-O", "V-P-N"),
        ((ADJECTIVE, NOUN), "A-N", "A-N"),
        ((VERB, ADVERB), "V-Adv", "V-Adv"),
        ((VERB, ADJECTIVE), "V-Adv", "V-Adv"),
        ((ADJECTIVE, ADVERB), "A-Adv", "A-Adv"),
        ((NOUN, NOUN), "N-N", "N-P-N"),
        ((VERB, VERB), "V-O", "V-P-N"),
        ((ADJECTIVE, ADJECTIVE), "A-Adv", "A-Adv"),
        ((ADVERB, ADVERB), "A-Adv", "A-Adv"),
    ):
        types[:, first, second] = types[:, second, first] = TYPE_NUMBERS[plain], TYPE_NUMBERS[with_preposition]
        swapped[second, first] = first != second
    return types, swapped


_TYPES, _SWAPPED = _types_by_classes()


def ties_of(contexts: Contexts, aligned: WordAlignment, grammar: Grammar, is_verbal: bool) -> Ties:
    """`is_verbal` tells whether the query is a verb phrase."""
    pairs = contexts.pairs
    classes = contexts.target.classes
    # A pair is not trusted if its verb has turned out to be none.
    has_verb = _IS_VERB[classes[pairs.first]] | _IS_VERB[classes[pairs.second]]
    parsed = np.flatnonzero(_IS_CONTENT_TYPE[pairs.type] & (has_verb | ~_HAS_VERB[pairs.type]))
    first, second = pairs.first[parsed], pairs.second[parsed]
    known = np.sort(np.minimum(first, second) << HALF | np.maximum(first, second))
    near = _near(contexts, aligned, grammar, known)
    kinds, frequency = pairs.type[parsed], pairs.frequency[parsed]
    if not is_verbal:  # The pair of "paquet installé" is that of "installer un paquet", but it is a noun phrase.
        is_attributive = (kinds == TYPE_NUMBERS["V-O"]) & (
            first - second == (1 if grammar.wording.adjectives_follow else -1)
        )
        kinds, parsed = np.where(is_attributive, TYPE_NUMBERS["A-N"], kinds), np.where(is_attributive, -1, parsed)
    own = first, second, kinds, parsed, np.ones(len(parsed)), frequency
    return Ties(*map(np.concatenate, zip(own, near, strict=True)))


def _near(contexts: Contexts, aligned: WordAlignment, grammar: Grammar, known: Ints) -> Ties:
    """Ties each word that may stand for the query to its neighbours, and to the verbs of its clause."""
    classes = contexts.target.classes
    is_likely = aligned.best_odds > 1
    words, likely = np.flatnonzero(IS_CONTENT[classes]), np.flatnonzero(is_likely)
    beside = np.flatnonzero(is_likely[words[:-1]] | is_likely[words[1:]])
    ends = [(words[beside], words[beside + 1]), (likely[:-1], likely[1:]), (likely[:-2], likely[2:])]
    keys = np.unique(np.concatenate([left << HALF | right for left, right in ends]))
    left, right = np.divmod(keys[locate(known, keys) < 0], 1 << HALF)

    def between(is_counted: Ints) -> Ints:
        counts = is_counted.cumsum()
        return np.asarray(counts[right - 1] - counts[left])

    are_neighbours = between(_PARTS_NEIGHBOURS[classes]) == 0
    has_verb = (classes[left] == VERB) | ((classes[right] == VERB) & (are_neighbours | grammar.verb_final))
    is_reached = (
        has_verb & (right - left <= (_CLAUSE if grammar.verb_final else _REACH)) & (between(classes == VERB) == 0)
    )
    is_reached &= between(classes == CONJUNCTION) == 0
    is_reached &= (classes[left] != classes[right]) | (right - left == 1)  # "faire remarquer"
    # A noun's preposition stands before it or before its article.
    noun = np.where(classes[right] == VERB, left, right)
    before = noun - 1 - (classes[noun - 1] == DETERMINER)
    types = _TYPES[(classes[before] == PREPOSITION) * 1, classes[left], classes[right]]
    if not grammar.verb_final:
        types[(classes[left] == NOUN) & (classes[right] == VERB)] = TYPE_NUMBERS["A-N"]  # "pays développés"
    is_kept = (are_neighbours & ~has_verb) | is_reached
    is_kept &= (types >= 0) & (between(_ENDS_CLAUSE[classes]) == 0) & (aligned.context[left] == aligned.context[right])
    swapped = _SWAPPED[classes[left], classes[right]]
    swapped |= (types == TYPE_NUMBERS["N-N"]) & grammar.wording.adjectives_follow
    swapped |= (classes[left] == classes[right]) & (classes[left] == VERB) & grammar.verb_final
    ties = (
        np.where(swapped, right, left),
        np.where(swapped, left, right),
        types,
        np.full(len(left), -1),
        np.where(are_neighbours, _NEIGHBOURS, APART),
        np.minimum(aligned.counts[left], aligned.counts[right]),
    )
    return Ties(*(column[is_kept] for column in ties))


def copulas_of(contexts: Contexts, is_copula: Ints, grammar: Grammar) -> Ints:
    """Gives the place of the copula whose predicate each target word is, or -1: "are" for "we are fully aware"."""
    classes, places = contexts.target.classes, np.arange(len(is_copula))
    stops = ~_BEFORE_PREDICATE[classes]
    stops[contexts.target.bounds[1:] - 1] = True
    before = np.append(-1, np.maximum.accumulate(np.where(stops, places, -1))[:-1])
    found = np.where(is_copula[before] & (before >= 0), before, -1)
    if grammar.verb_final:
        found[:-1] = np.where(is_copula[1:], places[1:], found[:-1])
    return np.where((classes == NOUN) | (classes == ADJECTIVE), found, -1)
