"""Changing stored corpora. Each change is a job, which leaves the corpus as it was until it is done."""

import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import orjson

from collocant.alignment.pairing import pair_files
from collocant.corpora.intake.inputs import Files, name_of
from collocant.corpora.intake.ready import ready_corpus
from collocant.corpora.intake.tasks import Request
from collocant.corpora.requests import (
    DocumentListRequest,
    DocumentsRequest,
    FileOptions,
    FilesRequest,
    JobListRequest,
    NamedDocumentBody,
    NewCorpusRequest,
    PullRequest,
    ReplacementRequest,
    SharingRequest,
    UploadsRequest,
)
from collocant.corpora.results import CorporaResult, CorpusResult, DocumentsResult, JobsResult, job_result
from collocant.corpora.storing.catalogue import SHARED_NAMES, Catalogue, Corpus
from collocant.declarations.annotations import PageRequest
from collocant.declarations.operations import operation
from collocant.errors import ConflictError, InvalidInputError
from collocant.formats.documents import Unreadable, read_documents
from collocant.languages import language_code
from collocant.settings import Settings
from collocant.storage.database import Database
from collocant.storage.files import sync_folder, write_durably
from collocant.storage.jobs import Job, Jobs, new_id

_CHECKED_BYTES = 10_000_000  # an upload this small is read at once, so that a hopeless one is refused at once
_BLOCK_BYTES = 1 << 20
_SMALL_BYTES = 200_000


