"""Each language's model, fetched and loaded when first needed."""

import logging
import subprocess
import sys
import threading
import time
from pathlib import Path
from typing import Literal, TypedDict

from collocant.errors import UnavailableError
from collocant.lang import module_of
from collocant.language_model import installation
from collocant.language_model.installation import RETRY_SECONDS, Installation
from collocant.language_model.model import LanguageModel
from collocant.settings import Settings

logger = logging.getLogger(__name__)


class ModelStatus(TypedDict):
    name: str
    licence: str | None
    state: Literal["off", "on demand", "building", "failed", "installed"]
    progress: float | None  # from 0 to 1, while it is building
    error: str | None


class LanguageModels:
    """A server fetches a model `in_background` and answers without it meanwhile. A command or a script waits for it."""

    def __init__(self, settings: Settings, *, in_background: bool = False) -> None:
        self._settings, self._in_background = settings, in_background
        self._installations: dict[str, Installation] = {}
        self._loaded: dict[str, LanguageModel] = {}
        self._fetchers: dict[str, subprocess.Popen[bytes]] = {}
        self._failures: dict[str, tuple[float, str]] = {}  # of this process's attempts: until when, and the cause
        self._lock = threading.Lock()

    def name(self, lang: str) -> str:
        return self._settings.language_model.get(lang) or module_of(lang, "frames").MODEL

    def get(self, lang: str) -> LanguageModel | None:
        """None while the model is off, on its way or not to be had. `status` tells which."""
        name = self.name(lang)
        if name not in self._loaded and (folder := self.folder(lang)):
            with self._lock:
                if name not in self._loaded:
                    self._loaded[name] = LanguageModel(folder)
        return self._loaded.get(name)

    def folder(self, lang: str) -> Path | None:
        """Gives the model's files without loading them, and None when `get` would."""
        if not self._settings.language_models:
            return None
        self.fetch(lang)
        return it.folder if (it := self._installation(lang)).is_done() else None

    def fetch(self, lang: str) -> None:
        """Has the model installed, unless it is off, there already, or failed a short while ago."""
        with self._lock:
            state, wanted = self.status(lang)["state"], self._installation(lang)
            if self._in_background and state == "on demand":
                # Converting takes a gigabyte or two, which a process of its own gives back.
                command = [sys.executable, "-m", installation.__name__, wanted.source, str(wanted.models_dir)]
                self._fetchers[wanted.source] = subprocess.Popen(command, stdin=subprocess.DEVNULL)
        if not self._in_background:
            self.wait_for(lang)

    def install(self, lang: str) -> None:
        """Tries now, even after a failure, and returns when the model is ready."""
        self._installation(lang).run()

    def wait_for(self, lang: str) -> None:
        """For work that should not begin without the model: returns when it is ready, off or not to be had."""
        if self.status(lang)["state"] in ("on demand", "building"):
            try:
                self.install(lang)
            except UnavailableError as error:
                self._failures[self.name(lang)] = time.monotonic() + RETRY_SECONDS, str(error)
                logger.warning("%s Answers come from counts alone.", error)

    def building(self, lang: str) -> list[str]:
        """What to add to a reply's `building`: the model's name while it is on its way."""
        if not self._settings.language_models or self.name(lang) in self._loaded:
            return []
        return [self.name(lang)] if self.status(lang)["state"] in ("building", "installed") else []

    def status(self, lang: str) -> ModelStatus:
        """Loads and downloads nothing."""
        it = self._installation(lang)
        status = ModelStatus(name=it.source, licence=it.licence, state="on demand", progress=None, error=None)
        is_fetching = self._is_fetching(it)
        if not self._settings.language_models:
            status["state"] = "off"
        elif it.is_done():
            status["state"] = "installed"
        elif is_fetching or it.is_running():
            status["state"], status["progress"] = "building", it.progress()
        elif error := it.recent_failure() or self._own_failure(it):
            status["state"], status["error"] = "failed", error
        return status

    def _is_fetching(self, it: Installation) -> bool:
        fetcher = self._fetchers.get(it.source)
        if fetcher and fetcher.poll() is not None and self._fetchers.pop(it.source, None) and fetcher.returncode:
            cause = f"The installation of the language model {it.source} ended with status {fetcher.returncode}."
            self._failures[it.source] = time.monotonic() + RETRY_SECONDS, cause
        return it.source in self._fetchers

    def _own_failure(self, it: Installation) -> str | None:
        """A process that was killed, or could not write, has left no report."""
        until, cause = self._failures.get(it.source, (0, None))
        return cause if time.monotonic() < until else None

    def _installation(self, lang: str) -> Installation:
        if lang not in self._installations:
            self._installations[lang] = Installation(self.name(lang), self._settings.models_dir)
        return self._installations[lang]
