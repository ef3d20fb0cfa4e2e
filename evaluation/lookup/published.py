"""Look-ups against published collocation lists: python -m evaluation.lookup.published --data FOLDER [--url URL]

For the nouns with most entries, it gives the share of the first ten verbs and adjectives that a list holds, with the
model and from counts alone. The lists are far from complete, so only the comparison means much.
"""

import argparse
from collections import Counter, defaultdict
from pathlib import Path

from evaluation.data import read_rows
from evaluation.services import LocalService, Service

LISTS = ("collfren-en", "lexfunc-en", "collfren-fr-en", "lexfunc-fr", "lexfunc-es")
TYPES = ("V-O", "A-N")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--url", help="a running service; by default one in this process")
    parser.add_argument("--nouns", type=int, default=10, help="for each list")
    arguments = parser.parse_args()
    service = Service(arguments.url) if arguments.url else LocalService()
    for name in LISTS:
        rows = [it for it in read_rows(arguments.data / "collocations" / f"{name}.tsv") if it["type"] in TYPES]
        listed = defaultdict(set)
        for row in rows:
            collocate, _, noun = row["lemmas"].rpartition(" ")
            listed[noun, row["type"]].add(collocate)
        sizes = Counter({noun: min(len(listed.get((noun, kind), ())) for kind in TYPES) for noun, _ in listed})
        questions = [(noun, kind) for noun, _ in sizes.most_common(arguments.nouns) for kind in TYPES]
        for label, options in (("with the model", {}), ("counts alone", {"measure": "log-likelihood"})):
            hits = 0
            for noun, kind in questions:
                query = {"word": noun, "lang": rows[0]["lang"], "type": kind, "pos": "noun", "limit": 10, **options}
                hits += sum(
                    it["collocate"] in listed[noun, kind] for it in service.get("/collocates", **query)["collocations"]
                )
            print(f"{name}, {label}: {hits / len(questions) / 10:.3f}", flush=True)


if __name__ == "__main__":
    main()
