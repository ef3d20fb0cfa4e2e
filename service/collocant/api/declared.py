"""Declared requests as HTTP has them: held to the server's limits, and perhaps with a file or a choice of format."""

from collections.abc import Collection, Mapping
from typing import Any

import flask
from flask_smorest.fields import Upload
from marshmallow import Schema, ValidationError, fields, validate
from werkzeug.datastructures import FileStorage

from collocant.declarations.fields import RequestSchema, Text
from collocant.declarations.schemas import request_fields
from collocant.settings import variable


class File(Upload):  # type: ignore[misc]
    def _deserialize(self, value: Any, attr: str | None, data: Mapping[str, Any] | None, **options: Any) -> FileStorage:
        if not isinstance(value, FileStorage):
            raise ValidationError("Is no file. With curl, write -F file=@PATH.")
        return value


def files(description: str) -> fields.List[Any]:
    return fields.List(File(), required=True, metadata={"description": f"{description} May repeat."})


def http_schema(
    declaration: type,
    *,
    name: str = "",
    without: Collection[str] = (),
    formats: Collection[str] = (),
    **more: fields.Field[Any],
) -> Schema:
    """`without` names the fields that a route gets in some other way, and `formats` its replies besides JSON."""
    found = {key: it for key, it in request_fields(declaration, _check_limit).items() if key not in without} | more
    if formats:
        choice = validate.OneOf(["json", *formats])
        about = {"description": "Anything but `json` gives a file."}
        found["format"] = Text(str.lower, load_default="json", validate=choice, metadata=about)
    return RequestSchema.from_dict(found, name=name or declaration.__name__)()


def _check_limit(setting: str, size: int) -> None:
    limit = getattr(flask.current_app.extensions["collocant"].settings, setting)
    if size > limit:
        raise ValidationError(f"The limit is {limit:,} ({variable(setting)}).")
