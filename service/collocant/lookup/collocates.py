"""Looking up words' collocates: as one ranked list, or relation by relation as a word sketch."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path

from collocant.corpora.reading.library import Library, Opened
from collocant.declarations.operations import operation
from collocant.errors import InvalidInputError, LimitError
from collocant.language_model.registry import LanguageModels
from collocant.lookup import dictionary_jobs, gaps
from collocant.lookup.gathering import Gathered, Gatherer
from collocant.lookup.relations import heading, rows_by_relation
from collocant.lookup.requests import (
    CollocatesRequest,
    CompletionRequest,
    DictionaryRequest,
    GapRequest,
    LookupRequest,
    PartOfSpeech,
    SketchRequest,
    WebExamplesRequest,
)
from collocant.lookup.results import (
    Collocate,
    Collocates,
    Completions,
    Fillers,
    Provenance,
    Reading,
    RelationResult,
    Sketch,
    WebExamples,
)
from collocant.lookup.sources import ModelSource, ModelSources, web_report
from collocant.mining.evidence import occurrences
from collocant.mining.miner import Miner
from collocant.parsing.parsers import Parsers
from collocant.ranking.quality import varied
from collocant.ranking.selection import Page, Selection, base_of, lemmas_of, select
from collocant.ranking.signature import signature
from collocant.ranking.suitability import is_fit_for_class
from collocant.results import Example
from collocant.settings import Settings, variable
from collocant.storage.cache import Cache
from collocant.storage.jobs import EXPORT, Job, Jobs
from collocant.words.collocations import ScoredPair
from collocant.words.vocabulary import Vocabulary, did_you_mean, hint


class Lookup:
    def __init__(
        self, settings: Settings, library: Library, miner: Miner, parsers: Parsers, models: LanguageModels, cache: Cache
    ) -> None:
        self._settings, self._library, self._miner, self._language_models = settings, library, miner, models
        self._gatherer, self._models = Gatherer(settings, miner), ModelSources(settings, parsers, models, cache)

    @operation(CollocatesRequest)
    def collocates(self, request: CollocatesRequest) -> Collocates:
        """Ranks the collocates of a word, or of each of several."""
        if any(gaps.GAP_MARK in word.split() and word.strip() != gaps.GAP_MARK for word in request.word):
            raise InvalidInputError(
                "This is a phrase with a gap. Send it as `phrase` to /fill, or run `collocant fill`.", "has_gap"
            )
        gathered, opened, provenance = self._gather(request.word, request)
        selection = request.selection(request.measure)
        reply: Collocates = {"collocations": [], "total": 0, "words": [], **provenance}
        for it in gathered:
            page = select(it.found.ranked.candidates, selection, it.found.ranked.scores)
            reply["collocations"] += _described(it, page, selection, opened.view.lang)
            reply["total"] += page.total
            reply["words"].append({**_reading(it, opened, provenance), "total": page.total})
        return reply

    def scored_pairs(self, word: str, lang: str, types: Sequence[str], pos: PartOfSpeech) -> list[ScoredPair]:
        """What `collocates` lists from the stored text and the language model, the best first. None without a model."""
        [gathered], _, _ = self._gather([word], LookupRequest(lang=lang, type=types, pos=pos, source="corpus"))
        candidates, scores, rows = gathered.found.ranked
        if scores is None:
            return []
        scored = zip(map(rows.__getitem__, candidates.keys.joint().tolist()), scores.tolist(), strict=True)
        found = (ScoredPair(row.pair, gathered.found.lemma, row.phrase, score) for row, score in scored)
        return sorted(found, key=lambda it: (-it.score, it.pair))

    @operation(SketchRequest)
    def sketch(self, request: SketchRequest) -> Sketch:
        """Gives each of a word's relations with its best collocates. The filters apply to each relation."""
        [gathered], opened, provenance = self._gather([request.word], request)
        selection, lemma = request.selection(request.measure), gathered.found.lemma
        candidates, scores, _ = gathered.found.ranked
        columns: list[RelationResult] = []
        for relation, rows in rows_by_relation(candidates.keys, lemma).items():
            if (page := select(candidates.take(rows), selection, None if scores is None else scores[rows])).total:
                frequency = int(candidates.frequency[rows].sum())
                shown = _described(gathered, page, selection, opened.view.lang)
                columns.append(
                    {**heading(relation, lemma), "frequency": frequency, "total": page.total, "collocations": shown}
                )
        return {**_reading(gathered, opened, provenance), "relations": columns, **provenance}

    @operation(DictionaryRequest)
    def dictionary(self, request: DictionaryRequest) -> Iterator[Sketch]:
        """Gives the sketch of each word in turn. A long list would flood the search providers, so it asks none."""
        if not (request.measure or request.corpus):
            self._language_models.wait_for(self._library.open(None, request.lang).view.lang)
        options = {name: value for name, value in vars(request).items() if name not in ("words", "file_format")}
        return (self.sketch.run(SketchRequest(it, source="corpus", **options)) for it in dict.fromkeys(request.words))

    def submit_dictionary(self, request: DictionaryRequest, jobs: Jobs) -> Job:
        self._library.open(request.corpus, request.lang)  # A corpus that does not exist is refused at once.
        return jobs.submit(EXPORT, asdict(request))

    def write_dictionary(self, job: Job, jobs: Jobs, path: Path) -> None:
        """The task that a job runner is handed for such a job."""
        dictionary_jobs.write(job, jobs, path, self.dictionary.run)

    @operation(GapRequest)
    def fill(self, request: GapRequest) -> Fillers:
        """Finds the words that fill the gap in a phrase such as "? a decision"."""
        opened = self._library.open(request.corpus, request.lang)
        return gaps.fill(request, opened, ModelSource() if request.corpus else self._models.get(opened.view.lang))

    @operation(WebExamplesRequest)
    def web_examples(self, request: WebExamplesRequest) -> WebExamples:
        """Searches the web for sentences with one collocation, such as a predicted one."""
        if len(request.lemmas) != len(request.type.split("-")):
            raise InvalidInputError(f"A pair of type {request.type} has {len(request.type.split('-'))} lemmas.")
        lang, seconds = request.lang or self._settings.default_lang, self._settings.search_seconds
        evidence = self._miner.gather_pair(request.type, request.lemmas, request.collocation, lang, seconds)
        found = [Example(text=it.text, spans=it.spans, source=it.source) for it in occurrences(evidence)]
        sources = [web_report(request.collocation, it) for it in evidence]
        return {"examples": varied(found, request.limit), "total": len(found), "sources": sources, "lang": lang}

    @operation(CompletionRequest)
    def complete(self, request: CompletionRequest) -> Completions:
        """Completes a typed prefix from the stored text."""
        view = self._library.open(request.corpus, request.lang).view
        found = view.derived(Vocabulary).complete(request.prefix, request.limit)
        return {"words": [{"lemma": lemma, "frequency": count} for lemma, count in found], "lang": view.lang}

    def _gather(self, words: Sequence[str], request: LookupRequest) -> tuple[list[Gathered], Opened, Provenance]:
        if len(words) > self._settings.max_words:
            raise LimitError(f"The limit is {self._settings.max_words} words a call ({variable('max_words')}).")
        opened = self._library.open(request.corpus, request.lang)
        view = opened.view
        model = ModelSource() if request.measure or request.corpus else self._models.get(view.lang)
        gathered = self._gatherer.gather(words, request, opened, model)
        is_blended = any(it.found.ranked.scores is not None for it in gathered)
        made_by = signature(
            model=view.models,
            language_model=model.predictor.model.signature if model.predictor and is_blended else None,
            measure="blend" if is_blended else request.selection(request.measure).measure,
            corpus=view.pool.name,
        )
        sources = [source for it in gathered for source in it.sources]
        building = [*opened.building, *model.building]
        return gathered, opened, {"sources": sources, "building": building, "lang": view.lang, "signature": made_by}


