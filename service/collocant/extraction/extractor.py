"""Takes posted text, files or a stored corpus to the kind of ranked list that a query asks for."""

import tempfile
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from collocant.approvals.queries import Approvals
from collocant.corpora.reading.library import CorpusView, Library, on_latest_revision
from collocant.corpora.reading.parses import StoredParses
from collocant.corpora.storing.catalogue import Catalogue, Corpus
from collocant.declarations.operations import operation
from collocant.errors import InvalidInputError, LimitError
from collocant.extraction.chunks import Unparsed, chunk_list
from collocant.extraction.documents import common_language, count_documents, documents_of, read_paths
from collocant.extraction.known import KnownCollocations, known_collocations
from collocant.extraction.pairs import pair_list, posted_pair_list, stored_pair_list
from collocant.extraction.parsed import ParsedText, PostedParses
from collocant.extraction.query import ExtractFilesRequest, ExtractRequest, Query, StoredListRequest, TextQuery
from collocant.extraction.results import ListResult, StoredRanking
from collocant.extraction.stored import ReferenceCounts, StoredText, StoredUnparsed, stored_pieces
from collocant.extraction.units import unit_list
from collocant.formats.document import Document, notes_of
from collocant.grammar.analysis import analyse_all
from collocant.parsing.collector import collector_paused
from collocant.parsing.parsers import Parsers
from collocant.parsing.posted import check_size, language_of
from collocant.ranking.chunks.text import Piece
from collocant.ranking.counting import count
from collocant.ranking.occurrences import tabulate
from collocant.ranking.passages import PostedPassages
from collocant.ranking.pool import Pool
from collocant.settings import Settings, variable
from collocant.storage.recent import Recent

NO_REFERENCE = "none"


