import re
from pathlib import Path

import jsonschema
import openapi_spec_validator
import pytest
import yaml

from collocant.api import docs
from collocant.api.app import create_app
from collocant.settings import Settings
from tests.texts import DOCUMENTS

COMMITTED = Path(__file__).parents[2] / "openapi.yaml"


@pytest.fixture
def description(app):
    return app.extensions["openapi"].to_dict()


@pytest.fixture
def stranger(tmp_path):
    """Calls a service that has keys, without one."""
    return create_app(Settings(data_dir=tmp_path / "keyed", api_keys="a-key-that-may-write")).test_client()


def operations(description):
    """Each one's method, an address made from the examples, and itself."""
    for path, item in description["paths"].items():
        address = path.format_map({it["name"]: it["example"] for it in item.get("parameters", ())})
        yield from ((method, address, item[method]) for method in item if method != "parameters")


def body_of(operation):
    return operation.get("requestBody", {}).get("content", {})


def test_the_committed_file_is_current(app):
    is_current = COMMITTED.read_text("utf-8") == docs.as_yaml(app)
    assert is_current, "Run `make openapi`."


def test_it_is_valid_and_served_in_both_forms(client, description):
    openapi_spec_validator.validate(description, cls=openapi_spec_validator.OpenAPIV31SpecValidator)
    assert client.get("/openapi.json").json == description
    assert yaml.load(client.get("/openapi.yaml").data, yaml.CSafeLoader) == description


def test_every_operation_and_option_is_described(description):
    bare = []
    for _, _, operation in operations(description):
        options = {it["name"]: it for it in operation.get("parameters", ())}
        for entry in body_of(operation).values():
            options |= description["components"]["schemas"][entry["schema"]["$ref"].rpartition("/")[2]]["properties"]
        assert operation["summary"] and re.fullmatch("[a-z]+(_[a-z]+)*", operation["operationId"])
        bare += [(operation["operationId"], name) for name, option in options.items() if not option.get("description")]
    assert bare == []


def test_patterns_mean_the_same_outside_python(description):
    name = description["components"]["schemas"]["NewCorpusRequest"]["properties"]["name"]
    assert "\\Z" not in name["pattern"]
    assert [jsonschema.Draft202012Validator(name).is_valid(it) for it in ("news", "ne\x00ws")] == [True, False]


def test_exports_name_their_media_type(client, description, store):
    store("debates", DOCUMENTS)
    described = description["paths"]["/corpora/{name}/collocations"]["get"]["responses"]["200"]["content"]
    given = {client.get(f"/corpora/debates/collocations?format={form}").mimetype for form in ("json", "csv", "jsonl")}
    assert given == described.keys()


def test_the_examples_are_accepted_and_their_replies_are_described(client, description):
    for method, address, operation in operations(description):
        content = body_of(operation)
        if content and "application/json" not in content:
            continue
        query = {it["name"]: it["example"] for it in operation.get("parameters", ()) if "example" in it}
        body = content["application/json"]["example"] if content else None
        reply = client.open(address, method=method, query_string=query, json=body)
        assert not (reply.is_json and reply.status_code >= 400 and "errors" in reply.json), (address, reply.json)
        assert str(reply.status_code) in operation["responses"] or address.startswith("/v2/"), (address, reply.text)


def test_a_key_is_asked_for_exactly_where_it_says(stranger, description):
    for method, address, operation in operations(description):
        refused = stranger.open(address, method=method).status_code == 401
        assert refused == (operation.get("security") != []), address
        assert refused == ("401" in operation["responses"]) or address.startswith("/v2/"), address


def test_the_api_browser_needs_no_key_and_names_no_outside_address(stranger):
    page = stranger.get("/docs").text
    assert "://" not in page.replace("http://localhost/", "/")
    assert '"validatorUrl": null' in page
    files = re.findall(r'(?:href|src)="([^"]+)"', page)
    assert {stranger.get(file, buffered=True).status_code for file in files} == {200}
