"""Fetching and converting a language model: done by one process, in a way that the others can watch."""

import os
import re
import shutil
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import orjson
import xxhash
from filelock import FileLock, Timeout

from collocant.errors import UnavailableError
from collocant.storage.files import atomic_write

FORMAT = 1  # of the converted files
RETRY_SECONDS = 600  # how long a failure is believed

_FILES = ("config.json", "tokenizer.json", "model.safetensors")
_DOWNLOAD_SHARE = 0.8  # of the progress; the conversion is the rest


class Release(NamedTuple):
    licence: str | None
    revision: str | None


RELEASES = {
    "FacebookAI/roberta-base": Release("MIT", "e2da8e2f811d1448a5b465c236feacd80ffbac7b"),
    "FacebookAI/xlm-roberta-base": Release("MIT", "e73636d4f797dec63c3081bb6ed5c7b0bb3f2089"),
}


class Installation:
    """`source` is a model's name on the Hugging Face hub, or a folder with its files."""

    def __init__(self, source: str, models_dir: Path) -> None:
        self.source, self.models_dir = source, models_dir
        self.licence, self._revision = RELEASES.get(source, Release(None, None))
        self._checkpoint = Path(source).expanduser()
        stamps = [(it.stat().st_size, it.stat().st_mtime_ns) for it in self._local_files() if it.exists()]
        digest = xxhash.xxh32_hexdigest(repr((source, self._revision, stamps)).encode())
        name = re.sub(r"[^\w-]", "-", self._checkpoint.name)
        self.folder = models_dir / "language-models" / f"{name}-{digest}-{FORMAT}"
        self._lock, self._report = self.folder.with_suffix(".lock"), self.folder.with_suffix(".json")

    def is_done(self) -> bool:
        return self.folder.exists()

    def is_running(self) -> bool:
        """Whether a living process is at it: one that was killed has let go of the lock."""
        if not self._report.exists() or self._last_report().get("error"):
            return False
        try:
            with FileLock(self._lock, timeout=0):
                return False
        except Timeout:
            return True

    def progress(self) -> float:
        return float(self._last_report().get("progress", 0))

    def recent_failure(self) -> str | None:
        report = self._last_report()
        return report.get("error") if time.time() - report.get("time", 0) < RETRY_SECONDS else None

    def run(self) -> None:
        """Returns when the model is ready, whichever process did the work."""
        if self.is_done():
            return
        scratch = self.folder.with_suffix(".draft")
        try:
            self.folder.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self._lock):
                try:
                    if not self.is_done():
                        self._install(scratch)
                finally:
                    shutil.rmtree(scratch, ignore_errors=True)
        except Exception as error:  # the hub's client, the readers and the runtime each have errors of their own
            cause = " ".join(str(error).split()).rstrip(".")
            message = f"The language model {self.source} could not be installed: {cause}."
            with suppress(OSError):
                self._write_report(error=message)
            raise UnavailableError(message) from error

    def _install(self, scratch: Path) -> None:
        from collocant.language_model.conversion import convert

        self._write_report(progress=0)
        shutil.rmtree(scratch, ignore_errors=True)  # what a killed process left
        (converted := scratch / "converted").mkdir(parents=True)
        if not self._checkpoint.is_dir():
            self._download(scratch)
        elif missing := [it.name for it in self._local_files() if not it.exists()]:
            raise FileNotFoundError(f"the folder has no {', '.join(missing)}")
        self._write_report(progress=_DOWNLOAD_SHARE)
        convert(self._checkpoint if self._checkpoint.is_dir() else scratch, converted)
        for path in converted.iterdir():
            with path.open("r+b") as file:
                os.fsync(file.fileno())
        converted.rename(self.folder)
        self._report.unlink()

    def _download(self, folder: Path) -> None:
        from huggingface_hub import hf_hub_download
        from tqdm import tqdm

        report = self._write_report

        class Progress(tqdm):  # type: ignore[misc]
            def display(self, *arguments: Any, **options: Any) -> None:
                report(progress=round(_DOWNLOAD_SHARE * self.n / (self.total or float("inf")), 2))
                if sys.stderr.isatty():
                    super().display(*arguments, **options)

        print(f"Downloading the language model {self.source}, licence {self.licence or 'not known'}", file=sys.stderr)
        for name in _FILES:
            bar = Progress if name == _FILES[-1] else None
            hf_hub_download(self.source, name, revision=self._revision, local_dir=folder, tqdm_class=bar)

    def _local_files(self) -> list[Path]:
        return [self._checkpoint / name for name in _FILES]

    def _write_report(self, **fields: object) -> None:
        with atomic_write(self._report) as draft:
            draft.write_bytes(orjson.dumps({**fields, "time": time.time()}))

    def _last_report(self) -> dict[str, Any]:
        try:
            return dict(orjson.loads(self._report.read_bytes()))
        except OSError:
            return {}


if __name__ == "__main__":
    try:
        Installation(sys.argv[1], Path(sys.argv[2])).run()
    except UnavailableError as failure:
        sys.exit(str(failure))
