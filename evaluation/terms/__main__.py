"""Scores each of ACTER's domains with weights that were fitted on the others, then fits `weights.json` on all.

    python -m evaluation.terms DATA

DATA is the folder of public data. The texts are stored as corpora, so name a scratch folder in COLLOCANT_DATA_DIR.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import orjson

from collocant import Collocant
from collocant.terms.features import Evidence
from collocant.terms.scorer import WEIGHTS, Scorer, all_features
from collocant.terms.selection import find_terms
from collocant.terms.tally import tally_of, wordings_of
from evaluation.measures.terms import Annotated, read_acter, with_means
from evaluation.services import LocalService
from evaluation.terms.fitting import fit


class Sample:
    """An annotated corpus's candidates, with the evidence for each and whether it is a term."""

    def __init__(self, annotated: Annotated, service: Collocant) -> None:
        lang = annotated.lang
        self.annotated, self.view = annotated, service.library.open(annotated.corpus, lang).view
        if not (model := service.language_models.get(lang)):
            raise SystemExit(f"Fitting needs the language model: `collocant models install {lang}`.")
        tally = tally_of(self.view)
        wordings = wordings_of(tally, lang)
        self.model, self.evidence = model, Evidence(tally, wordings, lang)
        self.labels = np.array([bool(annotated.hits(forms)) for forms in wordings.forms])


def fit_scorer(samples: Sequence[Sample]) -> Scorer:
    labels = [it.labels for it in samples]
    counted = fit([it.evidence.counted for it in samples], labels)
    features = [all_features(it.evidence, counted.chances(it.evidence.counted), it.model) for it in samples]
    return Scorer(counted, fit(features, labels))


def report_held_out(samples: Sequence[Sample]) -> None:
    domains = {it.annotated.domain for it in samples}
    scorers = {domain: fit_scorer([it for it in samples if it.annotated.domain != domain]) for domain in domains}
    for title, has_model in (("Without a language model", False), ("With it", True)):
        figures = {}
        for it in samples:
            terms = find_terms(it.view, scorers[it.annotated.domain], it.model if has_model else None)
            figures[it.annotated.corpus] = it.annotated.figures([term.forms for term in terms])
        print(f"{title}: {with_means(figures)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    texts, service = list(read_acter(parser.parse_args().data)), LocalService()
    for it in texts:
        if it.corpus not in service.corpora():
            service.store(it.corpus, it.documents, it.lang)
    samples = [Sample(it, service.collocant) for it in texts]
    report_held_out(samples)
    networks = {name: it._asdict() for name, it in fit_scorer(samples)._asdict().items()}
    WEIGHTS.write_bytes(orjson.dumps(networks, np.ndarray.tolist, orjson.OPT_APPEND_NEWLINE))


if __name__ == "__main__":
    main()
