"""Scores the service, and prints a line of figures for each measure. See docs/evaluation.md."""

import argparse
import json
from pathlib import Path

from collocant.languages import LANGUAGES
from evaluation import measures, treebank
from evaluation.floors import FLOORS, breaches
from evaluation.measures import MEASURES
from evaluation.run import USUAL_SENTENCES, Run
from evaluation.scores import Figures
from evaluation.services import LocalService, Service


def span(written: str) -> slice:
    start, stop = (int(end) if end else None for end in written.split(":"))
    return slice(start, stop)


def parse_arguments(words: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m evaluation", description=__doc__)
    add = parser.add_argument
    add("measures", nargs="*", metavar="MEASURE", help=f"{', '.join(MEASURES)}; by default all that can run")
    add("--data", type=Path, metavar="FOLDER", help="the folder of public data")
    add("--url", help="score the service at this address, and not one in this process")
    add("--lang", nargs="+", choices=sorted({*LANGUAGES, *treebank.USUAL}), help="by default every language served")
    add(
        "--treebank", nargs="+", default=[], metavar="NAME", help="such as en_gum, in place of its language's usual one"
    )
    add("--sentences", type=span, default=USUAL_SENTENCES, metavar="FROM:TO", help="of a treebank; by default :500")
    add("--corpus", help="a stored corpus to check against, or to translate and rank from")
    add("--keep", action="store_true", help="keep the corpora that this run stores, for the next run")
    add("--floors", action="store_true", help="fail if a figure is worse than evaluation/floors.tsv allows")
    add("-v", "--verbose", action="store_true", help="print each miss")
    given = parser.parse_args(words)
    if unknown := set(given.measures) - set(MEASURES):
        parser.error(f"there is no measure {', '.join(sorted(unknown))}; choose from {', '.join(MEASURES)}")
    if given.floors and (given.measures or given.lang or given.corpus):
        parser.error("--floors chooses its own measures, languages and corpora")
    if not given.data and (needy := [name for name in given.measures if MEASURES[name].data]):
        parser.error(f"name the folder of public data with --data, for {', '.join(needy)}")
    if given.floors:
        given.measures = [row["measure"] for row in FLOORS]
    given.measures = given.measures or [name for name, needs in MEASURES.items() if given.data or not needs.data]
    given.lang = given.lang or [name.partition("_")[0] for name in given.treebank] or list(LANGUAGES)
    return given


def main(words: list[str] | None = None) -> None:
    given = parse_arguments(words)
    service = Service(given.url) if given.url else LocalService()
    run = Run(service, given.lang, given.data, given.verbose, given.corpus, given.treebank, given.sentences)
    if any(MEASURES[name].starters for name in given.measures):
        run.use_starters()
    scored: dict[str, Figures] = {}
    try:
        for name in (name for name in MEASURES if name in given.measures):
            scored[name] = measures.score(name, run)
            print(name, json.dumps(scored[name]), flush=True)
    finally:
        for corpus in () if given.keep else run.built:
            service.delete(f"/corpora/{corpus}")
    if given.floors and (failures := list(breaches(scored))):
        raise SystemExit("\n".join(failures))


if __name__ == "__main__":
    main()
