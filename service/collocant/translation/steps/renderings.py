"""Step 6: from the matches in a query's contexts to its renderings, each with a confidence."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from collocant.alignment.renderings import BilingualExample
from collocant.grammar.language import grammar_of
from collocant.parsing.writing import writing_of
from collocant.results import Phrase
from collocant.translation.steps.confidence import confidence
from collocant.translation.steps.evidence import Evidence
from collocant.translation.steps.matches import Match
from collocant.translation.wording.citation import Citation

SURE = 0.65  # This is the confidence from which a rendering is given.
_ESTABLISHED = 3  # From this many contexts, another construction of the same lemmas is a rendering of its own.
_ALIKE = 3  # A construction counts this many times if it is a verb phrase just when the query is.
_PHRASE = 1.5  # For a phrase, another phrase weighs this much more than a word: "perder de vista", "olvidar".
_CAUTION = 4  # Renderings are ordered by their scores, times their confidence to this power.
_CLEAR = 0.9  # This is the chance from which a context makes a good example.
_RARER = 5  # A longer form of a rendering is dropped if, but for one context, it is this many times rarer.
_MANY = 20  # Among this many contexts, a further rendering that is seen once is one translator's liberty.
_SMALL_TEXT = 1000  # A bitext of fewer links teaches little of any word's meaning.
_TIE = 0.1  # Scores this close are a tie.


@dataclass(eq=False)
class Hypothesis:
    """Holds a possible rendering, with the matches that show it, the best examples first."""

    evidence: Evidence
    matches: list[Match]
    typical: int  # This many of the first matches have its own construction.
    score: float  # This is the sum of its matches' chances.
    own_score: float  # This part of the score comes from the user's own corpora.

    @cached_property
    def confidence(self) -> float:
        return confidence(self.evidence, self.matches)

    @cached_property
    def _wording(self) -> tuple[Citation, str, bool]:
        wording = self.evidence.citation(self.matches[: self.typical])
        return (
            self.evidence.citation(self.matches) if wording[0].is_garbled and self.matches[self.typical :] else wording
        )

    @property
    def phrase(self) -> Phrase:
        return self._wording[0].phrase

    @property
    def is_garbled(self) -> bool:
        return self._wording[0].is_garbled

    @property
    def is_sure(self) -> bool:
        return self.confidence >= SURE and not self.is_garbled

    def example(self, match: Match) -> BilingualExample:
        return self.evidence.example(match.context, match, *self._wording[1:])


def hypotheses_of(evidence: Evidence, own: Collection[str] = ()) -> list[Hypothesis]:
    """Gives every possible rendering, best first. `own` names the user's corpora."""
    by_lemmas, hits, hypotheses = _by_lemmas(evidence), evidence.contexts.hits, []
    for lemmas, matches in by_lemmas.items():
        # "Prendre" beside "prendre une décision" is what is left of that when the parser misses the noun.
        if sum(len(some) for other, some in by_lemmas.items() if lemmas < other) >= len(matches):
            continue
        # A rare "tener en cuenta a la hora" is "tener en cuenta" with the start of what followed.
        plain = max((len(some) for other, some in by_lemmas.items() if len(other) > 1 and other < lemmas), default=0)
        if plain > _RARER * (len(matches) - 1):
            continue
        for way, typical in _by_construction(lemmas, matches, evidence):
            mine = [it for it in way if hits[it.context][0].shard.corpus in own]
            scores = (sum(it.chance for it in some) for some in (way, mine))
            hypotheses.append(Hypothesis(evidence, way, typical, *scores))
    return sorted(hypotheses, key=_rank)


def _rank(hypothesis: Hypothesis) -> tuple[float, float]:
    is_phrase = len(hypothesis.matches[0].words) > 1 and len(hypothesis.evidence.query.words) > 1
    weight = -(hypothesis.confidence**_CAUTION) * (_PHRASE if is_phrase else 1)
    return weight * hypothesis.own_score, weight * hypothesis.score


