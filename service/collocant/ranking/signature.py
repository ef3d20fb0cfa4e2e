"""The short string that says what produced a ranked result."""

from collocant import __version__
from collocant.grammar.analysis import RULES_VERSION


def signature(**parts: str | None) -> str:
    fields = {"collocant": __version__, "rules": RULES_VERSION, **parts}
    return "|".join(f"{name}:{value}" for name, value in fields.items() if value)
