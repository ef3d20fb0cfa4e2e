"""Reading a declaration: the fields of a dataclass or a TypedDict, each with its type and its `About`."""

import dataclasses
from functools import cache, reduce
from operator import or_
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, NotRequired, Required, Union, get_args, get_origin, get_type_hints

from collocant.declarations.annotations import About


class Hint(NamedTuple):
    """An annotation, taken apart."""

    kind: Any  # without `Annotated`, `NotRequired` or `| None`
    about: About
    may_be_none: bool = False


class DeclaredField(NamedTuple):
    hint: Hint
    required: bool
    default: object = None


def hint_of(annotation: Any) -> Hint:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin in (Annotated, NotRequired, Required):
        inner = hint_of(arguments[0])
        return inner._replace(about=reduce(About.overridden_by, arguments[1:], inner.about))
    if origin in (Union, UnionType) and NoneType in arguments:
        return hint_of(reduce(or_, (it for it in arguments if it is not NoneType)))._replace(may_be_none=True)
    return Hint(annotation, About())


@cache
def declared_fields(declaration: type) -> dict[str, DeclaredField]:
    """A dataclass's positional fields come first, in their order."""
    hints = {name: hint_of(it) for name, it in get_type_hints(declaration, include_extras=True).items()}
    if not dataclasses.is_dataclass(declaration):
        return {
            name: DeclaredField(hint, name in vars(declaration)["__required_keys__"]) for name, hint in hints.items()
        }
    found = {}
    for field in sorted(dataclasses.fields(declaration), key=lambda it: bool(it.kw_only)):
        has_default = field.default is not dataclasses.MISSING
        required = not has_default and field.default_factory is dataclasses.MISSING
        found[field.name] = DeclaredField(hints[field.name], required, field.default if has_default else None)
    return found
