"""The share of a sketch's rows that a teacher would reject: python -m evaluation.lookup.read_through

`read-through.tsv` has model-labelled verdicts on words that no weight was fitted to. Rows that it lacks are printed.
"""

from collections import Counter

from evaluation.data import read_rows
from evaluation.lookup.candidates import HERE
from evaluation.services import LocalService


def main() -> None:
    verdicts = {(it["lang"], it["word"], it["phrase"]): it["verdict"] for it in read_rows(HERE / "read-through.tsv")}
    service, counts = LocalService(), Counter()
    for lang, word in dict.fromkeys(key[:2] for key in verdicts):
        for relation in service.get("/sketch", word=word, lang=lang)["relations"]:
            for found in relation["collocations"]:
                verdict = verdicts.get((lang, word, found["phrase"]), "unlabelled")
                counts[lang, verdict] += 1
                if verdict == "unlabelled":
                    print(lang, word, relation["type"], found["phrase"], sep="\t")
    for (lang, verdict), count in sorted(counts.items()):
        print(lang, verdict, count)


if __name__ == "__main__":
    main()
