"""Model-labelled renderings from `europarl-sample`, and the hypotheses of today's translator that they judge.

In labels.tsv a rendering is right (1) if a translator could use it for the collocation in some context: it says all of
it and no more, and is a verb phrase only if the collocation is. A poor choice of article or number, or a missing last
preposition, does not make it wrong.

`python -m evaluation.translation.labels` prints rows to label, for collocations drawn at random and for the
model-written idioms, adverbials and terms of expressions.tsv. It leaves out the cases of the measures.
"""

import random
from collections.abc import Collection, Iterator
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from collocant.ranking.selection import Selection, describe, select
from collocant.service import Collocant
from collocant.translation.parallel.dictionaries import NO_DICTIONARY
from collocant.translation.parallel.sources import open_stored
from collocant.translation.search import Search
from collocant.translation.steps.evidence import Evidence
from collocant.translation.steps.phrases import find_typed
from collocant.translation.steps.renderings import Hypothesis, hypotheses_of
from evaluation.data import CASES, read_rows
from evaluation.services import LocalService

LABELS = Path(__file__).with_name("labels.tsv")
EXPRESSIONS = Path(__file__).with_name("expressions.tsv")
CORPUS = "europarl-sample"
DIRECTIONS = ("en fr", "en de", "en es", "en it", "fr en", "de en", "es en", "it fr", "fr de", "de es")
# How many collocations of each type are drawn in each direction; "V" is a lone verb.
DRAWN = {"V-O": 20, "V-P-N": 7, "A-N": 8, "N-P-N": 4, "N-N": 2, "S-V": 2, "V-Adv": 3, "V-P": 3, "V": 3}
AMONG_BEST = 12  # times as many as are drawn; as many again come from those that are seen 2 to 5 times
USUAL_CONTEXTS = 50
BEST, NEARLY_SURE = 3, 0.35


class Question(NamedTuple):
    lang: str
    to: str
    type: str
    collocation: str


def read_labels() -> dict[Question, dict[str, bool]]:
    """For each question, whether each of its labelled renderings is right."""
    labels: dict[Question, dict[str, bool]] = {}
    for row in read_rows(LABELS):
        labels.setdefault(Question(*map(row.get, Question._fields)), {})[row["rendering"]] = row["right"] == "1"
    return labels


def search_in(collocant: Collocant, corpus: str, lang: str, to: str) -> Search:
    return Search(open_stored(collocant.library, corpus, lang, to).text, NO_DICTIONARY)


def consider(search: Search, question: Question) -> tuple[Evidence | None, list[Hypothesis]]:
    """Every rendering that the translator thinks of and can word, however unsure of it."""
    evidence = search.read(find_typed(search.text, question.collocation, question.type.split()), USUAL_CONTEXTS)
    return evidence, [it for it in hypotheses_of(evidence) if not it.is_garbled] if evidence else []


def _draw(search: Search, rng: random.Random) -> Iterator[Question]:
    pool, lang, to = search.text.pool, search.text.lang, search.text.to
    for kind, count in DRAWN.items():
        candidates = pool.candidates(["V-O" if kind == "V" else kind])
        frequent = Selection(limit=AMONG_BEST * count)
        rare = Selection(limit=AMONG_BEST * count, min_frequency=2, max_frequency=5)
        for selection, size in ((frequent, count - count // 3), (rare, count // 3)):
            listed = describe(select(candidates, selection), pool, 0)
            for it in rng.sample(listed, min(size, len(listed))):
                yield Question(lang, to, "", it["lemmas"][0]) if kind == "V" else Question(lang, to, kind, it["phrase"])


def _unlabelled(hypotheses: list[Hypothesis], labelled: Collection[str]) -> list[str]:
    """The wordings of the best hypotheses, and of all that are not far from being given."""
    chosen = [it for rank, it in enumerate(hypotheses) if rank < BEST or it.confidence > NEARLY_SURE]
    return [it for it in dict.fromkeys(it.phrase["phrase"] for it in chosen) if it not in labelled]


def main() -> None:
    service, rng, labels = LocalService(), random.Random(0), read_labels()
    service.prepare_starters()
    search = cache(partial(search_in, service.collocant, CORPUS))
    drawn = [it for lang, to in map(str.split, DIRECTIONS) for it in _draw(search(lang, to), rng)]
    written = [Question(row["lang"], row["to"], "", row["collocation"]) for row in read_rows(EXPRESSIONS)]
    cases = {
        (row.get("lang", "en"), row.get("to", "fr"), row.get("source") or row["collocation"])
        for path in (*CASES.glob("renderings*.tsv"), *CASES.glob("translations*.tsv"))
        for row in read_rows(path)
    }
    for question in dict.fromkeys([*drawn, *written]):
        if (question.lang, question.to, question.collocation) not in cases:
            _, hypotheses = consider(search(question.lang, question.to), question)
            for wording in _unlabelled(hypotheses, labels.get(question, ())):
                print(*question, wording, sep="\t")


if __name__ == "__main__":
    main()
