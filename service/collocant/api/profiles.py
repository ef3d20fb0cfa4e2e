"""What stored text tells of a word or a collocation."""

import flask
from marshmallow import Schema, fields, validate

from collocant.api import schemas
from collocant.api.blueprint import Arguments, Blueprint, service
from collocant.api.schemas import OneOrMore, Whole, about, nested_list
from collocant.grammar.types import type_name
from collocant.lookup.concordance import ORDERS
from collocant.words.thesaurus import CLASSES

blueprint = Blueprint("profiles", __name__, description="What stored text tells of a word or a collocation")

_MOST_CONTEXT = 10


class _StoredText(schemas.Schema):
    lang = schemas.word_language()
    corpus = schemas.corpus()


class _Collocation(_StoredText):
    collocation = schemas.term("As typed: inflected, with or without articles.", "played a role")
    lemmas = OneOrMore(schemas.term("A lemma.", "play"), metadata=about("Those of a result, to name it exactly."))
    type = schemas.types(type_name)


class ConcordanceQuery(_Collocation, schemas.PageQuery):
    word = schemas.term("Instead of a collocation, a word in any form.", "argument")
    order = fields.String(
        validate=validate.OneOf(ORDERS), metadata=about("As in the `text`, or `best` examples first.")
    )
    context = Whole(0, _MOST_CONTEXT, metadata=about("Sentences to show before and after; 1 by default."))
    limit = schemas.limit(50)


class UsageQuery(_Collocation):
    examples = Whole(limit="max_examples")


class SimilarQuery(_StoredText):
    word = schemas.term("In any form or letter case.", "argument", required=True)
    word_class = fields.String(validate=validate.OneOf(CLASSES), metadata=about("By default the word's commonest."))
    limit = schemas.limit(20)


class DifferenceQuery(_StoredText):
    word = schemas.term("In any form or letter case.", "strong", required=True)
    other = schemas.term("The word to compare it with.", "powerful", required=True)
    type = schemas.types(type_name)
    limit = Whole(limit="max_page_size", metadata=about("Collocates of each word in each relation; 8 by default."))


class KeyQuery(schemas.SelectionQuery):
    class Meta:
        exclude = ("measure",)

    against = schemas.corpus("The corpus to compare with; by default the rest of the reference.")
    lang = schemas.word_language()
    type = schemas.types(type_name)
    smoothing = fields.Float(
        validate=validate.Range(0.001, 1e6), metadata=about("1 by default; 100 favours common pairs, 0.1 rare ones.")
    )


class _Answer(Schema):
    lang = fields.String(required=True)
    building = schemas.building()


class LineSchema(schemas.ExampleSchema):
    before = fields.String(required=True)
    after = fields.String(required=True)


class ConcordanceSchema(_Answer):
    lines = nested_list(LineSchema)
    total = fields.Integer(required=True)
    did_you_mean = fields.List(fields.String(), required=True)


class ShareSchema(Schema):
    value = fields.String(required=True, metadata=about("`none` stands for the lack of one.", "in"))
    frequency = fields.Integer(required=True)
    share = fields.Float(required=True)


class UsageSchema(schemas.CollocationSchema, _Answer):
    passive = fields.Float(required=True, allow_none=True, metadata=about("A share; null without a verb."))
    plural = fields.Float(required=True, allow_none=True, metadata=about("A share; null without a noun."))
    articles = fields.List(fields.Nested(ShareSchema), required=True, allow_none=True)
    next_prepositions = nested_list(ShareSchema)


class NeighbourSchema(Schema):
    lemma = fields.String(required=True)
    similarity = fields.Float(required=True, metadata=about("From 0 to 1."))
    shared = fields.Integer(required=True, metadata=about("Collocates in common."))


class SimilarSchema(_Answer):
    lemma = fields.String(required=True, allow_none=True)
    word_class = fields.String(required=True, allow_none=True)
    other_classes = fields.List(fields.String(), required=True)
    similar = nested_list(NeighbourSchema)
    did_you_mean = fields.List(fields.String(), required=True)


class ContrastSchema(Schema):
    collocate = fields.String(required=True)
    preference = fields.Float(required=True, metadata=about("From -1, for `word` alone, to 1, for `other` alone."))
    frequencies = fields.List(fields.Integer(), required=True, metadata=about("With `word`, and with `other`."))
    phrases = fields.List(fields.String(allow_none=True), required=True)
    lemmas = fields.List(fields.List(fields.String(), allow_none=True), required=True)


class ContrastedRelationSchema(schemas.RelationHeading):
    collocates = nested_list(ContrastSchema)


class DifferenceSchema(_Answer):
    lemmas = fields.List(fields.String(), required=True)
    relations = nested_list(ContrastedRelationSchema)


class KeyCollocationSchema(schemas.CollocationSchema):
    reference_frequency = fields.Integer(required=True)


class KeyCollocationsSchema(_Answer):
    collocations = nested_list(KeyCollocationSchema)
    total = fields.Integer(required=True)
    against = fields.List(fields.String(), required=True)
    signature = schemas.signature()


@blueprint.get("/concordance")
@blueprint.arguments(ConcordanceQuery, location="query")
@blueprint.response(200, ConcordanceSchema)
def concordance(query: Arguments) -> flask.Response:
    """List the sentences that hold a word or a collocation."""
    return flask.jsonify(service().profiles.concordance(**query))


@blueprint.get("/usage")
@blueprint.arguments(UsageQuery, location="query")
@blueprint.response(200, UsageSchema)
def usage(query: Arguments) -> flask.Response:
    """Tell how often a collocation is passive or plural, and which articles and prepositions it takes."""
    return flask.jsonify(service().profiles.usage(**query))


@blueprint.get("/similar")
@blueprint.arguments(SimilarQuery, location="query")
@blueprint.response(200, SimilarSchema)
def similar(query: Arguments) -> flask.Response:
    """List the words that share most of a word's collocates."""
    return flask.jsonify(service().profiles.similar(**query))


@blueprint.get("/difference")
@blueprint.arguments(DifferenceQuery, location="query")
@blueprint.response(200, DifferenceSchema)
def difference(query: Arguments) -> flask.Response:
    """Compare two words' collocates, relation by relation."""
    return flask.jsonify(service().profiles.difference(**query))


@blueprint.get("/corpora/<name>/key-collocations")
@blueprint.arguments(KeyQuery, location="query")
@blueprint.response(200, KeyCollocationsSchema)
def key_collocations(query: Arguments, name: str) -> flask.Response:
    """Rank the collocations that set one corpus apart from another."""
    return flask.jsonify(service().profiles.key_collocations(name, **query))
