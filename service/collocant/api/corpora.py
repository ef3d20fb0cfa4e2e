"""Stored corpora and their documents."""

from http import HTTPStatus
from typing import Any

import flask
from marshmallow import Schema, fields, validate

from collocant.api import schemas
from collocant.api.blueprint import Arguments, Blueprint, is_upload, read_body, service
from collocant.api.jobs import JobSchema, accepted
from collocant.api.schemas import OneOrMore, Whole, about, nested_list
from collocant.corpora.reading.excerpts import excerpt

blueprint = Blueprint("corpora", __name__, description="Stored corpora and their documents")

_LONGEST_NAME = 1000
_SHARED = "Whether read keys and anonymous callers see it, and get answers from it."
_REPLACE = "A stored document gives way to any text of its name. By default it does so only to a revision."


class NewCorpusBody(schemas.Schema):
    name = schemas.term("Up to 64 letters, digits, dots, hyphens and underscores.", "debates", required=True)
    lang = schemas.language("Of its originals; by default the server's.")
    shared = fields.Boolean(load_default=False, metadata=about(_SHARED))


class CorpusChangeBody(schemas.Schema):
    shared = fields.Boolean(required=True, metadata=about(_SHARED, True))


class DocumentBody(schemas.Schema):
    text = fields.String(
        required=True, metadata=about("Paragraphs are set apart by blank lines.", "We reached a deal.")
    )
    translations = fields.Dict(schemas.language(), fields.String(), metadata=about("By language.", {"fr": "…"}))


class NamedDocumentBody(DocumentBody):
    name = schemas.term("If another text has it, a number is added.", "a.txt", longest=_LONGEST_NAME, required=True)


class DocumentsBody(schemas.Schema):
    documents = OneOrMore(fields.Nested(NamedDocumentBody), required=True, validate=validate.Length(min=1))
    replace = fields.Boolean(metadata=about(_REPLACE))


class DocumentsUpload(schemas.Schema):
    file: fields.List[Any] = fields.List(
        schemas.File(), required=True, metadata=about("A document, memory or archive. May repeat.")
    )
    to = OneOrMore(schemas.language("Of the translations among the files."))
    rule = schemas.term("How names pair up: a pattern with one * for each language.", "src/*.txt,done/*_v2.txt")
    line_aligned = fields.Boolean(metadata=about("Line n of a translation translates line n of its original."))
    replace = fields.Boolean(metadata=about(_REPLACE))


class ExcerptQuery(schemas.Schema):
    lang = schemas.language("By default the corpus's own.")
    start = Whole(load_default=0, metadata=about("In code points."))
    length = Whole(limit="max_text_characters", load_default=100_000)


class StatisticsSchema(Schema):
    characters = fields.Integer(required=True)
    sentences = fields.Integer(required=True)
    words = fields.Integer(required=True)
    pairs = fields.Integer(required=True)


class CorpusSchema(Schema):
    name = fields.String(required=True)
    lang = fields.String(required=True)
    starter = fields.Boolean(required=True)
    shared = fields.Boolean(required=True, metadata=about(_SHARED))
    revision = fields.Integer(required=True)
    building = fields.Boolean(required=True)
    documents = fields.Integer(required=True)
    words = fields.Integer(required=True)
    languages = fields.Dict(fields.String(), fields.Nested(StatisticsSchema), required=True)


class CorporaSchema(Schema):
    corpora = nested_list(CorpusSchema)
    total = fields.Integer(required=True)


class DocumentSchema(Schema):
    name = fields.String(required=True)
    digest = fields.String(required=True, metadata=about("Equal for equal texts."))
    words = fields.Integer(required=True)
    languages = fields.List(fields.String(), required=True)


class DocumentsSchema(Schema):
    documents = nested_list(DocumentSchema)
    total = fields.Integer(required=True)


class ExcerptSchema(DocumentSchema):
    lang = fields.String(required=True)
    text = fields.String(required=True)
    start = fields.Integer(required=True)
    characters = fields.Integer(required=True, metadata=about("In the whole document."))


_BODY, _UPLOAD = DocumentsBody(), DocumentsUpload()


