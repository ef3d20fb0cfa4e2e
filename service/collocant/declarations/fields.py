"""The marshmallow fields and the base schema that read requests more strictly, or more kindly, than the stock ones."""

from collections.abc import Callable, Iterator, Mapping
from itertools import islice
from typing import Any

import marshmallow
from marshmallow import ValidationError, fields
from marshmallow.utils import is_collection

from collocant.errors import InvalidInputError

_MOST_FAULTS_IN_MESSAGE = 5


class RequestSchema(marshmallow.Schema):
    """Its refusal of an unknown parameter lists the known ones."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.error_messages = self.error_messages | {
            "unknown": f"Unknown parameter. Accepted: {', '.join(self.load_fields)}.",
            "type": "Must be a JSON object.",
        }


class Text(fields.String):
    """A string, which `standard` may respell or refuse."""

    def __init__(self, standard: Callable[[str], str] | None = None, **options: Any) -> None:
        super().__init__(**options)
        self._standard = standard

    def _deserialize(self, value: Any, attr: str | None, data: Mapping[str, Any] | None, **options: Any) -> str:
        text = super()._deserialize(value, attr, data, **options)
        try:
            return self._standard(text) if self._standard else text
        except InvalidInputError as error:
            raise ValidationError(str(error)) from error


class WholeNumber(fields.Integer):
    """It refuses 2.5, which the stock field would cut down to 2."""

    def _validated(self, value: Any) -> int:
        if isinstance(value, float) and not value.is_integer():
            raise self.make_error("invalid")
        return super()._validated(value)


class OneOrMore(fields.List[Any]):
    """A list, for which a lone item may stand. `check_size` runs before the items are read, so a refusal is quick."""

    def __init__(self, item: fields.Field[Any], check_size: Callable[[int], None], **options: Any) -> None:
        super().__init__(item, **options)
        self._check_size = check_size

    def _deserialize(self, value: Any, attr: str | None, data: Mapping[str, Any] | None, **options: Any) -> list[Any]:
        items = list(value) if is_collection(value) else [value]
        self._check_size(len(items))
        return super()._deserialize(items, attr, data, **options)


class TextOrTexts(fields.Field[str | list[str]]):
    """Unlike `OneOrMore`, it keeps a lone string apart from a list of one."""

    def __init__(self, check_size: Callable[[int], None], metadata: Mapping[str, Any], **options: Any) -> None:
        shapes = [{"type": "string"}, {"type": "array", "items": {"type": "string"}}]
        super().__init__(metadata={**metadata, "oneOf": shapes}, **options)
        self._check_size = check_size

    def _deserialize(
        self, value: Any, attr: str | None, data: Mapping[str, Any] | None, **options: Any
    ) -> str | list[str]:
        if isinstance(value, str):
            return value
        items = list(value) if is_collection(value) else [value]
        if not all(isinstance(item, str) for item in items):
            raise ValidationError("Must be a text, or a list of sentences or texts.")
        self._check_size(len(items))
        return items


def fault_message(faults: Any) -> str:
    """marshmallow's tree of messages as sentences: "documents.0.name: Missing data for required field."."""
    return " ".join(islice(_sentences(faults, ""), _MOST_FAULTS_IN_MESSAGE))


def _sentences(faults: Any, path: str) -> Iterator[str]:
    if isinstance(faults, Mapping):
        for name, inner in faults.items():
            yield from _sentences(inner, path if name == "_schema" else f"{path}.{str(name)[:60]}")
    else:
        yield from (f"{path[1:]}: {message}" if path else str(message) for message in faults)
