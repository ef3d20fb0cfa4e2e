"""Step 5: what renders a query in each of its contexts. The chosen candidate grows until it is the whole expression."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from statistics import geometric_mean
from typing import NamedTuple

import numpy as np

from collocant.alignment.sketches import ADJECTIVE, ADVERB, VERB, among
from collocant.alignment.words import WordAlignment
from collocant.ranking.columns import Ints
from collocant.translation.parallel.bitext import TYPE_NUMBERS
from collocant.translation.steps.candidates import choose
from collocant.translation.steps.contexts import Contexts
from collocant.translation.steps.query import Query
from collocant.translation.steps.ties import Ties

_LIKELY = 0.35  # This is the chance from which a context counts as having a rendering.
_MOST_WORDS = 7
_POSSIBLE = 0.4  # Under these odds a word plainly stands for something outside the query, so trying it wastes time.
_USUAL = 1.5  # From these mean odds, a word belongs if most contexts with that rendering have it.
# From these odds, a word belongs if it is the better counterpart of a word of the query, by the margin `_BETTER`.
_COUNTERPART, _BETTER = 2.0, 0.3
_FIXED = 0.1  # A noun with its preposition is fixed to a verb if this share of its occurrences are with that verb.
_IS_MODIFIER = among(ADJECTIVE, ADVERB)


class Match(NamedTuple):
    context: int
    words: tuple[int, ...]  # These are places among the contexts' target words.
    ties: tuple[int, ...]  # These are places among the ties, each after the first adding a word.
    chance: float
    copula: int = -1  # This is the place of the copula that makes it a verb phrase.


class _Step(NamedTuple):
    """Holds a word that could join a match, and the tie that would join it."""

    context: int
    word: int
    tie: int
    odds: float


def find_matches(query: Query, contexts: Contexts, aligned: WordAlignment, ties: Ties, copulas: Ints) -> list[Match]:
    """Gives at most one match for each context."""
    chosen = zip(*(column.tolist() for column in choose(query, contexts, aligned, ties, copulas)), strict=True)
    matches = {
        context: Match(context, (first,), (), chance) if tie < 0 else Match(context, (first, second), (tie,), chance)
        for context, (first, second, tie, chance) in enumerate(chosen)
        if chance >= _LIKELY
    }
    for _ in range(_MOST_WORDS - 2):
        if not (grown := _grown(query, matches, contexts, aligned, ties)):
            break
        matches |= grown
    if not query.is_verbal:
        return list(matches.values())
    classes = contexts.target.classes
    return [
        it if VERB in map(classes.item, it.words) else it._replace(copula=max(map(copulas.item, it.words)))
        for it in matches.values()
    ]


def _grown(
    query: Query, matches: dict[int, Match], contexts: Contexts, aligned: WordAlignment, ties: Ties
) -> dict[int, Match]:
    """Gives the matches that take one more word, each with the likeliest of those that belong to it."""
    lemmas = contexts.target.lemmas
    renderings = {context: frozenset(map(lemmas.item, match.words)) for context, match in matches.items()}
    sizes = Counter(renderings.values())
    steps: defaultdict[tuple[frozenset[int], int], dict[int, _Step]] = defaultdict(dict)
    belonging: list[_Step] = []
    for step in _possible_steps(query, matches, contexts, aligned, ties):
        if (lemma := lemmas.item(step.word)) not in renderings[step.context]:
            steps[renderings[step.context], lemma][step.context] = step
        elif any(abs(it - step.word) == 2 and lemmas.item(it) == lemma for it in matches[step.context].words):
            belonging.append(step)  # "hand in hand"
    for (rendering, _), by_context in steps.items():
        alike = list(by_context.values())
        is_repeated = len({contexts.target_tokens.item(it.word) for it in alike}) > 1
        is_usual = is_repeated and 2 * len(alike) > sizes[rendering]
        is_usual = is_usual and not _is_new_head(alike[0], matches[alike[0].context], query, ties)
        if is_usual and geometric_mean(it.odds for it in alike) >= _USUAL:
            belonging += alike
            continue
        for it in alike:
            match = matches[it.context]
            may_grow = it.odds >= _COUNTERPART and (is_repeated or len(match.words) < len(query.words))
            if (may_grow and _fills_gap(it, match, aligned)) or _is_fixed(it, aligned, ties):
                belonging.append(it)
    grown = {}
    for context, word, tie, _ in sorted(belonging, key=lambda it: it.odds):
        match = matches[context]
        grown[context] = match._replace(words=(*match.words, word), ties=(*match.ties, tie))
    return grown


def _possible_steps(
    query: Query, matches: dict[int, Match], contexts: Contexts, aligned: WordAlignment, ties: Ties
) -> Iterator[_Step]:
    """Gives the words that are tied to a match and may stand for the query, those with the surest ties last."""
    taken, odds = np.zeros(len(aligned.context), np.bool_), aligned.best_odds
    taken[[word for match in matches.values() for word in match.words]] = True
    added = np.where(taken[ties.first], ties.second, ties.first)
    is_open = (taken[ties.first] != taken[ties.second]) & (odds[added] > _POSSIBLE)
    if len(query.words) < 3:  # "Wichtig" is no part of "eine Rolle spielen" where the original has "a vital role".
        is_open &= ~(_IS_MODIFIER[contexts.target.classes[added]] & _is_modified(contexts)[aligned.context[added]])
    open_ties = np.flatnonzero(is_open)
    open_ties = open_ties[ties.strength[open_ties].argsort(kind="stable")]
    words = added[open_ties]
    return map(_Step, aligned.context[words].tolist(), words.tolist(), open_ties.tolist(), odds[words].tolist())


def _is_modified(contexts: Contexts) -> Ints:
    """Tells in which contexts an adjective or an adverb that is no word of the query stands beside one that is."""
    places, is_modifier = contexts.query_places, _IS_MODIFIER[contexts.source.classes]
    is_modifier[places] = False
    return np.asarray(is_modifier.take(np.hstack([places - 1, places + 1]), mode="clip").any(axis=1))


def _is_new_head(step: _Step, match: Match, query: Query, ties: Ties) -> bool:
    """A noun phrase often follows the same noun, which is no part of it: "transport of" dangerous goods."""
    is_whole = not (query.is_verbal or query.opens) and 1 < len(query.words) <= len(match.words)
    return is_whole and step.word < min(match.words) and ties.type.item(step.tie) == TYPE_NUMBERS["N-P-N"]


def _fills_gap(step: _Step, match: Match, aligned: WordAlignment) -> bool:
    """Tells whether the word is a better counterpart of some word of the query than any that the match has."""
    return any(row.item(step.word) > max(map(row.item, match.words)) + _BETTER for row in aligned.share_of_best)


def _is_fixed(step: _Step, aligned: WordAlignment, ties: Ties) -> bool:
    """Tells whether the text as a whole binds the word to the match, as it does "en place" to "mettre"."""
    noun, frequency = ties.second.item(step.tie), ties.frequency.item(step.tie)
    is_oblique = ties.pair.item(step.tie) >= 0 and ties.type.item(step.tie) == TYPE_NUMBERS["V-P-N"]
    return (
        is_oblique and step.odds >= 1 and frequency > 2 and step.odds * frequency >= _FIXED * aligned.counts.item(noun)
    )
