"""Changing stored corpora. Each change is a job, which leaves the corpus as it was until it is done."""

import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO

import orjson

from collocant.alignment.pairing import pair_files
from collocant.corpora.intake.inputs import Files, name_of
from collocant.corpora.intake.ready import ready_corpus
from collocant.corpora.intake.tasks import Request
from collocant.corpora.storing.catalogue import SHARED_NAMES, Catalogue, Corpus
from collocant.errors import ConflictError, InvalidInputError
from collocant.formats.documents import Unreadable, read_documents
from collocant.languages import language_code
from collocant.settings import Settings
from collocant.storage.database import Database
from collocant.storage.files import sync_folder, write_durably
from collocant.storage.jobs import Job, Jobs, new_id

_CHECKED_BYTES = 10_000_000  # an upload this small is read at once, so that a hopeless one is refused at once
_BLOCK_BYTES = 1 << 20


class Corpora:
    def __init__(
        self, settings: Settings, database: Database, *, runs_own_jobs: bool = False, shared_only: bool = False
    ) -> None:
        self._settings = settings
        self._runs_own_jobs = runs_own_jobs
        self.catalogue = Catalogue(database, settings.data_dir, shared_only=shared_only)
        self.jobs = Jobs(database, settings.job_lease_seconds, SHARED_NAMES if shared_only else None)
        self.uploads = self.catalogue.uploads

    def describe(self, corpus: Corpus) -> dict[str, Any]:
        statistics = corpus.statistics()
        # A job may have ended since the corpus was read; a caller who waits for it must then ask again.
        is_settled = (corpus.id, corpus.revision, False) in self.catalogue.state()
        return {
            "name": corpus.name,
            "lang": corpus.lang,
            "starter": corpus.starter,
            "shared": corpus.shared,
            "revision": corpus.revision,
            "building": not is_settled,
            "documents": self.catalogue.document_count(corpus),
            "words": statistics.get(corpus.lang, {}).get("words", 0),
            "languages": statistics,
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

    def share(self, name: str, shared: bool = True) -> Corpus:
        """Shows the corpus to read keys and anonymous callers, or hides it from them."""
        return self.catalogue.share(name, shared)

    def cancel(self, job_id: str) -> Job:
        """Cancels a job, and deletes what was uploaded for it."""
        job = self.jobs.cancel(job_id)
        self.catalogue.clear_retired()
        return job

    def delete_if_empty(self, name: str) -> None:
        """Clears away a corpus that was made for documents which never went in."""
        for corpus in self.catalogue.all():
            if corpus.name == name and not corpus.revision and not self.describe(corpus)["building"]:
                self.catalogue.delete(name)

    def add_documents(self, name: str, documents: Sequence[Mapping[str, Any]], *, replace: bool = False) -> Job:
        """Adds documents, each with `name`, `text` and perhaps `translations`.

        A stored document gives way to a revision of the same name, and with `replace` to any text of that name.
        """
        corpus = self.catalogue.get(name)
        checked = list(map(_checked_document, documents))
        _check_translations(corpus, [lang for it in checked for lang in it["translations"]])
        with self._upload() as folder:
            lines = (orjson.dumps(it, option=orjson.OPT_APPEND_NEWLINE) for it in checked)
            write_durably(folder / "documents.jsonl", lines)
            return self._submit(name, Request(documents=str(folder / "documents.jsonl"), replace=replace), folder)

    def add_uploads(self, name: str, uploads: Iterable[tuple[str, BinaryIO]], **options: Any) -> Job:
        """Adds files from streams, each with its name. The options are those of `add_files`."""
        corpus = self.catalogue.get(name)
        with self._upload() as folder:
            paths = []
            for number, (document, stream) in enumerate(uploads):
                write_durably(folder / str(number), iter(partial(stream.read, _BLOCK_BYTES), b""))
                paths.append((document.replace("\0", "\ufffd"), folder / str(number)))
            if sum(path.stat().st_size for _, path in paths) <= _CHECKED_BYTES:
                self._refuse_if_hopeless(paths, corpus.lang, options.get("to", ()))
            return self._submit(name, _files_request(corpus, paths, options), folder)

    def add_files(self, name: str, paths: Iterable[str | Path], **options: Any) -> Job:
        """Adds files on this machine, each named by its path as given. No HTTP route may lead here.

        The options are `to`, `rule`, `line_aligned` and `replace`.
        """
        named = [(name_of(path), path.absolute()) for path in map(Path, paths)]
        return self._submit(name, _files_request(self.catalogue.get(name), named, options))

    def pull(
        self,
        ready: str,
        *,
        name: str | None = None,
        lang: str | None = None,
        to: Sequence[str] = (),
        starter: bool = False,
    ) -> Job:
        """Downloads a ready corpus. Its text is public, so a corpus that this creates is shared."""
        row = ready_corpus(ready, lang, to)
        corpus = self.ensure(name or row.name, row.lang, starter=starter, shared=True)
        request = Request(ready=ready, to=list(to))
        return self.jobs.submit(corpus.name, dict(request), background=starter, keep=self._runs_own_jobs)

    def remove_documents(self, name: str, documents: Sequence[str]) -> Job:
        corpus = self.catalogue.get(name)
        return self._submit(name, Request(remove=[self.catalogue.document(corpus, it)["name"] for it in documents]))

    def rebuild(self, name: str) -> Job:
        """Parses again whatever today's models have not parsed."""
        return self._submit(self.catalogue.get(name).name, Request(reparse=True))

    def _submit(self, name: str, request: Request, upload: Path | None = None) -> Job:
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


def _checked_document(given: Mapping[str, Any]) -> dict[str, Any]:
    name, text, translations = given.get("name"), given.get("text"), given.get("translations") or {}
    if given.keys() - {"translations"} != {"name", "text"} or not name:
        raise InvalidInputError("A document has `name`, `text`, perhaps `translations`, and no other field.")
    if not isinstance(translations, Mapping) or not all(
        isinstance(it, str) for it in (name, text, *translations, *translations.values())
    ):
        raise InvalidInputError(f"Document {name!r}: `name` and `text` are strings, as is each language's translation.")
    return {"name": name, "text": text, "translations": {language_code(to): it for to, it in translations.items()}}


def _files_request(corpus: Corpus, paths: Sequence[tuple[str, Path]], options: Mapping[str, Any]) -> Request:
    given, rule = options.get("to") or (), options.get("rule")
    to = list(map(language_code, [given] if isinstance(given, str) else given))
    _check_translations(corpus, to)
    if rule and not to:
        raise InvalidInputError("A pairing rule needs `to`, the language of the translations.")
    if rule:
        pair_files([], corpus.lang, to, rule)  # refuses a faulty rule
    named = [(name, str(path)) for name, path in paths]
    files = Files(paths=named, to=to, rule=rule, line_aligned=options.get("line_aligned", False))
    return Request(files=files, replace=options.get("replace", False))


def _check_translations(corpus: Corpus, languages: Sequence[str]) -> None:
    if corpus.lang in languages:
        raise InvalidInputError(f"The corpus is in {corpus.lang}, so a translation must be in another language.")
