"""Whether a web page's styles hide or raise a run of text. Editors and e-books mark superscripts in this way."""

import re
from collections.abc import Iterable

_HIDDEN = re.compile(r"display\s*:\s*none")
_RAISED = re.compile(r"vertical-align\s*:\s*super|(?<![\w-])top\s*:\s*-0?\.\d+em")
_CLASS_SELECTOR = re.compile(r"(?:span|a)?\.([\w-]+)")
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)


def effect_of(declarations: str) -> str:
    """Gives "hidden", "raised" or nothing."""
    return "hidden" if _HIDDEN.search(declarations) else "raised" if _RAISED.search(declarations) else ""


def class_effects(sheets: Iterable[str]) -> dict[str, str]:
    """Gives the effect of each class that has one wherever it stands, and on any screen."""
    effects: dict[str, str] = {}
    for sheet in sheets:
        depth = 0  # of blocks such as "@media print"
        for rule in _COMMENT.sub("", sheet).split("}"):
            selectors, _, declarations = rule.partition("{")
            depth = max(0, depth + rule.count("{") - 1)
            if not depth and (effect := effect_of(declarations)):
                names = (_CLASS_SELECTOR.fullmatch(it.strip()) for it in selectors.rpartition(";")[2].split(","))
                effects.update((name[1], effect) for name in names if name)
    return effects
