"""Compiles functions with numba, and keeps the compiled code beside the models."""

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
    """Compiles the function with fast arithmetic, so it must not rely on infinities or NaN."""
    _config.CACHE_DIR = str(code_folder())
    return cast(F, numba.njit(cache=True, fastmath=True, error_model="numpy")(function))
