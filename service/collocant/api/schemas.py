"""Fields and schemas that several resources share."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

import marshmallow
from marshmallow import ValidationError, fields, validate

from collocant.api.blueprint import service
from collocant.declarations.schemas import reply_schema
from collocant.errors import InvalidInputError
from collocant.grammar.types import TYPES
from collocant.languages import LANGUAGES, language_code
from collocant.results import Example, Source
from collocant.settings import variable

LONGEST_TERM = 200  # characters in a word, a collocation or a name
_LARGEST_NUMBER = 2**31 - 1


def about(description: str, example: object = None) -> dict[str, Any]:
    """A field's `metadata`."""
    return {"description": description} | ({} if example is None else {"examples": [example]})


class Schema(marshmallow.Schema):
    """A request's schema, whose refusal of an unknown parameter lists the known ones."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        accepted = ", ".join(field.data_key or name for name, field in self.load_fields.items())
        self.error_messages = self.error_messages | {
            "unknown": f"Unknown parameter. Accepted: {accepted}.",
            "type": "Must be a JSON object.",
        }

    @marshmallow.pre_load
    def _ignore_case_of_format(self, given: Any, **_: Any) -> Any:
        named = isinstance(given, dict) and isinstance(given.get("format"), str)
        return given | {"format": given["format"].lower()} if named else given


class Choice(fields.String):
    """A name that `resolve` turns into its standard spelling, or refuses."""

    def __init__(self, resolve: Callable[[str], str], **options: Any) -> None:
        super().__init__(**options)
        self._resolve = resolve

    def _deserialize(self, value: Any, attr: str | None, data: Mapping[str, Any] | None, **options: Any) -> str:
        try:
            return self._resolve(super()._deserialize(value, attr, data, **options))
        except InvalidInputError as error:
            raise ValidationError(str(error)) from error


class OneOrMore(fields.List[Any]):
    """A list, for which a lone item may stand."""

    def _deserialize(self, value: Any, attr: str | None, data: Mapping[str, Any] | None, **options: Any) -> list[Any]:
        items = value if isinstance(value, list) else [value]
        at_most("max_list_items")(items)
        return super()._deserialize(items, attr, data, **options)


class Whole(fields.Integer):
    """An integer from `low` up to `high`, or to the setting `limit`. 2.5 is refused, not cut down to 2."""

    def __init__(self, low: int = 0, high: int = _LARGEST_NUMBER, *, limit: str = "", **options: Any) -> None:
        checks: list[Any] = [validate.Range(low), at_most(limit)] if limit else [validate.Range(low, high)]
        super().__init__(validate=checks, **options)

    def _validated(self, value: Any) -> int:
        if isinstance(value, float) and not value.is_integer():
            raise self.make_error("invalid")
        return super()._validated(value)


def at_most(setting: str) -> Callable[[Any], None]:
    """A validator that holds a number, or a list's length, to a limit in the settings."""

    def check(value: Any) -> None:
        limit = getattr(service().settings, setting)
        if (value if isinstance(value, int) else len(value)) > limit:
            raise ValidationError(f"The limit is {limit:,} ({variable(setting)}).")

    return check


def has_text(value: str) -> None:
    if not value or value.isspace():
        raise ValidationError("Is empty. Send some text.")


def term(description: str, example: str, *, longest: int = LONGEST_TERM, **options: Any) -> fields.String:
    """A word, a collocation or a name."""
    printable = validate.Regexp(r"[^\x00-\x08\x0e-\x1f]*\Z", error="Holds a control character.")
    checks: list[Callable[[str], Any]] = [has_text, validate.Length(max=longest), printable]
    return fields.String(validate=checks, metadata=about(description, example), **options)


def language(description: str = "Language of the text; detected when left out.", **options: Any) -> Choice:
    accepted = f"One of {', '.join(LANGUAGES)}, also written as in `EN-us` or `fr_CA`."
    return Choice(language_code, metadata=about(f"{description} {accepted}", "en"), **options)


def types(resolve: Callable[[str], str]) -> OneOrMore:
    description = f"Keep these types only: {', '.join(TYPES)}. May repeat."
    return OneOrMore(Choice(resolve), metadata=about(description, ["V-O"]))


def corpus(description: str = "A stored corpus; by default the reference.") -> fields.String:
    return term(description, "europarl-sample")


if TYPE_CHECKING:
    SourceSchema = marshmallow.Schema
    ExampleSchema = marshmallow.Schema
else:
    SourceSchema, ExampleSchema = map(reply_schema, (Source, Example))


def nested_list(schema: Any, description: str = "") -> fields.List[Any]:
    return fields.List(fields.Nested(schema), required=True, metadata=about(description) if description else {})


def signature() -> fields.String:
    return fields.String(required=True, metadata=about("The version, model, rules, measure and corpora behind this."))


def building() -> fields.List[Any]:
    return fields.List(fields.String(), required=True, metadata=about("Corpora still being built; ask again later."))