class Corpora:
    def __init__(
        self, settings: Settings, database: Database, *, runs_own_jobs: bool = False, shared_only: bool = False
    ) -> None:
        self._settings = settings
        self._runs_own_jobs = runs_own_jobs
        self.catalogue = Catalogue(database, settings.data_dir, shared_only=shared_only)
        self.jobs = Jobs(database, settings.job_lease_seconds, SHARED_NAMES if shared_only else None)
        self.uploads = self.catalogue.uploads

    @operation(NewCorpusRequest)
    def create(self, request: NewCorpusRequest) -> CorpusResult:
        """Creates an empty corpus."""
        lang = request.lang or self._settings.default_lang
        return self.summary(self.catalogue.create(request.name, lang, shared=request.shared))

    @operation(PageRequest)
    def list_all(self, request: PageRequest) -> CorporaResult:
        """Lists the corpora, the user's own before the starters."""
        stored = self.catalogue.all()
        return {"corpora": list(map(self.summary, stored[request.offset :][: request.limit])), "total": len(stored)}

    def describe(self, name: str) -> CorpusResult:
        return self.summary(self.catalogue.get(name))

    def summary(self, corpus: Corpus) -> CorpusResult:
        # A job may have ended since the corpus was read; a caller who waits for it must then ask again.
        is_settled = (corpus.id, corpus.generation, False) in self.catalogue.state().corpora
        return {
            "name": corpus.name,
            "lang": corpus.lang,
            "starter": corpus.starter,
            "shared": corpus.shared,
            "revision": corpus.revision,
            "building": not is_settled,
            "documents": self.catalogue.document_count(corpus),
            "words": corpus.size(corpus.lang)["words"],
            "languages": corpus.statistics(),
        }

    def ensure(self, name: str, lang: str, *, starter: bool = False, shared: bool = False) -> Corpus:
        """Gives the corpus of that name, creating it if there is none. `shared` applies only to a new one."""
        lang = language_code(lang)
        try:
            return self.catalogue.create(name, lang, starter=starter, shared=shared)
        except ConflictError:
            if not (corpus := next((it for it in self.catalogue.all() if it.name == name), None)):
                raise  # the name differs from a stored one only in letter case
        if corpus.lang != lang:
            raise ConflictError(f"Corpus {name!r} is in {corpus.lang}, not {lang}. Use another name.")
        return corpus

    @operation(SharingRequest)
    def share(self, request: SharingRequest) -> CorpusResult:
        """Shows the corpus to read keys and anonymous callers, or hides it from them."""
        return self.summary(self.catalogue.share(request.corpus, request.shared))

    def delete(self, name: str) -> None:
        """Deletes a corpus, and cancels its jobs."""
        self.catalogue.delete(name)

    @operation(DocumentListRequest)
    def list_documents(self, request: DocumentListRequest) -> DocumentsResult:
        """Lists a corpus's documents by name."""
        corpus = self.catalogue.get(request.corpus)
        page = self.catalogue.documents(corpus, limit=request.limit, offset=request.offset)
        return {"documents": page, "total": self.catalogue.document_count(corpus)}

    @operation(JobListRequest)
    def list_jobs(self, request: JobListRequest) -> JobsResult:
        """Lists jobs, the newest first."""
        page, total = self.jobs.page(request.corpus, request.limit, request.offset)
        return {"jobs": list(map(job_result, page)), "total": total}

    def cancel(self, job_id: str) -> Job:
        """Cancels a job, and deletes what was uploaded for it."""
        job = self.jobs.cancel(job_id)
        self.catalogue.clear_retired()
        return job

    def delete_if_empty(self, name: str) -> None:
        """Clears away a corpus that was made for documents which never went in."""
        for corpus in self.catalogue.all():
            if corpus.name == name and not corpus.revision and not self.summary(corpus)["building"]:
                self.catalogue.delete(name)

    @operation(DocumentsRequest)
    def add_documents(self, request: DocumentsRequest) -> Job:
        """Adds documents, each with `name`, `text` and perhaps `translations`."""
        corpus = self.catalogue.get(request.corpus)
        translations = [it.get("translations") or {} for it in request.documents]
        _check_translations(corpus, [lang for it in translations for lang in it])
        documents = ({**it, "translations": given} for it, given in zip(request.documents, translations, strict=True))
        with self._upload() as folder:
            path = folder / "documents.jsonl"
            write_durably(path, (orjson.dumps(it, option=orjson.OPT_APPEND_NEWLINE) for it in documents))
            return self._submit(corpus.name, Request(documents=str(path), replace=request.replace), folder)

    @operation(ReplacementRequest)
    def replace_document(self, request: ReplacementRequest) -> Job:
        """Replaces a stored document's text, and any translations that come with it."""
        self.catalogue.document(self.catalogue.get(request.corpus), request.document)
        document = NamedDocumentBody(name=request.document, text=request.text, translations=request.translations)
        return self.add_documents.run(DocumentsRequest(request.corpus, [document], replace=True))

    @operation(UploadsRequest)
    def add_uploads(self, request: UploadsRequest) -> Job:
        """Adds files from streams."""
        corpus = self.catalogue.get(request.corpus)
        with self._upload() as folder:
            paths = []
            for number, (document, stream) in enumerate(request.uploads):
                write_durably(folder / str(number), iter(partial(stream.read, _BLOCK_BYTES), b""))
                paths.append((document.replace("\0", "\ufffd"), folder / str(number)))
            if sum(path.stat().st_size for _, path in paths) <= _CHECKED_BYTES:
                self._refuse_if_hopeless(paths, corpus.lang, request.to)
            return self._submit(corpus.name, _files_request(corpus, paths, request), folder)

    @operation(FilesRequest)
    def add_files(self, request: FilesRequest) -> Job:
        """Adds files on this machine, each named by its path as given. No HTTP route may lead here."""
        named = [(name_of(path), path.absolute()) for path in map(Path, request.paths)]
        return self._submit(request.corpus, _files_request(self.catalogue.get(request.corpus), named, request))

    @operation(PullRequest)
    def pull(self, request: PullRequest) -> Job:
        """Downloads a ready corpus. Its text is public, so a corpus that this creates is shared."""
        row = ready_corpus(request.ready, request.lang, request.to)
        corpus = self.ensure(request.name or row.name, row.lang, starter=request.starter, shared=True)
        task = Request(ready=request.ready, to=list(request.to))
        return self.jobs.submit(corpus.name, dict(task), background=request.starter, keep=self._runs_own_jobs)

    def remove_documents(self, name: str, documents: Sequence[str]) -> Job:
        corpus = self.catalogue.get(name)
        return self._submit(name, Request(remove=[self.catalogue.document(corpus, it)["name"] for it in documents]))

    def rebuild(self, name: str) -> Job:
        """Parses again whatever today's models have not parsed."""
        return self._submit(self.catalogue.get(name).name, Request(reparse=True))

    def _submit(self, name: str, request: Request, upload: Path | None = None) -> Job:
        if "remove" in request or (upload and sum(it.stat().st_size for it in upload.iterdir()) <= _SMALL_BYTES):
            request["small"] = True
        if upload:
            sync_folder(upload)
            sync_folder(self.uploads)
        return self.jobs.submit(name, dict(request), job_id=upload.name if upload else "", keep=self._runs_own_jobs)

    @contextmanager
    def _upload(self) -> Iterator[Path]:
        """Makes a folder that is named after the job that will read it."""
        folder = self.uploads / new_id()
        folder.mkdir(parents=True)
        try:
            yield folder
        except BaseException:
            shutil.rmtree(folder, ignore_errors=True)
            raise

    def _refuse_if_hopeless(self, paths: Iterable[tuple[str, Path]], lang: str, to: Sequence[str]) -> None:
        readable: set[tuple[Path, str]] = set()
        causes: dict[str, str] = {}
        for name, path in paths:
            with path.open("rb") as file:
                for piece in read_documents(name, file, self._settings, lang, to):
                    if isinstance(piece, Unreadable):
                        causes[piece.name] = piece.cause
                        readable.discard((path, piece.name))
                    else:
                        readable.add((path, piece.name))
        if not readable:
            listed = " ".join(f"{name}: {cause}" for name, cause in list(causes.items())[:5])
            raise InvalidInputError(f"Nothing could be read. {listed}")


def _files_request(corpus: Corpus, paths: Sequence[tuple[str, Path]], options: FileOptions) -> Request:
    to = list(options.to)
    _check_translations(corpus, to)
    if options.rule:
        pair_files([], corpus.lang, to, options.rule)  # This refuses a faulty rule.
    named = [(name, str(path)) for name, path in paths]
    files = Files(paths=named, to=to, rule=options.rule, line_aligned=options.line_aligned)
    return Request(files=files, replace=options.replace)


def _check_translations(corpus: Corpus, languages: Sequence[str]) -> None:
    if corpus.lang in languages:
        raise InvalidInputError(f"The corpus is in {corpus.lang}, so a translation must be in another language.")
