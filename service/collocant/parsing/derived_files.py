"""Where a process keeps what it derives from models and libraries: packed lexicons, converted weights, compiled code.

All services in a process share these, so they go to the models folder of the one that was set up last.
"""

from pathlib import Path

from collocant.settings import Settings

_chosen: list[Path] = []


def keep_with(settings: Settings) -> None:
    _chosen[:] = [settings.models_dir]


def folder(name: str) -> Path:
    return (_chosen[0] if _chosen else Settings().models_dir) / name
