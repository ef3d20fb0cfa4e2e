"""All that one parallel text and the glossaries say of one collocation."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import takewhile
from operator import itemgetter

import numpy as np

from collocant.approvals.queries import Approved
from collocant.errors import InvalidInputError
from collocant.grammar.lexicon import typed_lemmas
from collocant.grammar.phrases import PhraseIndex, typed_phrase
from collocant.grammar.types import type_names
from collocant.ranking.quality import varied
from collocant.translation.parallel.dictionaries import Dictionary
from collocant.translation.parallel.text import ParallelText
from collocant.translation.results import Brief, Findings, Line, Rendering, SourceReport
from collocant.translation.steps.contexts import Places, find_places, pick, size_of, spread
from collocant.translation.steps.reading import Reading
from collocant.translation.steps.renderings import SURE, Group, group_matches, sure_groups
from collocant.translation.steps.sought import Sought

MOST_CONTEXTS = 5000


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    type: str | Sequence[str] = ()
    glossary: str | None = None
    renderings: int = 5
    examples: int = 2
    contexts: int = 50

    def __post_init__(self) -> None:
        if self.renderings < 1 or self.examples < 0 or not 1 <= self.contexts <= MOST_CONTEXTS:
            raise InvalidInputError(
                f"Ask for 1 or more `renderings`, 0 or more `examples`, and 1 to {MOST_CONTEXTS:,} `contexts`."
            )

    @property
    def types(self) -> list[str]:
        return type_names(self.type)


@dataclass(frozen=True, slots=True)
class Consultant:
    text: ParallelText
    dictionary: Dictionary
    own: Collection[str] = ()  # the user's corpora

    def findings(self, sought: Sought | None, approved: Sequence[Approved], options: Options) -> Findings:
        places = find_places(self.text, sought)
        reading = self._read(sought, places, options)
        translations = self._translations(reading, approved, options)
        if not reading:
            return Findings(collocation=None, translations=translations, contexts=0, examples=[], sources=[])
        wanted = 0 if any(it["frequency"] for it in translations) else options.examples * options.renderings
        return Findings(
            collocation={**reading.understood, "frequency": size_of(places)},
            translations=translations,
            contexts=len(reading),
            examples=varied(map(reading.example, range(len(reading))), wanted),
            sources=_reports(places),
        )

    def in_brief(self, sought: Sought | None, approved: Sequence[Approved], options: Options) -> Brief:
        """For an item of a list, which has no room for sentences to go by."""
        reading = self._read(sought, find_places(self.text, sought), options)
        return Brief(translations=self._translations(reading, approved, options), contexts=len(reading or ()))

    def _read(self, sought: Sought | None, places: list[Places], options: Options) -> Reading | None:
        """Starter corpora fill only the room that the user's own leave."""
        if not sought or not places:
            return None
        mine = list(takewhile(lambda it: it.twin.corpus in self.own, places))
        sample = spread(mine, options.contexts)
        sample += spread(places[len(mine) :], options.contexts - size_of(sample))
        return Reading(self.text, sought, sample, size_of(places), self.dictionary)

    def _translations(self, reading: Reading | None, approved: Sequence[Approved], options: Options) -> list[Rendering]:
        """Every approved one, with whatever evidence the text has for it, and then the others."""
        if not reading:
            return [_unattested(it, self.text.to) for it in approved]
        groups, to = group_matches(reading, self.own), self.text.to
        translations: list[Rendering] = []
        used: list[Group] = []
        for entry in approved:
            translations.append(rendering := _unattested(entry, to))
            found = PhraseIndex([it.phrase["phrase"] for it in groups], to).find(typed_phrase(entry.phrase, to))
            for position, _ in sorted(found, key=itemgetter(1))[:1]:
                used.append(groups[position])
                rendering.update(_rendering(reading, groups[position], options.examples))
                rendering.update({"phrase": entry.phrase, "confidence": 1.0, "approved": True})
        others = [it for it in sure_groups(groups, self.text.links) if it not in used]
        room = max(options.renderings - len(approved), 0)
        return translations + [_rendering(reading, it, options.examples) for it in others[:room]]

    def lines(self, sought: Sought | None, offset: int, limit: int) -> tuple[list[Line], int]:
        """One page of all the contexts, and their number. A translation is marked if its rendering is sure."""
        places = find_places(self.text, sought)
        total = size_of(places)
        if not sought or not (page := pick(places, np.arange(offset, min(offset + limit, total)))):
            return [], total
        reading = Reading(self.text, sought, page, total, self.dictionary)
        lines = {
            match.context: Line(**reading.example(match.context, match), rendering=group.phrase["phrase"])
            for group in group_matches(reading)
            if group.confidence >= SURE
            for match in group.matches
        }
        return [lines.get(at) or Line(**reading.example(at), rendering=None) for at in range(len(reading))], total


def _rendering(reading: Reading, group: Group, examples: int) -> Rendering:
    return Rendering(
        lemmas=group.phrase["lemmas"],
        type=group.phrase["type"],
        phrase=group.phrase["phrase"],
        base=group.phrase["base"],
        frequency=len(group.matches),
        share=round(len(group.matches) / len(reading), 3),
        score=round(group.score, 3),
        confidence=round(group.confidence, 2),
        approved=False,
        examples=varied((reading.example(it.context, it) for it in group.matches), examples),
    )


def _unattested(approved: Approved, lang: str) -> Rendering:
    """With no sentence to parse, its type and base are not known."""
    rendering = Rendering(
        lemmas=[lemmas[0] for lemmas in typed_lemmas(approved.phrase, lang)],
        type="",
        phrase=approved.phrase,
        base="",
        frequency=0,
        share=0.0,
        score=0.0,
        confidence=1.0,
        approved=True,
        glossary=approved.glossary,
        examples=[],
    )
    if approved.entry.note:
        rendering["note"] = approved.entry.note
    return rendering


def _reports(places: Sequence[Places]) -> list[SourceReport]:
    counts: Counter[str] = Counter()
    for it in places:
        counts[it.twin.corpus] += len(it.links)
    return [SourceReport(name=name, kind="corpus", status="ok", contexts=count) for name, count in counts.items()]
