"""How a call can fail."""

from contextlib import suppress
from typing import Any

import httpx

from collocant_client.models import Job

_LONGEST_FOREIGN_MESSAGE = 500


class CollocantError(Exception):
    """The base of the others."""


class UnreachableError(CollocantError):
    """The connection could not be made, or broke."""


class TimedOutError(CollocantError, TimeoutError):
    """The service may still finish what it was asked to do."""


class JobError(CollocantError):
    """A job failed or was cancelled."""

    def __init__(self, job: Job) -> None:
        super().__init__(job)
        self.job = job

    def __str__(self) -> str:
        return self.job["error"] or f"The job was {self.job['state']}."


class ServiceError(CollocantError):
    """The service, or a proxy before it, refused the call."""

    def __init__(self, reply: httpx.Response) -> None:
        super().__init__(reply)
        self.status = reply.status_code
        self.message = reply.text.strip()[:_LONGEST_FOREIGN_MESSAGE] or f"{self.status} {reply.reason_phrase}"
        self.errors: dict[str, Any] = {}
        self.reason: str | None = None
        self.details: dict[str, Any] = {}
        with suppress(ValueError, LookupError, TypeError):  # a proxy's errors, and those of /v2, are not our JSON
            body = reply.json()
            self.message, self.errors = str(body["message"]), body.get("errors", {})
            self.reason, self.details = body.get("reason"), body.get("details", {})
        wait = reply.headers.get("Retry-After", "")
        self.retry_after = int(wait) if wait.isdecimal() else None
        self.request_id: str | None = reply.headers.get("X-Request-ID")

    def __str__(self) -> str:
        return self.message
