"""The `collocates` measure, apart for the nouns that the weights were fitted on and for the unseen ones.

python -m evaluation.lookup.halves en fr es de
"""

import sys
from collections import defaultdict
from statistics import mean

from evaluation.data import CASES, read_rows
from evaluation.lookup.candidates import tuning_lists
from evaluation.measures.collocates import PLACES
from evaluation.scores import as_one_word
from evaluation.services import LocalService


def main() -> None:
    service = LocalService()
    for lang in sys.argv[1:]:
        shares, seen = defaultdict(list), {it["word"] for it in tuning_lists(lang)}
        for case in (it for it in read_rows(CASES / "collocates.tsv") if it["lang"] == lang):
            reply = service.get("/collocates", word=case["word"], lang=lang, type=case["type"], limit=PLACES)
            found = [as_one_word(it["collocate"].lower(), lang) for it in reply["collocations"]]
            share = sum(it in case["collocates"].lower().split("|") for it in found) / PLACES
            shares["tuned on" if case["word"] in seen else "unseen"].append(share)
            shares["all"].append(share)
        print(lang, ", ".join(f"{name} {mean(values):.3f}" for name, values in shares.items()), flush=True)


if __name__ == "__main__":
    main()
