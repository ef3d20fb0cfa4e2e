"""Replies that a browser saves as a file."""

from collections.abc import Iterable

import flask


def attachment(content: bytes | Iterable[bytes], media_type: str, filename: str) -> flask.Response:
    """Pieces are streamed. The name goes into a header as it is, so it is never the user's."""
    headers = {"Content-Disposition": f"attachment; filename={filename}"}
    return flask.Response(content, mimetype=media_type, headers=headers)
