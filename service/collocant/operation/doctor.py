"""Checks on an installation. None of them reaches beyond the database and the cache."""

import shutil
import tempfile
from collections.abc import Iterator
from typing import Literal, NamedTuple

from collocant.corpora.storing.catalogue import Corpus
from collocant.corpora.storing.contents import segment_paths
from collocant.corpora.storing.shards import is_outdated
from collocant.errors import CollocantError
from collocant.languages import LANGUAGES
from collocant.service import Collocant
from collocant.settings import MEGABYTE, Settings

_LOW_DISK_BYTES = 1000 * MEGABYTE


class Finding(NamedTuple):
    part: str
    state: Literal["ok", "warning", "fault"]
    detail: str


def examine(settings: Settings) -> Iterator[Finding]:
    yield _data_folder(settings)
    try:
        service = Collocant(settings)
    except (CollocantError, OSError) as error:
        yield Finding("start", "fault", str(error))
        return
    yield Finding("catalogue", "ok", service.database.engine.dialect.name)
    yield _cache(service)
    providers = service.miner.providers
    yield Finding("web search", "ok", ", ".join(provider.name for provider in providers) or "off")
    yield from (Finding(provider.name, "warning", provider.warning) for provider in providers if provider.warning)
    yield from (_model(service, lang) for lang in LANGUAGES)
    stored = service.corpora.catalogue.all()
    yield from (_corpus(service, corpus) for corpus in stored)
    for name in set(settings.reference) - {corpus.name for corpus in stored}:
        yield Finding("reference", "warning", f"COLLOCANT_REFERENCE lists {name}, which is not stored")


def _data_folder(settings: Settings) -> Finding:
    try:
        settings.data_dir.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=settings.data_dir, buffering=0) as probe:
            probe.write(b"probe")
    except OSError as error:
        return Finding("data folder", "fault", f"{settings.data_dir}: {error.strerror} (COLLOCANT_DATA_DIR)")
    free = shutil.disk_usage(settings.data_dir).free
    state: Literal["ok", "warning"] = "warning" if free < _LOW_DISK_BYTES else "ok"
    return Finding("data folder", state, f"{settings.data_dir}, {free // MEGABYTE:,} MB free")


def _cache(service: Collocant) -> Finding:
    wanted = service.cache.name
    if service.cache.store_in_use() != wanted:
        return Finding("cache", "fault", f"{wanted} does not answer")
    return Finding("cache", "ok", wanted)


def _model(service: Collocant, lang: str) -> Finding:
    part, status = f"model {lang}", service.parsers.status(lang)
    if status["state"] not in ("installed", "loaded"):
        return Finding(part, "warning", f"{status['model']} is not there yet: `collocant models install {lang}`")
    try:
        service.parsers.get(lang)
    except (CollocantError, OSError) as error:
        return Finding(part, "fault", str(error))
    return Finding(
        part, "ok", f"{status['model']} {status['version']}, {service.parsers.status(lang)['engine']} engine"
    )


def _corpus(service: Collocant, corpus: Corpus) -> Finding:
    from collocant.corpora.storing import segments

    part, folder = f"corpus {corpus.name}", service.corpora.catalogue.folder(corpus)
    try:
        paths = [path for shard in corpus.shards for path in segment_paths(folder / shard["id"])]
        stored = set().union(*map(segments.document_names, paths))
        for lang in corpus.statistics():
            service.library.open(corpus.name, lang)
    except Exception as error:  # A damaged file can fail in any way.
        return Finding(part, "fault", f"its files are damaged ({type(error).__name__}): restore a backup")
    if missing := {row["name"] for row in service.corpora.catalogue.documents(corpus)} - stored:
        return Finding(part, "fault", f"the text of {len(missing):,} documents is missing: restore a backup")
    if any(map(is_outdated, corpus.shards)):
        return Finding(part, "warning", f"indexed under older rules: `collocant corpus rebuild {corpus.name}`")
    return Finding(part, "ok", f"{service.corpora.catalogue.document_count(corpus):,} documents")
