"""Ranked lists of posted text and of stored corpora."""

import json

import flask

from collocant.api.attachments import attachment
from collocant.api.blueprint import Arguments, Blueprint, is_upload, read_body, service
from collocant.api.declared import files, http_schema
from collocant.errors import InvalidInputError
from collocant.extraction.documents import common_language, read_files
from collocant.extraction.query import ExtractRequest, FileTextsRequest, StoredListRequest, TextQuery
from collocant.extraction.results import FileText, FileTexts, ListResult, StoredRanking
from collocant.formats.document import Document, notes_of
from collocant.formats.tables import collocations_csv, json_lines

blueprint = Blueprint("extract", __name__, description="Ranked lists of posted text and of stored corpora")

_EXPORTS = {"csv": (collocations_csv, "text/csv"), "jsonl": (json_lines, "application/jsonl")}
_MOST_NOTES = 10  # Proxies refuse long headers.
_FILES = "Any format that a corpus takes."
_BODY = http_schema(ExtractRequest, formats=_EXPORTS)
_UPLOAD = http_schema(TextQuery, name="ExtractUpload", formats=_EXPORTS, file=files(_FILES))
_TEXT_UPLOAD = http_schema(FileTextsRequest, file=files(_FILES))


@blueprint.post("/extract")
@blueprint.json_or_upload(_BODY, _UPLOAD, {"text": "The role that schools play is vital.", "type": ["V-O"]})
@blueprint.gives(ListResult)
def extract() -> flask.Response:
    """Extract and rank the collocations of a text."""
    options = read_body(_BODY, _UPLOAD)
    form = options.pop("format")
    if not is_upload():
        return _list_reply(service().extract.run(ExtractRequest(**options)), form)
    documents = _uploaded(options)
    query = TextQuery(**options)
    query.lang = common_language(documents, query.lang, service().settings)
    return _list_reply(service().extractor.extract_documents(documents, query), form)


@blueprint.post("/extract/text")
@blueprint.doc(requestBody={"required": True, "content": {"multipart/form-data": {"schema": _TEXT_UPLOAD}}})
@blueprint.gives(FileTexts)
def extract_text() -> flask.Response:
    """Read the text of some files, which the offsets of `/extract` point into."""
    documents = _uploaded(read_body(_TEXT_UPLOAD, _TEXT_UPLOAD))
    texts = [FileText(name=it.name, text=it.text, start=it.start, translations=it.translations) for it in documents]
    return flask.jsonify(FileTexts(documents=texts, notes=notes_of(documents)))


@blueprint.get("/corpora/<name>/collocations")
@blueprint.takes(StoredListRequest, location="query", formats=list(_EXPORTS), name="corpus")
@blueprint.gives(StoredRanking)
def list_collocations(request: StoredListRequest, form: str) -> flask.Response:
    """Rank the collocations of a stored corpus."""
    return _list_reply(service().extractor.extract_stored.run(request), form)


def _uploaded(options: Arguments) -> list[Document]:
    uploads = options.pop("file")
    if not is_upload():
        raise InvalidInputError("Send each `file` as multipart/form-data.")
    return read_files([(it.filename or "file", it.stream) for it in uploads], options.get("lang"), service().settings)


def _list_reply(ranking: ListResult, form: str) -> flask.Response:
    if form not in _EXPORTS:
        return flask.jsonify(ranking)
    write, media_type = _EXPORTS[form]
    reply = attachment(b"".join(write(ranking["collocations"])), media_type, f"collocations.{form}")
    if notes := ranking.get("notes"):  # A table has no place for them.
        reply.headers["Collocant-Notes"] = json.dumps(notes[:_MOST_NOTES])
    return reply
