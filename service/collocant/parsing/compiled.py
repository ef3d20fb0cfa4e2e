"""numba's decorator as the whole service uses it, with the compiled code kept beside the models."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

from collocant.parsing import derived_files

F = TypeVar("F", bound=Callable[..., Any])

_config: Any = numba.config


def code_folder() -> Path:
    return derived_files.folder("engine")


def compiled(function: F) -> F:
    """The function must not rely on infinities or NaN. numba settles the folder when it first sees the function."""
    _config.CACHE_DIR = str(code_folder())
    return cast(F, numba.njit(cache=True, fastmath=True, error_model="numpy")(function))
