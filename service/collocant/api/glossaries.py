"""The collocations and translations that users approve."""

import io
from typing import Any, get_args

import flask
from marshmallow import fields, validate

from collocant.api import schemas
from collocant.api.blueprint import PARSER, Arguments, Blueprint, service
from collocant.api.schemas import Choice, PageQuery, Schema, about, nested_list
from collocant.formats.entries import entry_type
from collocant.formats.glossary_contents import Kind
from collocant.formats.glossary_files import EXPORTS, export_format
from collocant.formats.language_tags import language_tag
from collocant.glossaries.store import Record

blueprint = Blueprint("glossaries", __name__, description="Approved collocations and translations")


def _second_language(description: str, **options: Any) -> Choice:
    accepted = "Any language, as a BCP 47 tag or by its English name."
    return Choice(lambda it: it and language_tag(it), metadata=about(f"{description} {accepted}", "fr"), **options)


def _shared(**options: Any) -> fields.Boolean:
    return fields.Boolean(metadata=about("Whether read keys and anonymous callers see it.", False), **options)


class NewGlossarySchema(Schema):
    name = schemas.term("Letters, digits, spaces and `-_.`.", "house-style", required=True)
    lang = schemas.language("Language of the phrases.", required=True)
    to = _second_language("Language of the translations, if there are any.", allow_none=True)
    shared = _shared()


class GlossaryChangesSchema(Schema):
    shared = _shared()
    to = _second_language("Language of the translations. It can be changed, or emptied, until an entry has one.")


class GlossarySchema(NewGlossarySchema):
    shared = _shared(required=True)
    entries = fields.Integer(required=True, metadata=about("The number of entries."))


class GlossariesSchema(Schema):
    glossaries = nested_list(GlossarySchema)
    total = fields.Integer(required=True)


class EntryFieldsSchema(Schema):
    phrase = fields.String(metadata=about("In the glossary's `lang`.", "meet a condition"))
    translation = fields.String(metadata=about("In the glossary's `to`.", "remplir une condition"))
    type = Choice(entry_type, metadata=about("The phrase's type.", "V-O"))
    note = fields.String()
    example = fields.String(metadata=about("A sentence that uses it.", "Both conditions were met."))
    source = fields.String(metadata=about("Where the example comes from.", "contract.docx"))


def _expected() -> fields.Nested:
    description = "Fields as you last read them. If one has changed since, the reply is a 409 with its present value."
    return fields.Nested(EntryFieldsSchema, metadata=about(description))


class EntryChangesSchema(EntryFieldsSchema):
    expected = _expected()


class EntryRemovalSchema(Schema):
    expected = _expected()


class NewEntrySchema(EntryFieldsSchema):
    phrase = fields.String(required=True, metadata=about("In the glossary's `lang`.", "meet a condition"))


class EntrySchema(NewEntrySchema):
    id = fields.Integer(required=True)


class EntriesQuery(PageQuery):
    q = fields.String(
        validate=validate.Length(max=schemas.LONGEST_TERM),
        metadata=about("Words to find in the phrase, translation or note, case and accents aside.", "condition"),
    )
    type = Choice(entry_type)


class EntriesSchema(Schema):
    entries = nested_list(EntrySchema)
    total = fields.Integer(required=True)


class GlossaryFileSchema(Schema):
    file = schemas.File(required=True, metadata=about("TBX, OmegaT's tab-separated text, or CSV."))
    to = _second_language("The glossary's second language, if it has none and the file does not tell which.")


class OmittedPlaceSchema(Schema):
    line = fields.Integer(required=True)
    text = fields.String(required=True, metadata=about("The beginning of what was left out."))


class OmissionSchema(Schema):
    kind = fields.String(required=True, validate=validate.OneOf(get_args(Kind)))
    name = fields.String(
        required=True, metadata=about("A column's heading, a language's tag or a field's name, if any.")
    )
    reason = fields.String(required=True)
    count = fields.Integer(required=True, metadata=about("How many times it was left out."))
    places = fields.List(
        fields.Nested(OmittedPlaceSchema),
        required=True,
        metadata=about("The first 1,000 places, or the first three of something that has a `name`."),
    )


class ImportedSchema(Schema):
    added = fields.Integer(required=True)
    duplicates = fields.Integer(required=True, metadata=about("Entries that were there already."))
    completed = fields.Integer(metadata=about("Stored entries that gained a translation, note, example or source."))
    to = fields.String(metadata=about("The second language, if the glossary has just gained it."))
    left_out = fields.List(fields.Nested(OmissionSchema), metadata=about("What was not imported, if anything."))


