"""Reading the parameters of a check."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Mapping
from http import HTTPStatus
from itertools import accumulate
from typing import Any, NamedTuple

import orjson

from collocant.errors import InvalidInputError

Parameters = Mapping[str, str]

_UNENCODED_FORM = re.compile(
    r"text=(?P<text>.*)&language=(?P<language>[\w-]+)(?:&username=(?P<username>.*)&apiKey=(?P<apiKey>.*))?", re.DOTALL
)
_OTHER_PARAMETER = re.compile(r"&[a-z][A-Za-z]+=")


class ProtocolError(InvalidInputError):
    status = HTTPStatus.BAD_REQUEST


class _Piece(NamedTuple):
    sent: str
    read: str  # For markup, the checker reads this in place of what was sent.


class AnnotatedText:
    """Text with markup. The checker reads `prose`; the client counts in `sent`."""

    def __init__(self, pieces: Iterable[_Piece]) -> None:
        kept = list(pieces)
        self.sent, self.prose = "".join(it.sent for it in kept), "".join(it.read for it in kept)
        self._sent_starts = [0, *accumulate(len(it.sent) for it in kept)]
        self._prose_starts = [0, *accumulate(len(it.read) for it in kept)]

    def place(self, start: int, end: int) -> tuple[int, int] | None:
        """Finds a span of the prose in the sent text. Gives None if markup stands for any of it or lies within it."""
        last = max(end - 1, 0)
        piece = bisect_right(self._prose_starts, last) - 1
        sent_end = self._sent_starts[piece] + end - self._prose_starts[piece]
        sent_start = sent_end - (end - start)
        return (sent_start, sent_end) if self.sent[sent_start:sent_end] == self.prose[start:end] else None


def unencoded_form(body: bytes) -> Parameters | None:
    """LibreOffice 7.4 does not encode its paragraph, so that a form's parser would cut "R&D" and alter "5% +".

    An encoded form holds no space, which tells the two apart.
    """
    form = _UNENCODED_FORM.fullmatch(body.decode(errors="replace")) if b" " in body else None
    if not form or _OTHER_PARAMETER.search(form["text"]):
        return None
    return {name: value for name, value in form.groupdict().items() if value is not None}


def read_text(parameters: Parameters) -> AnnotatedText:
    if ("text" in parameters) == ("data" in parameters):
        raise ProtocolError("Send either `text` or `data`.")
    if "text" in parameters:
        return AnnotatedText([_piece({"text": parameters["text"]})])
    try:
        data = orjson.loads(parameters["data"])
    except orjson.JSONDecodeError as error:
        raise ProtocolError(f"`data` is not valid JSON: {error}.") from error
    match data:
        case {"annotation": list(items)} if "text" not in data:
            return AnnotatedText(map(_piece, items))
        case {"text": str()} if "annotation" not in data:
            return AnnotatedText([_piece(data)])
    raise ProtocolError("`data` must hold either a string `text` or a list `annotation`.")


def _piece(item: Any) -> _Piece:
    match item:
        case {"text": str(text)} if item.keys().isdisjoint(("markup", "interpretAs")):
            return _Piece(text, text)
        case {"markup": str(markup)} if "text" not in item and isinstance(read := item.get("interpretAs") or "", str):
            return _Piece(markup, read)
    raise ProtocolError("An annotation has either `text`, or `markup` and perhaps `interpretAs`, all of them strings.")


def listed(parameters: Parameters, name: str) -> list[str]:
    return [item for item in map(str.strip, parameters.get(name, "").split(",")) if item]


def enabled_rules(parameters: Parameters, rules: Iterable[str], category: str) -> set[str]:
    """Picks the rules that the client wants from ours, which are all in one category."""
    on, on_categories, off, off_categories = (
        listed(parameters, switch + what) for switch in ("enabled", "disabled") for what in ("Rules", "Categories")
    )
    only = parameters.get("enabledOnly") in ("true", "yes")
    if only and (off or off_categories or not (on or on_categories)):
        raise ProtocolError("With `enabledOnly`, enable some rule or category and disable none.")
    if parameters.get("mode") == "textLevelOnly":  # Our rules look at one sentence at a time.
        return set()
    by_default = category in on_categories if only else category not in off_categories
    return {rule for rule in rules if rule not in off and (by_default or rule in on)}
