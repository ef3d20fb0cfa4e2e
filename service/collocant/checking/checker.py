"""Checking a text, and offering alternatives for one of its words."""

import time
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from math import inf

from collocant.approvals.queries import Approvals
from collocant.checking.judging import Finding, Judge
from collocant.checking.places import slot_at
from collocant.checking.proofreader import Proofreader
from collocant.checking.requests import AlternativesRequest, CheckRequest
from collocant.checking.results import Alternatives, CheckReport, Match, Provenance, Suggestion
from collocant.checking.scorer import weights_of
from collocant.checking.vouching import is_approved
from collocant.corpora.reading.derived import BuildingError
from collocant.corpora.reading.library import CorpusView, Library, Opened
from collocant.declarations.operations import operation
from collocant.errors import InvalidInputError
from collocant.grammar.analysis import analyse
from collocant.grammar.inflection.draft import span_of
from collocant.language_model.model import LanguageModel
from collocant.language_model.registry import LanguageModels
from collocant.parsing.parsers import Parsers
from collocant.parsing.posted import check_size, language_of
from collocant.parsing.segments import split_sentences
from collocant.parsing.sentence import Sentence
from collocant.ranking.signature import signature
from collocant.results import Edit
from collocant.settings import Settings


class Checker:
    def __init__(
        self,
        settings: Settings,
        parsers: Parsers,
        library: Library,
        glossaries: Approvals,
        language_models: LanguageModels,
    ) -> None:
        self._settings, self._parsers, self._library = settings, parsers, library
        self._glossaries, self._models = glossaries, language_models

    @operation(CheckRequest)
    def check(self, request: CheckRequest) -> CheckReport:
        """Flags the words that do not go with their neighbours."""
        deadline = inf if request.seconds is None else time.monotonic() + request.seconds
        if (request.text is None) == (request.texts is None):
            raise InvalidInputError("Send either `text` or `texts`.")
        texts = request.texts or [request.text or ""]
        view, building = self._open(texts, request.lang, request.corpus)
        sentences = [
            (document, start, text[start:end])
            for document, text in enumerate(texts)
            for start, end in split_sentences(text, view.lang)
        ]
        try:
            found, model = view.derived(Proofreader).read(
                [sentence for _, _, sentence in sentences], self._parsers, self._models, deadline
            )
        except BuildingError as error:
            found, model, building = {}, None, [*building, *error.corpora]
        floor = weights_of(model).floor if request.min_confidence is None else request.min_confidence
        matches = []
        for document, start, sentence in sentences:
            for finding in self._worth_showing(found.get(sentence, ()), floor, view.lang):
                matches.append(_match(finding, start))
                if request.texts:
                    matches[-1]["document"] = document
        unchecked = sum(sentence not in found for _, _, sentence in sentences)
        provenance = self._provenance(view, model, building, is_parsed=bool(found))
        if unchecked and self._settings.language_models:
            provenance["building"] = list(dict.fromkeys([*provenance["building"], self._models.name(view.lang)]))
        return {"matches": matches, "unchecked": unchecked, "reference_words": view.derived(_words), **provenance}

    @operation(AlternativesRequest)
    def alternatives(self, request: AlternativesRequest) -> Alternatives:
        """Offers other words for the one that the offset is in, or at either end of."""
        text, offset = request.text, request.offset
        if offset > len(text):
            raise InvalidInputError(f"The offset is outside the text, which has {len(text):,} characters.")
        view, building = self._open([text], request.lang, request.corpus)
        (start, end), found, model = (offset, offset), [], self._models.get(view.lang)
        if place := self._word_at(text, offset, view.lang):
            sentence, token = place
            tree, pairs = analyse(sentence, view.lang)
            start, end = span_of(tree, token)
            if slot := slot_at(tree, pairs, token):
                found = Judge(view, model).alternatives(slot)[: request.limit]
        provenance = self._provenance(view, model, building, is_parsed=bool(place))
        return {"start": start, "end": end, "word": text[start:end], "alternatives": found, **provenance}

    def _open(self, texts: Sequence[str], lang: str | None, corpus: str | None) -> Opened:
        check_size(sum(map(len, texts)), self._settings)
        return self._library.open(corpus, language_of(texts, lang, self._settings))

    def _worth_showing(self, findings: Sequence[Finding], min_confidence: float, lang: str) -> list[Finding]:
        """One slip makes its neighbours look odd too, so of findings that touch each other only the surest is shown."""
        shown: list[Finding] = []
        for finding in sorted(findings, key=lambda it: -it.confidence):
            is_apart = not any(_touch(finding, other) for other in shown)
            is_sure = finding.confidence >= min_confidence
            if is_sure and is_apart and not is_approved(finding.slot, lang, self._glossaries):
                shown.append(finding)
        return sorted(shown, key=lambda it: it.slot.token)

    def _word_at(self, text: str, offset: int, lang: str) -> tuple[Sentence, int] | None:
        """The sentence and token at the offset. Only that sentence is parsed."""
        for start, end in split_sentences(text, lang):
            if not start <= offset <= end:
                continue
            for sentence in self._parsers.get(lang).parse([text[start:end]], cache=True)[0]:
                sentence.offset += start
                place = offset - sentence.offset
                last = bisect_right(sentence.starts, place) - 1
                for token in (last, last - 1):
                    if token >= 0 and place <= sentence.ends[token] and sentence.words[token][:1].isalpha():
                        return sentence, token
        return None

    def _provenance(
        self, view: CorpusView, model: LanguageModel | None, building: list[str], *, is_parsed: bool
    ) -> Provenance:
        """The parser is named only if it was used, since naming it loads it."""
        parser = self._parsers.get(view.lang).signature if is_parsed and (model or view.shard_indexes) else None
        return {
            "lang": view.lang,
            "language_model": self._models.name(view.lang) if model else None,
            "building": [*building, *([] if model else self._models.building(view.lang))],
            "signature": signature(
                model=parser, language_model=model.signature if model else None, corpus=view.pool.name
            ),
        }


