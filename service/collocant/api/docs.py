"""The OpenAPI description, and a browser for it that loads nothing from elsewhere."""

import re
from collections.abc import Iterator
from functools import cached_property
from http import HTTPStatus
from typing import Any

import flask
import flask_smorest
import orjson
import yaml
from flask_swagger_ui import get_swaggerui_blueprint

from collocant.api.access import is_open

Node = dict[str, Any]

SPEC_OPTIONS = {
    "info": {
        "description": "Which words go together. Offsets count Unicode code points in the text as it was sent. "
        "Unknown parameters are refused. In JSON, a lone item may stand for a list of one.",
        "license": {"name": "MIT", "identifier": "MIT"},
    },
    "components": {
        "securitySchemes": {
            "key": {"type": "http", "scheme": "bearer", "description": "Needed if the server has API keys."},
            "key_header": {"type": "apiKey", "in": "header", "name": "X-API-Key", "description": "The same key."},
        }
    },
    "security": [{}, {"key": []}, {"key_header": []}],
}

_ERRORS = {
    400: "The body is not valid JSON, or was cut short.",
    401: "The server has API keys, and the call gives none of them.",
    403: "The key may only read, or the caller's address, host name or origin is not allowed.",
    404: "Something that the call names is not stored.",
    409: "It exists already, someone has changed it, or the job has ended.",
    413: "The input or the reply is past a limit, which the message names.",
    422: "A parameter or a file is wrong.",
    429: "The caller is past the rate limit.",
    503: "The server is busy, the call took too long, or a model, a store or an outside service cannot be had now.",
    507: "The server's disk is full. Nothing was changed.",
}
_CONFLICTING = {
    "update_glossary",
    "remove_entry",
    "create_corpus",
    "cancel_job",
    "create_glossary",
    "add_entry",
    "accept_term",
    "edit_entry",
    "import_glossary",
}
_STORING_TAGS = {"corpora", "glossaries", "terms"}
_NAMES_OF_STORED_THINGS = {"corpus", "glossary", "reference"}

_FILE_TYPES = {"csv": "text/csv", "jsonl": "application/jsonl", "tmx": "application/x-tmx+xml", "anki": "text/plain"}
# Each parameter's description and example, by the part of the path that comes before it.
_PATH_PARAMETERS = {
    "corpora": ("The corpus's name.", "europarl-sample"),
    "documents": ("The document's name, which may hold slashes.", "a.txt"),
    "glossaries": ("The glossary's name.", "house-style"),
    "entries": ("The entry's `id`.", 1),
    "jobs": ("The job's `id`.", "5f0c2a9e41b74d63a1c07e5b92d4f380"),
    "dictionaries": ("The `id` of the job that made it.", "5f0c2a9e41b74d63a1c07e5b92d4f380"),
}


class Description:
    """What flask-smorest writes, completed for people and code generators when it is first asked for."""

    def __init__(self, app: flask.Flask, api: flask_smorest.Api) -> None:
        self._app, self._api = app, api

    def to_dict(self) -> Node:
        return self._document

    @cached_property
    def _document(self) -> Node:
        draft: Node = orjson.loads(self._app.json.dumps(self._api.spec.to_dict()))
        paths, schemas = draft["paths"], draft["components"]["schemas"]
        for rule in self._app.url_map.iter_rules():
            path = re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", rule.rule)
            for method in {it.lower() for it in rule.methods or ()} & paths.get(path, {}).keys():
                with self._app.test_request_context(rule.rule, method=method):
                    needs_no_key = is_open()
                # Clients name their methods after this, so renaming a view breaks their callers.
                operation = {"operationId": rule.endpoint.rpartition(".")[2]} | paths[path][method]
                _describe_request(operation, schemas)
                _describe_replies(operation, schemas, _error_codes(operation, method, path, schemas, needs_no_key))
                paths[path][method] = operation | ({"security": []} if needs_no_key else {})
        for path, item in paths.items():
            _describe_path_parameters(path, item)
        _mend_schemas(draft)
        draft["components"]["responses"] = _error_replies()
        return {key: draft[key] for key in ("openapi", "info", "security", "tags", "paths", "components")}


def register(app: flask.Flask, api: flask_smorest.Api) -> None:
    description = app.extensions["openapi"] = Description(app, api)
    app.add_url_rule("/openapi.json", "openapi_json", lambda: flask.jsonify(description.to_dict()))
    app.add_url_rule("/openapi.yaml", "openapi_yaml", lambda: flask.Response(as_yaml(app), mimetype="text/yaml"))
    # Left to itself, Swagger UI sends the description's address to an outside validator.
    browser = get_swaggerui_blueprint("/docs", "/openapi.json", {"app_name": "Collocant API", "validatorUrl": None})
    app.register_blueprint(browser)
    # Left to Flask, this would be a redirect, which belongs to no route and so would need a key.
    app.add_url_rule("/docs", "swagger_ui.show")


def as_yaml(app: flask.Flask) -> str:
    unshared = orjson.loads(orjson.dumps(app.extensions["openapi"].to_dict()))  # or YAML would write aliases
    return yaml.safe_dump(unshared, sort_keys=False, allow_unicode=True, width=120, default_flow_style=None)