class Extractor:
    def __init__(
        self, settings: Settings, parsers: Parsers, library: Library, glossaries: Approvals, catalogue: Catalogue
    ) -> None:
        self._settings, self._parsers, self._library = settings, parsers, library
        self._glossaries, self._catalogue = glossaries, catalogue
        self._unparsed = Recent(1)

    @operation(ExtractRequest)
    def extract(self, request: ExtractRequest) -> ListResult:
        """Ranks the collocations of a text, or of several."""
        return self.extract_documents(documents_of(request.texts or request.text or ""), request)

    @collector_paused()
    def extract_documents(self, documents: Sequence[Document], query: TextQuery) -> ListResult:
        return _with_notes(self._posted_list(documents, query), documents)

    def _posted_list(self, documents: Sequence[Document], query: TextQuery) -> ListResult:
        check_size(sum(len(document.text) for document in documents), self._settings)
        lang = language_of([document.text for document in documents], query.lang, self._settings)
        view, known = self._reference(query, lang), self._known(query, lang)
        if query.method == "chunks":
            return chunk_list(_posted_unparsed(documents, lang), query, known)
        parser = self._parsers.get(lang)
        parsed = iter(parser.parse([it.text for it in documents if it.sentences is None], cache=True))
        passages = PostedPassages(
            (it.name, it.start, next(parsed) if it.sentences is None else it.sentences) for it in documents
        )
        if query.is_plain:
            return posted_pair_list(passages, lang, query, view.pool if view else None, parser.signature)
        pool = Pool([count(tabulate(analyse_all(passages.sentences, lang)), passages)])
        text = ParsedText(lang, pool, [PostedParses(passages.sentences, lang)], parser.signature)
        return unit_list(text, query, ReferenceCounts(view) if view else None, known)

    @operation(ExtractFilesRequest)
    def extract_files(self, query: ExtractFilesRequest) -> ListResult:
        """Ranks the collocations of files of any size, and of folders of them."""
        documents = read_paths(query.paths, query.lang, self._settings)
        return _with_notes(self._files_list(documents, query), documents)

    def _files_list(self, documents: Sequence[Document], query: TextQuery) -> ListResult:
        lang = common_language(documents, query.lang, self._settings)
        view, known = self._reference(query, lang), self._known(query, lang)
        if query.method == "chunks":
            return chunk_list(_posted_unparsed(documents, lang), query, known)
        model = self._parsers.signature(lang)
        if query.is_plain:
            pool = count_documents(documents, lang, self._settings)
            return pair_list(pool, lang, query, view.pool if view else None, model)
        with tempfile.TemporaryDirectory() as folder:
            pool = count_documents(documents, lang, self._settings, Path(folder))
            text = ParsedText(lang, pool, [StoredParses(pool.indexes[0], Path(folder), lang, self._settings)], model)
            return unit_list(text, query, ReferenceCounts(view) if view else None, known)

    @operation(StoredListRequest)
    @on_latest_revision
    def extract_stored(self, query: StoredListRequest) -> StoredRanking:
        """Ranks the collocations of a stored corpus."""
        corpus = query.corpus
        view, building = self._library.open(corpus, query.lang)
        known = self._known(query, view.lang)
        if known and query.method not in ("chunks", "window"):
            self._check_recountable(self._catalogue.get(corpus), view.lang, "Lists with known collocations are")
        if query.method == "chunks":
            ranking = chunk_list(self._stored_unparsed(self._catalogue.get(corpus), view), query, known)
        elif query.is_plain:
            # Adjectives such as "many" would crowd the top of the list.
            ranking = stored_pair_list(view, query, determiners=query.determiners or bool(query.word))
        else:
            ranking = unit_list(view.settled.derived(StoredText), query, None, known, view.pool)
        return {**ranking, "building": building}

    def _check_recountable(self, corpus: Corpus, lang: str, what: str) -> None:
        limit = self._settings.max_recounted_characters
        if corpus.size(lang)["characters"] > limit:
            raise LimitError(
                f"{what} counted in memory, for corpora of up to "
                f"{limit:,} characters ({variable('max_recounted_characters')})."
            )

    def _reference(self, query: TextQuery, lang: str) -> CorpusView | None:
        name = query.reference
        if name and name.lower() == NO_REFERENCE:
            return None
        if name and not query.takes_reference:
            raise InvalidInputError("Chunks and induced patterns are scored on the text alone. Leave out `reference`.")
        return self._library.open(name, lang).view if query.takes_reference else None

    def _known(self, query: Query, lang: str) -> KnownCollocations | None:
        if query.glossary is None:
            return known_collocations(tuple(query.known), lang) if query.known else None
        glossary = self._glossaries.glossary(query.glossary)
        if lang not in (glossary.lang, glossary.to):
            raise InvalidInputError(f"Glossary {query.glossary!r} has no side in {lang}, the text's language.")
        return known_collocations((*query.known, *self._glossaries.phrases(lang, query.glossary)), lang)

    def _stored_unparsed(self, corpus: Corpus, view: CorpusView) -> Unparsed:
        """A view lacks the text that waits for its model, though chunks need none."""
        lang, folder = view.lang, self._catalogue.folder(corpus)
        if view.corpora and not any("" in shard["models"].get(lang, ()) for shard in corpus.shards):
            return StoredUnparsed(view.settled)
        self._check_recountable(corpus, lang, "Chunks of text that has no model are")
        shards = [(folder / shard["id"], shard.get("removed", ())) for shard in corpus.shards]

        def read() -> list[Piece]:
            return [piece for pieces in stored_pieces(shards, lang) for piece in pieces]

        make = partial(Unparsed, read, lang, corpus.name, f"{corpus.name}@{corpus.revision}")
        return self._unparsed.get((corpus.id, corpus.generation, lang), make)


def _with_notes(ranking: ListResult, documents: Sequence[Document]) -> ListResult:
    notes = notes_of(documents)
    return {**ranking, "notes": notes} if notes else ranking


def _posted_unparsed(documents: Sequence[Document], lang: str) -> Unparsed:
    return Unparsed(lambda: [(it.name, it.start, it.text) for it in documents], lang)