def _words(view: CorpusView) -> int:
    return sum(corpus.statistics()[view.lang]["words"] for corpus in view.corpora)


def _touch(one: Finding, other: Finding) -> bool:
    """Whether they share a word of their pairs, or their suggestions would change the same text."""
    if one.slot.tree is other.slot.tree and not set(one.slot.pair.tokens).isdisjoint(other.slot.pair.tokens):
        return True
    ours, theirs = ([edit for it in finding.suggestions for edit in it["edits"]] for finding in (one, other))
    return any(edit["start"] < it["end"] and it["start"] < edit["end"] for edit in ours for it in theirs)


def _match(finding: Finding, shift: int) -> Match:
    """Some editors show the message alone, so it holds the suggestions too."""
    pair, sentence, (start, end) = finding.slot.pair, finding.slot.tree.sentence, finding.slot.span
    return {
        "start": shift + start,
        "end": shift + end,
        "word": sentence.text[start - sentence.offset : end - sentence.offset],
        "type": pair.type,
        "phrase": pair.phrase,
        "frequency": finding.frequency,
        "confidence": finding.confidence,
        "message": " ".join([f"“{pair.phrase}” is unusual.", *_advice(finding.suggestions)]),
        "sentence": (shift + sentence.offset, shift + sentence.offset + len(sentence.text)),
        "suggestions": [_shifted(suggestion, shift) for suggestion in finding.suggestions],
    }


def _advice(suggestions: list[Suggestion]) -> Iterator[str]:
    """A sentence for the corpus and one for the model. That with the best suggestion comes first."""
    for attested in dict.fromkeys(it["attested"] for it in suggestions):
        phrases = (
            f"“{it['phrase']}”" + (f" ({it['frequency']:,})" if attested else "")
            for it in suggestions
            if it["attested"] == attested
        )
        yield f"{'The corpus has' if attested else 'The language model suggests'} {', '.join(phrases)}."


def _shifted(suggestion: Suggestion, shift: int) -> Suggestion:
    edits = [Edit(start=it["start"] + shift, end=it["end"] + shift, text=it["text"]) for it in suggestion["edits"]]
    return {**suggestion, "edits": edits}
