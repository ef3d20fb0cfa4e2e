"""A corpus's terms at three sizes of Europarl, through the command line, HTTP and Python.

The peer is the usual recipe: stock spaCy's tags, a pattern of nouns and adjectives, and keyness against wordfreq.
Its time on the largest text is reckoned from a tenth.
"""

from collections import Counter
from functools import partial

from spacy.matcher import Matcher
from wordfreq import word_frequency

from benchmarks.harness import data_folder, medians, report, rows
from benchmarks.running import command, scratch, service
from collocant import Collocant
from collocant.parsing import loading, models
from collocant.settings import MEGABYTE, Settings

SIZES = 10_000, 100_000, 1_000_000  # words


def sample(data, size):
    lines = (english for english, *_ in rows(data / "parallel" / "en-fr" / "europarl-2008.tsv.gz"))
    while size > 0:
        yield (line := next(lines))
        size -= len(line.split())


def recipe(nlp, lines):
    matcher, counts = Matcher(nlp.vocab), Counter()
    matcher.add("term", [[{"POS": {"IN": ["ADJ", "NOUN", "PROPN"]}, "OP": "*"}, {"POS": {"IN": ["NOUN", "PROPN"]}}]])
    for doc in nlp.pipe(lines, disable=["parser", "ner"]):
        counts.update(span.lemma_.lower() for span in matcher(doc, as_spans=True))
    return sorted(counts, key=lambda it: -counts[it] / (word_frequency(it, "en") + 1e-6))


def main():
    data = data_folder(__doc__)
    with scratch() as folder:
        for size in SIZES:
            (path := folder / f"{size}.txt").write_text("\n\n".join(sample(data, size)), encoding="utf-8")
            build = command("corpus", "add", f"words-{size}", path, "--lang", "en")
            first, later = (command("terms", "list", f"words-{size}") for _ in range(2))
            peak = f"{first.peak_bytes / MEGABYTE:.0f} MB"
            print(f"{size:,} words: built in {build.seconds:.1f} s; the command takes {first.seconds:.1f} s", end=" ")
            print(f"and {peak} the first time, and {later.seconds:.1f} s after that")
        nlp, lines = loading.load_spacy(models.locate(Settings(), "en")), list(sample(data, SIZES[-1] // 10))
        theirs = 10 * medians({"recipe": partial(recipe, nlp, lines)}, 1)["recipe"]
        report(f"from {SIZES[-1]:,} raw words to terms", build.seconds + first.seconds, "spaCy and wordfreq", theirs)
        with service(folder) as caller:
            terms = Collocant().terms
            for name in (f"words-{size}" for size in SIZES):
                calls = {"HTTP": partial(caller.get, f"/corpora/{name}/terms"), "Python": partial(terms, name)}
                times = medians(calls | {"/health": partial(caller.get, "/health")}, 21)
                print(f"a page of {name}: " + ", ".join(f"{way} {it * 1000:.1f} ms" for way, it in times.items()))


if __name__ == "__main__":
    main()
