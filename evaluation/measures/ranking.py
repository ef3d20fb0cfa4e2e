"""The share of the top 500 on 25,000 Europarl sentences that published lists hold. The lists are far from complete."""

from evaluation.data import find, read_rows
from evaluation.run import Run
from evaluation.scores import Figures, ratio, type_and_lemmas

LISTS = ("acl", "collfren", "lexfunc")
TOP = 500
METHODS = {"listed": {}, "listed by window": {"method": "window"}}


def score(run: Run) -> Figures:
    rows = (row for name in LISTS for row in read_rows(find(run.data, f"collocations/{name}-en.tsv*")[0]))
    listed = {(row["type"], *row["lemmas"].split()) for row in rows}
    route, figures = f"/corpora/{run.parallel_europarl()}/collocations", {}
    for label, options in METHODS.items():
        for kind in ("V-O", "A-N"):
            top = run.service.get(route, lang="en", type=kind, limit=TOP, **options)["collocations"]
            figures[f"{kind} {label}"] = ratio(sum(type_and_lemmas(it) in listed for it in top), TOP)
    return figures
