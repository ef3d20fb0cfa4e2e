"""Sentence alignment of posted text."""

from collections.abc import Iterable, Mapping
from typing import Any

import flask
from marshmallow import ValidationError, fields

from collocant.api import schemas
from collocant.api.attachments import attachment
from collocant.api.blueprint import Arguments, Blueprint, service
from collocant.api.schemas import about
from collocant.translation.aligner import AlignmentResult
from collocant.translation.requests import AlignRequest

blueprint = Blueprint("align", __name__, description="Sentence alignment and translation memories")

_TMX = "application/x-tmx+xml"
_TMX_CONTENT = {_TMX: {"schema": {"type": "string"}}}


def target_language(description: str = "The language to translate into.", **options: Any) -> schemas.Choice:
    field = schemas.language(description, **options)
    field.metadata = {**field.metadata, "examples": ["fr"]}
    return field


class Passage(fields.Field[str | list[str]]):
    """Running text, or a list of sentences."""

    def __init__(self, description: str, example: str) -> None:
        shapes = [{"type": "string"}, {"type": "array", "items": {"type": "string"}}]
        super().__init__(required=True, metadata=about(description, example) | {"oneOf": shapes})

    def _deserialize(
        self, value: Any, attr: str | None, data: Mapping[str, Any] | None, **options: Any
    ) -> str | list[str]:
        if isinstance(value, str):
            return value
        if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
            raise ValidationError("Must be a text, or a list of sentences.")
        schemas.at_most("max_list_items")(value)
        return value


class ParallelBody(schemas.Schema):
    source = Passage("A text, or a list of its sentences.", "Schools play a vital role. We reached an agreement.")
    target = Passage("Its translation.", "Les écoles jouent un rôle vital. Nous sommes parvenus à un accord.")
    lang = schemas.language("Of the source; detected when left out.")
    to = target_language("Of the target; detected when left out.")


class MemoryQuery(schemas.Schema):
    lang = schemas.language("The source language; by default the corpus's own.")
    to = target_language(required=True)


@blueprint.post("/align")
@blueprint.takes(AlignRequest, formats=["tmx"])
@blueprint.gives(AlignmentResult)
def align(request: AlignRequest, form: str) -> flask.Response:
    """Link the sentences of a text to those of its translation."""
    if form == "tmx":
        return _memory_reply(service().aligner.memory.run(request))
    return flask.jsonify(service().aligner.align.run(request))


@blueprint.get("/corpora/<name>/memory")
@blueprint.doc(responses={"200": {"description": "OK", "content": _TMX_CONTENT}})
@blueprint.arguments(MemoryQuery, location="query")
def export_memory(query: Arguments, name: str) -> flask.Response:
    """Export a corpus's sure links between two languages as TMX."""
    return _memory_reply(service().translator.memory(name, **query))


def _memory_reply(pieces: Iterable[bytes]) -> flask.Response:
    return attachment(pieces, _TMX, "memory.tmx")
