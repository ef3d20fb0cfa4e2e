"""Reading a stretch of a stored document's text."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from collocant.corpora.reading.beside import translations_of
from collocant.corpora.reading.library import Library, on_latest_revision
from collocant.corpora.requests import ExcerptRequest
from collocant.corpora.results import Excerpt
from collocant.corpora.storing.catalogue import Catalogue
from collocant.corpora.storing.documents import rejoin
from collocant.corpora.storing.shards import segment_path, segment_paths
from collocant.corpora.storing.tables import Tables
from collocant.declarations.operations import operation
from collocant.errors import InvalidInputError
from collocant.ranking.columns import Ints
from collocant.ranking.index import text_key


class PartPlaces(NamedTuple):
    """Tells where a shard's parts in one language lie. The rows are sorted by the hash of the document's name."""

    document: Ints
    start: Ints
    stop: Ints
    segment: Ints


class Excerpts:
    def __init__(self, catalogue: Catalogue, library: Library) -> None:
        self._catalogue, self._library = catalogue, library

    @operation(ExcerptRequest)
    def read(self, request: ExcerptRequest) -> Excerpt:
        """Gives a stretch of a document's text, or of one of its translations."""
        excerpt = _excerpt(self._catalogue, self._library.tables, request)
        if request.to:
            excerpt["translations"] = translations_of(excerpt, request.corpus, request.to, self._library)
        return excerpt


@on_latest_revision
def _excerpt(catalogue: Catalogue, tables: Tables, request: ExcerptRequest) -> Excerpt:
    from collocant.corpora.storing.segments import read_texts

    document, start, length = request.document, request.start, request.length
    corpus = catalogue.get(request.corpus)
    row = catalogue.document(corpus, document)
    lang = request.lang or row["languages"][0]
    if lang not in row["languages"]:
        raise InvalidInputError(f"The document has no text in {lang}. It has: {', '.join(row['languages'])}.")
    key, paths, characters = np.uint64(text_key(document)), set(), 0
    for folder in (catalogue.folder(corpus) / shard["id"] for shard in corpus.shards):
        places = tables.of_shards(PartPlaces, [folder], partial(_part_places, folder, lang), lang)
        for part in range(places.document.searchsorted(key), places.document.searchsorted(key, side="right")):
            _, first, stop, segment = (column.item(part) for column in places)
            characters = max(characters, stop)
            if first < start + length and stop > start:
                paths.add(segment_path(folder, segment))
    pieces = [
        (max(first - start, 0), text[max(start - first, 0) :])
        for path in paths
        for owner, first, text in read_texts(path, lang)
        if owner == document and first < start + length and first + len(text) > start
    ]
    return {**row, "lang": lang, "text": rejoin(sorted(pieces))[:length], "start": start, "characters": characters}


def _part_places(folder: Path, lang: str) -> PartPlaces:
    from collocant.corpora.storing.segments import read_texts

    parts = sorted(
        (text_key(document), start, start + len(text), segment)
        for segment, path in enumerate(segment_paths(folder))
        for document, start, text in read_texts(path, lang)
    )
    return PartPlaces(*np.array(parts, np.uint64).reshape(-1, 4).T)
