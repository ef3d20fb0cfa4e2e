"""Strict F of sentence links on published gold alignments: a link counts only if both its sides are exactly right."""

from collections import Counter, defaultdict
from collections.abc import Callable

from evaluation.data import find, read_lines
from evaluation.run import Run
from evaluation.scores import Figures, f_score, ratio

Links = set[tuple[tuple[int, ...], ...]]


def score(run: Run) -> Figures:
    def align(source: list[str], target: list[str], lang: str, to: str) -> Links:
        links = run.service.post("/align", source=source, target=target, lang=lang, to=to)["links"]
        return {(tuple(link["source"]), tuple(link["target"])) for link in links if link["source"] and link["target"]}

    return score_aligner(run, align)


def score_aligner(run: Run, align: Callable[[list[str], list[str], str, str], Links]) -> Figures:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for path in find(run.data, "alignment/*.links*"):
        name = path.name.split(".")[0]
        texts = find(path.parent, f"{name}.??.txt*")
        (source, target), (lang, to) = map(read_lines, texts), (text.name.split(".")[1] for text in texts)
        written = (line.split("\t") for line in read_lines(path))
        gold = {tuple(tuple(map(int, side.split(","))) for side in link) for link in written if all(link)}
        found = align(source, target, lang, to)
        counts[name.split("-")[0]].update(found=len(found), gold=len(gold), right=len(found & gold))
    return {
        f"{collection} F": f_score(ratio(count["right"], count["found"]), ratio(count["right"], count["gold"]))
        for collection, count in counts.items()
    }
