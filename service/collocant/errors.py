"""Failures that a caller can act on. Each message names the cause and the way out."""

from collections.abc import Iterable
from http import HTTPStatus


class CollocantError(Exception):
    """Shown to the user as it is: as the reply's `message` over HTTP, as one line on the command line.

    The message speaks of parameters, settings and commands. A program that words errors for its own users goes by
    `reason`, a lasting name for the cause, and by `details`, the names and numbers that the message holds.
    """

    status = HTTPStatus.INTERNAL_SERVER_ERROR
    reason = "fault"

    def __init__(self, message: str, reason: str | None = None, **details: object) -> None:
        super().__init__(message)
        self.reason, self.details = reason or self.reason, details


class InvalidInputError(CollocantError, ValueError):
    status = HTTPStatus.UNPROCESSABLE_ENTITY
    reason = "invalid_input"


class UnknownChoiceError(InvalidInputError):
    def __init__(self, what: str, given: str, accepted: Iterable[str]) -> None:
        given, accepted = given[:60], list(accepted)
        message = f"Unknown {what} {given!r}. Accepted: {', '.join(accepted)}."
        super().__init__(message, "unknown_choice", given=given, accepted=accepted)


class LimitError(CollocantError):
    """Input past a limit; the message names the setting that holds it."""

    status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE
    reason = "past_limit"


class NotFoundError(CollocantError):
    status = HTTPStatus.NOT_FOUND
    reason = "not_found"


class ConflictError(CollocantError):
    status = HTTPStatus.CONFLICT
    reason = "conflict"


class UnavailableError(CollocantError):
    """A model, a download or an outside service that the call needs cannot be had now."""

    status = HTTPStatus.SERVICE_UNAVAILABLE
    reason = "unavailable"


class CallerGoneError(CollocantError):
    """Stops the work of an HTTP call whose reply nobody would read."""

    status = HTTPStatus.REQUEST_TIMEOUT
