"""ACTER's annotated terms: the precision of the top 200, and the F of a list as long as the annotated one.

A term is right if one of its forms is annotated, and recall is over the annotated forms. The weights in use were fitted
on these texts; `python -m evaluation.terms` also scores each domain with weights that were fitted on the other.
"""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from evaluation.data import find, read_lines, read_rows
from evaluation.run import Run
from evaluation.scores import Figures, f_score, plain, ratio

TOP = 200


class Annotated(NamedTuple):
    domain: str
    lang: str
    documents: list[dict[str, Any]]
    terms: set[str]

    @property
    def corpus(self) -> str:
        return f"acter-{self.domain}-{self.lang}"

    def hits(self, forms: Sequence[str]) -> set[str]:
        return self.terms.intersection(map(plain, forms))

    def figures(self, listed: Sequence[Sequence[str]]) -> Figures:
        """Takes the forms of each term, the best term first."""
        hits = list(map(self.hits, listed[: len(self.terms)]))
        precision, recall = ratio(sum(map(bool, hits)), len(hits)), ratio(len(set().union(*hits)), len(self.terms))
        return {f"top {TOP}": ratio(sum(map(bool, hits[:TOP])), TOP), "F": f_score(precision, recall)}


def read_acter(data: Path) -> Iterator[Annotated]:
    for path in find(data, "terms/*.tsv*"):
        domain, lang = path.name.split(".")[:2]
        documents = list(map(json.loads, read_lines(path.with_name(f"{domain}.{lang}.jsonl"))))
        yield Annotated(domain, lang, documents, {plain(row["term"]) for row in read_rows(path)})


def with_means(figures: dict[str, Figures]) -> Figures:
    """Names each text's figures after it, and adds the mean of each."""
    named = {f"{text} {name}": value for text, own in figures.items() for name, value in own.items()}
    names = next(iter(figures.values()), {})
    return named | {f"mean {name}": ratio(sum(it[name] for it in figures.values()), len(figures)) for name in names}


def score(run: Run) -> Figures:
    figures = {}
    for it in read_acter(run.data):
        if it.lang in run.languages:
            if it.corpus not in run.service.corpora():
                run.service.store(it.corpus, it.documents, it.lang)
                run.built.append(it.corpus)
            terms = run.service.get(f"/corpora/{it.corpus}/terms", limit=len(it.terms))["terms"]
            figures[f"{it.domain} {it.lang}"] = it.figures([term["forms"] for term in terms])
            for term in terms[:TOP]:
                if not it.hits(term["forms"]):
                    run.miss(it.corpus, term["term"])
    return with_means(figures)
