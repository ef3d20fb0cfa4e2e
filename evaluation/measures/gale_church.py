"""The baseline for `alignment`: NLTK's Gale-Church aligner, on whole documents."""

from nltk.translate.gale_church import align_blocks

from evaluation.measures.alignment import Links, score_aligner
from evaluation.run import Run
from evaluation.scores import Figures


def score(run: Run) -> Figures:
    return score_aligner(run, lambda source, target, *_: nltk_links(source, target))


def nltk_links(source: list[str], target: list[str]) -> Links:
    """NLTK gives pairs of sentences; those that share a sentence make one link."""
    links: list[tuple[set[int], set[int]]] = []
    for i, j in sorted(align_blocks([len(line) for line in source], [len(line) for line in target])):
        if not links or (i not in links[-1][0] and j not in links[-1][1]):
            links.append((set(), set()))
        links[-1][0].add(i)
        links[-1][1].add(j)
    return {(tuple(sorted(sources)), tuple(sorted(targets))) for sources, targets in links}
