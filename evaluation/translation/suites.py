"""The translation measures' cases, with their corpora opened once, so that many variants can be scored quickly."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby, islice
from operator import itemgetter
from typing import NamedTuple

from collocant.translation.parallel.dictionaries import NO_DICTIONARY
from collocant.translation.parallel.sources import MemoryBitexts
from collocant.translation.results import Phrase
from collocant.translation.search import Search
from collocant.translation.steps.hits import Found
from collocant.translation.steps.phrases import find_typed
from collocant.translation.steps.renderings import hypotheses_of, sure_hypotheses
from evaluation.measures import hard_translation, renderings, translation
from evaluation.run import Run
from evaluation.services import LocalService
from evaluation.translation.labels import CORPUS, USUAL_CONTEXTS, read_labels, search_in

CASES_PER_SHORT_TEXT, SENTENCES_PER_CASE = 8, 2


class Case(NamedTuple):
    suite: str
    search: Search
    found: Found | None
    judge: Callable[[Phrase], bool | None]  # None for an answer that has no label
    answers_judged: int


def _case(
    suite: str, search: Search, typed: str, judge: Callable[[Phrase], bool | None], kind: str = "", answers: int = 1
) -> Case:
    return Case(suite, search, find_typed(search.text, typed, kind.split()), judge, answers)


def all_cases(run: Run, service: LocalService) -> Iterator[Case]:
    search = partial(search_in, service.collocant)
    frequent = search(run.parallel_europarl(), "en", "fr")
    for row in run.cases("translations.tsv"):
        yield _case("translation", frequent, row["source"], partial(_has_lemmas, row))
        yield _case("sample", search(CORPUS, "en", "fr"), row["source"], partial(_has_lemmas, row))
    hard = search(run.first_sittings(hard_translation.SITTINGS), "en", "fr")
    for row in run.cases("translations-hard.tsv"):
        yield _case("hard", hard, row["collocation"], partial(_fills_slots, row), row["type"])
    tuning = [*run.cases("renderings.tsv"), *run.cases("renderings-development.tsv")]
    for (lang, to), rows in groupby(tuning, itemgetter("lang", "to")):
        worded = [
            (row["source"], _case("renderings", search(CORPUS, lang, to), row["source"], partial(_has_wording, row)))
            for row in rows
        ]
        yield from (case for _, case in worded)
        for start in range(0, len(worded), CASES_PER_SHORT_TEXT):
            yield from _in_short_text(worded[start : start + CASES_PER_SHORT_TEXT], service)
    for (lang, to, kind, typed), verdicts in read_labels().items():
        yield _case("labels", search(CORPUS, lang, to), typed, partial(_label, verdicts), kind, answers=5)


def _in_short_text(cases: list[tuple[str, Case]], service: LocalService) -> Iterator[Case]:
    """The same cases, asked of a posted text that has only two sentences for each."""
    lines = [line for _, case in cases for line in case.search.lines(case.found, 0, SENTENCES_PER_CASE)[0]]
    source, target = [line["original"]["text"] for line in lines], [line["text"] for line in lines]
    stored = cases[0][1].search.text
    bitexts = MemoryBitexts(service.collocant.parsers, service.collocant.library.tables)
    search = Search(bitexts.posted(source, target, stored.lang, stored.to)[0], NO_DICTIONARY)
    return (_case("short texts", search, typed, case.judge) for typed, case in cases)


def _has_lemmas(row: dict[str, str], answer: Phrase) -> bool:
    return translation.accepts(row["accepted"], answer["lemmas"])


def _fills_slots(row: dict[str, str], answer: Phrase) -> bool:
    return translation.fills_slots(row["right"], [lemma.replace(" ", "_") for lemma in answer["lemmas"]])


def _has_wording(row: dict[str, str], answer: Phrase) -> bool:
    return renderings.accepts(row["accepted"], answer["phrase"])


def _label(verdicts: dict[str, bool], answer: Phrase) -> bool | None:
    return verdicts.get(answer["phrase"])


def tally(cases: list[Case]) -> Counter[tuple[str, bool | None]]:
    """How many right and how many wrong answers each suite gets."""
    counts: Counter[tuple[str, bool | None]] = Counter()
    for case in cases:
        if evidence := case.search.read(case.found, USUAL_CONTEXTS):
            answers = islice(sure_hypotheses(hypotheses_of(evidence), evidence.text.links), case.answers_judged)
            counts.update((case.suite, case.judge(answer.phrase)) for answer in answers)
    return counts