def _bodies(operation: Node, schemas: Node) -> Iterator[tuple[str, Node, Node]]:
    """Gives each media type that the operation takes, with that type's entry and its schema."""
    for media_type, entry in operation.get("requestBody", {}).get("content", {}).items():
        yield media_type, entry, schemas[entry["schema"]["$ref"].rpartition("/")[2]]


def _options(operation: Node, schemas: Node) -> Node:
    """Gives the schema of each query parameter and field of the body, by name."""
    options = {parameter["name"]: parameter["schema"] for parameter in operation.get("parameters", ())}
    for _, _, schema in _bodies(operation, schemas):
        options |= schema["properties"]
    return options


def _describe_request(operation: Node, schemas: Node) -> None:
    for parameter in operation.get("parameters", ()):
        if parameter["required"] and "examples" in parameter["schema"]:
            parameter["example"] = parameter["schema"]["examples"][0]
    for media_type, entry, schema in _bodies(operation, schemas):
        fields = schema["properties"]
        if media_type == "application/json":
            # An API browser's own example would set every field, and some rule each other out.
            shown = schema.get("required") or list(fields)[:1]
            entry.setdefault("example", {it: fields[it]["examples"][0] for it in shown if "examples" in fields[it]})


def _describe_path_parameters(path: str, item: Node) -> None:
    owners = {name: owner for owner, name in re.findall(r"(\w+)/\{(\w+)\}", path)}
    for parameter in item.get("parameters", ()):
        if known := _PATH_PARAMETERS.get(owners.get(parameter["name"], "")):
            parameter["description"], parameter["example"] = known


def _error_codes(operation: Node, method: str, path: str, schemas: Node, needs_no_key: bool) -> list[int]:
    has_body, options = "requestBody" in operation, _options(operation, schemas).keys()
    occurs = {
        400: has_body,
        401: not needs_no_key,
        404: "{" in path or options & _NAMES_OF_STORED_THINGS,
        409: operation["operationId"] in _CONFLICTING,
        413: not needs_no_key,
        429: not needs_no_key,
        503: path != "/health",
        507: method != "get" and _STORING_TAGS.intersection(operation["tags"]),
    }
    return [code for code in _ERRORS if occurs.get(code, True)]


def _describe_replies(operation: Node, schemas: Node, error_codes: list[int]) -> None:
    replies = operation["responses"]
    for form in _options(operation, schemas).get("format", {}).get("enum", ()):
        if form in _FILE_TYPES:
            replies["200"]["content"].setdefault(_FILE_TYPES[form], {})
    for entry in replies.get("200", {}).get("content", {}).values():
        entry.setdefault("schema", {"type": "string"})
    if "202" in replies:
        replies["202"]["headers"] = {"Location": {"description": "The job's route.", "schema": {"type": "string"}}}
    if "$ref" in replies["default"]:  # else the route has errors of its own shape
        replies |= {str(code): {"$ref": f"#/components/responses/Error{code}"} for code in error_codes}
        replies["default"] = {"$ref": "#/components/responses/Error500"}
    operation["responses"] = dict(sorted(replies.items()))


def _error_replies() -> Node:
    wait = {"Retry-After": {"description": "Seconds to wait, if that is known.", "schema": {"type": "integer"}}}
    content = {"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}}
    return {
        f"Error{code}": {"description": meaning, "content": content} | ({"headers": wait} if code in (429, 503) else {})
        for code, meaning in sorted((_ERRORS | {500: "A fault in the service. Its log has the details."}).items())
    }


def _mend_schemas(document: Node) -> None:
    schemas = document["components"]["schemas"]
    del schemas["PaginationMetadata"]  # flask-smorest's own way of paging, which no route uses
    example = {
        "code": 404,
        "status": HTTPStatus.NOT_FOUND.phrase,
        "message": "There is no corpus named 'news'.",
        "reason": "no_corpus",
    }
    schemas["Error"] |= {"required": list(example), "examples": [example]}
    for node in _nodes(document):
        # Python matches from the start and ends with \Z. JSON Schema searches, and would read that as a letter.
        if isinstance(pattern := node.get("pattern"), str) and pattern.endswith(r"\Z"):
            node["pattern"] = f"^{pattern[:-2]}$"
    # Requests are refused an unknown field, but a later release may add one to a reply.
    bodies = [node["requestBody"] for node in _nodes(document["paths"]) if "requestBody" in node]
    for name in schemas.keys() - set(_schemas_used(bodies, schemas)):
        schemas[name].pop("additionalProperties", None)


def _schemas_used(tree: object, schemas: Node) -> Iterator[str]:
    for name in (node["$ref"].rpartition("/")[2] for node in _nodes(tree) if "$ref" in node):
        yield name
        yield from _schemas_used(schemas[name], schemas)


def _nodes(tree: object) -> Iterator[Node]:
    if isinstance(tree, dict):
        yield tree
        tree = list(tree.values())
    if isinstance(tree, list):
        for branch in tree:
            yield from _nodes(branch)
