"""The methods that each operation gets, in either language, and the schemas that they name."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal

Node = dict[str, Any]
Gives = Literal["json", "items", "file", "text", "nothing"]

_ENCODINGS = {"application/json": "json", "application/x-www-form-urlencoded": "form", "multipart/form-data": "files"}
_TYPE_KEYWORDS = {"$ref", "type", "enum", "required", "description", "items", "anyOf", "oneOf", "additionalProperties"}


@dataclass(frozen=True)
class Method:
    name: str
    summary: str
    verb: str
    path: str
    parameters: dict[str, str]  # those in the path, with their JSON types
    encoding: str  # of the options: query, json, form or files
    options: str | None  # their schema's name
    option_names: tuple[str, ...]
    needs_options: bool
    upload: Literal["file", "files"] | None
    gives: Gives
    model: str | None  # of the reply, or of each item; None if its shape is open
    items: str | None = None  # the field that is paged
    formats: tuple[str, ...] = ()


@dataclass(frozen=True)
class Api:
    methods: list[Method]
    document: Node  # OpenAPI with schemas only, for the type generators


def read_api(description: Node) -> Api:
    schemas = dict(description["components"]["schemas"])
    methods = [
        method
        for path, item in description["paths"].items()
        for verb in item
        if verb != "parameters"
        for method in _methods(path, verb, item, schemas)
    ]
    used: Node = {}
    for name in (name for method in methods for name in (method.options, method.model) if name):
        _collect(name, schemas, used)
    return Api(methods, {"openapi": "3.1.0", "info": description["info"], "components": {"schemas": used}})


def pascal_case(name: str) -> str:
    return name.title().replace("_", "")


def _schema_name(reference: Node) -> str | None:
    return reference["$ref"].rpartition("/")[2] if "$ref" in reference else None


def _methods(path: str, verb: str, item: Node, schemas: Node) -> Iterator[Method]:
    """Gives a method for each encoding of the request, with its export and iterator, and adds to `schemas`."""
    operation = item[verb]
    gives, model = _reply(operation)
    requests = _requests(operation, schemas)
    for encoding, request in requests.items():
        name = operation["operationId"] + ("_from_files" if encoding == "files" and len(requests) > 1 else "")
        fields = dict(request["properties"])
        file = fields.pop("file", None)
        formats = fields.pop("format", {}).get("enum", ()) if gives == "json" else ()
        required = [it for it in request.get("required", ()) if it in fields]
        options = f"{pascal_case(name)}Options" if fields else None
        if options:
            properties = {key: _or_lone_string(field) for key, field in fields.items()}
            schemas[options] = {"type": "object", "properties": properties, "required": required}
        method = Method(
            name=name,
            summary=operation["summary"],
            verb=verb.upper(),
            path=path,
            parameters={it["name"]: it["schema"]["type"] for it in item.get("parameters", ())},
            encoding=encoding,
            options=options,
            option_names=tuple(fields),
            needs_options=bool(required),
            upload=None if file is None else "files" if file["type"] == "array" else "file",
            gives=gives,
            model=model,
        )
        yield method
        if exports := tuple(it for it in formats if it != "json"):
            yield _exporter(method, exports)
        if model and not file and {"limit", "offset"} <= fields.keys() and "total" in schemas[model]["properties"]:
            yield from _iterators(method, schemas[model])


def _requests(operation: Node, schemas: Node) -> Node:
    """Gives the schema of the options for each way in which they can be sent."""
    if "requestBody" in operation:
        content = operation["requestBody"]["content"]
        return {_ENCODINGS[kind]: schemas[_schema_name(entry["schema"]) or ""] for kind, entry in content.items()}
    query = operation.get("parameters", ())
    properties = {it["name"]: it["schema"] | {"description": it.get("description", "")} for it in query}
    return {"query": {"properties": properties, "required": [it["name"] for it in query if it["required"]]}}


def _reply(operation: Node) -> tuple[Gives, str | None]:
    content = operation["responses"][min(operation["responses"])].get("content", {})
    if "application/json" in content:
        return "json", _schema_name(content["application/json"]["schema"])
    if "text/plain" in content:
        return "text", None
    return "file" if content else "nothing", None


def _exporter(method: Method, formats: tuple[str, ...]) -> Method:
    summary = f"{method.summary} As a file's content."
    return replace(method, name=f"{method.name}_as", summary=summary, gives="file", model=None, formats=formats)


def _iterators(method: Method, reply: Node) -> list[Method]:
    """One goes over the list that `total` counts: the collocations, or else the only list of objects, if any."""
    lists = {key: _schema_name(field.get("items", {})) for key, field in reply["properties"].items()}
    keys = ["collocations"] if "collocations" in lists else [key for key in lists if lists[key]]
    name, summary = f"iter_{method.name.removeprefix('list_')}", f"{method.summary} One by one, over all pages."
    return [replace(method, name=name, summary=summary, gives="items", model=lists[key], items=key) for key in keys]


def _or_lone_string(field: Node) -> Node:
    """Where the service takes a list of strings, it takes a single one too."""
    if field.get("items", {}).get("type") != "string":
        return field
    shapes = [{"type": "string"}, {"type": "array", "items": {"type": "string"}}]
    return {"description": field.get("description", ""), "anyOf": shapes}


def _collect(name: str, schemas: Node, used: Node) -> None:
    """Adds a schema after those that it refers to, less the bounds and examples, which make no type."""

    def pruned(schema: Any) -> Any:
        if isinstance(schema, list):
            return [pruned(it) for it in schema]
        if not isinstance(schema, dict):
            return schema
        if inner := _schema_name(schema):
            _collect(inner, schemas, used)
        kept = {key: pruned(value) for key, value in schema.items() if key in _TYPE_KEYWORDS and value}
        if "properties" in schema:
            kept["properties"] = {key: pruned(field) for key, field in schema["properties"].items()}
        return kept

    if name not in used:
        used[name] = pruned(schemas[name])
