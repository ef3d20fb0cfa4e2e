"""The language model as a source of collocates, and the reports that say how each source fared."""

from collections.abc import Sequence
from typing import NamedTuple

from collocant.corpora.reading.library import Opened
from collocant.errors import UnavailableError
from collocant.language_model.registry import LanguageModels
from collocant.lookup.results import SourceReport
from collocant.mining.evidence import Evidence
from collocant.parsing.parsers import Parsers
from collocant.settings import Settings
from collocant.storage.cache import Cache
from collocant.words.prediction.predictor import Predictor


class ModelSource(NamedTuple):
    """The model's part in one answer. It has no name if it is off, or was not asked."""

    name: str = ""
    predictor: Predictor | None = None
    progress: float | None = None  # while it is being fetched
    error: str | None = None

    @property
    def building(self) -> list[str]:
        return [] if self.progress is None else [self.name]

    def reports(self, word: str, predicted: int, *, cached: bool) -> list[SourceReport]:
        report = SourceReport(word=word, name=self.name, kind="model", status="ok", contexts=predicted, cached=cached)
        if self.progress is not None:
            report["status"], report["progress"] = "building", self.progress
        if self.error:
            report["status"], report["error"] = "failed", self.error
        return [report] if self.name else []


class ModelSources:
    def __init__(self, settings: Settings, parsers: Parsers, models: LanguageModels, cache: Cache) -> None:
        self._settings, self._parsers, self._models, self._cache = settings, parsers, models, cache
        self._ready: dict[str, ModelSource] = {}

    def get(self, lang: str) -> ModelSource:
        if not self._settings.language_models:
            return ModelSource()
        return self._ready.get(lang) or self._open(lang)

    def _open(self, lang: str) -> ModelSource:
        name = self._models.name(lang)
        try:
            self._parsers.signature(lang)  # without a parser, the download of the model would be in vain
        except UnavailableError as error:
            return ModelSource(name, error=str(error))
        if not (model := self._models.get(lang)):
            status = self._models.status(lang)
            progress = None if status["error"] else status["progress"] or 0.0
            return ModelSource(name, progress=progress, error=status["error"])
        predictor = Predictor(model, self._parsers, lang, self._cache, self._settings.cache_seconds)
        return self._ready.setdefault(lang, ModelSource(name, predictor))


def web_report(word: str, evidence: Evidence) -> SourceReport:
    name, status, contexts, cached = evidence.name, evidence.status, evidence.contexts, evidence.cached
    report = SourceReport(word=word, name=name, kind="web", status=status, contexts=contexts, cached=cached)
    if evidence.error:
        report["error"] = evidence.error
    return report


def corpus_reports(word: str, lemma: str, opened: Opened, types: Sequence[str]) -> list[SourceReport]:
    view = opened.view
    contexts = dict(zip([corpus.name for corpus in view.corpora], view.weights_by_corpus(lemma, types), strict=True))
    contexts |= {name: 0 for name in opened.building if name not in contexts}
    return [
        {
            "word": word,
            "name": name,
            "kind": "corpus",
            "status": "building" if name in opened.building else "ok",
            "contexts": count,
            "cached": False,
        }
        for name, count in contexts.items()
    ]
