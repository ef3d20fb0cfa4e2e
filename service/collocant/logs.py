"""Logs as one JSON object a line, with no user's text in them."""

import errno
import logging
import re
import traceback
from contextvars import ContextVar
from datetime import UTC, datetime

import orjson

from collocant.settings import Settings

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname.lower(),
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        if current := request_id.get():
            line["request_id"] = current
        if record.exc_info and (error := record.exc_info[1]):
            # An exception's own words may quote the text, so only its kind and place are kept.
            line |= {"error": type(error).__name__, "traceback": "".join(traceback.format_tb(error.__traceback__))}
            if isinstance(error, OSError):
                line["errno"] = errno_name(error)
        return orjson.dumps(line).decode()


def errno_name(error: OSError) -> str | None:
    """Gives a name such as "EMFILE". Errors from Rust libraries have their number only in their message."""
    stated = re.search(r"\(os error (\d+)\)", str(error))
    return errno.errorcode.get(int(stated[1]) if stated else error.errno or 0)


def start_logging(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter())
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.captureWarnings(True)
    logging.getLogger("collocant").setLevel(settings.log_level.upper())
    logging.getLogger("urllib3").setLevel(logging.ERROR)  # its warnings quote addresses, and so the words looked up
