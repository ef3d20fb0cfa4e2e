"""Loads a pipeline, and chooses between the fast engine and spaCy itself."""

import contextlib
import importlib
import logging
import platform
import warnings
from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import Any, Literal

import xxhash

from collocant import __version__
from collocant.errors import UnavailableError
from collocant.parsing import derived_files, models
from collocant.parsing.collector import collector_paused
from collocant.parsing.engine import UnsupportedPipelineError, require
from collocant.parsing.parser import Parser
from collocant.parsing.pipeline import Columns, Pipeline, StockPipeline
from collocant.parsing.sentence import Scheme
from collocant.settings import Settings

Engine = Literal["fast", "spacy"]

# The sample is small, so one close call moves it by several points. A fault moves it by far more.
LEAST_AGREEMENT = 0.9

log = logging.getLogger(__name__)


@collector_paused()
def load(settings: Settings, lang: str, folder: Path) -> tuple[Parser, Engine]:
    nlp = _load_lean(folder)
    if "parser" not in nlp.pipe_names or nlp.lang != lang:
        raise UnavailableError(
            f"The pipeline in {folder} has no dependency parser for {lang!r}. "
            f"Name another in COLLOCANT_MODEL_{lang.upper()}."
        )
    fast = _fast_pipeline(settings, nlp, folder) if settings.engine == "fast" else None
    signature = models.signature(folder)
    scheme = _scheme(nlp.get_pipe("parser").labels)
    parser = Parser(fast or StockPipeline(nlp), lang, signature, scheme, settings.parse_cache_characters)
    return parser, "fast" if fast else "spacy"


def load_spacy(folder: Path, *unused: str) -> Any:
    import spacy

    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", r"\[W095\]")  # trained under an earlier spaCy 3
            return spacy.load(folder, exclude=["ner", "senter", *unused])
    except (OSError, ValueError, ImportError) as error:
        raise UnavailableError(f"The pipeline in {folder} cannot be loaded. Install it again. {error}") from error


def _load_lean(folder: Path) -> Any:
    """Loads a published pipeline without its table of strings (up to 135 MB), unless its lemmatizer needs that."""
    if not models.holds_published(folder) or (folder / "lemmatizer" / "trees").exists():
        return load_spacy(folder)
    nlp = load_spacy(folder, "strings")
    for label in chain.from_iterable(nlp.pipe_labels.values()):
        nlp.vocab.strings.add(label)
    return nlp


def last_engine(settings: Settings, folder: Path) -> Engine | None:
    """Returns the engine that runs this pipeline, or None if no process has tried it yet."""
    if settings.engine == "spacy" or _verdict(settings, folder, "spacy").exists():
        return "spacy"
    return "fast" if _verdict(settings, folder, "fast").exists() else None


def agreement(ours: Sequence[Columns], theirs: Sequence[Columns], column: int) -> float:
    """Returns the share of spaCy's tokens for which the engine has the same value in this column.

    All the tokens of a sentence that the two tokenise differently count as differing.
    """
    pairs = [(one[column], other[column]) for one, other in zip(ours, theirs, strict=True) if one[:2] == other[:2]]
    same = sum(a == b for one, other in pairs for a, b in zip(one, other, strict=True))
    return same / sum(len(columns[0]) for columns in theirs)


def _scheme(labels: Sequence[str]) -> Scheme:
    """Tells the annotation scheme by a label that only it has."""
    return "tiger" if "sb" in labels else "clearnlp" if "pobj" in labels else "ud"


def _fast_pipeline(settings: Settings, nlp: Any, folder: Path) -> Pipeline | None:
    """Returns the fast engine, or None if it cannot reproduce spaCy's results on spaCy's sample sentences."""
    derived_files.keep_with(settings)
    from collocant.parsing.engine.pipeline import FastPipeline

    sample = [" ".join(text.split()) for text in importlib.import_module(f"spacy.lang.{nlp.lang}.examples").sentences]
    fast: Pipeline | None
    try:
        with derived_files.exclusive_lock(_engine_dir(settings) / "compile.lock"):
            fast = FastPipeline(nlp)
            ours = fast(sample)
        theirs = StockPipeline(nlp)(sample)
        agrees = all(agreement(ours, theirs, column) >= LEAST_AGREEMENT for column in range(len(ours[0])))
        require(agrees, "its results")
    except UnsupportedPipelineError as part:
        log.warning("%s runs through spaCy, more slowly: the fast engine does not reproduce %s.", folder, part)
        fast = None
    with contextlib.suppress(OSError):  # the models may be on a read-only disk
        _verdict(settings, folder, "spacy" if fast else "fast").unlink(missing_ok=True)
        _verdict(settings, folder, "fast" if fast else "spacy").touch()
    return fast


def _engine_dir(settings: Settings) -> Path:
    return settings.models_dir / "engine"


def _verdict(settings: Settings, folder: Path, engine: Engine) -> Path:
    """Names an empty file that records the choice of engine, for workers that have not loaded the pipeline."""
    facts = folder.resolve(), (folder / "config.cfg").stat().st_mtime, platform.machine(), __version__
    return _engine_dir(settings) / f"{xxhash.xxh64_hexdigest(repr(facts).encode())}.{engine}"
