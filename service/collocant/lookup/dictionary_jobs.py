"""A collocation dictionary as a background job, whose file can be fetched for a day."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from collocant.errors import ConflictError, NotFoundError
from collocant.lookup.export import dictionary_file
from collocant.lookup.requests import DictionaryRequest
from collocant.lookup.results import Sketch
from collocant.settings import Settings
from collocant.storage.files import write_durably
from collocant.storage.jobs import EXPORT, Job, Jobs, exports_folder


def write(job: Job, jobs: Jobs, path: Path, sketches: Callable[[DictionaryRequest], Iterable[Sketch]]) -> None:
    """Stops at the next word if the job is cancelled."""
    request = DictionaryRequest(**job.request)

    def with_progress() -> Iterator[Sketch]:
        for number, sketch in enumerate(sketches(request)):
            jobs.advance(job.id, number / len(request.words))
            yield sketch

    write_durably(path, dictionary_file(with_progress(), request.file_format))


def finished_file(job: Job, settings: Settings) -> tuple[Path, str]:
    """The dictionary's path and its format."""
    if job.corpus == EXPORT and job.state != "done":
        raise ConflictError(f"The dictionary is not ready: its job is {job.state}. {job.error or ''}".strip())
    if not (path := exports_folder(settings) / job.id).exists():
        raise NotFoundError("This job has no dictionary. One is kept for a day; `POST /dictionaries` makes it again.")
    return path.absolute(), job.request["file_format"]
