"""What mypy makes of a program that uses the service from Python."""

import re
from pathlib import Path

import pytest
from mypy import api

PROGRAM = """
from collocant import Collocant

service = Collocant()
phrase: str = service.extract("It rained.", type=["V-O"], limit=5)["collocations"][0]["phrase"]
share: float = service.translate("play a role", "fr", renderings=1)["translations"][0]["share"]
state: str = service.finish(service.corpora.add_documents("own", [{"name": "a", "text": "It rained."}])).state
number: int = service.glossaries.add("legal", "heavy rain", note="Weather")["id"]

service.extract("It rained.", limt=5)  # call-arg
service.translate("play a role", "fr", renderings="many")  # arg-type
service.glossaries.add("legal", "heavy rain", notes="Weather")  # call-arg
service.corpora.describe("own")["word"]  # typeddict-item
"""


@pytest.mark.long
def test_mypy_accepts_right_calls_and_refuses_each_wrong_one(monkeypatch, tmp_path):
    (program := tmp_path / "program.py").write_text(PROGRAM)
    monkeypatch.chdir(Path(__file__).parents[2])  # for the project's settings, and its cache
    report, failure, _ = api.run(["--follow-imports=silent", str(program)])
    found = re.findall(r"program\.py:(\d+): error: .*\[([\w-]+)\]$", report, re.MULTILINE)
    lines = enumerate(PROGRAM.splitlines(), 1)
    assert found == [(str(number), line.partition("# ")[2]) for number, line in lines if "# " in line], report + failure
