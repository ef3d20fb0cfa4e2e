"""The files under some folders, filtered by name, type, depth and date."""

import os
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from fnmatch import fnmatchcase
from pathlib import Path

from collocant.errors import NotFoundError
from collocant.formats.archives import is_clutter
from collocant.formats.document import FORMATS


def find_files(
    paths: Iterable[Path],
    include: Sequence[str] = (),
    exclude: Sequence[str] = (),
    types: Sequence[str] = (),
    subfolders: bool = True,
    newer: datetime | None = None,
    older: datetime | None = None,
) -> list[Path]:
    """Finds each file once, in a fixed order. A file named in `paths` is always taken.

    `include` and `exclude` are shell patterns, in any letter case, for a file's name, one of its subfolders, or its
    path within the folder. `types` are extensions or names of formats.
    """
    named = [name.lower().lstrip(".") for name in types]
    endings = tuple(f".{end}{packed}" for name in named for end in FORMATS.get(name, [name]) for packed in ("", ".gz"))

    def is_wanted(file: Path, folder: Path) -> bool:
        within = file.relative_to(folder)
        changed = file.stat().st_mtime
        return (
            (not include or _matches(within, include))
            and not _matches(within, exclude)
            and (not endings or file.name.lower().endswith(endings))
            and (newer is None or changed >= newer.timestamp())
            and (older is None or changed < older.timestamp())
        )

    found: dict[Path, Path] = {}
    for path in paths:
        if not path.exists():
            raise NotFoundError(f"There is no file or folder {path}.")
        for file in (file for file in _walk(path, subfolders) if is_wanted(file, path)) if path.is_dir() else [path]:
            found.setdefault(file.resolve(), file)
    return list(found.values())


def _walk(folder: Path, subfolders: bool) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if subfolders and not is_clutter(name))
        yield from filter(Path.is_file, (Path(parent, name) for name in sorted(names) if not is_clutter(name)))


def _matches(path: Path, patterns: Sequence[str]) -> bool:
    names = [*path.parts, path.as_posix(), *(parent.as_posix() for parent in path.parents[:-1])]
    cleaned = [pattern.lower().replace("\\", "/").rstrip("/") for pattern in patterns]
    return any(fnmatchcase(name.lower(), pattern) for name in names for pattern in cleaned)
