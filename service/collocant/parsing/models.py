"""Finds each language's spaCy pipeline on disk, and downloads it if need be."""

import importlib.util
import json
from pathlib import Path
from typing import Any

from collocant.errors import UnavailableError
from collocant.languages import LANGUAGES
from collocant.settings import Settings
from collocant.storage import downloads

VERSION = "3.8.0"
RELEASES = "https://github.com/explosion/spacy-models/releases/download"
PUBLISHED = {name: checksum for it in LANGUAGES.values() for name, checksum in it.pipeline["checksums"].items()}


def pipeline_name(settings: Settings, lang: str) -> str:
    return settings.model.get(lang, LANGUAGES[lang].pipeline["name"])


def locate(settings: Settings, lang: str) -> Path | None:
    """Returns the folder with the pipeline's `config.cfg`: among our models, in a Python package, or at a path."""
    name = pipeline_name(settings, lang)
    folders = [settings.models_dir / name]
    if name.isidentifier() and (package := importlib.util.find_spec(name)):
        folders += map(Path, package.submodule_search_locations or ())
    folders.append(Path(name).expanduser())
    metas = (meta for folder in folders for at in ("meta.json", "*/meta.json") for meta in sorted(folder.glob(at)))
    return next((meta.parent for meta in metas if meta.with_name("config.cfg").exists()), None)


def read_meta(folder: Path) -> dict[str, Any]:
    meta: dict[str, Any] = json.loads((folder / "meta.json").read_bytes())
    return meta


def signature(folder: Path) -> str:
    """Returns the pipeline's name and version, such as "en_core_web_sm-3.8.0"."""
    return "{lang}_{name}-{version}".format_map(read_meta(folder))


def holds_published(folder: Path) -> bool:
    """Whether the folder holds one of the pipelines that the service can download."""
    return signature(folder) in [f"{name}-{VERSION}" for name in PUBLISHED]


def licence(settings: Settings, lang: str) -> str | None:
    """Returns the pipeline's licence, or None if it states none. A published one's is known before its download."""
    if folder := locate(settings, lang):
        return read_meta(folder).get("license") or None
    return LANGUAGES[lang].pipeline["licence"] if _is_published(settings, lang) else None


def comes_on_demand(settings: Settings, lang: str) -> bool:
    """Whether the pipeline's licence lets it be downloaded without the user's asking."""
    return _is_published(settings, lang) and LANGUAGES[lang].pipeline["on_demand"]


def obtain(settings: Settings, lang: str) -> Path:
    """Returns the pipeline's folder. It downloads a missing pipeline only if the licence allows that unasked."""
    if _is_published(settings, lang) and not comes_on_demand(settings, lang) and not locate(settings, lang):
        raise UnavailableError(
            f"The {LANGUAGES[lang].name} pipeline is not installed. Its licence is {licence(settings, lang)}: "
            f"if that suits you, run `collocant models install {lang}`.",
            "no_model",
            lang=lang,
        )
    return install(settings, lang)


def install(settings: Settings, lang: str) -> Path:
    """Downloads the pipeline unless it is there, and returns its folder."""
    if folder := locate(settings, lang):
        return folder
    name, variable = pipeline_name(settings, lang), f"COLLOCANT_MODEL_{lang.upper()}"
    if not _is_published(settings, lang):
        known = ", ".join(LANGUAGES[lang].pipeline["checksums"])
        raise UnavailableError(f"{variable} is {name!r}, which is no pipeline's folder or package, nor one of {known}.")
    sources: list[downloads.Source] = [downloads.CondaPackage(f"spacy-model-{name} =={VERSION}")]
    wheel = f"{RELEASES}/{name}-{VERSION}/{name}-{VERSION}-py3-none-any.whl"
    if checksum := PUBLISHED[name]:
        sources.insert(0, downloads.Url(wheel, checksum))
    advice = f"Try `collocant models install {lang}` again, or unzip {wheel} and set {variable} to its {name} folder."
    downloads.unpack(downloads.fetch(settings, f"the pipeline {name}", sources, advice), [name], settings.models_dir)
    if folder := locate(settings, lang):
        return folder
    raise UnavailableError(f"{settings.models_dir / name} holds no pipeline. Delete it and try again.")


def _is_published(settings: Settings, lang: str) -> bool:
    return pipeline_name(settings, lang) in LANGUAGES[lang].pipeline["checksums"]
