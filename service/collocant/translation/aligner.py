"""Aligning a posted text with its translation, and writing alignments as translation memories."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Annotated, NamedTuple, NotRequired, TypedDict

from collocant.alignment.texts import align_texts
from collocant.declarations.annotations import About
from collocant.declarations.operations import operation
from collocant.errors import InvalidInputError
from collocant.formats.text import one_line
from collocant.formats.tmx import write_tmx
from collocant.parsing.posted import check_size, language_of
from collocant.parsing.segments import Span, split_sentences
from collocant.results import Stretch
from collocant.settings import Settings
from collocant.translation.requests import AlignRequest, Passage

if TYPE_CHECKING:
    from collocant.alignment.sentences import Alignment

NOT_PARALLEL = "The two texts do not seem to be translations of each other, so no sentences were linked."


class LinkResult(TypedDict):
    source: Annotated[list[int], About("Sentence numbers, from 0.", [0, 1])]
    target: Annotated[list[int], About("Empty if nothing translates them.", [0])]
    score: Annotated[float, About("Roughly the probability that the link is exactly right.")]
    sure: Annotated[bool, About("Has both sides, and is fit to serve as evidence.")]


class SentenceResult(Stretch):
    text: str


class AlignmentResult(TypedDict):
    links: Annotated[list[LinkResult], About("Every sentence once, in order.")]
    parallel: Annotated[bool, About("False if the texts are no translations of each other.")]
    message: NotRequired[Annotated[str, About("Says so when they are not.")]]
    source_sentences: NotRequired[Annotated[list[SentenceResult], About("If the source came as a text.")]]
    target_sentences: NotRequired[Annotated[list[SentenceResult], About("If the target came as a text.")]]
    lang: NotRequired[Annotated[str, About("Of the source, if it came as a text.")]]
    to: NotRequired[Annotated[str, About("Of the target, if it came as a text.")]]


class _Cut(NamedTuple):
    sentences: Sequence[str]
    spans: list[Span] | None  # None for sentences that came as a list
    lang: str = ""


class Aligner:
    """It needs no model. It uses the languages only to cut running text into sentences, and to label a memory."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    @operation(AlignRequest)
    def align(self, request: AlignRequest) -> AlignmentResult:
        """Links the sentences of a text to those of its translation."""
        ours, theirs, (links, parallel) = self._align(request, request.lang, request.to)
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
            result["source_sentences"], result["lang"] = _located(ours.sentences, ours.spans), ours.lang
        if theirs.spans is not None:
            result["target_sentences"], result["to"] = _located(theirs.sentences, theirs.spans), theirs.lang
        return result

    @operation(AlignRequest)
    def memory(self, request: AlignRequest) -> Iterator[bytes]:
        """Gives the sure links as TMX."""
        lang, to = two_languages(request.source, request.target, request.lang, request.to, self._settings)
        ours, theirs, (links, parallel) = self._align(request, lang, to)
        if not parallel:
            raise InvalidInputError(NOT_PARALLEL)
        units = (
            {lang: segment(ours.sentences, link.source), to: segment(theirs.sentences, link.target)}
            for link in links
            if link.sure
        )
        return write_tmx(units, lang)

    def _align(self, request: AlignRequest, lang: str | None, to: str | None) -> tuple[_Cut, _Cut, "Alignment"]:
        from collocant.alignment.sentences import Alignment, Link, align  # loads compiled code that few calls need

        source, target = request.source, request.target
        check_passages(source, target, self._settings)
        ours, theirs = self._cut(source, lang), self._cut(target, to)
        if request.paired:
            if isinstance(source, str) or isinstance(target, str) or len(source) != len(target):
                raise InvalidInputError("With `paired`, send `source` and `target` as two lists of the same length.")
            places = (range(number, number + 1) for number in range(len(source)))
            return ours, theirs, Alignment([Link(it, it, score=1.0) for it in places], parallel=True)
        if isinstance(source, str) and isinstance(target, str) and ours.spans and theirs.spans:
            return ours, theirs, align_texts(source, ours.spans, target, theirs.spans)
        return ours, theirs, align(ours.sentences, theirs.sentences)

    def _cut(self, passage: Passage, lang: str | None) -> _Cut:
        if not isinstance(passage, str):
            return _Cut(passage, None)
        lang = language_of([passage], lang, self._settings)
        spans = split_sentences(passage, lang)
        return _Cut([passage[start:end] for start, end in spans], spans, lang)


def check_passages(source: Passage, target: Passage, settings: Settings) -> None:
    """The limit on posted text holds for the two together."""
    for name, passage in (("source", source), ("target", target)):
        if not any(piece.strip() for piece in pieces_of(passage)):
            raise InvalidInputError(f"The {name} is empty. Send some text.")
    check_size(sum(len(piece) for passage in (source, target) for piece in pieces_of(passage)), settings)


def two_languages(
    source: Passage, target: Passage, lang: str | None, to: str | None, settings: Settings
) -> tuple[str, str]:
    """Gives the languages of both texts, detecting any that the caller left out."""
    lang, to = language_of(pieces_of(source), lang, settings), language_of(pieces_of(target), to, settings)
    check_different(lang, to)
    return lang, to


def check_different(lang: str, to: str) -> None:
    if lang == to:
        raise InvalidInputError(
            f"Both sides are taken to be in {lang}. Name two languages with `lang` and `to`.",
            "same_language",
            lang=lang,
        )


def pieces_of(passage: Passage) -> Sequence[str]:
    return [passage] if isinstance(passage, str) else passage


def segment(sentences: Sequence[str], numbers: Sequence[int]) -> str:
    return one_line(" ".join(sentences[number] for number in numbers))


def _located(sentences: Sequence[str], spans: list[Span]) -> list[SentenceResult]:
    return [{"text": text, "start": start, "end": end} for text, (start, end) in zip(sentences, spans, strict=True)]
