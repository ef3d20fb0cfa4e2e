"""marshmallow schemas, derived from declarations. They validate every request, and describe requests and replies."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from typing import Any, Literal, get_args, get_origin, is_typeddict

import marshmallow
from marshmallow import fields, validate

from collocant.declarations.annotations import LARGEST_NUMBER, About
from collocant.declarations.fields import OneOrMore, RequestSchema, Text, TextOrTexts, WholeNumber
from collocant.declarations.reflection import Hint, declared_fields, hint_of

# Given a setting's name and a size, it raises `ValidationError` if the size is past that setting.
LimitCheck = Callable[[str, int], None]

_PLAIN_FIELDS: dict[type, type[fields.Field[Any]]] = {
    str: fields.String,
    int: fields.Integer,
    float: fields.Float,
    bool: fields.Boolean,
}


def _check_local_limit(_setting: str, size: int) -> None:
    """The limits in the settings guard a server from its callers, so they do not bind a program on the same machine."""
    validate.Range(max=LARGEST_NUMBER)(size)


@cache
def request_schema(declaration: type, check_limit: LimitCheck = _check_local_limit) -> type[marshmallow.Schema]:
    """It gives only what the caller sent, so the declaration's own defaults fill in the rest."""
    return _schema(RequestSchema, declaration, request_fields(declaration, check_limit))


def request_fields(declaration: type, check_limit: LimitCheck) -> dict[str, Any]:
    found = {}
    for name, (hint, required, default) in declared_fields(declaration).items():
        field = found[name] = _request_field(hint, check_limit, required=required)
        if default not in (None, (), ""):
            field.metadata = {**field.metadata, "default": default}
    return found


@cache
def reply_schema(declaration: type) -> type[marshmallow.Schema]:
    declared = declared_fields(declaration).items()
    found = {name: _reply_field(it.hint, required=it.required) for name, it in declared}
    return _schema(marshmallow.Schema, declaration, found)


def _schema(base: type[marshmallow.Schema], declaration: type, members: dict[str, Any]) -> type[marshmallow.Schema]:
    """OpenAPI and the clients know `LinkResult` as `Link`: the suffix only keeps it apart from our own `Link`."""
    return base.from_dict(members, name=declaration.__name__.removesuffix("Result"))


def _request_field(hint: Hint, check_limit: LimitCheck, **options: Any) -> fields.Field[Any]:
    kind, about, _ = hint
    origin, arguments = get_origin(kind), get_args(kind)
    options |= {"metadata": _metadata(about), "allow_none": bool(about.takes_null)}
    check_size = partial(check_limit, "max_list_items")
    if kind is str:
        return Text(about.standard, validate=_text_checks(about), **options)
    if kind is int:
        low, high = about.low or 0, None if about.limit else about.high or LARGEST_NUMBER
        limits = [partial(check_limit, about.limit)] if about.limit else []
        return WholeNumber(validate=[validate.Range(low, high), *limits], **options)
    if kind is float:
        return fields.Float(validate=validate.Range(about.low, about.high), **options)
    if kind is bool:
        return fields.Boolean(**options)
    if origin is Literal:
        return Text(str.lower, validate=validate.OneOf(arguments), **options)
    if kind == str | Sequence[str]:
        return TextOrTexts(check_size, **options)
    if origin in (Sequence, list):
        least = validate.Length(min=int(about.low)) if about.low else None
        return OneOrMore(_request_field(hint_of(arguments[0]), check_limit), check_size, validate=least, **options)
    if origin in (Mapping, dict):
        return fields.Dict(*(_request_field(hint_of(it), check_limit) for it in arguments), **options)
    if is_typeddict(kind):
        return fields.Nested(request_schema(kind, check_limit), **options)
    return fields.Raw(**options)  # such as a path or an open file, which only Python can pass


def _text_checks(about: About) -> list[validate.Validator]:
    checks: list[validate.Validator] = [validate.Length(max=int(about.high))] if about.high else []
    if about.pattern:
        checks.append(validate.Regexp(about.pattern[0], error=about.pattern[1]))
    return checks


def _reply_field(hint: Hint, **options: Any) -> fields.Field[Any]:
    kind, about, may_be_none = hint
    origin, arguments = get_origin(kind), get_args(kind)
    options |= {"allow_none": may_be_none, "metadata": _metadata(about)}
    if origin is Literal:
        return fields.String(validate=validate.OneOf(arguments), **options)
    if origin in (list, Sequence, tuple):
        length = validate.Length(equal=len(arguments)) if origin is tuple and ... not in arguments else None
        return fields.List(_reply_field(hint_of(arguments[0])), validate=length, **options)
    if origin in (dict, Mapping):
        return fields.Dict(*(_reply_field(hint_of(it)) for it in arguments), **options)
    if is_typeddict(kind):
        return fields.Nested(reply_schema(kind), **options)
    return _PLAIN_FIELDS[kind](**options)


def _metadata(about: About) -> dict[str, Any]:
    described: dict[str, Any] = {"description": about.help} if about.help else {}
    return described | ({} if about.example is None else {"examples": [about.example]})
