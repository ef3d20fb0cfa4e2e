"""The collocations and translations that users approve."""

import io
from http import HTTPStatus

import flask

from collocant.api.blueprint import PARSER, Blueprint, created, service
from collocant.api.declared import File, http_schema
from collocant.declarations.annotations import PageRequest
from collocant.formats.glossary_files import EXPORTS
from collocant.glossaries.requests import (
    EntryChangesRequest,
    EntryRemovalRequest,
    EntrySearchRequest,
    ExportRequest,
    GlossaryChangesRequest,
    ImportRequest,
    NewEntryRequest,
    NewGlossaryRequest,
)
from collocant.glossaries.results import EntriesResult, EntryResult, GlossariesResult, GlossaryResult, Imported

blueprint = Blueprint("glossaries", __name__, description="Approved collocations and translations")

_FILE = File(required=True, metadata={"description": "TBX, XLSX, CSV, or OmegaT's tab-separated text."})
_UPLOAD = http_schema(ImportRequest, without=["glossary", "filename"], file=_FILE)


@blueprint.post("/glossaries")
@blueprint.takes(NewGlossaryRequest)
@blueprint.gives(GlossaryResult, HTTPStatus.CREATED)
def create_glossary(request: NewGlossaryRequest) -> flask.Response:
    """Create an empty glossary, in one language or two."""
    return created(service().glossaries.create.run(request))


@blueprint.get("/glossaries")
@blueprint.takes(PageRequest, location="query")
@blueprint.gives(GlossariesResult)
def list_glossaries(request: PageRequest) -> flask.Response:
    """List the glossaries."""
    return flask.jsonify(service().glossaries.list_all.run(request))


@blueprint.get("/glossaries/<name>")
@blueprint.gives(GlossaryResult)
def describe_glossary(name: str) -> flask.Response:
    """Give a glossary's languages and size."""
    return flask.jsonify(service().glossaries.describe(name))


@blueprint.patch("/glossaries/<name>")
@blueprint.takes(GlossaryChangesRequest, name="glossary")
@blueprint.gives(GlossaryResult)
def update_glossary(request: GlossaryChangesRequest) -> flask.Response:
    """Share a glossary, make it private, or give it a second language."""
    return flask.jsonify(service().glossaries.update.run(request))


@blueprint.delete("/glossaries/<name>")
@blueprint.response(HTTPStatus.NO_CONTENT)
def delete_glossary(name: str) -> None:
    """Delete a glossary with its entries."""
    service().glossaries.delete(name)


@blueprint.get("/glossaries/<name>/entries")
@blueprint.takes(EntrySearchRequest, location="query", name="glossary")
@blueprint.gives(EntriesResult)
def search_entries(request: EntrySearchRequest) -> flask.Response:
    """List or search a glossary's entries, oldest first."""
    return flask.jsonify(service().glossaries.search.run(request))


@blueprint.post("/glossaries/<name>/entries")
@blueprint.takes(NewEntryRequest, name="glossary")
@blueprint.gives(EntryResult, HTTPStatus.CREATED)
def add_entry(request: NewEntryRequest) -> flask.Response:
    """Approve a collocation, with or without a translation."""
    return created(service().glossaries.add.run(request))


@blueprint.get("/glossaries/<name>/entries/<int:entry_id>")
@blueprint.gives(EntryResult)
def get_entry(name: str, entry_id: int) -> flask.Response:
    """Give one entry."""
    return flask.jsonify(service().glossaries.entry(name, entry_id))


@blueprint.patch("/glossaries/<name>/entries/<int:entry_id>")
@blueprint.takes(EntryChangesRequest, name="glossary", in_path=["entry_id"])
@blueprint.gives(EntryResult)
def edit_entry(request: EntryChangesRequest) -> flask.Response:
    """Change the fields sent; an empty string clears one."""
    return flask.jsonify(service().glossaries.edit.run(request))


@blueprint.delete("/glossaries/<name>/entries/<int:entry_id>")
@blueprint.takes(EntryRemovalRequest, name="glossary", in_path=["entry_id"], needs_body=False)
@blueprint.response(HTTPStatus.NO_CONTENT)
def remove_entry(request: EntryRemovalRequest) -> None:
    """Delete one entry."""
    service().glossaries.remove.run(request)


@blueprint.post("/glossaries/<name>/import")
@blueprint.doc(requestBody={"required": True, "content": {"multipart/form-data": {"schema": _UPLOAD}}})
@blueprint.gives(Imported)
def import_glossary(name: str) -> flask.Response:
    """Add all of a file's entries, or none if it has a fault, and say what was left out."""
    options = PARSER.parse(_UPLOAD, location="files_and_form")
    file = options.pop("file")
    request = ImportRequest(name, file.filename or "", file.stream, **options)
    return flask.jsonify(service().glossaries.import_file.run(request))


@blueprint.get("/glossaries/<name>/export")
@blueprint.takes(ExportRequest, location="query", name="glossary")
@blueprint.doc(responses={200: {"description": "The file.", "content": {it.media_type: {} for it in EXPORTS.values()}}})
def export_glossary(request: ExportRequest) -> flask.Response:
    """Download a glossary as TBX, as OmegaT's tab-separated text, or as CSV."""
    export, file = EXPORTS[request.format], io.BytesIO(b"".join(service().glossaries.export.run(request)))
    name = request.glossary + export.extension
    return flask.send_file(file, export.media_type, as_attachment=True, download_name=name)
