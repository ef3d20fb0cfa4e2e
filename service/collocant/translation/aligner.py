"""Aligning a posted text with its translation, and writing alignments as translation memories."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple, NotRequired, TypedDict

from collocant.alignment.texts import align_texts
from collocant.errors import InvalidInputError
from collocant.formats.text import one_line
from collocant.formats.tmx import write_tmx
from collocant.options import checked_options
from collocant.parsing.posted import check_size, language_of
from collocant.parsing.segments import Span, split_sentences
from collocant.settings import Settings

if TYPE_CHECKING:
    from collocant.alignment.sentences import Alignment

Passage = str | Sequence[str]  # running text, or its sentences

NOT_PARALLEL = "The two texts do not seem to be translations of each other, so no sentences were linked."


class LinkResult(TypedDict):
    source: list[int]
    target: list[int]
    score: float
    sure: bool


class SentenceResult(TypedDict):
    text: str
    start: int
    end: int


class AlignmentResult(TypedDict):
    links: list[LinkResult]
    parallel: bool
    message: NotRequired[str]
    source_sentences: NotRequired[list[SentenceResult]]
    target_sentences: NotRequired[list[SentenceResult]]


class _Cut(NamedTuple):
    sentences: Sequence[str]
    spans: list[Span] | None  # None for sentences that came as a list


class Aligner:
    """Needs no model. A language is asked for only to cut running text, and to label a memory."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    @checked_options()
    def align(
        self, source: Passage, target: Passage, lang: str | None = None, to: str | None = None
    ) -> AlignmentResult:
        """Takes and gives what `POST /align` does."""
        ours, theirs, (links, parallel) = self._align(source, target, lang, to)
        result = AlignmentResult(
            links=[
                {"source": list(it.source), "target": list(it.target), "score": round(it.score, 4), "sure": it.sure}
                for it in links
            ],
            parallel=parallel,
        )
        if not parallel:
            result["message"] = NOT_PARALLEL
        if ours.spans is not None:
            result["source_sentences"] = _located(ours.sentences, ours.spans)
        if theirs.spans is not None:
            result["target_sentences"] = _located(theirs.sentences, theirs.spans)
        return result

    def memory(
        self, source: Passage, target: Passage, lang: str | None = None, to: str | None = None
    ) -> Iterator[bytes]:
        """The sure links as TMX."""
        lang, to = two_languages(source, target, lang, to, self._settings)
        ours, theirs, (links, parallel) = self._align(source, target, lang, to)
        if not parallel:
            raise InvalidInputError(NOT_PARALLEL)
        units = (
            {lang: segment(ours.sentences, link.source), to: segment(theirs.sentences, link.target)}
            for link in links
            if link.sure
        )
        return write_tmx(units, lang)

    def _align(
        self, source: Passage, target: Passage, lang: str | None, to: str | None
    ) -> tuple[_Cut, _Cut, "Alignment"]:
        from collocant.alignment.sentences import align  # loads compiled code that most calls never need

        check_passages(source, target, self._settings)
        ours, theirs = self._cut(source, lang), self._cut(target, to)
        if isinstance(source, str) and isinstance(target, str) and ours.spans and theirs.spans:
            return ours, theirs, align_texts(source, ours.spans, target, theirs.spans)
        return ours, theirs, align(ours.sentences, theirs.sentences)

    def _cut(self, passage: Passage, lang: str | None) -> _Cut:
        if not isinstance(passage, str):
            return _Cut(passage, None)
        spans = split_sentences(passage, language_of([passage], lang, self._settings))
        return _Cut([passage[start:end] for start, end in spans], spans)


def check_passages(source: Passage, target: Passage, settings: Settings) -> None:
    """The limit on posted text holds for the two together."""
    for name, passage in (("source", source), ("target", target)):
        if not any(piece.strip() for piece in pieces_of(passage)):
            raise InvalidInputError(f"The {name} is empty. Send some text.")
    check_size(sum(len(piece) for passage in (source, target) for piece in pieces_of(passage)), settings)


def two_languages(
    source: Passage, target: Passage, lang: str | None, to: str | None, settings: Settings
) -> tuple[str, str]:
    """Those given, or else detected."""
    lang, to = language_of(pieces_of(source), lang, settings), language_of(pieces_of(target), to, settings)
    check_different(lang, to)
    return lang, to


def check_different(lang: str, to: str) -> None:
    if lang == to:
        raise InvalidInputError(f"Both sides are taken to be in {lang}. Name two languages with `lang` and `to`.")


def pieces_of(passage: Passage) -> Sequence[str]:
    return [passage] if isinstance(passage, str) else passage


def segment(sentences: Sequence[str], numbers: Sequence[int]) -> str:
    return one_line(" ".join(sentences[number] for number in numbers))


def _located(sentences: Sequence[str], spans: list[Span]) -> list[SentenceResult]:
    return [{"text": text, "start": start, "end": end} for text, (start, end) in zip(sentences, spans, strict=True)]
