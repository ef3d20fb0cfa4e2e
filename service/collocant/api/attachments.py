"""Replies that a browser saves as a file, and the parameter that asks for one."""

from collections.abc import Iterable
from typing import Any

import flask
from marshmallow import validate

from collocant.api.schemas import Choice


def reply_format(*others: str, **options: Any) -> Choice:
    """Declares a `format` that is JSON by default, or one of `others` in any letter case."""
    return Choice(str.lower, load_default="json", validate=validate.OneOf(["json", *others]), **options)


def attachment(content: bytes | Iterable[bytes], media_type: str, filename: str) -> flask.Response:
    """Pieces are streamed. The name goes into a header as it is, so it is never the user's."""
    headers = {"Content-Disposition": f"attachment; filename={filename}"}
    return flask.Response(content, mimetype=media_type, headers=headers)
