"""What the stored corpora and their jobs reply."""

from typing import Annotated, TypedDict, cast

from collocant.corpora.intake.report import Report, Skipped
from collocant.corpora.storing.catalogue import DocumentRow
from collocant.corpora.storing.shards import Statistics
from collocant.declarations.annotations import About, Shared
from collocant.formats.document import Note
from collocant.storage.jobs import Job, JobState


class CorpusResult(TypedDict):
    name: str
    lang: str
    starter: bool
    shared: Shared
    revision: int
    building: bool
    documents: int
    words: int
    languages: dict[str, Statistics]


class CorporaResult(TypedDict):
    corpora: list[CorpusResult]
    total: int


class DocumentResult(DocumentRow):
    """A reply shows a document just as the catalogue has it."""


class DocumentsResult(TypedDict):
    documents: list[DocumentResult]
    total: int


class TranslatedStretch(TypedDict):
    start: Annotated[int, About("In code points of the whole document.")]
    end: int
    text: Annotated[str, About("The translation.")]


class Excerpt(DocumentResult):
    lang: str
    text: str
    start: int
    characters: Annotated[int, About("In the whole document.")]
    translations: Annotated[list[TranslatedStretch], About("With `to`, those of the sentences that are linked.")]


class JobResult(TypedDict):
    id: str
    corpus: str
    state: Annotated[JobState, About("`done` once queries see it.")]
    progress: Annotated[float, About("From 0 to 1.")]
    error: str | None
    added: Annotated[int, About("Documents.")]
    words: Annotated[int, About("In those documents.")]
    replaced: Annotated[list[str], About("Stored documents that gave way to new ones.")]
    skipped: list[Skipped]
    unpaired: Annotated[list[str], About("Files that found no translation or original.")]
    notes: Annotated[list[Note], About("Texts that went in under another name than they came with.")]


class JobsResult(TypedDict):
    jobs: Annotated[list[JobResult], About("Newest first.")]
    total: int


def job_result(job: Job) -> JobResult:
    """A job that has not ended, or that an earlier release ran, lacks parts of its report. Those are given empty."""
    status = {"id": job.id, "corpus": job.corpus, "state": job.state, "progress": job.progress, "error": job.error}
    return cast(JobResult, status | Report().as_json() | job.report)
