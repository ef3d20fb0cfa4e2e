"""Failures that a caller can act on. Each message names the cause and the way out."""

from collections.abc import Iterable
from http import HTTPStatus


class CollocantError(Exception):
    """Shown to the user as it is: as the reply's `message` over HTTP, as one line on the command line."""

    status = HTTPStatus.INTERNAL_SERVER_ERROR


class InvalidInputError(CollocantError, ValueError):
    status = HTTPStatus.UNPROCESSABLE_ENTITY


class UnknownChoiceError(InvalidInputError):
    def __init__(self, what: str, given: str, accepted: Iterable[str]) -> None:
        super().__init__(f"Unknown {what} {given[:60]!r}. Accepted: {', '.join(accepted)}.")


class LimitError(CollocantError):
    """Input past a limit; the message names the setting that holds it."""

    status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE


class NotFoundError(CollocantError):
    status = HTTPStatus.NOT_FOUND


class ConflictError(CollocantError):
    status = HTTPStatus.CONFLICT


class UnavailableError(CollocantError):
    """A model, a download or an outside service that the call needs cannot be had now."""

    status = HTTPStatus.SERVICE_UNAVAILABLE


class CallerGoneError(CollocantError):
    """Stops the work of an HTTP call whose reply nobody would read."""

    status = HTTPStatus.REQUEST_TIMEOUT
