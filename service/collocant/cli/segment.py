"""`collocant translate --segment`."""

from typing import Any

from collocant.cli import shared
from collocant.cli.renderings import show_list


def show_segment(text: str, options: dict[str, Any], form: str) -> None:
    result = shared.service().translator.segment(text, **options)
    if form == "json":
        shared.show_json(result)
    else:
        show_list(result["collocations"])
