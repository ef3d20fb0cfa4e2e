"""Searching one bitext for a query's translations, and putting the glossaries' before them."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice, takewhile
from operator import itemgetter

import numpy as np

from collocant.alignment.renderings import Brief, Rendering
from collocant.approvals.queries import Approved
from collocant.grammar.lexicon import typed_lemmas
from collocant.grammar.phrases import PhraseIndex, typed_phrase
from collocant.languages import LANGUAGES
from collocant.ranking.quality import varied
from collocant.translation.parallel.bitext import Bitext
from collocant.translation.parallel.dictionaries import Dictionary
from collocant.translation.requests import TranslationOptions
from collocant.translation.results import BilingualLine, Findings, TranslationSource
from collocant.translation.steps.evidence import Evidence
from collocant.translation.steps.hits import Found, Hits, count_hits, find_pairs, pick, spread
from collocant.translation.steps.phrases import find_typed
from collocant.translation.steps.query import Query
from collocant.translation.steps.renderings import Hypothesis, hypotheses_of, sure_hypotheses

# It leaves out the renderings that a glossary forbids.
Filter = Callable[[Iterable[Rendering]], Iterable[Rendering]]


@dataclass(frozen=True, slots=True)
class Search:
    text: Bitext
    dictionary: Dictionary
    own: Collection[str] = ()  # the names of the user's own corpora

    def findings(
        self, found: Found | None, approved: Sequence[Approved], options: TranslationOptions, allowed: Filter = iter
    ) -> Findings:
        """The translations or, if the bitext shows none, aligned sentences to go by."""
        evidence = self.read(found, options.contexts)
        translations = self._translations(evidence, approved, options, allowed)
        if not (found and evidence):
            return Findings(collocation=None, translations=translations, contexts=0, examples=[], sources=[])
        wanted = 0 if any(it["frequency"] for it in translations) else options.examples * options.renderings
        return Findings(
            collocation={**evidence.source_phrase, "frequency": count_hits(found.hits)},
            translations=translations,
            contexts=len(evidence),
            examples=varied(map(evidence.example, range(len(evidence))), wanted),
            sources=_reports(found.hits),
        )

    def in_brief(
        self, query: Query | None, approved: Sequence[Approved], options: TranslationOptions, allowed: Filter = iter
    ) -> Brief:
        """The translations of some pairs alone, as an item of a list shows them."""
        return self._brief(find_pairs(self.text, query), approved, options, allowed)

    def of_phrase(
        self, typed: str, approved: Sequence[Approved], options: TranslationOptions, allowed: Filter = iter
    ) -> Brief:
        """Does the same for any word or phrase."""
        return self._brief(find_typed(self.text, typed, options.type), approved, options, allowed)

    def _brief(
        self, found: Found | None, approved: Sequence[Approved], options: TranslationOptions, allowed: Filter
    ) -> Brief:
        evidence = self.read(found, options.contexts)
        translations = self._translations(evidence, approved, options, allowed)
        return Brief(translations=translations, contexts=len(evidence or ()))

    def read(self, found: Found | None, most: int) -> Evidence | None:
        """Aligns at most `most` of the hits. Starter corpora fill only the room that the user's own leave."""
        if not found:
            return None
        query, hits = found
        mine = list(takewhile(lambda it: it.shard.corpus in self.own, hits))
        sample = spread(mine, most)
        sample += spread(hits[len(mine) :], most - count_hits(sample))
        return Evidence(self.text, query, sample, count_hits(hits), self.dictionary)

    def _translations(
        self, evidence: Evidence | None, approved: Sequence[Approved], options: TranslationOptions, allowed: Filter
    ) -> list[Rendering]:
        """Every approved translation comes first, with whatever evidence the bitext has for it."""
        if not evidence:
            return [approved_rendering(it, self.text.to) for it in approved]
        hypotheses, to = hypotheses_of(evidence, self.own), self.text.to
        translations: list[Rendering] = []
        used: list[Hypothesis] = []
        for entry in approved:
            translations.append(rendering := approved_rendering(entry, to))
            found = PhraseIndex([it.phrase["phrase"] for it in hypotheses], to).find(typed_phrase(entry.phrase, to))
            for position, _ in sorted(found, key=itemgetter(1))[:1]:
                used.append(hypotheses[position])
                rendering.update(_rendering(evidence, hypotheses[position], options.examples))
                rendering.update({"phrase": entry.phrase, "confidence": 1.0, "approved": True})
        others = (it for it in sure_hypotheses(hypotheses, self.text.links) if it not in used)
        room = max(options.renderings - len(approved), 0)
        return [*translations, *islice(allowed(_rendering(evidence, it, options.examples) for it in others), room)]

    def lines(self, found: Found | None, offset: int, limit: int) -> tuple[list[BilingualLine], int]:
        """One page of all the contexts, and their number. A translation is marked if its rendering is sure."""
        total = count_hits(found.hits) if found else 0
        if not found or not (page := pick(found.hits, np.arange(offset, min(offset + limit, total)))):
            return [], total
        evidence = Evidence(self.text, found.query, page, total, self.dictionary)
        marked = {
            it.context: BilingualLine(**hypothesis.example(it), rendering=hypothesis.phrase["phrase"])
            for hypothesis in hypotheses_of(evidence)
            if hypothesis.is_sure
            for it in hypothesis.matches
        }
        lines = [marked.get(at) or BilingualLine(**evidence.example(at), rendering=None) for at in range(len(evidence))]
        return lines, total


def _rendering(evidence: Evidence, hypothesis: Hypothesis, examples: int) -> Rendering:
    return Rendering(
        lemmas=hypothesis.phrase["lemmas"],
        type=hypothesis.phrase["type"],
        phrase=hypothesis.phrase["phrase"],
        base=hypothesis.phrase["base"],
        frequency=len(hypothesis.matches),
        share=round(len(hypothesis.matches) / len(evidence), 3),
        score=round(hypothesis.score, 3),
        confidence=round(hypothesis.confidence, 2),
        approved=False,
        examples=varied(map(hypothesis.example, hypothesis.matches), examples),
    )


def approved_rendering(approved: Approved, lang: str) -> Rendering:
    """A glossary's translation. With no sentence to parse, its type and base are not known."""
    is_parsed = lang in LANGUAGES
    lemmas = [it[0] for it in typed_lemmas(approved.phrase, lang)] if is_parsed else approved.phrase.split()
    rendering = Rendering(
        lemmas=lemmas,
        type="",
        phrase=approved.phrase,
        base="",
        frequency=0,
        share=0.0,
        score=0.0,
        confidence=1.0,
        approved=True,
        glossary=approved.glossary,
        status=approved.status,
        examples=[],
    )
    if approved.entry.note:
        rendering["note"] = approved.entry.note
    return rendering


def _reports(hits: Sequence[Hits]) -> list[TranslationSource]:
    counts: Counter[str] = Counter()
    for it in hits:
        counts[it.shard.corpus] += len(it.links)
    return [TranslationSource(name=name, kind="corpus", status="ok", contexts=count) for name, count in counts.items()]
