"""Sentence alignment beside NLTK's Gale-Church: time and memory."""

import time
import tracemalloc
from functools import partial
from itertools import islice

from benchmarks.harness import data_folder, medians, report, rows
from collocant.alignment.sentences import align
from evaluation.measures.gale_church import nltk_links

USUAL = 500


def speed(source: list[str], target: list[str]) -> None:
    """NLTK's time and memory are quadratic, so it gets a longer text in blocks that are known to match."""
    for size in (USUAL, 10 * USUAL):
        blocks = [(source[at : at + USUAL], target[at : at + USUAL]) for at in range(0, size, USUAL)]
        contenders = {
            "ours": partial(align, source[:size], target[:size]),
            "nltk": lambda blocks=blocks: [nltk_links(*block) for block in blocks],
        }
        seconds = medians(contenders, rounds=3 if size == USUAL else 1, clock=time.process_time)
        report(f"align {size:,} sentences a side", seconds["ours"], f"NLTK, {len(blocks)} x {USUAL}", seconds["nltk"])


def growth(source: list[str], target: list[str]) -> None:
    for size in (USUAL, 10 * USUAL, 100 * USUAL):
        run = partial(align, source[:size], target[:size])
        seconds = medians({"ours": run}, rounds=3, clock=time.process_time)["ours"]
        tracemalloc.start()
        run()
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        print(f"{size:>7,} sentences a side: {seconds / size * 1e6:.0f} µs and {peak / size / 1000:.1f} kB a pair")


def main() -> None:
    data = data_folder(__doc__)
    pairs = islice(rows(data / "parallel/en-fr/europarl-2009.tsv.gz"), 100 * USUAL)
    source, target, _ = map(list, zip(*pairs, strict=True))
    align(source[:USUAL], target[:USUAL])  # so that no timing includes compilation
    speed(source, target)
    growth(source, target)


if __name__ == "__main__":
    main()
