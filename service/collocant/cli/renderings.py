"""How the commands print translations."""

from collections.abc import Iterable

from collocant.alignment.renderings import Rendering
from collocant.cli import shared
from collocant.translation.results import TranslatedCollocation
from collocant.translation.segment import SegmentCollocation


def name_of(rendering: Rendering) -> str:
    return f"{rendering['phrase']} (approved)" if rendering["approved"] else rendering["phrase"]


def show_list(collocations: Iterable[SegmentCollocation | TranslatedCollocation]) -> None:
    rows = (
        (it["phrase"], it["type"], "; ".join(f"{name_of(each)} ({each['frequency']})" for each in it["translations"]))
        for it in collocations
    )
    shared.show_table(("phrase", "type", "translations"), rows)
