"""Step 6: from the matches in a collocation's contexts to its renderings, each with a confidence."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from collocant.alignment.sketches import VERB
from collocant.ranking.index import LemmaPair
from collocant.translation.results import Phrase
from collocant.translation.steps.confidence import confidence
from collocant.translation.steps.contexts import Contexts
from collocant.translation.steps.matches import Match, lemmas_in
from collocant.translation.steps.reading import Reading

SURE = 0.7  # the confidence from which a rendering is given
_SURE_IF_RARE = 0.9  # the same for one seen once or twice, which adds little to a well attested one

_OTHER_CLASS = 0.4  # the weight, for the order, of a noun phrase that renders a verb phrase or the reverse
_OWN_WAY = 3  # contexts from which another way of tying the same lemmas is a rendering of its own
_CLEAR = 0.9  # the chance from which a context makes a good example
_SMALL_TEXT = 1000  # links
_TIE = 0.1


class Group(NamedTuple):
    """The matches that make one rendering, the best examples first."""

    phrase: Phrase
    matches: list[Match]
    confidence: float
    score: float
    own_score: float  # in the user's own corpora


def group_matches(reading: Reading, own: Collection[str] = ()) -> list[Group]:
    """Best first. `own` names the user's corpora."""
    by_lemmas = _by_lemmas(reading)
    worded: dict[str, tuple[Phrase, list[Match]]] = {}
    for lemmas, matches in sorted(by_lemmas.items(), key=lambda item: -len(item[1])):
        # "Prendre" beside "prendre une décision" is what is left of that when the parser misses the noun.
        longer = sum(len(some) for other, some in by_lemmas.items() if lemmas < other)
        if longer < len(matches) or reading.sought.is_prepositional:
            for way in _ways(matches, reading.contexts):
                phrase = reading.phrase(way)
                worded.setdefault(phrase["phrase"], (phrase, []))[1].extend(way)
    groups = [_group(reading, phrase, matches, own) for phrase, matches in worded.values()]
    return sorted(groups, key=lambda it: (-it.own_score, -it.score))


def _by_lemmas(reading: Reading) -> dict[frozenset[int], list[Match]]:
    grouped = defaultdict(list)
    for match in reading.matches:
        grouped[lemmas_in(match, reading.contexts.target.lemmas)].append(match)
    # "Umweltziele erreichen" is "Ziele erreichen" in a sentence about the environment.
    heads = reading.text.target.lemmas.parts[0]
    for key in [key for key in grouped if len(key) > 1]:
        plainer = (key - {lemma} | {heads.item(lemma)} for lemma in sorted(key))
        if known := next((it for it in plainer if len(grouped.get(it, ())) >= len(grouped[key])), None):
            grouped[known] += grouped.pop(key)
    return grouped


def _ways(matches: list[Match], contexts: Contexts) -> Iterator[list[Match]]:
    """A rare way of tying some lemmas is mostly a parser's slip, but "take account" is not "take into account"."""
    if len(matches) == 1:
        yield matches
        return
    by_rows = defaultdict(list)
    for match in matches:
        index = contexts.places[match.context][0].twin.target.index
        by_rows[index, tuple(map(contexts.pairs.row.item, match.pairs))].append(match)
    ways: defaultdict[frozenset[LemmaPair], list[Match]] = defaultdict(list)
    for (index, rows), some in by_rows.items():
        ways[frozenset(map(index.lemma_pair, rows))] += some
    unparsed = ways.pop(frozenset(), []) if len(ways) > 1 else []
    usual, *others = sorted(ways.values(), key=len, reverse=True)
    usual.sort(key=lambda it: it.chance < _CLEAR)  # otherwise the plainest sentence stays first
    yield usual + [match for way in others if len(way) < _OWN_WAY for match in way] + unparsed
    yield from (way for way in others if len(way) >= _OWN_WAY)


def _group(reading: Reading, phrase: Phrase, matches: list[Match], own: Collection[str]) -> Group:
    contexts = reading.contexts
    is_verbal = VERB in map(contexts.target.classes.item, matches[0].words)
    weight = 1.0 if is_verbal == ("V" in reading.understood["type"].split("-")) else _OTHER_CLASS
    mine = [it for it in matches if contexts.places[it.context][0].twin.corpus in own]
    score, own_score = (weight * sum(it.chance for it in some) for some in (matches, mine))
    return Group(phrase, matches, confidence(reading, phrase, matches), score, own_score)


def sure_groups(groups: Sequence[Group], links: int) -> list[Group]:
    """In a text too small to teach any word's meaning, a tie between rare renderings gives none."""
    sure = [group for group in groups if group.confidence >= SURE]
    if links < _SMALL_TEXT and len(sure) > 1 and len(sure[0].matches) == len(sure[1].matches) < _OWN_WAY:
        first, second = sure[:2]
        if abs(first.score - second.score) < _TIE and abs(first.own_score - second.own_score) < _TIE:
            return []
    return [group for group in sure if group.confidence >= _SURE_IF_RARE or not _is_rare(group, sure[0])]


def _is_rare(group: Group, first: Group) -> bool:
    return len(group.matches) < _OWN_WAY and len(first.matches) >= _OWN_WAY * len(group.matches)
