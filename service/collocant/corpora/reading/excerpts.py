"""Reading a stretch of a stored document's text."""

from collocant.corpora.reading.beside import translations_of
from collocant.corpora.reading.library import Library, on_latest_revision
from collocant.corpora.requests import ExcerptRequest
from collocant.corpora.results import Excerpt
from collocant.corpora.storing.catalogue import Catalogue
from collocant.corpora.storing.documents import DocumentSegments, rejoin
from collocant.declarations.operations import operation
from collocant.errors import InvalidInputError
from collocant.languages import LANGUAGES


class Excerpts:
    def __init__(self, catalogue: Catalogue, library: Library) -> None:
        self._catalogue, self._library = catalogue, library

    @operation(ExcerptRequest)
    def read(self, request: ExcerptRequest) -> Excerpt:
        """Gives a stretch of a document's text, or of one of its translations."""
        excerpt = _excerpt(self._catalogue, request)
        if request.to:
            excerpt["translations"] = translations_of(excerpt, request.corpus, request.to, self._library)
        return excerpt


@on_latest_revision
def _excerpt(catalogue: Catalogue, request: ExcerptRequest) -> Excerpt:
    from collocant.corpora.storing.segments import read_texts

    document, start, length = request.document, request.start, request.length
    corpus = catalogue.get(request.corpus)
    row = catalogue.document(corpus, document)
    lang = request.lang or row["languages"][0]
    if lang not in row["languages"]:
        has = ", ".join(LANGUAGES[code].name for code in row["languages"])
        raise InvalidInputError(f"The document has no {LANGUAGES[lang].name} text. It has: {has}.")
    parts = list(DocumentSegments(corpus, catalogue.folder(corpus)).parts(document, lang))
    paths = {path for path, first, stop in parts if first < start + length and stop > start}
    characters = max((stop for _, _, stop in parts), default=0)
    pieces = [
        (max(first - start, 0), text[max(start - first, 0) :])
        for path in paths
        for owner, first, text in read_texts(path, lang)
        if owner == document and first < start + length and first + len(text) > start
    ]
    text = rejoin(sorted(pieces))[:length]
    return {**row, "lang": lang, "text": text, "start": start, "characters": characters, "translations": []}
