"""What every resource's blueprint shares: strict reading of requests, and the way to the service."""

import codecs
from collections.abc import Callable, Sequence
from functools import wraps
from http import HTTPStatus
from typing import TYPE_CHECKING, Any, TypeVar, cast

import flask
import flask_smorest
import marshmallow
import orjson
from webargs.flaskparser import FlaskParser

from collocant.api.declared import http_schema
from collocant.declarations.schemas import reply_schema

if TYPE_CHECKING:
    from collocant.service import Collocant

View = TypeVar("View", bound=Callable[..., Any])
Arguments = dict[str, Any]


def service() -> "Collocant":
    """The service as this caller may see it. `access.require_key` tells who is only a reader."""
    whole = cast("Collocant", flask.current_app.extensions["collocant"])
    return whole.for_readers if flask.g.get("is_reader") else whole


def is_upload() -> bool:
    return flask.request.mimetype == "multipart/form-data"


def created(reply: object) -> flask.Response:
    response = flask.jsonify(reply)
    response.status_code = HTTPStatus.CREATED
    return response


class _Parser(FlaskParser):
    def load_json(self, req: flask.Request, schema: marshmallow.Schema) -> Any:
        """Reads the body as JSON whatever its Content-Type says, since `curl -d` calls every body a form."""
        try:
            return orjson.loads(req.get_data(cache=False).removeprefix(codecs.BOM_UTF8) or b"{}")
        except orjson.JSONDecodeError as error:
            flask_smorest.abort(HTTPStatus.BAD_REQUEST, message=f"The body is not valid JSON in UTF-8: {error}.")

    def load_querystring(self, req: flask.Request, schema: marshmallow.Schema) -> Any:
        return _from_strings(req.args, schema)

    def load_form(self, req: flask.Request, schema: marshmallow.Schema) -> Any:
        return _from_strings(req.form, schema)

    def load_files(self, req: flask.Request, schema: marshmallow.Schema) -> Any:
        return _from_strings(req.files, schema)


def _from_strings(given: Any, schema: marshmallow.Schema) -> Arguments:
    arguments = {}
    for name, values in given.lists():
        is_list = isinstance(schema.fields.get(name), marshmallow.fields.List)
        if len(values) > 1 and not is_list and name in schema.fields:
            raise marshmallow.ValidationError({name: ["May be given only once."]})
        arguments[name] = values if is_list else values[0]
    return arguments


PARSER = _Parser(unknown=marshmallow.RAISE)


class Blueprint(flask_smorest.Blueprint):  # type: ignore[misc]
    """flask-smorest's blueprint with types. A view that returns `jsonify(...)` skips its response schema's dump."""

    ARGUMENTS_PARSER = PARSER

    if TYPE_CHECKING:

        def get(self, rule: str, **options: Any) -> Callable[[View], View]: ...
        def post(self, rule: str, **options: Any) -> Callable[[View], View]: ...
        def put(self, rule: str, **options: Any) -> Callable[[View], View]: ...
        def patch(self, rule: str, **options: Any) -> Callable[[View], View]: ...
        def delete(self, rule: str, **options: Any) -> Callable[[View], View]: ...
        def response(self, status_code: int, schema: Any = None, **options: Any) -> Callable[[View], View]: ...
        def doc(self, **options: Any) -> Callable[[View], View]: ...

    def arguments(self, schema: Any, *, location: str = "json", **options: Any) -> Callable[[View], View]:
        # Given a class, webargs would build a schema anew for every request.
        decorate = super().arguments(schema() if isinstance(schema, type) else schema, location=location, **options)

        def mark(view: View) -> View:
            decorated: View = decorate(view)
            if location == "query":
                takes_query(decorated)
            return decorated

        return mark

    def takes(
        self,
        declaration: type,
        *,
        location: str = "json",
        formats: Sequence[str] = (),
        name: str = "",
        in_path: Sequence[str] = (),
        needs_body: bool = True,
    ) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
        """Hands the view a request of this dataclass and, if there are `formats` besides JSON, the one asked for.

        `name` says which of the request's fields is the `<name>` in the route's path. `in_path` lists any others
        that the path has, under their own names.
        """
        schema = http_schema(declaration, without=[name, *in_path], formats=formats)

        def decorate(view: Callable[..., Any]) -> Callable[..., Any]:
            @wraps(view)
            def call(given: Arguments, **path: Any) -> Any:
                chosen = [given.pop("format")] if formats else []
                if name:
                    given[name] = path.pop("name")
                return view(declaration(**given, **path), *chosen)

            return self.arguments(schema, location=location, required=needs_body)(call)

        return decorate

    def gives(self, declaration: type, status: int = HTTPStatus.OK) -> Callable[[View], View]:
        """Documents the reply by its TypedDict. The view returns `jsonify(...)`, so marshmallow never dumps it."""
        return self.response(int(status), reply_schema(declaration))

    def json_or_upload(self, body: Any, upload: Any, example: Arguments) -> Callable[[View], View]:
        """Documents a view that reads its own body with `read_body`."""
        content = {"application/json": {"schema": body, "example": example}, "multipart/form-data": {"schema": upload}}
        return self.doc(requestBody={"required": True, "content": content})


def takes_query(view: View) -> View:
    """Marks a view that reads a query string. Any other view refuses one."""
    vars(view)["takes_query"] = True
    return view


def read_body(body: marshmallow.Schema, upload: marshmallow.Schema) -> Arguments:
    """Reads a JSON body, or a multipart one with its files and fields together."""
    location = "files_and_form" if is_upload() else "json"
    return cast(Arguments, PARSER.parse(upload if is_upload() else body, location=location))


@PARSER.location_loader("files_and_form")
def _load_files_and_form(request: flask.Request, schema: marshmallow.Schema) -> Arguments:
    return _from_strings(request.form, schema) | _from_strings(request.files, schema)
