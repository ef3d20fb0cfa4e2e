"""Step 6: from the matches in a query's contexts to its renderings, each with a confidence."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from collocant.ranking.index import LemmaPair
from collocant.results import Phrase
from collocant.translation.steps.confidence import confidence
from collocant.translation.steps.contexts import Contexts
from collocant.translation.steps.evidence import Evidence
from collocant.translation.steps.matches import Match, lemmas_in

SURE = 0.6  # This is the confidence from which a rendering is given.
_ESTABLISHED = 3  # From this many contexts, another construction of the same lemmas is a rendering of its own.
_CLEAR = 0.9  # This is the chance from which a context makes a good example.
_SMALL_TEXT = 1000  # A bitext of fewer links teaches little of any word's meaning.
_TIE = 0.1  # Scores this close are a tie.


class Hypothesis(NamedTuple):
    """Holds a possible rendering, with the matches that show it, the best examples first."""

    phrase: Phrase
    matches: list[Match]
    confidence: float
    score: float  # This is the sum of its matches' chances, and sets the order.
    own_score: float  # This part of the score comes from the user's own corpora.


def hypotheses_of(evidence: Evidence, own: Collection[str] = ()) -> list[Hypothesis]:
    """Gives every possible rendering, best first. `own` names the user's corpora."""
    by_lemmas = _by_lemmas(evidence)
    worded: dict[str, tuple[Phrase, list[Match]]] = {}
    for lemmas, matches in sorted(by_lemmas.items(), key=lambda item: -len(item[1])):
        # "Prendre" beside "prendre une décision" is what is left of that when the parser misses the noun.
        longer = sum(len(some) for other, some in by_lemmas.items() if lemmas < other)
        if longer < len(matches) or evidence.query.is_prepositional:
            for way in _by_construction(matches, evidence.contexts):
                phrase = evidence.phrase(way)
                worded.setdefault(phrase["phrase"], (phrase, []))[1].extend(way)
    hypotheses = [_hypothesis(evidence, phrase, matches, own) for phrase, matches in worded.values()]
    return sorted(hypotheses, key=lambda it: (-it.own_score, -it.score))


def _by_lemmas(evidence: Evidence) -> dict[frozenset[int], list[Match]]:
    grouped = defaultdict(list)
    for match in evidence.matches:
        grouped[lemmas_in(match, evidence.contexts.target.lemmas)].append(match)
    # "Umweltziele erreichen" is "Ziele erreichen" in a sentence about the environment.
    heads = evidence.text.target.lemmas.parts[0]
    for key in [key for key in grouped if len(key) > 1]:
        plainer = (key - {lemma} | {heads.item(lemma)} for lemma in sorted(key))
        if known := next((it for it in plainer if len(grouped.get(it, ())) >= len(grouped[key])), None):
            grouped[known] += grouped.pop(key)
    return grouped


def _by_construction(matches: list[Match], contexts: Contexts) -> Iterator[list[Match]]:
    """Groups matches of the same lemmas by their construction.

    A rare construction of some lemmas is mostly a parser's slip, but "take account" is not "take into account".
    """
    if len(matches) == 1:
        yield matches
        return
    by_rows = defaultdict(list)
    for match in matches:
        index = contexts.hits[match.context][0].shard.target.index
        by_rows[index, tuple(map(contexts.pairs.row.item, match.pairs))].append(match)
    ways: defaultdict[frozenset[LemmaPair], list[Match]] = defaultdict(list)
    for (index, rows), some in by_rows.items():
        ways[frozenset(map(index.lemma_pair, rows))] += some
    unparsed = ways.pop(frozenset(), []) if len(ways) > 1 else []
    usual, *others = sorted(ways.values(), key=len, reverse=True)
    usual.sort(key=lambda it: it.chance < _CLEAR)  # Among the clear matches, the plainest sentence stays first.
    yield usual + [match for way in others if len(way) < _ESTABLISHED for match in way] + unparsed
    yield from (way for way in others if len(way) >= _ESTABLISHED)


def _hypothesis(evidence: Evidence, phrase: Phrase, matches: list[Match], own: Collection[str]) -> Hypothesis:
    contexts = evidence.contexts
    mine = [it for it in matches if contexts.hits[it.context][0].shard.corpus in own]
    score, own_score = (sum(it.chance for it in some) for some in (matches, mine))
    return Hypothesis(phrase, matches, confidence(evidence, phrase, matches), score, own_score)


def sure_hypotheses(hypotheses: Sequence[Hypothesis], links: int) -> list[Hypothesis]:
    """Keeps the hypotheses that are sure enough to give.

    In a text too small to teach any word's meaning, a tie between rare renderings gives none.
    """
    sure = [hypothesis for hypothesis in hypotheses if hypothesis.confidence >= SURE]
    if links < _SMALL_TEXT and len(sure) > 1 and len(sure[0].matches) == len(sure[1].matches) < _ESTABLISHED:
        first, second = sure[:2]
        if abs(first.score - second.score) < _TIE and abs(first.own_score - second.own_score) < _TIE:
            return []
    return sure
