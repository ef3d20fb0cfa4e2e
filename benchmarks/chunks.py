"""Chunks in a million words against NLTK's bigram, trigram and quadgram finders, each with room for two gaps."""

import time
import tracemalloc
from functools import partial
from pathlib import Path

from nltk import collocations
from nltk.metrics import association

from benchmarks.harness import data_folder, medians, report, rows
from collocant.extraction.chunks import Unparsed, chunk_list
from collocant.extraction.query import Query
from collocant.ranking.chunks.growth import MOST_GAPS
from collocant.ranking.chunks.text import word_pattern

WORDS = 1_000_000
DOCUMENT = 2000  # lines
LISTED = 100
FINDERS = {
    2: (collocations.BigramCollocationFinder, association.BigramAssocMeasures),
    3: (collocations.TrigramCollocationFinder, association.TrigramAssocMeasures),
    4: (collocations.QuadgramCollocationFinder, association.QuadgramAssocMeasures),
}


def sample(data: Path) -> list[str]:
    lines, words = [], 0
    for english, *_ in rows(data / "parallel" / "en-fr" / "europarl-2008.tsv.gz"):
        lines.append(english)
        if (words := words + len(english.split())) >= WORDS:
            break
    return ["\n\n".join(lines[start : start + DOCUMENT]) for start in range(0, len(lines), DOCUMENT)]


def ours(documents: list[str], by_document: bool) -> None:
    """From raw text to a ranked page with examples, chunks of five words included."""
    pieces = [(str(number), 0, text) for number, text in enumerate(documents)]
    chunk_list(Unparsed(lambda: pieces, "en"), Query(method="chunks", by_document=by_document, limit=LISTED), None)


def nltk(words: list[str]) -> None:
    """From ready tokens, and by PMI, which it works out far faster than log-likelihood."""
    for size, (finder, measures) in FINDERS.items():
        found = finder.from_words(words, window_size=size + MOST_GAPS)
        found.apply_freq_filter(2)
        found.nbest(measures.pmi, LISTED)


def main() -> None:
    documents = sample(data_folder(__doc__))
    ways = {"by document": partial(ours, documents, True), "as one text": partial(ours, documents, False)}
    seconds = medians(ways, 3, time.process_time)
    for name, run in ways.items():
        tracemalloc.start()
        run()
        print(
            f"chunks {name}: {seconds[name]:.2f} s, {tracemalloc.get_traced_memory()[1] / 1e6:.0f} MB allocated at most"
        )
        tracemalloc.stop()
    words = word_pattern("en").findall("\n".join(documents).lower())
    theirs = medians({"nltk": partial(nltk, words)}, 1, time.process_time)["nltk"]
    for name in ways:
        report(f"chunks in {len(words):,} words, {name}", seconds[name], "NLTK's three finders", theirs)


if __name__ == "__main__":
    main()
