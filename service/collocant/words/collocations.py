"""From a collocation as it was typed ("played an important role") to the stored pairs that make it up."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import permutations, product
from typing import NamedTuple

from rapidfuzz.distance import Prefix

from collocant.errors import InvalidInputError
from collocant.grammar.language import grammar_of
from collocant.grammar.lexicon import typed_lemmas
from collocant.grammar.phrases import typed_phrase
from collocant.grammar.types import TYPES
from collocant.ranking.index import LemmaPair, keys_of
from collocant.ranking.pool import Hit, Pool

_MOST_WORDS = 8
_REVERSED_WEIGHT = 0.02  # of a pair whose usual order is not the typed one


class ScoredPair(NamedTuple):
    """One of a word's pairs, as the counts and the language model judge it together."""

    pair: LemmaPair
    word: str  # the lemma whose pair it is
    phrase: str
    score: float  # from 0 to 1


class _Word(NamedTuple):
    lemma: str
    places: frozenset[int]  # among the typed words; a phrasal verb or "because of" takes several


def stored_pairs(
    phrase: str, lang: str, pool: Pool, types: Collection[str] = (), lemmas: Sequence[str] = ()
) -> list[Hit]:
    """One pair, or for a chain several that each share a word with an earlier one; none if a word is not accounted for.

    `lemmas`, taken from a result, spare the guessing; the phrase then only tells whether the verb is reflexive.
    """
    readings = [[lemma] for lemma in lemmas] or typed_lemmas(phrase, lang)
    if len(readings) > _MOST_WORDS:
        raise InvalidInputError(f"A collocation has at most {_MOST_WORDS} words besides articles and pronouns.")
    wording = typed_phrase(phrase, lang)
    possible = dict(_lemma_pairs(readings, lang, [kind for kind in types if kind in TYPES] or TYPES))
    is_cited = not grammar_of(lang).words.reflexives.isdisjoint(wording.words[:1])  # "sich die Frage stellen"

    def weight(lemma_pair: LemmaPair, hit: Hit) -> float:
        return hit.frequency * (
            _REVERSED_WEIGHT if is_cited and lemma_pair.type == "S-V" else _fit(lemma_pair, hit, readings)
        )

    found = [
        (places, (lemma_pair.reflexive == wording.reflexive, weight(lemma_pair, hit)), hit)
        for (lemma_pair, places), hit in zip(possible.items(), pool.hits(keys_of(possible)), strict=True)
        if hit.rows and (wording.reflexive or not lemma_pair.reflexive)
    ]
    chosen: list[Hit] = []
    covered: frozenset[int] = frozenset()
    while len(covered) < len(readings):
        useful = [it for it in found if it[0] - covered and (not covered or it[0] & covered)]
        if not useful:
            return []
        places, _, hit = max(useful, key=lambda it: (len(it[0]) == len(readings), it[1]))
        chosen.append(hit)
        covered |= places
    return chosen


def _fit(lemma_pair: LemmaPair, hit: Hit, readings: list[list[str]]) -> float:
    """Lower where the typed words stand the other way round: "change policy" is hardly "policy change"."""

    def is_in_order(words: list[list[str]]) -> bool:
        def place(lemma: str) -> int:
            shared = [max(Prefix.similarity(lemma.lower(), form.lower()) for form in forms) for forms in words]
            return shared.index(max(shared))

        return place(lemma_pair.first) < place(lemma_pair.second)

    usual = [[word] for word in hit.phrase(lemma_pair).replace("'", " ").split()]
    return 1.0 if is_in_order(usual) == is_in_order(readings) else _REVERSED_WEIGHT


def _lemma_pairs(
    readings: list[list[str]], lang: str, types: Collection[str]
) -> Iterator[tuple[LemmaPair, frozenset[int]]]:
    grammar = grammar_of(lang)
    words = [_Word(lemma, frozenset([place])) for place, lemmas in enumerate(readings) for lemma in lemmas]
    words += _long_prepositions(readings, lang)
    prepositions = [word for word in words if word.lemma in grammar.words.prepositions or len(readings) == 3]
    words += [
        _Word(grammar.wording.phrasal_verb(verb.lemma, particle.lemma), verb.places | particle.places)
        for verb, particle in permutations(words, 2)
        if particle.lemma in grammar.words.particles and verb.places != particle.places
    ]
    for (first, second), kind in product(permutations(words, 2), types):
        for between in prepositions if kind.count("-") == 2 else [_Word("", frozenset())]:
            places = first.places | between.places | second.places
            if len(places) == len(first.places) + len(between.places) + len(second.places):
                for reflexive in (False, True):
                    yield LemmaPair(kind, first.lemma, between.lemma, second.lemma, reflexive), places


def _long_prepositions(readings: list[list[str]], lang: str) -> Iterator[_Word]:
    """Those that several typed words spell together: "because of", "frente al"."""
    for preposition, parts in _parts_of_prepositions(lang).items():
        for start in range(len(readings) - len(parts) + 1):
            if all(part in lemmas for part, lemmas in zip(parts, readings[start:], strict=False)):
                yield _Word(preposition, frozenset(range(start, start + len(parts))))


@cache
def _parts_of_prepositions(lang: str) -> dict[str, list[str]]:
    """Read as typed words are, which makes "gracia" of the "gracias" in "gracias a"."""
    readings = {it: typed_lemmas(it, lang) for it in sorted(grammar_of(lang).words.prepositions)}
    return {it: [lemmas[0] for lemmas in words] for it, words in readings.items() if len(words) > 1}