class GlossaryExportQuery(Schema):
    format = Choice(export_format, load_default="tbx", metadata=about(f"One of {', '.join(EXPORTS)}."))


@blueprint.post("/glossaries")
@blueprint.arguments(NewGlossarySchema)
@blueprint.response(201, GlossarySchema)
def create_glossary(arguments: Arguments) -> Record:
    """Create an empty glossary, in one language or two."""
    return service().glossaries.create(**arguments)


@blueprint.get("/glossaries")
@blueprint.arguments(PageQuery, location="query")
@blueprint.response(200, GlossariesSchema)
def list_glossaries(arguments: Arguments) -> Record:
    """List the glossaries."""
    return service().glossaries.list_all(**arguments)


@blueprint.get("/glossaries/<name>")
@blueprint.response(200, GlossarySchema)
def describe_glossary(name: str) -> Record:
    """Give a glossary's languages and size."""
    return service().glossaries.describe(name)


@blueprint.patch("/glossaries/<name>")
@blueprint.arguments(GlossaryChangesSchema)
@blueprint.response(200, GlossarySchema)
def update_glossary(arguments: Arguments, name: str) -> Record:
    """Share a glossary, make it private, or give it a second language."""
    return service().glossaries.update(name, **arguments)


@blueprint.delete("/glossaries/<name>")
@blueprint.response(204)
def delete_glossary(name: str) -> None:
    """Delete a glossary with its entries."""
    service().glossaries.delete(name)


@blueprint.get("/glossaries/<name>/entries")
@blueprint.arguments(EntriesQuery, location="query")
@blueprint.response(200, EntriesSchema)
def search_entries(arguments: Arguments, name: str) -> flask.Response:
    """List or search a glossary's entries, oldest first."""
    return flask.jsonify(service().glossaries.search(name, **arguments))


@blueprint.post("/glossaries/<name>/entries")
@blueprint.arguments(NewEntrySchema)
@blueprint.response(201, EntrySchema)
def add_entry(arguments: Arguments, name: str) -> Record:
    """Approve a collocation, with or without a translation."""
    return service().glossaries.add(name, **arguments)


@blueprint.get("/glossaries/<name>/entries/<int:entry_id>")
@blueprint.response(200, EntrySchema)
def get_entry(name: str, entry_id: int) -> Record:
    """Give one entry."""
    return service().glossaries.entry(name, entry_id)


@blueprint.patch("/glossaries/<name>/entries/<int:entry_id>")
@blueprint.arguments(EntryChangesSchema)
@blueprint.response(200, EntrySchema)
def edit_entry(arguments: Arguments, name: str, entry_id: int) -> Record:
    """Change the fields sent; an empty string clears one."""
    return service().glossaries.edit(name, entry_id, **arguments)


@blueprint.delete("/glossaries/<name>/entries/<int:entry_id>")
@blueprint.arguments(EntryRemovalSchema, required=False)
@blueprint.response(204)
def remove_entry(arguments: Arguments, name: str, entry_id: int) -> None:
    """Delete one entry."""
    service().glossaries.remove(name, entry_id, **arguments)


@blueprint.post("/glossaries/<name>/import")
@blueprint.doc(requestBody={"required": True, "content": {"multipart/form-data": {"schema": GlossaryFileSchema}}})
@blueprint.response(200, ImportedSchema)
def import_glossary(name: str) -> Record:
    """Add all of a file's entries, or none if it has a fault, and say what was left out."""
    form = PARSER.parse(GlossaryFileSchema(), location="files_and_form")
    file, max_entries = form["file"], service().settings.max_list_items
    return service().glossaries.import_file(name, file.filename or "", file.stream, max_entries, form.get("to"))


@blueprint.get("/glossaries/<name>/export")
@blueprint.arguments(GlossaryExportQuery, location="query")
@blueprint.doc(responses={200: {"description": "The file.", "content": {it.media_type: {} for it in EXPORTS.values()}}})
def export_glossary(arguments: Arguments, name: str) -> flask.Response:
    """Download a glossary as TBX, as OmegaT's tab-separated text, or as CSV."""
    export = EXPORTS[arguments["format"]]
    file = io.BytesIO(b"".join(service().glossaries.export(name, **arguments)))
    return flask.send_file(file, export.media_type, as_attachment=True, download_name=name + export.extension)
