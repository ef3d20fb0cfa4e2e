"""Phrase search with a gap: the words that fill "? a decision", from counts and from the language model."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice

import numpy as np

from collocant.corpora.reading.library import CorpusView, Opened
from collocant.errors import InvalidInputError, UnavailableError
from collocant.language_model.model import Place
from collocant.lookup.places import Places, gap_places
from collocant.lookup.requests import GapRequest
from collocant.lookup.results import Filler, Fillers
from collocant.lookup.sources import ModelSource
from collocant.ranking.columns import Ints
from collocant.ranking.index import Index
from collocant.ranking.quality import varied
from collocant.results import Example
from collocant.words.prediction.predictor import FILLING_CLASSES

GAP_MARK = "?"

_MOST_WORDS = 8
_MODEL_VOTES = 30  # the model's distribution weighs as much as so many occurrences
_LEAST_PROBABILITY = 0.002  # of a word that only the model gives
_SAMPLED_FORMS = 5


def fill(request: GapRequest, opened: Opened, model: ModelSource) -> Fillers:
    view, gap = opened.view, _gap_of(request.phrase)
    building = [*opened.building, *model.building]
    if not (view.shard_indexes or model.predictor or building or request.corpus):
        raise UnavailableError(
            f"No source could answer. {view.why_empty} {model.error or ''}".strip(), view.reason_empty, lang=view.lang
        )
    occurrences = _Occurrences(view, gap)
    counts, predicted = occurrences.counts, model.predictor.fillers_of(gap) if model.predictor else {}
    votes = _MODEL_VOTES if model.predictor else 0
    shares = {
        lemma: (counts[lemma] + votes * predicted.get(lemma, ("", 0))[1]) / (counts.total() + votes)
        for lemma in [*counts, *(lemma for lemma, (_, share) in predicted.items() if share >= _LEAST_PROBABILITY)]
    }
    fillers: list[Filler] = [
        {
            "lemma": lemma,
            "phrase": gap.filled(predicted[lemma][0] if lemma in predicted else occurrences.usual_form(lemma)).text,
            "attested": lemma in counts,
            "frequency": counts[lemma],
            "score": shares[lemma],
            "examples": varied(occurrences.examples(lemma), request.examples),
        }
        for lemma in sorted(shares, key=lambda it: (-shares[it], it))[: request.limit]
    ]
    sources = model.reports(request.phrase, len(shares) - len(counts), cached=False)
    return {"fillers": fillers, "total": len(shares), "sources": sources, "building": building, "lang": view.lang}


def _gap_of(phrase: str) -> Place:
    words = phrase.replace(GAP_MARK, f" {GAP_MARK} ").split()
    if words.count(GAP_MARK) != 1 or not 1 < len(words) <= _MOST_WORDS:
        raise InvalidInputError(f'Give 2 to {_MOST_WORDS} words, one of which is "{GAP_MARK}": "? a decision".')
    before, after = " ".join(words).replace(f"' {GAP_MARK}", f"'{GAP_MARK}").split(GAP_MARK)
    return Place.between(before, GAP_MARK, after)


class _Occurrences:
    """The runs of stored words that match a phrase, by the lemma in its gap."""

    def __init__(self, view: CorpusView, gap: Place) -> None:
        self.counts: Counter[str] = Counter()
        self._runs: dict[str, list[tuple[Index, Places, Ints]]] = defaultdict(list)
        self._step, found = gap_places(view, gap.text[: gap.start], gap.text[gap.end :])
        for index, places in reversed(list(zip(view.pool.indexes, found, strict=True))):  # what is new comes first
            codes = index.words.codes[places.position + self._step]
            order = np.lexsort((index.token_flaws[places.position], codes))  # best examples first
            distinct, starts = np.unique(codes[order], return_index=True)
            for code, rows in zip(distinct.tolist(), np.split(order, starts[1:]), strict=False):
                lemma, pos = index.words.values[code]
                if pos in FILLING_CLASSES:
                    self.counts[lemma] += len(rows)
                    self._runs[lemma].append((index, places, rows))

    def examples(self, lemma: str) -> Iterator[Example]:
        for index, places, rows in self._runs.get(lemma, ()):
            for row in rows:
                tokens = index.tokens_at(places.position.item(row), places.shape.at(row))
                yield index.passages.example(*tokens)

    def usual_form(self, lemma: str) -> str:
        """The index has only lemmas, so the form is taken from a few examples."""
        examples = islice(self.examples(lemma), _SAMPLED_FORMS)
        [(form, _)] = Counter(it["text"][slice(*it["spans"][self._step])] for it in examples).most_common(1)
        return form.lower() if lemma.islower() else form
