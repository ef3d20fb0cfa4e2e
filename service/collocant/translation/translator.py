"""The ways of asking for a translation."""

from collections.abc import Collection, Iterator, Sequence
from typing import cast

from collocant.alignment.renderings import Brief, Rendering
from collocant.approvals.queries import Approvals
from collocant.corpora.reading.library import Library, ask_again
from collocant.corpora.reading.links import index_pairs, segments
from collocant.declarations.operations import operation
from collocant.errors import UnavailableError
from collocant.formats.tmx import write_tmx
from collocant.grammar.lexicon import typed_lemmas
from collocant.languages import LANGUAGES
from collocant.mining.miner import Miner
from collocant.mining.providers.tatoeba import Tatoeba
from collocant.parsing.parsers import Parsers
from collocant.ranking.index import LemmaPair
from collocant.ranking.selection import describe, select, select_kept
from collocant.ranking.signature import signature
from collocant.settings import Settings
from collocant.translation.aligner import NOT_PARALLEL, check_passages, two_languages
from collocant.translation.parallel.bitext import Bitext
from collocant.translation.parallel.dictionaries import Dictionaries
from collocant.translation.parallel.sources import MemoryBitexts, StoredBitext, open_stored
from collocant.translation.requests import (
    BilingualConcordanceRequest,
    BilingualListRequest,
    MemoryRequest,
    PostedTranslateRequest,
    TranslateRequest,
    TranslationOptions,
)
from collocant.translation.results import (
    BilingualConcordance,
    BilingualList,
    Findings,
    Provenance,
    TranslatedCollocation,
    Translation,
    TranslationSource,
)
from collocant.translation.search import Search, approved_rendering
from collocant.translation.segment import Review, SegmentTranslator
from collocant.translation.steps.phrases import find_typed
from collocant.translation.steps.query import CONTENT_TYPES, query_of


