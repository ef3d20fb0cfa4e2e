"""How many of STREUSLE's multiword expressions (Schneider et al., CC BY-SA 4.0) pairs, chains and chunks recover.

An expression is recovered when one unit marks its words, in its sentence, and no others. Pairs and chains leave
articles and possessives unmarked, so they are not held to those.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from evaluation.data import find, read_text
from evaluation.run import Run
from evaluation.scores import Figures

STRONG, WEAK = 10, 15  # the columns that number a sentence's expressions
UNMARKED_TAGS = ("DT", "PRP$", "POS")
EVERYTHING = {"lang": "en", "reference": "none", "limit": 10_000, "examples": 100}
METHODS: dict[str, dict[str, Any]] = {
    "pairs": {},
    "chains": {"method": "chains"},
    "chunks": {"method": "chunks", "by_document": False},
}

Place = tuple[int, frozenset[int]]  # a sentence, and some of its letters


class Expression(NamedTuple):
    strength: str
    whole: Place
    marked: Place


def letters(text: str, spans: Iterable[tuple[int, int]]) -> frozenset[int]:
    """Words are compared by the places of their letters, since tokenizers disagree about hyphens and apostrophes."""
    return frozenset(at for start, end in spans for at in range(start, end) if text[at].isalnum())


def read(path: Path) -> tuple[list[str], list[Expression]]:
    texts, expressions = [], []
    for number, block in enumerate(read_text(path).strip().split("\n\n")):
        lines = block.split("\n")
        text = next(line.removeprefix("# text = ") for line in lines if line.startswith("# text = "))
        groups, end = defaultdict(list), 0
        for row in (line.split("\t") for line in lines if line.split("\t")[0].isdigit()):
            start = text.index(row[1], end)
            end = start + len(row[1])
            for strength, column in (("strong", STRONG), ("weak", WEAK)):
                if row[column] != "_":
                    groups[strength, row[column].partition(":")[0]].append(((start, end), row[4]))
        texts.append(text)
        for (strength, _), words in groups.items():
            whole = letters(text, [span for span, _ in words])
            marked = letters(text, [span for span, tag in words if tag not in UNMARKED_TAGS])
            expressions.append(Expression(strength, (number, whole), (number, marked)))
    return texts, expressions


def places(ranking: dict[str, Any], texts: list[str]) -> Iterator[Place]:
    for collocation in ranking["collocations"]:
        for example in collocation["examples"]:
            number, offset = int(example["source"]["document"]), example["source"]["offset"]
            yield number, letters(texts[number], [(offset + start, offset + end) for start, end in example["spans"]])


def score(run: Run) -> Figures:
    texts, expressions = read(find(run.data, "chunks/streusle-*")[0])
    recovered = {"annotated": set(expressions)}
    for name, options in METHODS.items():
        found = set(places(run.service.post("/extract", texts=texts, **EVERYTHING, **options), texts))
        recovered[name] = {it for it in expressions if it.whole in found or (name != "chunks" and it.marked in found)}
    recovered["together"] = set().union(*(recovered[name] for name in METHODS))
    return {
        f"{name} {strength}": sum(it.strength == strength for it in some)
        for name, some in recovered.items()
        for strength in ("strong", "weak")
    }
