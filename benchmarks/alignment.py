"""Sentence alignment beside NLTK's Gale-Church: accuracy on published gold alignments, then time and memory."""

import gzip
import time
import tracemalloc
from collections import Counter, defaultdict
from functools import partial
from itertools import islice
from pathlib import Path

from nltk.translate.gale_church import align_blocks

from benchmarks.harness import data_folder, medians, report, rows
from collocant.alignment.sentences import align

USUAL = 500


def our_links(source: list[str], target: list[str]) -> set:
    links = align(source, target).links
    return {(tuple(link.source), tuple(link.target)) for link in links if link.source and link.target}


def nltk_links(source: list[str], target: list[str]) -> set:
    """NLTK gives pairs of sentences; those that share a sentence make one link."""
    links = []
    for i, j in sorted(align_blocks([len(line) for line in source], [len(line) for line in target])):
        if not links or (i not in links[-1][0] and j not in links[-1][1]):
            links.append((set(), set()))
        links[-1][0].add(i)
        links[-1][1].add(j)
    return {(tuple(sorted(ours)), tuple(sorted(theirs))) for ours, theirs in links}


def lines(path: Path) -> list[str]:
    return gzip.decompress(path.read_bytes()).decode().rstrip("\n").split("\n")


def accuracy(folder: Path) -> None:
    """Strict F: a link counts only if both of its sides are exactly right."""
    counts = defaultdict(Counter)
    for path in sorted(folder.glob("*.links.gz")):
        name = path.name.split(".")[0]
        source, target = map(lines, sorted(folder.glob(f"{name}.??.txt.gz")))
        gold = {tuple(tuple(map(int, side.split(","))) for side in link) for link in rows(path) if all(link)}
        for aligner, links in (("Collocant", our_links), ("NLTK", nltk_links)):
            found = links(source, target)
            counts[name.split("-")[0], aligner].update(right=2 * len(found & gold), all=len(found) + len(gold))
    for (collection, aligner), count in counts.items():
        print(f"{collection:<12} {aligner:<10} F {count['right'] / count['all']:.3f}", flush=True)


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
    accuracy(data / "alignment")  # first, so that no timing includes compilation
    speed(source, target)
    growth(source, target)


if __name__ == "__main__":
    main()