def _by_lemmas(evidence: Evidence) -> dict[frozenset[str], list[Match]]:
    words = {place: evidence.word_at(place) for match in evidence.matches for place in match.words}
    counts = Counter(lemma.lower() for lemma, _ in words.values())
    plain = {
        lemma: _plainer(lemma.lower(), tag, counts, evidence.text.to) for lemma, tag in sorted(set(words.values()))
    }
    grouped = defaultdict(list)
    for match in evidence.matches:
        grouped[frozenset(plain[words[it][0]] for it in match.words)].append(match)
    return grouped


def _plainer(lemma: str, tag: str, counts: Counter[str], lang: str) -> str:
    """Gives the lemma of the matches that this one is only a variant of, or else itself."""
    if tag == "VERB":
        return lemma
    # A name or a rare noun keeps its plural as its lemma, and a participle that is tagged as an adjective its form.
    morphology = grammar_of(lang).morphology
    endings = morphology.participle_endings if tag == "ADJ" else morphology.noun_endings
    stems = [it for it in endings.replace(lemma) if it in counts]
    if (
        tag != "ADJ" and writing_of(lang).compound_joints
    ):  # "Umweltziele" are "Ziele" in a sentence about the environment.
        stems += [it for it in counts if counts[it] > counts[lemma] and (lemma.endswith(it) or it in lemma.split("-"))]
    return stems[0] if stems else lemma


def _by_construction(
    lemmas: frozenset[str], matches: list[Match], evidence: Evidence
) -> Iterator[tuple[list[Match], int]]:
    """Groups matches of the same lemmas by their types, and by whether they have a copula.

    A rare construction of some lemmas is mostly a parser's slip, but "take account" is not "take into account".
    """
    ways = defaultdict(list)
    for match in matches:
        ways[match.copula >= 0, *sorted(map(evidence.ties.type.item, match.ties))].append(match)

    def merit(way: list[Match]) -> int:
        is_verbal = way[0].copula >= 0 or evidence.type_of(way[0])[0] == "V"
        return len(way) * (_ALIKE if is_verbal == (evidence.query.is_verbal and evidence.query.type != "S-V") else 1)

    def awkwardness(match: Match) -> tuple[bool, ...]:
        is_variant = any(evidence.word_at(it)[0].lower() not in lemmas for it in match.words)
        return is_variant, match.chance < _CLEAR, -1 in map(evidence.ties.pair.item, match.ties)

    usual, *others = sorted(ways.values(), key=merit, reverse=True)
    usual.sort(key=awkwardness)  # Among equals, the plainest sentence stays first.
    apart = [way for way in others if len(way) >= _ESTABLISHED and _differ(evidence, usual[0], way[0])]
    yield usual + [match for way in others if way not in apart for match in way], len(usual)
    yield from ((way, len(way)) for way in apart)


def _differ(evidence: Evidence, one: Match, other: Match) -> bool:
    """Tells whether a verb has as its object, in one match, what it has after a true preposition in the other."""
    if {evidence.type_of(one), evidence.type_of(other)} != {"V-O", "V-P-N"}:
        return False
    oblique = one if evidence.type_of(one) == "V-P-N" else other
    return grammar_of(evidence.text.to).words.partitive not in evidence.citation([oblique])[0].phrase["lemmas"]


def sure_hypotheses(hypotheses: Iterable[Hypothesis], links: int) -> Iterator[Hypothesis]:
    """Gives the hypotheses that are sure enough, each wording once.

    In a text too small to teach any word's meaning, a tie between rare renderings gives none.
    """
    sure = [hypothesis for hypothesis in hypotheses if hypothesis.confidence >= SURE]
    if links < _SMALL_TEXT and len(sure) > 1 and len(sure[0].matches) == len(sure[1].matches) < _ESTABLISHED:
        first, second = sure[:2]
        if abs(first.score - second.score) < _TIE and abs(first.own_score - second.own_score) < _TIE:
            return
    said: set[str] = set()
    for hypothesis in sure:
        is_stray = said and len(hypothesis.matches) == 1 and len(hypothesis.evidence) >= _MANY
        if not is_stray and hypothesis.is_sure and (wording := hypothesis.phrase["phrase"].lower()) not in said:
            said.add(wording)
            yield hypothesis
