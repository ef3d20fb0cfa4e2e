"""What a job does to a corpus, from its request to the switch of revision."""

import shutil
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, TypedDict, cast

import orjson

from collocant.corpora.intake.admission import Intake
from collocant.corpora.intake.build import Build
from collocant.corpora.intake.inputs import FileReader, Files
from collocant.corpora.intake.ready import read_ready
from collocant.corpora.intake.spool import Arrival
from collocant.corpora.storing.catalogue import Catalogue, Corpus, publish
from collocant.corpora.storing.shards import Shard
from collocant.errors import InvalidInputError
from collocant.formats.document import Document
from collocant.parsing.parsers import Parsers
from collocant.settings import Settings
from collocant.storage.files import sync_folder
from collocant.storage.jobs import Job, Jobs

_MOST_REPORTED = 10_000  # names in each list of a job's report


class Request(TypedDict, total=False):
    """With none of these, the job only brings outdated shard indexes up to date."""

    files: Files
    documents: str  # a file of posted documents, one JSON object a line
    ready: str  # the name of a corpus to download
    to: list[str]  # the translations to download with it
    remove: list[str]
    reparse: bool


def run_job(job: Job, settings: Settings, parsers: Parsers, catalogue: Catalogue, jobs: Jobs) -> None:
    request = cast(Request, job.request)
    corpus = catalogue.get(job.corpus)
    folder = catalogue.folder(corpus)
    folder.mkdir(parents=True, exist_ok=True)
    sync_folder(catalogue.root)
    leftovers = set(folder.iterdir()) - _folders(folder, corpus.shards)  # of a killed build
    jobs.advance(job.id, 0)  # raises if another runner has taken over, whose work they could be
    _remove(leftovers)
    intake = Intake(corpus.lang, catalogue.documents(corpus), folder)
    reader = FileReader(request.get("files") or Files(paths=[]), corpus.lang, settings, folder)
    build = Build(settings, parsers, corpus, folder, intake)
    removed = request.get("remove", [])
    try:
        arrivals = reader.arrivals() if "files" in request else _arrivals(request, corpus, settings)
        shards = build.run(arrivals, removed, request.get("reparse", False), partial(jobs.advance, job.id))
        if intake.skipped and not (intake.added or intake.duplicates or build.writer.shards):
            causes = " ".join(f"{it['name']}: {it['reason']}" for it in intake.skipped[:5])
            raise InvalidInputError(f"Nothing could be added. {causes}")
    except BaseException:
        _remove(build.writer.folders)
        raise
    # If this fails, whether it took effect is not known for sure, so the files are left to the next job.
    with catalogue.database.write() as connection:
        jobs.finish(connection, job.id, _report(intake, reader.unpaired))
        if shards != corpus.shards:
            publish(connection, corpus, shards, [*removed, *intake.replaced], list(intake.added.values()))
    _remove(_folders(folder, corpus.shards) - _folders(folder, shards))
    catalogue.clear_retired()


def _arrivals(request: Request, corpus: Corpus, settings: Settings) -> Iterator[Arrival]:
    if "ready" in request:
        yield from read_ready(request["ready"], corpus.lang, request.get("to", []), settings)
    elif "documents" in request:
        path = Path(request["documents"])
        with path.open("rb") as lines:
            for line in lines:
                yield Document(**orjson.loads(line)), lines.tell() / path.stat().st_size


def _report(intake: Intake, unpaired: list[str]) -> dict[str, Any]:
    return {
        "added": len(intake.added),
        "words": sum(row["words"] for row in intake.added.values()),
        "replaced": intake.replaced[:_MOST_REPORTED],
        "skipped": intake.skipped[:_MOST_REPORTED],
        "unpaired": unpaired[:_MOST_REPORTED],
    }


def _folders(corpus_folder: Path, shards: Iterable[Shard]) -> set[Path]:
    return {corpus_folder / shard["id"] for shard in shards}


def _remove(folders: Iterable[Path]) -> None:
    """What a reader on Windows still maps is left to `Catalogue.clear_retired`."""
    for folder in folders:
        shutil.rmtree(folder, ignore_errors=True)
