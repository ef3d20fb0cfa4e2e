"""Step 6: from the matches in a query's contexts to its renderings, each with a confidence."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from collocant.alignment.renderings import BilingualExample
from collocant.results import Phrase
from collocant.translation.steps.confidence import confidence
from collocant.translation.steps.evidence import Evidence
from collocant.translation.steps.matches import Match, lemmas_in

SURE = 0.6  # This is the confidence from which a rendering is given.
_ESTABLISHED = 3  # From this many contexts, another construction of the same lemmas is a rendering of its own.
_CLEAR = 0.9  # This is the chance from which a context makes a good example.
_SMALL_TEXT = 1000  # A bitext of fewer links teaches little of any word's meaning.
_TIE = 0.1  # Scores this close are a tie.


@dataclass(eq=False)
class Hypothesis:
    """Holds a possible rendering, with the matches that show it, the best examples first."""

    evidence: Evidence
    matches: list[Match]
    typical: int  # This many of the first matches have its own construction.
    score: float  # This is the sum of its matches' chances, and sets the order.
    own_score: float  # This part of the score comes from the user's own corpora.

    @cached_property
    def confidence(self) -> float:
        return confidence(self.evidence, self.matches)

    @cached_property
    def _wording(self) -> tuple[Phrase, str]:
        return self.evidence.phrase(self.matches[: self.typical])

    @property
    def phrase(self) -> Phrase:
        return self._wording[0]

    def example(self, match: Match) -> BilingualExample:
        return self.evidence.example(match.context, match, self._wording[1])


def hypotheses_of(evidence: Evidence, own: Collection[str] = ()) -> list[Hypothesis]:
    """Gives every possible rendering, best first. `own` names the user's corpora."""
    by_lemmas, hits, hypotheses = _by_lemmas(evidence), evidence.contexts.hits, []
    for lemmas, matches in by_lemmas.items():
        # "Prendre" beside "prendre une décision" is what is left of that when the parser misses the noun.
        if sum(len(some) for other, some in by_lemmas.items() if lemmas < other) < len(matches):
            for way, typical in _by_construction(matches, evidence):
                mine = [it for it in way if hits[it.context][0].shard.corpus in own]
                hypotheses.append(
                    Hypothesis(evidence, way, typical, *(sum(it.chance for it in some) for some in (way, mine)))
                )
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


def _by_construction(matches: list[Match], evidence: Evidence) -> Iterator[tuple[list[Match], int]]:
    """Groups matches of the same lemmas by their types, and by whether they have a copula.

    A rare construction of some lemmas is mostly a parser's slip, but "take account" is not "take into account".
    """
    ways = defaultdict(list)
    for match in matches:
        ways[match.copula >= 0, *sorted(map(evidence.ties.type.item, match.ties))].append(match)

    def merit(way: list[Match]) -> int:
        is_alike = (way[0].copula >= 0 or evidence.type_of(way[0])[0] == "V") == (
            evidence.query.has_copula or evidence.query.type[0] == "V"
        )
        return len(way) * (1 + 2 * is_alike)

    usual, *others = sorted(ways.values(), key=merit, reverse=True)
    # Among the clear matches, the plainest sentence stays first.
    usual.sort(key=lambda it: (it.chance < _CLEAR, -1 in map(evidence.ties.pair.item, it.ties)))
    yield usual + [match for way in others if len(way) < _ESTABLISHED for match in way], len(usual)
    yield from ((way, len(way)) for way in others if len(way) >= _ESTABLISHED)


def sure_hypotheses(hypotheses: Iterable[Hypothesis], links: int) -> Iterator[Hypothesis]:
    """Gives the hypotheses that are sure enough, each wording once.

    In a text too small to teach any word's meaning, a tie between rare renderings gives none.
    """
    sure = [hypothesis for hypothesis in hypotheses if hypothesis.confidence >= SURE]
    if links < _SMALL_TEXT and len(sure) > 1 and len(sure[0].matches) == len(sure[1].matches) < _ESTABLISHED:
        first, second = sure[:2]
        if abs(first.score - second.score) < _TIE and abs(first.own_score - second.own_score) < _TIE:
            return
    said = set()
    for hypothesis in sure:
        if (wording := hypothesis.phrase["phrase"].lower()) not in said:
            said.add(wording)
            yield hypothesis
