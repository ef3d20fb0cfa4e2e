"""Holds one parser for each language, which is loaded when it is first needed."""

import threading
from typing import Literal, TypedDict

from collocant.languages import LANGUAGES
from collocant.parsing import derived_files, loading, models
from collocant.parsing.parser import Parser
from collocant.settings import Settings

__all__ = ["Parser", "Parsers", "Status"]


class Status(TypedDict):
    model: str
    version: str | None
    licence: str | None
    state: Literal["loaded", "installed", "on demand", "not installed"]
    engine: loading.Engine | None  # None until the pipeline has been tried


class Parsers:
    def __init__(self, settings: Settings) -> None:
        derived_files.keep_with(settings)
        self._settings = settings
        self._loaded: dict[str, tuple[Parser, loading.Engine]] = {}
        self._signatures: dict[str, str] = {}
        self._locks = {lang: threading.Lock() for lang in LANGUAGES}

    def get(self, lang: str) -> Parser:
        with self._locks[lang]:
            if lang not in self._loaded:
                self._loaded[lang] = loading.load(self._settings, lang, models.obtain(self._settings, lang))
            return self._loaded[lang][0]

    def signature(self, lang: str) -> str:
        """Returns the pipeline's name and version without loading it. This may download the pipeline."""
        if lang not in self._signatures:
            self._signatures[lang] = models.signature(models.obtain(self._settings, lang))
        return self._signatures[lang]

    def status(self, lang: str) -> Status:
        """Describes the language's pipeline, without loading or downloading it."""
        settings = self._settings
        status = Status(
            model=models.pipeline_name(settings, lang),
            version=None,
            licence=models.licence(settings, lang),
            state="on demand" if models.comes_on_demand(settings, lang) else "not installed",
            engine=None,
        )
        if folder := models.locate(settings, lang):
            status["version"] = models.read_meta(folder).get("version")
            status["state"], status["engine"] = "installed", loading.last_engine(settings, folder)
        if lang in self._loaded:
            status["state"], status["engine"] = "loaded", self._loaded[lang][1]
        return status
