"""Words that are spelt so much alike that writers mix them up: "adapt" and "adopt", "economical" and "economic"."""

from functools import cache, lru_cache

from rapidfuzz import fuzz, process

from collocant.corpora.reading.library import CorpusView
from collocant.grammar.morphology import REMEMBERED_WORDS
from collocant.words.thesaurus import Thesaurus, Word

_LEAST_RATIO = 80  # percent of their letters in common
_COMMONEST = 500  # words of a class; a rarer one is nobody's collocate strongly enough


class Lookalikes:
    def __init__(self, view: CorpusView) -> None:
        self._commonest = cache(lambda word_class: view.derived(Thesaurus).commonest(word_class, _COMMONEST))
        self.of = lru_cache(REMEMBERED_WORDS)(self._find)

    def _find(self, written: Word) -> list[str]:
        lemma, word_class = written
        found = process.extract(lemma, self._commonest(word_class), scorer=fuzz.ratio, score_cutoff=_LEAST_RATIO)
        # A prefix is put on purpose, mostly to say the opposite.
        return [other for other, _, _ in found if not (lemma.endswith(other) or other.endswith(lemma))]
