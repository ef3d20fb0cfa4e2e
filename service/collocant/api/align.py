"""Sentence alignment of posted text."""

from collections.abc import Iterable

import flask

from collocant.api.attachments import attachment
from collocant.api.blueprint import Blueprint, service
from collocant.translation.aligner import AlignmentResult
from collocant.translation.requests import AlignRequest, MemoryRequest

blueprint = Blueprint("align", __name__, description="Sentence alignment and translation memories")

_TMX = "application/x-tmx+xml"
_TMX_CONTENT = {_TMX: {"schema": {"type": "string"}}}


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
@blueprint.takes(MemoryRequest, location="query", name="corpus")
def export_memory(request: MemoryRequest) -> flask.Response:
    """Export a corpus's sure links between two languages as TMX."""
    return _memory_reply(service().translator.memory.run(request))


def _memory_reply(pieces: Iterable[bytes]) -> flask.Response:
    return attachment(pieces, _TMX, "memory.tmx")
