"""How readily a writer who means one word writes another. 1 is for one light verb in place of another."""

from collections.abc import Callable
from functools import lru_cache
from math import inf

from rapidfuzz.distance import Levenshtein

from collocant.corpora.reading.library import CorpusView
from collocant.grammar.confusables import WORD_CLASSES, confusables_of
from collocant.grammar.language import grammar_of, words
from collocant.grammar.morphology import REMEMBERED_WORDS
from collocant.ranking.index import LemmaPair, keys_of
from collocant.substitution.forms import Forms
from collocant.substitution.lookalikes import Lookalikes
from collocant.substitution.paraphrases import paraphrases_of
from collocant.words.thesaurus import Thesaurus, Word

_BY_TIER = (16.0, 1.0, 0.0)
_UNLISTED = 0.05  # of that, for a light verb in place of any verb: no list holds every one that a noun may ask for
_INTRANSITIVE = 0.1  # for a verb that takes no object, in place of any that does
_STRAY_OBJECTS = 0.01  # of its uses; a verb with more may well take one: "agree a budget"
_BY_SPELLING = 20  # times that, if they differ by one letter: "rise" and "raise"
# The nearest neighbours of an adjective or adverb are often its opposites.
_BY_DISTRIBUTION = {"V": 1.0, "A": 0.1, "Adv": 0.2}
_BY_TRANSLATION = {"V": 3.0, "A": 1.0, "Adv": 3.0}
_BY_LOOKS = 0.1
_NEIGHBOURS = 20
_LEAST_NEARNESS = 0.1


class Likeness:
    def __init__(self, view: CorpusView) -> None:
        grammar, confusables = grammar_of(view.lang), confusables_of(view.lang)
        self._view, self._frequency = view, grammar.morphology.frequency
        self._classmates: dict[Word, dict[str, float]] = {}  # a word in several classes keeps to its first
        for word_class, members in zip(WORD_CLASSES, map(_weighed, confusables), strict=True):
            for lemma, weight in members.items():
                self._classmates.setdefault((lemma, word_class), dict.fromkeys(members, weight))
        self._intransitives = _without_objects(sorted(grammar.words.intransitives), view)
        self._for_any = dict.fromkeys(self._intransitives, _INTRANSITIVE)
        self._for_any |= {(it, "V"): _UNLISTED * weight for it, weight in _weighed(confusables.light_verbs).items()}
        self._paraphrases, self._lookalikes = paraphrases_of(view), view.derived(Lookalikes)
        self._ranks = lru_cache(REMEMBERED_WORDS)(self._find_ranks)

    def stands_for_any(self, written: Word) -> bool:
        """Whether `of` is above zero for every word, similar or not."""
        return self._for_any.get(written, 0) > 0

    def are_classmates(self, word: Word, other: str) -> bool:
        return other in self._classmates.get(word, ())

    def is_often_written_for(self, written: Word, meant: str) -> bool:
        return self._classmates.get(written, {}).get(meant) == _BY_TIER[0]

    def ceiling(self, written: Word) -> float:
        """About the most that `of` can give for this word, at next to no cost."""
        by_class = self._classmates.get(written, {}).get(written[0], 0.0)
        if (word_class := written[1]) not in _BY_DISTRIBUTION:
            return by_class
        translated = max(self._paraphrases.get(written, {}).values(), default=0.0)
        return by_class + _BY_DISTRIBUTION[word_class] + _BY_TRANSLATION[word_class] * translated

    def similar(self, written: Word) -> list[str]:
        """The words that it may be written for."""
        classmates = [lemma for lemma, weight in self._classmates.get(written, {}).items() if weight]
        neighbours = [*self._ranks(written), *self._lookalikes.of(written)] if written[1] in _BY_DISTRIBUTION else []
        found = dict.fromkeys([*classmates, *neighbours, *self._paraphrases.get(written, ())])
        return [lemma for lemma in found if lemma != written[0]]

    def of(self, written: Word, meant: str) -> float:
        return self._given(written, meant, self._nearness)

    def at_most(self, written: Word, meant: str) -> float:
        """A bound on `of`, which spares a search for the other word's neighbours."""
        return self._given(written, meant, lambda word, other: self._ranks(word).get(other, inf) ** -0.5)

    def similarity(self, written: Word, other: str) -> float:
        """From 0 to 1, by meaning alone."""
        return max(self._nearness(written, other), self._translated(written, other) ** 0.5)

    def _given(self, written: Word, meant: str, nearness: Callable[[Word, str], float]) -> float:
        lemma, word_class = written
        by_class = self._classmates.get(written, {}).get(meant) or self._for_any.get(written, 0.0)
        if written in self._intransitives and Levenshtein.distance(lemma, meant) == 1:
            by_class *= _BY_SPELLING
        if word_class not in _BY_DISTRIBUTION:
            return by_class
        # Writers fall back on commoner words; a rarer one was chosen with care.
        near = nearness(written, meant) * min(self._frequency(lemma) / self._frequency(meant), 1)
        translated, by_looks = self._translated(written, meant), _BY_LOOKS * (meant in self._lookalikes.of(written))
        return by_class + by_looks + _BY_DISTRIBUTION[word_class] * near + _BY_TRANSLATION[word_class] * translated

    def _translated(self, written: Word, meant: str) -> float:
        return self._paraphrases.get(written, {}).get(meant, 0.0)

    def _nearness(self, word: Word, other: str) -> float:
        """By each one's rank among the other's neighbours: cosines grow with frequency, and ranks do not."""
        rank = self._ranks(word).get(other)
        back = rank and self._ranks((other, word[1])).get(word[0])
        nearness: float = (rank * back) ** -0.5 if rank and back else 0.0
        return nearness if nearness >= _LEAST_NEARNESS else 0.0

    def _find_ranks(self, word: Word) -> dict[str, int]:
        neighbours = self._view.derived(Thesaurus).neighbours(word, _NEIGHBOURS)
        return {neighbour.lemma: rank for rank, neighbour in enumerate(neighbours, 1)}


def _without_objects(verbs: list[str], view: CorpusView) -> set[Word]:
    objects = view.pool.margins(keys_of([LemmaPair("V-O", verb, "", "") for verb in verbs]).first).tolist()
    strays = (_STRAY_OBJECTS * view.derived(Forms).frequency(verb, "VERB") for verb in verbs)
    return {(verb, "V") for verb, count, most in zip(verbs, objects, strays, strict=True) if count <= most}


def _weighed(members: str) -> dict[str, float]:
    """How readily each word of a class is written for the others."""
    tiers = zip(members.split("|"), _BY_TIER, strict=True)
    return {lemma: weight for tier, weight in tiers for lemma in sorted(words(tier))}
