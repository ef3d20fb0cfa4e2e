"""Stored corpora and their documents."""

from http import HTTPStatus

import flask

from collocant.api.blueprint import Blueprint, created, is_upload, read_body, service
from collocant.api.declared import files, http_schema
from collocant.api.jobs import accepted
from collocant.corpora.requests import (
    LONGEST_DOCUMENT_NAME,
    DocumentListRequest,
    DocumentsRequest,
    ExcerptRequest,
    FileOptions,
    NewCorpusRequest,
    ReplacementRequest,
    SharingRequest,
    UploadsRequest,
)
from collocant.corpora.results import CorporaResult, CorpusResult, DocumentsResult, Excerpt, JobResult
from collocant.declarations.annotations import PageRequest

blueprint = Blueprint("corpora", __name__, description="Stored corpora and their documents")

_BODY = http_schema(DocumentsRequest, without=["corpus"])
_UPLOAD = http_schema(FileOptions, name="DocumentsUpload", file=files("A document, memory or archive."))


@blueprint.get("/corpora")
@blueprint.takes(PageRequest, location="query")
@blueprint.gives(CorporaResult)
def list_corpora(request: PageRequest) -> flask.Response:
    """List the corpora, your own first."""
    return flask.jsonify(service().corpora.list_all.run(request))


@blueprint.post("/corpora")
@blueprint.takes(NewCorpusRequest)
@blueprint.gives(CorpusResult, HTTPStatus.CREATED)
def create_corpus(request: NewCorpusRequest) -> flask.Response:
    """Create an empty corpus."""
    return created(service().corpora.create.run(request))


@blueprint.get("/corpora/<name>")
@blueprint.gives(CorpusResult)
def get_corpus(name: str) -> flask.Response:
    """Show a corpus's size and state."""
    return flask.jsonify(service().corpora.describe(name))


@blueprint.patch("/corpora/<name>")
@blueprint.takes(SharingRequest, name="corpus")
@blueprint.gives(CorpusResult)
def change_corpus(request: SharingRequest) -> flask.Response:
    """Share a corpus, or stop sharing it."""
    return flask.jsonify(service().corpora.share.run(request))


@blueprint.delete("/corpora/<name>")
@blueprint.response(HTTPStatus.NO_CONTENT)
def delete_corpus(name: str) -> None:
    """Delete a corpus, cancelling its jobs."""
    service().corpora.delete(name)


@blueprint.get("/corpora/<name>/documents")
@blueprint.takes(DocumentListRequest, location="query", name="corpus")
@blueprint.gives(DocumentsResult)
def list_documents(request: DocumentListRequest) -> flask.Response:
    """List a corpus's documents."""
    return flask.jsonify(service().corpora.list_documents.run(request))


@blueprint.post("/corpora/<name>/documents")
@blueprint.json_or_upload(_BODY, _UPLOAD, {"documents": [{"name": "a.txt", "text": "We reached an agreement."}]})
@blueprint.gives(JobResult, HTTPStatus.ACCEPTED)
def add_documents(name: str) -> flask.Response:
    """Add documents, as JSON or as files."""
    corpora = service().corpora
    corpora.catalogue.get(name)  # An unknown corpus is refused before a gigabyte is taken in for nothing.
    if not is_upload():
        return accepted(corpora.add_documents.run(DocumentsRequest(name, **read_body(_BODY, _UPLOAD))))
    flask.request.max_content_length = service().settings.max_upload_bytes
    options = read_body(_BODY, _UPLOAD)
    uploads = [((file.filename or "file")[:LONGEST_DOCUMENT_NAME], file.stream) for file in options.pop("file")]
    return accepted(corpora.add_uploads.run(UploadsRequest(name, uploads, **options)))


@blueprint.get("/corpora/<name>/documents/<document:document>")
@blueprint.takes(ExcerptRequest, location="query", name="corpus", in_path=["document"])
@blueprint.gives(Excerpt)
def get_document(request: ExcerptRequest) -> flask.Response:
    """Give a stretch of a document's text."""
    return flask.jsonify(service().excerpts.read.run(request))


@blueprint.put("/corpora/<name>/documents/<document:document>")
@blueprint.takes(ReplacementRequest, name="corpus", in_path=["document"])
@blueprint.gives(JobResult, HTTPStatus.ACCEPTED)
def replace_document(request: ReplacementRequest) -> flask.Response:
    """Replace a document's text, and any translations that come with it."""
    return accepted(service().corpora.replace_document.run(request))


@blueprint.delete("/corpora/<name>/documents/<document:document>")
@blueprint.gives(JobResult, HTTPStatus.ACCEPTED)
def remove_document(name: str, document: str) -> flask.Response:
    """Remove a document."""
    return accepted(service().corpora.remove_documents(name, [document]))


@blueprint.post("/corpora/<name>/rebuild")
@blueprint.gives(JobResult, HTTPStatus.ACCEPTED)
def rebuild_corpus(name: str) -> flask.Response:
    """Parse again whatever today's models have not parsed."""
    return accepted(service().corpora.rebuild(name))
