"""The checker behind LanguageTool's protocol, which fixes these names. Its errors are plain text."""

from typing import Annotated, Any, NotRequired, TypedDict

import flask

from collocant.api.blueprint import Blueprint, service, takes_query
from collocant.checking.languagetool.request import unencoded_form
from collocant.declarations.annotations import About
from collocant.declarations.schemas import request_schema

blueprint = Blueprint("languagetool", __name__, url_prefix="/v2", description="LanguageTool's protocol, for editors")

_LONGEST_PARAGRAPH = 100_000  # bytes


class LanguageToolForm(TypedDict):
    """It only describes the form. The protocol has many more parameters, which must be ignored and not refused."""

    text: NotRequired[Annotated[str, About("The text to check.", "We did a decision.")]]
    data: NotRequired[Annotated[str, About("Instead, JSON with `text`, or with an `annotation` of text and markup.")]]
    language: Annotated[str, About("A tag from `/v2/languages`, or `auto`.", "en-US")]
    level: NotRequired[Annotated[str, About("`picky` also gives matches that are less sure.")]]
    srctext: NotRequired[Annotated[str, About("What the text translates, to check its terms against the glossaries.")]]
    motherTongue: NotRequired[Annotated[str, About("The language of `srctext`; detected when left out.")]]


def _reply(description: str, kind: str) -> dict[str, Any]:
    """An upstream server's fields pass through, so the shapes are left open."""
    return {
        "200": {"description": description, "content": {"application/json": {"schema": {"type": kind}}}},
        "default": {
            "description": "`Error: ` and the cause",
            "content": {"text/plain": {"schema": {"type": "string"}}},
        },
    }


_CHECKED = _reply("`software`, `language`, `warnings` and `matches`, whose offsets count UTF-16 units", "object")
_FIELDS = request_schema(LanguageToolForm)
_FORM = {"required": True, "content": {"application/x-www-form-urlencoded": {"schema": _FIELDS}}}


def _keep_small_body(_endpoint: str | None, _values: object) -> None:
    """This runs before the check of keys, which parses the form and would leave no body to read."""
    request = flask.request
    is_small = 0 < (request.content_length or 0) <= _LONGEST_PARAGRAPH
    flask.g.raw_body = request.get_data(cache=True) if is_small else b""


blueprint.url_value_preprocessor(_keep_small_body)


@blueprint.post("/check")
@takes_query
@blueprint.doc(requestBody=_FORM, responses=_CHECKED)
def check_for_editor() -> flask.Response:
    """Check a text as LanguageTool does. Parameters that are not used here are ignored."""
    parameters = unencoded_form(flask.g.raw_body) or flask.request.values.to_dict()
    return flask.jsonify(service().languagetool.check(parameters))


@blueprint.get("/check")
@takes_query
@blueprint.doc(parameters=[{"in": "query", "schema": _FIELDS}], responses=_CHECKED)
def check_for_editor_by_query() -> flask.Response:
    """The same with a query string, which a proxy may log: prefer POST."""
    return check_for_editor()


@blueprint.get("/languages")
@takes_query
@blueprint.doc(responses=_reply("Each language's `name`, `code` and `longCode`", "array"))
def editor_languages() -> flask.Response:
    """List the languages that can be checked, the upstream server's among them."""
    return flask.jsonify(service().languagetool.languages(flask.request.args.to_dict()))
