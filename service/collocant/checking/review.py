"""Reviews translations: their terms against the glossaries, and their word choice with the checker."""

from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Annotated, BinaryIO, NamedTuple, TypedDict

from collocant.approvals.issues import Issue, term_issues
from collocant.approvals.queries import Approvals
from collocant.approvals.recognition import recognise
from collocant.approvals.words import read
from collocant.checking.checker import Checker
from collocant.checking.results import Match, edited
from collocant.declarations.annotations import About, Term
from collocant.declarations.operations import operation
from collocant.errors import InvalidInputError, UnavailableError
from collocant.formats.bilingual import Bilingual, Segment, in_two_languages
from collocant.formats.documents import read_units
from collocant.formats.language_tags import language_tag
from collocant.languages import LANGUAGES
from collocant.parsing.batching import batches
from collocant.parsing.parsers import Parsers
from collocant.results import Building
from collocant.settings import Settings

_BATCH = 20_000  # characters


@dataclass
class FileReviewRequest:
    filename: str
    file: BinaryIO
    _: KW_ONLY
    lang: Annotated[str, About("The source language; by default the file's.", standard=language_tag)] | None = None
    to: Annotated[str, About("The target language; by default the file's.", standard=language_tag)] | None = None
    glossary: Annotated[Term, About("The one glossary to use; by default all.")] | None = None
    wording: Annotated[bool, About("Also flag unusual word choices, which is slower; on by default.")] = True


class FileIssue(Issue):
    unit: Annotated[str, About("Its id in the file, or its line.")]
    source: str
    target: str


class FileReview(TypedDict):
    issues: list[FileIssue]
    segments: Annotated[int, About("Those that were checked.")]
    untranslated: Annotated[int, About("Those with no finished translation, which were not.")]
    lang: str
    to: str
    glossaries: list[str]
    wording: Annotated[bool, About("Whether word choice was checked.")]
    building: Building


class Review(NamedTuple):
    issues: list[list[Issue]]  # of each segment
    building: list[str]
    has_wording: bool  # whether the checker had anything to go by


class Reviewer:
    def __init__(self, settings: Settings, parsers: Parsers, glossaries: Approvals, checker: Checker) -> None:
        self._settings, self._parsers, self._glossaries, self._checker = settings, parsers, glossaries, checker

    def segment(self, text: str, target: str, lang: str, to: str, glossary: str | None) -> tuple[list[Issue], Building]:
        review = self._review([Segment("", text, target)], lang, to, glossary, wording=True)
        return review.issues[0], review.building

    def terms(self, text: str, target: str, lang: str, to: str) -> list[Issue]:
        return self._review([Segment("", text, target)], lang, to, None, wording=False).issues[0]

    def languages(self) -> list[str]:
        """The languages that only glossaries know."""
        return sorted({it.to for it in self._glossaries.with_languages() if it.to and it.to not in LANGUAGES})

    @operation(FileReviewRequest)
    def file(self, request: FileReviewRequest) -> FileReview:
        """Reviews the translated segments of an XLIFF, PO or TMX file."""
        units = read_units(request.filename, request.file, self._settings, request.to or "")
        bilingual = in_two_languages(units, request.lang, request.to)
        glossaries = self._glossary_names(bilingual, request.glossary)
        report = FileReview(
            issues=[],
            segments=0,
            untranslated=0,
            lang=bilingual.lang,
            to=bilingual.to,
            glossaries=glossaries,
            wording=False,
            building=[],
        )
        for batch in batches(bilingual.segments, lambda it: len(it.source) + len(it.target), _BATCH):
            translated = [it for it in batch if it.source and it.target]
            report["segments"] += len(translated)
            report["untranslated"] += len(batch) - len(translated)
            if not translated:
                continue
            review = self._review(translated, bilingual.lang, bilingual.to, request.glossary, wording=request.wording)
            if not (glossaries or review.has_wording):
                raise UnavailableError(
                    f"There is nothing to check against: no glossary is for {bilingual.lang} and {bilingual.to}. "
                    "Import one first.",
                    "nothing_to_check",
                )
            report["wording"], report["building"] = review.has_wording, review.building
            for (unit, source, target), issues in zip(translated, review.issues, strict=True):
                report["issues"] += [FileIssue(**it, unit=unit, source=source, target=target) for it in issues]
        return report

    def _glossary_names(self, bilingual: Bilingual, glossary: str | None) -> list[str]:
        names = [it.name for it in self._glossaries.for_translating(bilingual.to, bilingual.lang, glossary)]
        if glossary and not names:
            raise InvalidInputError(
                f"The glossary {glossary!r} is not for {bilingual.lang} and {bilingual.to}.", "other_languages"
            )
        return names

    def _review(
        self, segments: Sequence[Segment], lang: str, to: str, glossary: str | None, *, wording: bool
    ) -> Review:
        issues = list(self._term_issues(segments, lang, to, glossary))
        if not wording or to not in LANGUAGES:
            return Review(issues, [], has_wording=False)
        report = self._checker.check(texts=[it.target for it in segments], lang=to)
        for match in report["matches"]:
            known = issues[match["document"]]
            if not any(
                start < match["end"] and match["start"] < end for it in known for start, end in it["target_spans"]
            ):
                known.append(_wording_issue(match, segments[match["document"]].target))
        return Review(issues, report["building"], bool(report["reference_words"] or report["language_model"]))

    def _term_issues(self, segments: Sequence[Segment], lang: str, to: str, name: str | None) -> Iterator[list[Issue]]:
        glossaries = self._glossaries
        if not glossaries.for_translating(to, lang, name):
            yield from ([] for _ in segments)
            return
        sources = read([it.source for it in segments], lang, self._parsers)
        for source, target in zip(sources, read([it.target for it in segments], to, self._parsers), strict=True):
            terms, used = recognise(source, to, glossaries, name), recognise(target, lang, glossaries, name)
            yield term_issues(terms, used, source.text, target)


def _wording_issue(match: Match, target: str) -> Issue:
    """Each suggestion is the stretch that it changes, as it would then read."""
    rewritten = [
        edited(target, edits, edits[0]["start"], edits[-1]["end"]) or it["phrase"]
        for it in match["suggestions"]
        if (edits := it["edits"])
    ]
    return Issue(
        kind="wording",
        phrase=match["phrase"],
        source_phrase="",
        message=match["message"],
        source_spans=[],
        target_spans=[(match["start"], match["end"])],
        suggestions=rewritten,
    )
