"""Everything that is known about a language is in the folder named by its code. All folders have the same files."""

from importlib import import_module
from types import ModuleType


def module_of(lang: str, name: str) -> ModuleType:
    """One file of a language's folder. Each is loaded only when it is first needed."""
    return import_module(f"{__name__}.{lang}.{name}")
