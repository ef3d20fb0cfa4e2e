"""The ways of asking for a translation."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from collocant.approvals.queries import Approvals
from collocant.corpora.reading.library import Library, ask_again
from collocant.corpora.reading.links import segments, twins
from collocant.errors import InvalidInputError, LimitError, UnavailableError
from collocant.formats.language_tags import language_tag
from collocant.formats.tmx import write_tmx
from collocant.grammar.analysis import analyse
from collocant.grammar.lexicon import typed_lemmas
from collocant.grammar.types import type_names
from collocant.languages import known_language, language_code
from collocant.mining.miner import Miner
from collocant.mining.providers.tatoeba import Tatoeba
from collocant.options import checked_options
from collocant.parsing.parsers import Parser, Parsers
from collocant.parsing.posted import language_of
from collocant.ranking.index import LemmaPair
from collocant.ranking.selection import Selection, base_of, describe, select, select_kept
from collocant.ranking.signature import signature
from collocant.settings import Settings
from collocant.translation.aligner import NOT_PARALLEL, Passage, check_passages, two_languages
from collocant.translation.consultant import Options
from collocant.translation.parallel.bitext import Bitext
from collocant.translation.parallel.dictionaries import Dictionaries
from collocant.translation.parallel.sources import MemoryBitexts, StoredBitext, open_stored
from collocant.translation.results import Brief, Findings, Located, Rendering, SourceReport
from collocant.translation.search import Search, approved_rendering
from collocant.translation.steps.query import CONTENT_TYPES, query_of, typed_query

Result = dict[str, Any]
LONGEST_SEGMENT = 10_000  # characters


class Translator:
    """Each method takes and gives what its route does. `options` are the fields of `Options`."""

    def __init__(
        self, settings: Settings, parsers: Parsers, library: Library, glossaries: Approvals, miner: Miner
    ) -> None:
        self._settings, self._parsers, self._library = settings, parsers, library
        self._glossaries, self._miner = glossaries, miner
        self._dictionaries, self._in_memory = Dictionaries(settings), MemoryBitexts(parsers, library.tables)

    @checked_options(Options)
    def translate(
        self, collocation: str, to: str, *, lang: str | None = None, corpus: str | None = None, **options: Any
    ) -> Result:
        """Translates from the stored corpora, or from Tatoeba if they lack the collocation and none was named."""
        wanted = Options(**options)
        if not known_language(to):
            lang = self._library.open(corpus, lang).view.lang
            return self._translate_by_glossary(collocation, lang, language_tag(to), wanted)
        stored = self._open(corpus, lang, to)
        text = stored.text
        findings = self._typed(self._search(text, stored.own), collocation, wanted)
        if not (findings["contexts"] or corpus) and any(isinstance(it, Tatoeba) for it in self._miner.providers):
            try:
                findings = self._typed(self._search(self._search_tatoeba(collocation, text)), collocation, wanted)
                report = SourceReport(name=Tatoeba.name, kind="web", status="ok", contexts=findings["contexts"])
            except UnavailableError as error:
                if not (text.links or findings["translations"] or stored.building):
                    raise UnavailableError(f"No source could answer. {error} {_why_no_bitext(stored)}") from error
                report = SourceReport(name=Tatoeba.name, kind="web", status="failed", contexts=0, error=str(error))
            findings["sources"] = [report]
        cause = _why_no_translation(findings) if text.links or findings["contexts"] else _why_no_bitext(stored)
        if stored.building:
            cause += f" {ask_again(stored.building)}"
        return {**findings, **({} if findings["translations"] else {"message": cause}), **_provenance(stored)}

    @checked_options(Options)
    def translate_posted(
        self,
        collocation: str,
        source: Passage,
        target: Passage,
        *,
        lang: str | None = None,
        to: str | None = None,
        **options: Any,
    ) -> Result:
        """Translates from a text and its translation."""
        wanted = Options(**options)
        check_passages(source, target, self._settings)
        lang, to = two_languages(source, target, lang, to, self._settings)
        text, parallel = self._in_memory.posted(source, target, lang, to)
        findings = self._typed(self._search(text), collocation, wanted)
        for report in findings["sources"]:
            report.update({"name": "text", "kind": "text"})
        message = (
            {} if findings["translations"] else {"message": _why_no_translation(findings) if parallel else NOT_PARALLEL}
        )
        made_by = signature(model=",".join(map(self._parsers.signature, (lang, to))))
        return {**findings, **message, "building": [], "lang": lang, "to": to, "signature": made_by}

    @checked_options(Options)
    def segment(
        self, text: str, to: str, *, lang: str | None = None, corpus: str | None = None, **options: Any
    ) -> Result:
        """Lists a segment's collocations that have known translations, in its order. No provider is asked."""
        check_segment(text)
        wanted, lang = Options(**options), language_of([text], lang, self._settings)
        if not known_language(to):
            return self._segment_by_glossary(text, lang, language_tag(to), wanted)
        stored = self._open(corpus, lang, to)
        search = self._search(stored.text, stored.own)
        found = collocations_in(text, self._parsers.get(lang), wanted.types or CONTENT_TYPES)
        listed = [{**it, **self._known(search, lemma_pair, it["phrase"], wanted)} for lemma_pair, it in found.items()]
        return {"collocations": [it for it in listed if it["translations"]], **_provenance(stored)}

    @checked_options(Selection)
    def top(
        self,
        corpus: str,
        to: str,
        *,
        lang: str | None = None,
        type: str | Sequence[str] = (),
        glossary: str | None = None,
        renderings: int = 3,
        examples: int = 1,
        **selection: Any,
    ) -> Result:
        """A corpus's best collocations, each with its translations. `selection` has the fields of `Selection`."""
        wanted = Options(type=type, glossary=glossary, renderings=renderings, examples=examples)
        stored = self._open(corpus, lang, to)
        search, pool = self._search(stored.text, stored.own), stored.source.pool
        types = tuple(wanted.types or CONTENT_TYPES)
        page = select_kept(
            stored.source.recent, types, Selection(**selection), lambda it: select(pool.candidates(types), it)
        )
        ranked = zip(describe(page, pool, 0), pool.hits(page.candidates.keys), strict=True)
        listed = [{**it, **self._known(search, hit.lemma_pair, it["phrase"], wanted)} for it, hit in ranked]
        return {"collocations": listed, "total": page.total, **_provenance(stored)}

    @checked_options()
    def concordance(
        self,
        collocation: str,
        to: str,
        *,
        lang: str | None = None,
        corpus: str | None = None,
        type: str | Sequence[str] = (),
        limit: int = 20,
        offset: int = 0,
    ) -> Result:
        """Every stored sentence that has the collocation, beside its translation."""
        if min(limit, offset) < 0:
            raise InvalidInputError("`limit` and `offset` cannot be negative.")
        stored = self._open(corpus, lang, to)
        query = typed_query(collocation, stored.source.lang, stored.text.pool, type_names(type))
        lines, total = self._search(stored.text).lines(query, offset, limit)
        return {"lines": lines, "total": total, **_provenance(stored)}

    def memory(self, corpus: str, to: str, lang: str | None = None) -> Iterator[bytes]:
        """A corpus's sure links as TMX, in pieces."""
        source, target, _ = self._open(corpus, lang, to)
        pairs = (pair for shard_indexes in twins(source, target) for pair in segments(*shard_indexes))
        return write_tmx(({source.lang: text, target.lang: other} for text, other in pairs), source.lang)

    def _translate_by_glossary(self, collocation: str, lang: str, to: str, options: Options) -> Result:
        """No corpus can have a language that is not parsed, but a glossary can."""
        translations = self._approved(collocation, lang, to, options)
        findings = Findings(collocation=None, translations=translations, contexts=0, examples=[], sources=[])
        cause = f"No glossary translates this from {lang} into {to}, and corpora cannot be in {to}."
        message = {} if translations else {"message": cause}
        return {**findings, **message, "building": [], "lang": lang, "to": to, "signature": signature()}

    def _segment_by_glossary(self, text: str, lang: str, to: str, options: Options) -> Result:
        found = collocations_in(text, self._parsers.get(lang), options.types or CONTENT_TYPES).values()
        listed = [
            {**it, **Brief(translations=translations, contexts=0)}
            for it in found
            if (translations := self._approved(it["phrase"], lang, to, options))
        ]
        made_by = signature(model=self._parsers.signature(lang))
        return {"collocations": listed, "building": [], "lang": lang, "to": to, "signature": made_by}

    def _approved(self, phrase: str, lang: str, to: str, options: Options) -> list[Rendering]:
        return [approved_rendering(it, to) for it in self._glossaries.translations(phrase, lang, to, options.glossary)]

    def _open(self, corpus: str | None, lang: str | None, to: str) -> StoredBitext:
        return open_stored(self._library, corpus, lang and language_code(lang), language_code(to))

    def _search(self, text: Bitext, own: Collection[str] = ()) -> Search:
        return Search(text, self._dictionaries.get(text.lang, text.to), own)

    def _search_tatoeba(self, typed: str, stored: Bitext) -> Bitext:
        lang, to = stored.lang, stored.to
        words = [lemmas[0] for lemmas in typed_lemmas(typed, lang)]
        sentences = self._miner.translated_sentences(words, lang, to, self._settings.search_seconds)
        return self._in_memory.from_tatoeba(sentences, lang, to)

    def _typed(self, search: Search, typed: str, options: Options) -> Findings:
        text = search.text
        query = typed_query(typed, text.lang, text.pool, options.types)
        approved = self._glossaries.translations(typed, text.lang, text.to, options.glossary)
        return search.findings(query, approved, options)

    def _known(self, search: Search, lemma_pair: LemmaPair, phrase: str, options: Options) -> Brief:
        approved = self._glossaries.translations(phrase, search.text.lang, search.text.to, options.glossary)
        return search.in_brief(query_of([lemma_pair]), approved, options)


def _provenance(stored: StoredBitext) -> Result:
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


def check_segment(text: str) -> None:
    if len(text) > LONGEST_SEGMENT:
        raise LimitError(f"The segment is past the limit of {LONGEST_SEGMENT:,} characters. Send it in parts.")


def collocations_in(text: str, parser: Parser, types: Collection[str]) -> dict[LemmaPair, Located]:
    """The text's collocations of these types, each with its places, in the order of the text."""
    found: dict[LemmaPair, Located] = {}
    for sentence in parser.parse([text], cache=True)[0]:
        pairs = (pair for pair in analyse(sentence, parser.lang)[1] if pair.type in types)
        for pair in sorted(pairs, key=lambda it: sorted(it.tokens)):
            lemma_pair = LemmaPair(pair.type, pair.first, pair.preposition, pair.second, pair.reflexive)
            base = base_of(pair.type, pair.lemmas)
            first = Located(lemmas=pair.lemmas, type=pair.type, phrase=pair.phrase, base=base, occurrences=[])
            spans = [(sentence.offset + sentence.starts[it], sentence.offset + sentence.ends[it]) for it in pair.tokens]
            found.setdefault(lemma_pair, first)["occurrences"].append(spans)
    return found
