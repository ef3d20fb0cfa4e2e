"""Gives a language's inflector what a corpus knows: its word forms, and examples of the new pair."""

from collections.abc import Iterator
from itertools import islice

from collocant.corpora.reading.library import CorpusView
from collocant.grammar.inflection.inflector import Attestation, Inflector
from collocant.grammar.language import grammar_of
from collocant.lang import module_of
from collocant.ranking.pool import Hit
from collocant.results import Edit, Example
from collocant.substitution.forms import Forms
from collocant.substitution.slots import Slot

_EXAMPLES = 30  # of a pair, read to learn how it is built


class Fitter:
    def __init__(self, view: CorpusView) -> None:
        self._inflector: Inflector = module_of(view.lang, "inflection").INFLECTOR(
            grammar_of(view.lang), view.derived(Forms)
        )

    def fit(self, slot: Slot, lemma: str, hit: Hit) -> tuple[str, list[Edit]] | None:
        """The new word, and the edits that put it in. `hit` is the pair that it makes, which may have no occurrence."""
        phrase = hit.phrase(slot.lemma_pair(lemma)) if hit.rows else ""
        return self._inflector.fit(slot, lemma, Attestation(phrase, _first_examples(hit)))


def fitter_of(view: CorpusView) -> Fitter:
    return Fitter(view)


def _first_examples(hit: Hit) -> Iterator[Example]:
    """A generator, since most words are fitted without reading any."""
    yield from islice(hit.examples(), _EXAMPLES)
