"""What a job does to a corpus, from its request to the switch of revision."""

import shutil
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypedDict, cast

from collocant.corpora.intake.admission import Admission, Inventory
from collocant.corpora.intake.build import Build
from collocant.corpora.intake.inputs import Files, read_files, read_posted
from collocant.corpora.intake.pairing import Pairing
from collocant.corpora.intake.pending import IncomingPiece, PendingDocument, PendingFile
from collocant.corpora.intake.ready import read_ready
from collocant.corpora.intake.report import Report
from collocant.corpora.intake.screening import may_have_twin, screen
from collocant.corpora.storing.catalogue import DRAFT_PREFIX, Catalogue, Corpus, DocumentRow, Replacement
from collocant.corpora.storing.documents import DocumentSegments, StoredDocument
from collocant.corpora.storing.parts import Part, parts_of
from collocant.errors import InvalidInputError
from collocant.formats.document import Document, Unreadable
from collocant.parsing.parsers import Parsers
from collocant.settings import Settings
from collocant.storage.downloads import Progress
from collocant.storage.files import sync_folder
from collocant.storage.jobs import Job, Jobs

_READING_SHARE = 0.05  # Reading the input counts for this share of a job's progress.
_DOWNLOAD_SHARE = 0.25  # A download counts for this share of its job's progress.
_PROGRESS_SECONDS = 0.25  # Reports while reading are this far apart, since each is a write to the catalogue.
_FEW_DOCUMENTS = 20


class Request(TypedDict, total=False):
    """Says what a job is to do. With no key at all, the job only brings outdated indexes up to date."""

    files: Files
    documents: str  # This is a file of posted documents, one JSON object a line.
    replace: bool  # If it is true, stored documents give way even to unrelated texts of their names.
    ready: str  # This is the name of a corpus to download.
    to: list[str]  # These translations are downloaded with that corpus.
    remove: list[str]
    reparse: bool
    small: bool  # A small job need not wait for another corpus's build.


def run_job(job: Job, settings: Settings, parsers: Parsers, catalogue: Catalogue, jobs: Jobs) -> None:
    request, report = cast(Request, job.request), Report()
    corpus = catalogue.get(job.corpus)
    folder = catalogue.folder(corpus)
    folder.mkdir(parents=True, exist_ok=True)
    sync_folder(catalogue.root)
    listed = list(folder.iterdir())
    spared = DRAFT_PREFIX if catalogue.is_being_tidied() else "/"
    corpus = catalogue.get(job.corpus)  # Tidying may have published one of those folders meanwhile.
    jobs.advance(job.id, 0)  # This raises if another runner has taken over, whose work they could be.
    current = {shard["id"] for shard in corpus.shards}
    _remove(it for it in listed if it.name not in current and not it.name.startswith(spared))  # as a crash leaves them
    removed = request.get("remove", [])
    build = Build(settings, parsers, corpus, folder, report)
    downloaded = 0.0

    def downloading(share: float) -> None:
        nonlocal downloaded
        downloaded = max(downloaded, share * _DOWNLOAD_SHARE)  # A download starts again when its source fails.
        jobs.advance(job.id, downloaded)

    def advance(share: float) -> None:
        jobs.advance(job.id, downloaded + share * (1 - downloaded))

    def building(share: float) -> None:
        advance(_READING_SHARE + share * (1 - _READING_SHARE))

    try:
        with tempfile.TemporaryFile(dir=folder) as file:
            pending = PendingFile(file)
            inputs = _inputs(request, corpus, settings, downloading)
            documents = _read(inputs, pending, report, lambda share: advance(share * _READING_SHARE))
            stored = _stored(catalogue, corpus) if _may_touch_stored(request, documents, catalogue, corpus) else []
            inventory = Inventory(stored)
            if "files" in request:
                documents = Pairing(request["files"], corpus.lang, inventory, pending, report).pair(documents)
            admission = Admission(inventory, pending, report, replacing=request.get("replace", False))
            admission.admit(screen(documents, stored, corpus.lang, report))
            report.replaced = [it.name for it in stored if inventory.by_name.get(it.name) is not it]
            added = {name: it for name, it in sorted(inventory.by_name.items()) if isinstance(it, PendingDocument)}
            dropped = [*removed, *report.replaced]
            if request.keys() & {"files", "documents", "ready", "remove"}:
                shards = build.add(_parts(added, corpus.lang), dropped, building)
            else:
                shards = build.renew(request.get("reparse", False), building)
        if report.skipped and not (admission.duplicates or build.writer.shards):
            causes = " ".join(f"{it['name']}: {it['reason']}" for it in report.skipped[:5])
            raise InvalidInputError(f"Nothing could be added. {causes}")
    except BaseException:
        _remove(build.writer.folders)
        raise
    rows = [_row(name, document, corpus.lang) for name, document in added.items()]
    report.added, report.words = len(rows), sum(row["words"] for row in rows)
    # If this fails, whether it took effect is not known for sure, so the files are left to the next job.
    with catalogue.database.write() as connection:
        jobs.finish(connection, job.id, report.as_json())
        if shards or dropped or build.reopened:
            catalogue.publish(connection, corpus, Replacement(build.reopened, shards), dropped, rows)
        if removed:
            catalogue.forget_documents(connection, corpus, removed)
    _remove(folder / shard["id"] for shard in build.reopened)


