"""What a reader could not read is told to whoever sent the file."""

import io
import json

from click.testing import CliRunner

from collocant.cli.root import root
from tests.formats.samples import SCAN, pdf

PARTLY_SCANNED = pdf(["They reached an agreement."], SCAN, SCAN)
NOTE = "Pages 2-3 have no text"


def test_an_extraction_names_scanned_pages(client):
    reply = client.post("/extract", data={"file": (io.BytesIO(PARTLY_SCANNED), "a.pdf"), "lang": "en"}).json
    assert reply["collocations"]
    assert [(it["name"], it["note"][: len(NOTE)]) for it in reply["notes"]] == [("a.pdf", NOTE)]


def test_a_table_and_a_files_text_name_them(client):
    def post(path, **options):
        return client.post(path, data={"file": (io.BytesIO(PARTLY_SCANNED), "é.pdf"), **options})

    [note] = json.loads(post("/extract", format="csv").headers["Collocant-Notes"])
    assert NOTE in note["note"] and post("/extract/text").json["notes"] == [note]


def test_the_command_names_them_beside_its_output(tmp_path):
    (path := tmp_path / "a.pdf").write_bytes(PARTLY_SCANNED)
    result = CliRunner().invoke(root, ["extract", str(path), "--lang", "en", "--format", "csv"])
    assert NOTE in result.stderr
    assert NOTE not in result.stdout


def test_a_job_names_them(client, service):
    client.post("/corpora", json={"name": "scans", "lang": "en"})
    job = client.post("/corpora/scans/documents", data={"file": (io.BytesIO(PARTLY_SCANNED), "a.pdf")}).json
    service.finish(service.corpora.jobs.get(job["id"]))
    assert NOTE in client.get(f"/jobs/{job['id']}").json["notes"][0]["note"]
