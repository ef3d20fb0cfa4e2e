"""The TypeScript client's types, by openapi-typescript, and its methods."""

import json
import re
import subprocess
from pathlib import Path

from clients.generator.methods import Api, Method, pascal_case

_CODEGEN = "node node_modules/openapi-typescript/bin/cli.js --root-types --root-types-no-schema-prefix"
_ROUTES = """import type * as models from "./models.js";
import { type CallOptions, type PageOptions, Transport, path } from "./transport.js";

/** A method for each route. */
export class Routes extends Transport {
"""
_TYPES = {"string": "string", "integer": "number"}
_UPLOADS = {"file": ("file: File", "files: [file]"), "files": ("files: Iterable<File>", "files")}
_RESULTS = {
    "json": "Promise<{}>",
    "items": "AsyncGenerator<{}>",
    "file": "Promise<Blob>",
    "text": "Promise<string>",
    "nothing": "Promise<void>",
}


def models(api: Api, project: Path) -> str:
    code = subprocess.check_output(_CODEGEN.split(), input=json.dumps(api.document), encoding="utf-8", cwd=project)
    return code[code.index("export ") :].replace("@description ", "")


def routes(api: Api) -> str:
    return _ROUTES + "\n".join(map(_method, api.methods)) + "}\n"


def _camel_case(name: str) -> str:
    return name[0] + pascal_case(name)[1:]


def _method(method: Method) -> str:
    parameters = [f"{_camel_case(name)}: {_TYPES[kind]}" for name, kind in method.parameters.items()]
    template = re.sub(r"\{(\w+)\}", lambda found: f"${{{_camel_case(found[1])}}}", method.path)
    request = [f'verb: "{method.verb}"', f"route: path`{template}`" if parameters else f'route: "{template}"']
    if method.encoding != "query":
        request.append(f'encoding: "{method.encoding}"')
    if method.upload:
        parameters.append(_UPLOADS[method.upload][0])
        request.append(_UPLOADS[method.upload][1])
    if method.formats:
        parameters.append(f"format: {' | '.join(map(json.dumps, method.formats))}")
    last = "call?: PageOptions" if method.items else "call?: CallOptions"
    default = "" if method.needs_options else " = {}"
    if method.options and method.verb == "DELETE":
        # Its options share the last argument, so that every deletion has `timeout` and `signal` right after its path.
        names = ", ".join(method.option_names)
        last = f"{{ {names}, ...call }}: models.{method.options} & CallOptions{default}"
        request.append(f"options: {{ {names} }}")
    elif method.options:
        parameters.append(f"options: models.{method.options}{default}")
        request.append("options: { ...options, format }" if method.formats else "options")
    parameters.append(last)
    kind = _RESULTS[method.gives].format(f"models.{method.model}" if method.model else "unknown")
    sender = "items" if method.items else "send"
    return f"""  /** {method.summary} */
  {"" if method.items else "async "}{_camel_case(method.name)}({", ".join(parameters)}): {kind} {{
    return this.{sender}({{ {", ".join(request)} }}, "{method.items or method.gives}", call);
  }}
"""