@blueprint.get("/corpora")
@blueprint.arguments(schemas.PageQuery, location="query")
@blueprint.response(200, CorporaSchema)
def list_corpora(query: Arguments) -> dict[str, Any]:
    """List the corpora, your own first."""
    corpora = service().corpora
    stored = corpora.catalogue.all()
    return {"corpora": map(corpora.describe, stored[query["offset"] :][: query["limit"]]), "total": len(stored)}


@blueprint.post("/corpora")
@blueprint.arguments(NewCorpusBody)
@blueprint.response(201, CorpusSchema)
def create_corpus(body: Arguments) -> dict[str, Any]:
    """Create an empty corpus."""
    corpora, lang = service().corpora, body.get("lang", service().settings.default_lang)
    return corpora.describe(corpora.catalogue.create(body["name"], lang, shared=body["shared"]))


@blueprint.get("/corpora/<name>")
@blueprint.response(200, CorpusSchema)
def get_corpus(name: str) -> dict[str, Any]:
    """Show a corpus's size and state."""
    corpora = service().corpora
    return corpora.describe(corpora.catalogue.get(name))


@blueprint.patch("/corpora/<name>")
@blueprint.arguments(CorpusChangeBody)
@blueprint.response(200, CorpusSchema)
def change_corpus(body: Arguments, name: str) -> dict[str, Any]:
    """Share a corpus, or stop sharing it."""
    corpora = service().corpora
    return corpora.describe(corpora.share(name, body["shared"]))


@blueprint.delete("/corpora/<name>")
@blueprint.response(HTTPStatus.NO_CONTENT)
def delete_corpus(name: str) -> None:
    """Delete a corpus, cancelling its jobs."""
    service().corpora.catalogue.delete(name)


@blueprint.get("/corpora/<name>/documents")
@blueprint.arguments(schemas.PageQuery, location="query")
@blueprint.response(200, DocumentsSchema)
def list_documents(query: Arguments, name: str) -> flask.Response:
    """List a corpus's documents."""
    catalogue = service().corpora.catalogue
    corpus = catalogue.get(name)
    return flask.jsonify(documents=catalogue.documents(corpus, **query), total=catalogue.document_count(corpus))


@blueprint.post("/corpora/<name>/documents")
@blueprint.json_or_upload(_BODY, _UPLOAD, {"documents": [{"name": "a.txt", "text": "We reached an agreement."}]})
@blueprint.response(202, JobSchema)
def add_documents(name: str) -> flask.Response:
    """Add documents, as JSON or as files."""
    corpora = service().corpora
    corpora.catalogue.get(name)  # before a gigabyte is taken in for nothing
    if not is_upload():
        return accepted(corpora.add_documents(name, **read_body(_BODY, _UPLOAD)))
    flask.request.max_content_length = service().settings.max_upload_bytes
    options = read_body(_BODY, _UPLOAD)
    files = [((file.filename or "file")[:_LONGEST_NAME], file.stream) for file in options.pop("file")]
    return accepted(corpora.add_uploads(name, files, **options))


@blueprint.get("/corpora/<name>/documents/<document:document>")
@blueprint.arguments(ExcerptQuery, location="query")
@blueprint.response(200, ExcerptSchema)
def get_document(query: Arguments, name: str, document: str) -> flask.Response:
    """Give a stretch of a document's text."""
    return flask.jsonify(excerpt(service().corpora.catalogue, service().library.tables, name, document, **query))


@blueprint.put("/corpora/<name>/documents/<document:document>")
@blueprint.arguments(DocumentBody)
@blueprint.response(202, JobSchema)
def replace_document(body: Arguments, name: str, document: str) -> flask.Response:
    """Replace a document's text, and any translations that come with it."""
    corpora = service().corpora
    corpora.catalogue.document(corpora.catalogue.get(name), document)
    return accepted(corpora.add_documents(name, [body | {"name": document}], replace=True))


@blueprint.delete("/corpora/<name>/documents/<document:document>")
@blueprint.response(202, JobSchema)
def remove_document(name: str, document: str) -> flask.Response:
    """Remove a document."""
    return accepted(service().corpora.remove_documents(name, [document]))


@blueprint.post("/corpora/<name>/rebuild")
@blueprint.response(202, JobSchema)
def rebuild_corpus(name: str) -> flask.Response:
    """Parse again whatever today's models have not parsed."""
    return accepted(service().corpora.rebuild(name))