def _described(gathered: Gathered, page: Page, selection: Selection, lang: str) -> list[Collocate]:
    found, (keys, frequencies, _) = gathered.found, page.candidates
    columns = found.pool.hits(keys), keys.joint().tolist(), frequencies.tolist(), page.scores.tolist()
    described: list[Collocate] = []
    for hit, key, frequency, score in zip(*columns, strict=True):
        row = found.ranked.rows.get(key)
        pair = row.pair if row else hit.lemma_pair
        lemmas = lemmas_of(pair)
        # Only the word that was asked for may be unsuitable: a look-up of "girl" has no example of "rape a girl".
        has_examples = frequency > 0 and is_fit_for_class(pair.other_than(found.lemma), lang, [found.lemma])
        described.append(
            {
                "lemmas": lemmas,
                "type": pair.type,
                "phrase": row.phrase if row else hit.phrase(pair),
                "base": base_of(pair.type, lemmas),
                "word": gathered.word,
                "collocate": pair.other_than(found.lemma),
                "attested": frequency > 0,
                "frequency": int(frequency),
                "score": score + 0.0,  # never "-0.0"
                "examples": found.pool.examples(hit, selection.examples if has_examples else 0),
            }
        )
    return described


def _reading(gathered: Gathered, opened: Opened, provenance: Provenance) -> Reading:
    word, found, _ = gathered
    has_pairs = len(found.ranked.candidates.frequency) > 0
    return {
        "word": word,
        "lemma": found.lemma if has_pairs else None,
        "pos": found.pos,
        "other_pos": found.other_pos,
        "other_lemmas": found.other_lemmas,
        "did_you_mean": [] if has_pairs else did_you_mean(word, opened.view),
        "hint": None if has_pairs else hint(word, opened.view, provenance["building"]),
    }
