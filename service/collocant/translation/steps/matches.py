"""Step 5: what renders a query in each of its contexts, with any third word that belongs to it."""

from collections import Counter, defaultdict
from typing import NamedTuple

import numpy as np

from collocant.alignment.words import WordAlignment
from collocant.grammar.types import TYPES
from collocant.ranking.columns import Ints
from collocant.ranking.measures import Floats
from collocant.translation.steps.candidates import choose
from collocant.translation.steps.contexts import Contexts
from collocant.translation.steps.query import CONTENT_TYPES, Query

_LIKELY = 0.35  # This is the chance from which a context counts as having a rendering.
# From these odds a further word is part of a rendering, as "œuvre" is of "mettre en œuvre une politique".
_BELONGS = 5.0
_MAY_BELONG = 2.0  # These odds are enough if several sentences have that word.
_UNPARSED = 0.9  # This is the chance of a match whose words the parser did not tie.
_SIDE_BY_SIDE = ("V-O", "A-N", "V-Adv", "A-Adv")
_ADDS_WORD = np.array([kind in CONTENT_TYPES for kind in TYPES])


class Match(NamedTuple):
    context: int
    words: tuple[int, ...]  # These are places among the contexts' target words.
    # These are places among the contexts' pairs, each after the first adding a word. There are none if nothing ties the
    # words.
    pairs: tuple[int, ...]
    chance: float


def find_matches(query: Query, contexts: Contexts, aligned: WordAlignment) -> list[Match]:
    """Gives at most one match for each context. The match of a chain must account for all its words."""
    chosen = zip(*(column.tolist() for column in choose(query, contexts, aligned)), strict=True)
    matches = [
        Match(context, (first,), (), chance) if pair < 0 else Match(context, (first, second), (pair,), chance)
        for context, (first, second, pair, chance) in enumerate(chosen)
        if chance >= _LIKELY
    ]
    claims = aligned.odds * aligned.share_of_best
    for word in range(2, len(query.words)):
        longer = _extensions(matches, contexts, aligned, claims[word])
        matches = [
            longer.get(it.context, it)
            for it in matches
            if it.context in longer or any(aligned.in_compound[word, place] for place in it.words)
        ]
    if query.is_prepositional:
        return matches
    matches = _with_third_words(matches, contexts, aligned, query.base)
    matches = _with_unparsed(matches, contexts, aligned)
    if len(query.edges) == 1 and query.edges[0].lemma_pair.type in _SIDE_BY_SIDE:
        matches += _word_for_word(matches, contexts, aligned)
    return matches


def _extensions(matches: list[Match], contexts: Contexts, aligned: WordAlignment, merit: Floats) -> dict[int, Match]:
    """Extends each context's match by the word of most merit, 1 or more, that forms a pair with it."""
    pairs, lemmas = contexts.pairs, contexts.target.lemmas
    taken = np.zeros(len(lemmas), np.bool_)
    taken[[word for match in matches for word in match.words]] = True
    has_first = taken[pairs.first]
    added = np.where(has_first, pairs.second, pairs.first)
    fitting = np.flatnonzero((has_first != taken[pairs.second]) & _ADDS_WORD[pairs.type] & (merit[added] >= 1))
    by_context, longer = {match.context: match for match in matches}, {}
    for pair in fitting[merit[added[fitting]].argsort(kind="stable")].tolist():
        word = added.item(pair)
        context, words, ties, chance = by_context[aligned.context.item(word)]
        if lemmas.item(word) not in map(lemmas.item, words):
            longer[context] = Match(context, (*words, word), (*ties, pair), chance)
    return longer


def _with_third_words(matches: list[Match], contexts: Contexts, aligned: WordAlignment, base: int) -> list[Match]:
    """Extends matches by a third word.

    A further word stays if most contexts with that rendering have it, or if it is what stands for the base.
    """
    longer = _extensions(matches, contexts, aligned, aligned.odds.max(axis=0) / _MAY_BELONG)
    if not longer:
        return matches
    lemmas, share_of_best = contexts.target.lemmas, aligned.share_of_best[base]
    counts, tokens = Counter(lemmas_in(it, lemmas) for it in matches), defaultdict(list)
    for it in longer.values():
        tokens[lemmas_in(it, lemmas)].append(contexts.target_tokens.item(it.words[-1]))

    def is_needed(match: Match, extended: Match) -> bool:
        word, seen = extended.words[-1], tokens[lemmas_in(extended, lemmas)]
        is_clear = len(set(seen)) > 1 or (aligned.odds[:, word] * aligned.share_of_best[:, word]).max() >= _BELONGS
        is_base = max(map(share_of_best.item, match.words)) < share_of_best.item(word)
        return is_clear and (is_base or 2 * len(seen) > counts[lemmas_in(match, lemmas)])

    return [longer[it.context] if it.context in longer and is_needed(it, longer[it.context]) else it for it in matches]


def _with_unparsed(matches: list[Match], contexts: Contexts, aligned: WordAlignment) -> list[Match]:
    """Where the parser tied nothing, a rendering known from other contexts is recognised by its words."""
    lemmas, found = contexts.target.lemmas, {match.context: match for match in matches}
    known = Counter(tuple(map(lemmas.item, match.words)) for match in matches if match.pairs)
    is_open = np.ones(len(contexts.query_places), np.bool_)
    is_open[[match.context for match in matches if match.pairs]] = False
    claimed: defaultdict[int, dict[int, int]] = defaultdict(dict)
    for word in np.flatnonzero(is_open[aligned.context] & (aligned.odds.max(axis=0) > 1)).tolist():
        claimed[aligned.context.item(word)][lemmas.item(word)] = word
    renderings = [rendering for rendering, _ in known.most_common()]
    for context, places in claimed.items():
        for rendering in renderings:
            words = tuple(places[lemma] for lemma in rendering if lemma in places)
            if len(words) == len(rendering):
                found[context] = Match(context, words, (), _UNPARSED)
                break
    return sorted(found.values())


def _word_for_word(matches: list[Match], contexts: Contexts, aligned: WordAlignment) -> list[Match]:
    """Takes each word's best counterpart in a context with no match, if the two are neighbours: "très utile"."""
    classes = contexts.target.classes
    is_open = np.ones(len(contexts.query_places), np.bool_)
    is_open[[match.context for match in matches]] = False
    alike = classes == contexts.source.classes[contexts.query_places[0]][:, None]
    plain = alike & is_open[aligned.context] & (aligned.odds > _BELONGS) & (aligned.share_of_best == 1)
    firsts, seconds = (
        dict(zip(aligned.context[it].tolist(), np.flatnonzero(it).tolist(), strict=True)) for it in plain
    )
    found = [
        Match(context, (word, seconds[context]), (), _UNPARSED)
        for context, word in firsts.items()
        if context in seconds
    ]
    # An article may come between them, but a preposition would make another type.
    return [it for it in found if 0 < max(it.words) - min(it.words) <= 1 + (not classes[min(it.words) + 1 :][:1].any())]


def lemmas_in(match: Match, lemmas: Ints) -> frozenset[int]:
    return frozenset(map(lemmas.item, match.words))
