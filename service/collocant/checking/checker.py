"""Checking a text, and offering alternatives for one of its words."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import islice

from collocant.approvals.queries import Approvals
from collocant.checking.alternatives import alternatives_for, slots_at
from collocant.checking.approval import is_approved
from collocant.checking.judging import Judge, Slip
from collocant.checking.results import Alternatives, Match, Report
from collocant.corpora.reading.library import CorpusView, Library, Opened
from collocant.errors import InvalidInputError
from collocant.grammar.analysis import analyse, analyse_all
from collocant.language_model.registry import LanguageModels
from collocant.options import checked_options
from collocant.parsing.collector import collector_paused
from collocant.parsing.parsers import Parsers
from collocant.parsing.posted import check_size, language_of
from collocant.parsing.segments import split_sentences
from collocant.parsing.sentence import Sentence
from collocant.ranking.signature import signature
from collocant.results import Suggestion
from collocant.settings import Settings
from collocant.substitution.languages import fitter_of
from collocant.substitution.rivals import Rival
from collocant.substitution.slots import Slot, collocate_slots, span_of

_SUGGESTIONS = 3
_SENTENCES_AT_ONCE = 500


class Checker:
    def __init__(
        self,
        settings: Settings,
        parsers: Parsers,
        library: Library,
        glossaries: Approvals,
        language_models: LanguageModels,
    ) -> None:
        self._language_models = language_models
        self._settings, self._parsers, self._library, self._glossaries = settings, parsers, library, glossaries

    @checked_options()
    @collector_paused()
    def check(self, text: str, *, lang: str | None = None, corpus: str | None = None) -> Report:
        """The words that do not go with their neighbours. `corpus` names one to use instead of the reference."""
        view, building = self._open(text, lang, corpus)
        matches: dict[int, Match] = {}
        for slip in self._slips(text, view) if view.shard_indexes else ():
            found = _suggestions(((slip.slot, rival) for rival in slip.rivals), view, _SUGGESTIONS)
            if found and not is_approved(slip.slot, view.lang, self._glossaries):
                matches.setdefault(slip.slot.span[0], _match(slip, found, text))
        return {
            "matches": [match for _, match in sorted(matches.items())],
            "lang": view.lang,
            "reference_words": view.derived(_size_in_words),
            "building": building,
            "signature": self._signature(view),
        }

    @checked_options()
    def alternatives(
        self, text: str, offset: int, *, lang: str | None = None, corpus: str | None = None, limit: int = 10
    ) -> Alternatives:
        """Other words for the one that the offset is in, or at either end of."""
        if not 0 <= offset <= len(text):
            raise InvalidInputError(f"The offset is outside the text, which has {len(text):,} characters.")
        if limit < 0:
            raise InvalidInputError("`limit` cannot be negative.")
        view, building = self._open(text, lang, corpus)
        (start, end), found = (offset, offset), []
        if place := self._word_at(text, offset, view.lang):
            sentence, token = place
            tree, pairs = analyse(sentence, view.lang)
            start, end = span_of(tree, token)
            found = _suggestions(alternatives_for(slots_at(tree, pairs, token), view), view, limit)
        return {
            "start": start,
            "end": end,
            "word": text[start:end],
            "alternatives": found,
            "lang": view.lang,
            "building": building,
            "signature": self._signature(view),
        }

    def _open(self, text: str, lang: str | None, corpus: str | None) -> Opened:
        check_size(len(text), self._settings)
        return self._library.open(corpus, language_of([text], lang, self._settings))

    def _slips(self, text: str, view: CorpusView) -> Iterator[Slip]:
        judge = view.derived(Judge)
        analyses = analyse_all(self._parsers.get(view.lang).parse([text], cache=True)[0], view.lang)
        while batch := list(islice(analyses, _SENTENCES_AT_ONCE)):
            yield from judge.slips([slot for analysis in batch for slot in collocate_slots(*analysis)])

    def _word_at(self, text: str, offset: int, lang: str) -> tuple[Sentence, int] | None:
        """Only its own sentence is parsed."""
        for start, end in split_sentences(text, lang):
            for sentence in (
                self._parsers.get(lang).parse([text[start:end]], cache=True)[0] if start <= offset <= end else ()
            ):
                sentence.offset += start
                place = offset - sentence.offset
                last = bisect_right(sentence.starts, place) - 1
                for token in (last, last - 1):
                    if token >= 0 and place <= sentence.ends[token] and sentence.words[token][:1].isalpha():
                        return sentence, token
        return None

    def _signature(self, view: CorpusView) -> str:
        model = self._parsers.get(view.lang).signature if view.shard_indexes else None
        return signature(model=model, corpus=view.pool.name)


def _size_in_words(view: CorpusView) -> int:
    return sum(corpus.statistics()[view.lang]["words"] for corpus in view.corpora)


def _suggestions(rivals: Iterable[tuple[Slot, Rival]], view: CorpusView, limit: int) -> list[Suggestion]:
    fitter = view.derived(fitter_of)
    return list(islice(filter(None, (fitter.suggestion(slot, it.lemma, it.hit) for slot, it in rivals)), limit))


def _match(slip: Slip, suggestions: list[Suggestion], text: str) -> Match:
    """Some editors show the message alone, so it holds the suggestions too."""
    pair, sentence, (start, end) = slip.slot.pair, slip.slot.tree.sentence, slip.slot.span
    usual = ", ".join(f"“{it['phrase']}” ({it['frequency']:,})" for it in suggestions)
    return {
        "start": start,
        "end": end,
        "word": text[start:end],
        "type": pair.type,
        "phrase": pair.phrase,
        "frequency": slip.frequency,
        "message": f"“{pair.phrase}” is unusual. The corpus has {usual}.",
        "sentence": (sentence.offset, sentence.offset + len(sentence.text)),
        "suggestions": suggestions,
    }
