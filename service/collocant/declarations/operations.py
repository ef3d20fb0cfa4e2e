"""Methods that take a request, which Python callers spell out as arguments."""

import inspect
from collections.abc import Callable
from functools import cache, partial
from typing import Any, Generic, ParamSpec, TypeVar

from marshmallow import Schema, ValidationError

from collocant.declarations.fields import fault_message
from collocant.declarations.schemas import request_schema
from collocant.errors import InvalidInputError

P = ParamSpec("P")
Request = TypeVar("Request")
Reply = TypeVar("Reply")


class Operation(Generic[P, Request, Reply]):
    """Call it with the request's fields, which editors complete and mypy checks, or `run` a request that is ready."""

    def __init__(self, declaration: Callable[P, Request], run: Callable[[Request], Reply], summary: str | None) -> None:
        self._declaration, self.run, self.__doc__ = declaration, run, summary

    def __call__(self, *arguments: P.args, **options: P.kwargs) -> Reply:
        return self.run(checked(self._declaration, *arguments, **options))

    @property
    def __signature__(self) -> inspect.Signature:
        return inspect.signature(self._declaration)


class OperationMethod(Generic[P, Request, Reply]):
    """What `@operation` leaves in a class. Like a plain method, it is bound when an instance is asked for it."""

    def __init__(self, declaration: Callable[P, Request], method: Callable[[Any, Request], Reply]) -> None:
        self._declaration, self._method = declaration, method

    def __get__(self, instance: object, _owner: object = None) -> Operation[P, Request, Reply]:
        return Operation(self._declaration, partial(self._method, instance), self._method.__doc__)


def operation(
    declaration: Callable[P, Request],
) -> Callable[[Callable[[Any, Request], Reply]], OperationMethod[P, Request, Reply]]:
    """Decorates a method whose one argument is a request of this dataclass."""
    return lambda method: OperationMethod(declaration, method)


def checked(declaration: Callable[P, Request], /, *arguments: P.args, **options: P.kwargs) -> Request:
    """The request, validated as it would be over HTTP. None stands for an option that is left out."""
    dataclass: Any = declaration
    positional = dict(zip(dataclass.__match_args__, arguments, strict=False))
    if len(positional) < len(arguments) or positional.keys() & options.keys():
        raise TypeError(f"Give {', '.join(dataclass.__match_args__) or 'nothing'} by position, and the rest by name.")
    given = {name: value for name, value in (positional | options).items() if value is not None}
    try:
        request: Request = dataclass(**_schema(dataclass).load(given))
    except ValidationError as error:
        raise InvalidInputError(fault_message(error.messages)) from error
    return request


@cache
def _schema(declaration: type) -> Schema:
    return request_schema(declaration)()