class Translator:
    def __init__(
        self,
        settings: Settings,
        parsers: Parsers,
        library: Library,
        glossaries: Approvals,
        miner: Miner,
        review: Review,
    ) -> None:
        self._settings, self._parsers, self._library = settings, parsers, library
        self._glossaries, self._miner = glossaries, miner
        self._dictionaries, self._in_memory = Dictionaries(settings), MemoryBitexts(parsers, library.tables)
        self.segment = SegmentTranslator(settings, parsers, glossaries, self.open_search, review).segment

    @operation(TranslateRequest)
    def translate(self, request: TranslateRequest) -> Translation:
        """Translates from the stored corpora, or from Tatoeba if they lack the collocation and none was named."""
        if request.to not in LANGUAGES:
            return self._translate_by_glossary(request)
        collocation, corpus = request.collocation, request.corpus
        stored = open_stored(self._library, corpus, request.lang, request.to)
        text = stored.text
        findings = self._typed(self._search(text, stored.own), collocation, request)
        if not (findings["contexts"] or corpus) and any(isinstance(it, Tatoeba) for it in self._miner.providers):
            try:
                findings = self._typed(self._search(self._search_tatoeba(collocation, text)), collocation, request)
                report = TranslationSource(name=Tatoeba.name, kind="web", status="ok", contexts=findings["contexts"])
            except UnavailableError as error:
                if not (text.links or findings["translations"] or stored.building):
                    raise UnavailableError(f"No source could answer. {error} {_why_no_bitext(stored)}") from error
                report = TranslationSource(name=Tatoeba.name, kind="web", status="failed", contexts=0, error=str(error))
            findings["sources"] = [report]
        cause = _why_no_translation(findings) if text.links or findings["contexts"] else _why_no_bitext(stored)
        if stored.building:
            cause += f" {ask_again(stored.building)}"
        return _translation(findings, _provenance(stored), cause)

    @operation(PostedTranslateRequest)
    def translate_posted(self, request: PostedTranslateRequest) -> Translation:
        """Translates from a text and its translation."""
        source, target = request.source, request.target
        check_passages(source, target, self._settings)
        lang, to = two_languages(source, target, request.lang, request.to, self._settings)
        text, parallel = self._in_memory.posted(source, target, lang, to)
        findings = self._typed(self._search(text), request.collocation, request)
        for report in findings["sources"]:
            report.update({"name": "text", "kind": "text"})
        made_by = signature(model=",".join(map(self._parsers.signature, (lang, to))))
        cause = _why_no_translation(findings) if parallel else NOT_PARALLEL
        return _translation(findings, Provenance(building=[], lang=lang, to=to, signature=made_by), cause)

    @operation(BilingualListRequest)
    def top(self, request: BilingualListRequest) -> BilingualList:
        """Lists a corpus's best collocations, each with its translations."""
        stored = open_stored(self._library, request.corpus, request.lang, request.to)
        search, pool = self._search(stored.text, stored.own), stored.source.pool
        types = tuple(request.type or CONTENT_TYPES)
        page = select_kept(stored.source.recent, types, request, lambda it: select(pool.candidates(types), it))
        ranked = zip(describe(page, pool, 0), pool.hits(page.candidates.keys), strict=True)
        options = TranslationOptions(
            glossary=request.glossary, renderings=request.renderings, examples=request.examples
        )
        listed: list[TranslatedCollocation] = [
            {**it, **self._known(search, hit.lemma_pair, it["phrase"], options)} for it, hit in ranked
        ]
        return {"collocations": listed, "total": page.total, **_provenance(stored)}

    @operation(BilingualConcordanceRequest)
    def concordance(self, request: BilingualConcordanceRequest) -> BilingualConcordance:
        """Lists the stored sentences that have the collocation, each beside its translation."""
        stored = open_stored(self._library, request.corpus, request.lang, request.to)
        found = find_typed(stored.text, request.collocation, request.type)
        lines, total = self._search(stored.text).lines(found, request.offset, request.limit)
        return {"lines": lines, "total": total, **_provenance(stored)}

    @operation(MemoryRequest)
    def memory(self, request: MemoryRequest) -> Iterator[bytes]:
        """Gives a corpus's sure links as TMX, in pieces."""
        source, target, _ = open_stored(self._library, request.corpus, request.lang, request.to)
        pairs = (pair for shard_indexes in index_pairs(source, target) for pair in segments(*shard_indexes))
        return write_tmx(({source.lang: text, target.lang: other} for text, other in pairs), source.lang)

    def phrases(
        self,
        phrases: Sequence[str],
        corpus: str | None,
        lang: str | None,
        to: str,
        *,
        glossary: str | None = None,
        renderings: int = 3,
        examples: int = 1,
    ) -> list[Brief]:
        """Translates a page of words and phrases, in their order. No provider is asked."""
        search, _ = self.open_search(corpus, lang, to)
        options = TranslationOptions(glossary=glossary, renderings=renderings, examples=examples)
        lang, approved, allowed = search.text.lang, self._glossaries.translations, self._glossaries.allowed
        return [
            search.of_phrase(it, approved(it, lang, to, glossary), options, allowed(it, lang, to, glossary))
            for it in phrases
        ]

    def open_search(self, corpus: str | None, lang: str | None, to: str) -> tuple[Search, Provenance]:
        """Opens the stored text of two languages once, for a caller that has many things to translate."""
        stored = open_stored(self._library, corpus, lang, to)
        return self._search(stored.text, stored.own), _provenance(stored)

    def _translate_by_glossary(self, request: TranslateRequest) -> Translation:
        """No corpus can have a language that is not parsed, but a glossary can."""
        lang, to = self._library.open(request.corpus, request.lang).view.lang, request.to
        translations = self._approved(request.collocation, lang, to, request)
        findings = Findings(collocation=None, translations=translations, contexts=0, examples=[], sources=[])
        cause = f"No glossary translates this from {lang} into {to}, and corpora cannot be in {to}."
        return _translation(findings, Provenance(building=[], lang=lang, to=to, signature=signature()), cause)

    def _approved(self, phrase: str, lang: str, to: str, options: TranslationOptions) -> list[Rendering]:
        return [approved_rendering(it, to) for it in self._glossaries.translations(phrase, lang, to, options.glossary)]

    def _search(self, text: Bitext, own: Collection[str] = ()) -> Search:
        return Search(text, self._dictionaries.get(text.lang, text.to), own)

    def _search_tatoeba(self, typed: str, stored: Bitext) -> Bitext:
        lang, to = stored.lang, stored.to
        words = [lemmas[0] for lemmas in typed_lemmas(typed, lang)]
        sentences = self._miner.translated_sentences(words, lang, to, self._settings.search_seconds)
        return self._in_memory.from_tatoeba(sentences, lang, to)

    def _typed(self, search: Search, typed: str, options: TranslationOptions) -> Findings:
        text = search.text
        found = find_typed(text, typed, options.type)
        asked = typed, text.lang, text.to, options.glossary
        return search.findings(found, self._glossaries.translations(*asked), options, self._glossaries.allowed(*asked))

    def _known(self, search: Search, lemma_pair: LemmaPair, phrase: str, options: TranslationOptions) -> Brief:
        asked = phrase, search.text.lang, search.text.to, options.glossary
        approved, allowed = self._glossaries.translations(*asked), self._glossaries.allowed(*asked)
        return search.in_brief(query_of([lemma_pair], phrase), approved, options, allowed)


def _translation(findings: Findings, provenance: Provenance, why_empty: str) -> Translation:
    reply = cast(Translation, {**findings, **provenance})
    if not reply["translations"]:
        reply["message"] = why_empty
    return reply


def _provenance(stored: StoredBitext) -> Provenance:
    source, target, building = stored
    made_by = signature(model=",".join(filter(None, (source.models, target.models))), corpus=source.pool.name)
    return {"building": building, "lang": source.lang, "to": target.lang, "signature": made_by}


def _why_no_translation(findings: Findings) -> str:
    if findings["contexts"]:
        return "No translation is sure, but there are aligned sentences to go by."
    return "No aligned sentence has this collocation."


def _why_no_bitext(stored: StoredBitext) -> str:
    source, target, _ = stored
    if unparsed := next((it for it in (source, target) if it.lacks_model), None):
        return unparsed.why_empty
    lang, to = source.lang, target.lang
    return f"No text in both {lang} and {to} is stored; `collocant corpus add --to` or `pull` brings some."