def _stored(catalogue: Catalogue, corpus: Corpus) -> list[StoredDocument]:
    segments = DocumentSegments(corpus, catalogue.folder(corpus))
    return [StoredDocument(row, segments) for row in catalogue.documents(corpus)]


def _may_touch_stored(request: Request, new: Sequence[PendingDocument], catalogue: Catalogue, corpus: Corpus) -> bool:
    """A few posted documents that have nothing in common with any stored one need not be weighed against them all."""
    if "files" in request or len(new) > _FEW_DOCUMENTS or any(it.is_memory or may_have_twin(it) for it in new):
        return True
    hashes = [text for document in new for text in document.hashes.values()]
    return bool(new) and catalogue.has_kin(corpus, [it.name for it in new], hashes)


def _inputs(
    request: Request, corpus: Corpus, settings: Settings, downloading: Progress
) -> Iterator[Iterator[IncomingPiece]]:
    if "files" in request:
        yield from read_files(request["files"], corpus.lang, settings)
    elif "ready" in request:
        yield read_ready(request["ready"], corpus.lang, request.get("to", []), settings, downloading)
    elif "documents" in request:
        yield read_posted(Path(request["documents"]))


def _read(
    inputs: Iterable[Iterator[IncomingPiece]], pending: PendingFile, report: Report, advance: Callable[[float], None]
) -> list[PendingDocument]:
    reported = time.monotonic()

    def with_progress(pieces: Iterator[IncomingPiece]) -> Iterator[Document | Unreadable]:
        nonlocal reported
        for piece, progress in pieces:
            if time.monotonic() > reported + _PROGRESS_SECONDS:
                advance(progress)
                reported = time.monotonic()
            for note in piece.notes if isinstance(piece, Document) else ():
                report.note(piece.name, note)
            yield piece

    documents = []
    for pieces in inputs:
        for document in pending.collect(with_progress(pieces)):
            if isinstance(document, Unreadable):
                report.skip(document.name, document.cause)
            else:
                documents.append(document)
    return documents


def _parts(documents: dict[str, PendingDocument], lang: str) -> Iterator[tuple[Part, float]]:
    """Gives the parts to store, each with the share of all the words that has been given with it."""
    done, total = 0, sum(it.words + it.translated_words for it in documents.values())
    for name, document in documents.items():
        for part in parts_of((replace(piece, name=name) for piece in document.pieces()), lang):
            done += sum(len(text.text.split()) for text in part.texts)
            yield part, min(done / total, 1.0)


def _row(name: str, document: PendingDocument, lang: str) -> DocumentRow:
    languages = [lang, *document.translated_into] if document.words else document.translated_into
    words = document.words or document.translated_words
    return DocumentRow(name=name, digest=document.digest, words=words, languages=languages)


def _remove(folders: Iterable[Path]) -> None:
    """Deletes shards' folders. What a reader on Windows still maps is left to `Catalogue.clear_retired`."""
    for folder in folders:
        shutil.rmtree(folder, ignore_errors=True)
