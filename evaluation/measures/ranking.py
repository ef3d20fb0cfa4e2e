"""The share of the top 500 on 25,000 Europarl sentences that published lists hold. The lists are far from complete."""

from evaluation.data import find, read_rows
from evaluation.run import Run
from evaluation.scores import Figures, ratio, type_and_lemmas

LISTS = ("acl", "collfren", "lexfunc")
TOP = 500
WINDOW_SHAPES = {"V-O": "V-N", "A-N": "A-N"}  # the window knows word order, and no relations


def score(run: Run) -> Figures:
    rows = (row for name in LISTS for row in read_rows(find(run.data, f"collocations/{name}-en.tsv*")[0]))
    listed = {(row["type"], *row["lemmas"].split()) for row in rows}
    route = f"/corpora/{run.parallel_europarl()}/collocations"

    def share_listed(kind: str, **options: str) -> float:
        top = run.service.get(route, lang="en", limit=TOP, **options)["collocations"]
        return ratio(sum((kind, *type_and_lemmas(it)[1:]) in listed for it in top), TOP)

    figures = {f"{kind} listed": share_listed(kind, type=kind) for kind in WINDOW_SHAPES}
    for kind, shape in WINDOW_SHAPES.items():
        figures[f"{kind} listed by window"] = share_listed(kind, type=shape, method="window")
    return figures
