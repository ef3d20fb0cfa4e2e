"""The real editor, from Debian's libreoffice-writer-nogui and python3-uno."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.servers.gunicorn import gunicorn
from tests.servers.process import PATIENCE, free_port, listening

PARAGRAPH = "Our R&D budget grew by 5% + 10%25 in the café. We did a decision."


@pytest.mark.long
@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed.")
def test_libreoffice_marks_the_slip_in_a_paragraph_that_it_does_not_encode(service, tmp_path):
    port = free_port()
    office = [
        "soffice",
        "--headless",
        f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}",
        f"--accept=socket,host=127.0.0.1,port={port};urp;",
    ]
    with (
        gunicorn(tmp_path, data_dir=service.settings.data_dir, workers=1) as server,
        listening(office, port, tmp_path / "office.log") as process,
    ):
        server.post("/check", {"text": "This loads the parser.", "lang": "en"}).raise_for_status()
        driver = [
            "/usr/bin/python3",
            "-I",
            Path(__file__).with_name("libreoffice.py"),
            str(port),
            server.url,
            PARAGRAPH,
        ]
        [(start, length, suggestions)] = json.loads(subprocess.check_output(driver, timeout=PATIENCE))
        process.wait(PATIENCE)
    assert (start, length, suggestions[0]) == (PARAGRAPH.index("did"), 3, "made")
