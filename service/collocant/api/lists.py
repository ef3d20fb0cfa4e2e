"""What the routes that give a ranked list share."""

from collections.abc import Mapping
from typing import Any

import flask
from marshmallow import Schema, fields

from collocant.api import schemas
from collocant.api.attachments import attachment, reply_format
from collocant.api.schemas import about
from collocant.extraction.query import METHODS, any_measure_name, any_type_name, method_name
from collocant.formats.tables import collocations_csv, json_lines
from collocant.grammar.types import TYPES
from collocant.ranking.chunks.growth import CHUNK_MEASURES, MOST_GAPS
from collocant.ranking.measures import DEFAULT_MEASURE, MEASURES
from collocant.ranking.units.chains import LONGEST

_EXPORTS = {"csv": (collocations_csv, "text/csv"), "jsonl": (json_lines, "application/jsonl")}


def _phrases(description: str, example: str) -> schemas.OneOrMore:
    return schemas.OneOrMore(
        schemas.term("As typed.", example), metadata=about(f"{description} May repeat.", [example])
    )


class ListQuery(schemas.SelectionQuery):
    type = schemas.OneOrMore(
        schemas.Choice(any_type_name),
        metadata=about(
            f"Keep these types only: {', '.join(TYPES)}; a chain's, such as V-A-N; "
            "or one that `method=patterns` lists, such as N-Conj. May repeat.",
            ["V-O"],
        ),
    )
    measure = schemas.Choice(
        any_measure_name,
        metadata=about(f"One of {', '.join(MEASURES)}. Chunks have {', '.join(CHUNK_MEASURES)}.", DEFAULT_MEASURE),
    )
    method = schemas.Choice(method_name, metadata=about(f"One of {', '.join(METHODS)}.", "syntax"))
    length = schemas.Whole(
        2, LONGEST, metadata=about("Content words, prepositions not counted: 2 by default. Of a chunk, all its words.")
    )
    known = _phrases("Collocations to treat as one word, and to mark as `known`.", "take place")
    glossary = schemas.term("A glossary whose phrases are `known`.", "house-style")
    gaps = schemas.Whole(0, MOST_GAPS, metadata=about("Chunks: the most that one may have; 2 by default."))
    cutoff = fields.Float(
        metadata=about("Chunks: the score needed to be listed and to grow; by default the measure's.")
    )
    by_document = fields.Boolean(
        metadata=about("Chunks: find them in each document apart; true by default, unless those are short.")
    )
    subchunks = fields.Boolean(metadata=about("Chunks: keep those that a longer one holds and outscores."))
    chunks = _phrases("Chunks to mark in the text instead of finding any; `_` is a gap.", "as _ as possible")
    word = schemas.term("Keep only the collocations that hold this word, in any form.", "role")
    format = reply_format(*_EXPORTS, metadata=about("`csv` and `jsonl` give the collocations alone, as a file."))


class PatternSchema(Schema):
    type = fields.String(required=True, metadata=about("May be asked for as a `type`.", "N-Conj"))
    induced = fields.Boolean(required=True, metadata=about("Outside the table of types."))
    frequency = fields.Integer(required=True)
    pairs = fields.Integer(required=True, metadata=about("Different ones."))
    productivity = fields.Float(required=True, metadata=about("The share of its occurrences that are seen only once."))
    collocations = schemas.nested_list(schemas.CollocationSchema, "The five best.")


class MarkSchema(Schema):
    chunk = fields.String(required=True)
    document = fields.String(required=True)
    spans = fields.List(fields.List(fields.Integer()), required=True, metadata=about("Of its words, in the document."))


class ListSchema(schemas.RankingSchema):
    patterns = fields.List(fields.Nested(PatternSchema), metadata=about("With `method=patterns`: most pairs first."))
    marks = fields.List(fields.Nested(MarkSchema), metadata=about("With `chunks`: each occurrence, in text order."))


def list_reply(ranking: Mapping[str, Any], form: str) -> flask.Response:
    if form not in _EXPORTS:
        return flask.jsonify(ranking)
    write, media_type = _EXPORTS[form]
    return attachment(b"".join(write(ranking["collocations"])), media_type, f"collocations.{form}")
