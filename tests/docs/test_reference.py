"""The manual covers every setting, route, command, type and measure, and its links lead somewhere."""

import re
from pathlib import Path

import click
import pytest

from collocant.cli.root import root
from collocant.grammar.types import TYPES
from collocant.ranking.measures import MEASURES
from collocant.settings import Settings, variable
from tests.docs.pages import PAGES, ROOT

MANUAL = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)

# Defaults that depend on the machine.
IN_WORDS = {
    "data_dir": "the user's data folder",
    "models_dir": "`models` in the data folder",
    "build_processes": "one per core",
    "workers": "one per core, up to 4",
}


def settings_row(name, field):
    default = field.default
    if name in IN_WORDS:
        shown = IN_WORDS[name]
    elif isinstance(default, bool):
        shown = "`on`" if default else "`off`"
    elif isinstance(default, int | float):
        shown = f"{default:,}"
    else:
        shown = f"`{default.as_posix() if isinstance(default, Path) else default}`" if default else ""
    return f"| `{variable(name)}{'_{LANG}' if isinstance(default, dict) else ''}` | {shown} | {field.description} |"


def test_the_settings_page_has_each_setting_as_the_code_does():
    listed = re.findall(r"^\| `COLLOCANT_.*", (ROOT / "docs/settings.md").read_text(encoding="utf-8"), re.MULTILINE)
    assert listed == [settings_row(name, field) for name, field in Settings.model_fields.items()]


def commands(group, prefix="collocant"):
    for name, command in group.commands.items():
        yield from commands(command, f"{prefix} {name}") if isinstance(command, click.Group) else [f"{prefix} {name}"]


def test_every_route_command_type_and_measure_is_in_the_manual(client):
    def bare(text):
        return re.sub(r"\{\w+\}", "{}", text)

    names = [*map(bare, client.spec["paths"]), *commands(root), *TYPES, *MEASURES]
    assert [name for name in names if name not in bare(MANUAL)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
