"""`collocant translate --segment`."""

from typing import Any

import click

from collocant.cli import shared
from collocant.cli.renderings import show_list


def show_segment(text: str, options: dict[str, Any], form: str) -> None:
    result = shared.service().translator.segment(text, **options)
    if form == "json":
        shared.show_json(result)
    else:
        show_list(result["collocations"])
        for issue in result.get("issues", ()):
            click.echo(shared.plain(f"{issue['kind']}: {issue['message']}"))
