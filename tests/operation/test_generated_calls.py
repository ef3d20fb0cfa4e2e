"""Calls that Schemathesis makes up from the OpenAPI description, valid and invalid, sent to the real service.

`GENERATED_CALLS=12000 pytest -s tests/operation/test_generated_calls.py` makes a long run and counts its replies.
"""

import math
import os
import random
import re
from collections import Counter

import hypothesis
import pytest
import schemathesis
from schemathesis import GenerationMode
from schemathesis.core.control import SkipTest
from schemathesis.specs.openapi import checks

from tests.servers.gunicorn import gunicorn
from tests.servers.process import PATIENCE
from tests.texts import DOCUMENTS

CALLS = int(os.environ.get("GENERATED_CALLS", 300))
CHECKS = [checks.status_code_conformance, checks.content_type_conformance, checks.response_schema_conformance]
# With the web off and little stored, these are the right answers.
DESIGNED_503 = re.compile("Web search is off|pipeline is not installed")

ORIGINAL = "Schools play a role. Banks play an important role. Parents also play a role."
TRANSLATED = "Les écoles jouent un rôle. Les banques jouent un rôle important. Les parents jouent aussi un rôle."
STORED = [*DOCUMENTS, {"name": "a.txt", "text": ORIGINAL, "translations": {"fr": TRANSLATED}}]
# Made-up strings name nothing, so most are swapped for these, or few calls would get past validation.
MEANINGFUL = {
    **dict.fromkeys(["corpus", "reference", "glossary"], "own"),
    "lang": "en",
    "to": "fr",
    "type": "V-O",
    "measure": "log-likelihood",
    "document": "a.txt",
    "entry_id": 1,
    "word": "role",
    "other": "argument",
    "collocation": "play a role",
    "text": ORIGINAL,
    "target": TRANSLATED,
}
NEEDED = {"collocation", "documents", "file", "name", "phrase", "prefix", "target", "text", "word"}


def make_meaningful(case, chance):
    """Calls that change things go to `spare`, so that `own` stays."""
    values = MEANINGFUL | {"name": "own" if case.method == "GET" else "spare"}
    kept = chance.choice([1, 0.5, 0.1])  # of the other options, any one of which may be refused
    for part in (case.path_parameters, case.query, case.body):
        for name in list(part) if isinstance(part, dict) else ():
            if name in values and chance.random() < 0.8:
                part[name] = values[name]
            elif part is not case.path_parameters and name not in NEEDED and chance.random() > kept:
                del part[name]
    if case.path == "/extract" and isinstance(case.body, dict) and not case.body.keys() & {"text", "texts", "file"}:
        case.body["text"] = ORIGINAL


def generate(call, operation, mode, count):
    options = {"phases": [hypothesis.Phase.generate], "suppress_health_check": list(hypothesis.HealthCheck)}
    given = hypothesis.given(operation.as_strategy(generation_mode=mode))
    try:
        hypothesis.settings(max_examples=count, **options)(given(call))()
    except (hypothesis.errors.Unsatisfiable, SkipTest):
        assert mode.is_negative  # any string is a valid name
    except ValueError as error:  # Schemathesis 4.32 trips over some of its own invalid uploads, before sending them
        assert mode.is_negative and "Unsupported type: 'Binary'" in str(error), error


@pytest.mark.long
def test_no_call_is_a_fault_and_no_reply_is_off_the_description(tmp_path):
    replies, faults, chance = Counter(), {}, random.Random(0)
    with gunicorn(tmp_path, workers=1) as server:
        for name in ("own", "spare"):
            server.store(name, STORED)
            server.post("/glossaries", {"name": name, "lang": "en", "to": "fr"})
            server.post(f"/glossaries/{name}/entries", {"phrase": "play a role", "translation": "jouer un rôle"})
        described = schemathesis.openapi.from_url(f"{server.url}/openapi.json")
        operations = sorted((it.ok() for it in described.get_all_operations()), key=deletes_last)

        def call(case):
            make_meaningful(case, chance)
            reply = case.call(timeout=PATIENCE)
            replies[reply.status_code] += 1
            try:
                assert reply.status_code < 500 or (reply.status_code == 503 and DESIGNED_503.search(reply.text))
                case.validate_response(reply, checks=CHECKS)
            except (AssertionError, BaseExceptionGroup) as fault:
                faults[case.operation.label, reply.status_code] = (
                    f"{case.as_curl_command()}\n{reply.text:.500}\n{fault!r}"
                )

        taking_input = [it for it in operations if any(it.iter_parameters()) or it.body]
        for operation in operations:
            for mode in GenerationMode if operation in taking_input else [GenerationMode.POSITIVE]:
                generate(call, operation, mode, math.ceil(CALLS / (2 * len(taking_input))))
        jobs = server.get("/jobs", limit=10_000).json()["jobs"]
    print(f"{replies.total():,} calls: {sorted(replies.items())}")
    assert not faults, "\n\n".join(faults.values())
    assert [job["error"] for job in jobs if "A fault in the service" in (job["error"] or "")] == []
    assert replies[200] > CALLS // 10


def deletes_last(operation):
    return (operation.method == "delete") / len(operation.path)
