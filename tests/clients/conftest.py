import json
import shutil
import subprocess
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from collocant_client import Client

from tests.clients.samples import CLIENTS, KEY, PARALLEL, READ_KEY
from tests.servers.gunicorn import gunicorn
from tests.texts import DOCUMENTS
from tests.web.browser import PATIENCE, chromium


class _Site(SimpleHTTPRequestHandler):
    """Serves a folder. Under a few prefixes it acts out what the real service cannot be made to do on cue."""

    def do_GET(self):
        scene = self.path.split("/")[1]
        if scene == "silent":
            self.server.closing.wait()
        elif scene == "proxy":
            self._answer(502, "<h1>Bad Gateway</h1>")
        elif scene == "page":
            self._answer(200, "<!doctype html><title>Another site</title>")
        elif scene == "busy":
            self._give_job(self.path.rpartition("/")[2])
        else:
            super().do_GET()

    def _give_job(self, job_id):
        """Refuses once, then reports the job in the state that its id ends with."""
        if job_id in self.server.refused:
            self._answer(200, json.dumps({"id": job_id, "state": job_id.rpartition("-")[2], "error": None}))
        else:
            self.server.refused.add(job_id)
            self._answer(429, '{"message": "Too fast."}', {"Retry-After": "0"})

    def _answer(self, status, text, headers=None):
        self.send_response(status)
        for name, value in {"Content-Type": "text/html", **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def node_project(tmp_path_factory):
    """A user's project, with the TypeScript client installed from its path."""
    if not shutil.which("npm"):
        pytest.skip("Needs Node and npm.")
    folder = tmp_path_factory.mktemp("node")
    (folder / "package.json").write_text('{"type": "module"}')
    install = [shutil.which("npm"), "install", "--install-links", "--no-audit", "--no-fund", CLIENTS / "typescript"]
    subprocess.run(install, cwd=folder, check=True)
    return folder


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Another loopback origin: its address is `.url`, and its files are in `.folder`."""
    folder = tmp_path_factory.mktemp("site")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Site, directory=folder)) as http:
        http.url, http.folder = f"http://127.0.0.1:{http.server_port}", folder
        http.closing, http.refused = threading.Event(), set()
        threading.Thread(target=http.serve_forever, daemon=True).start()
        yield http
        http.closing.set()
        http.shutdown()


@pytest.fixture(scope="session")
def server(tmp_path_factory, site):
    """Has keys, allows the site's pages, and holds the corpora `debates` and `parallel`."""
    settings = {"api_keys": KEY, "read_keys": READ_KEY, "allowed_origins": site.url, "workers": 1}
    with gunicorn(tmp_path_factory.mktemp("service"), **settings) as running, Client(running.url, key=KEY) as api:
        for name, documents in {"debates": DOCUMENTS, "parallel": [PARALLEL]}.items():
            api.create_corpus(name=name, lang="en", shared=True)
            api.wait(api.add_documents(name, documents=documents), timeout=240)
        yield running


@pytest.fixture(scope="session")
def throttled(tmp_path_factory):
    with gunicorn(tmp_path_factory.mktemp("throttled"), rate_limit=1, workers=1) as running:
        yield running


@pytest.fixture
def api(server):
    with Client(server.url, key=KEY) as connected:
        yield connected


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def page(browser):
    with browser.new_page() as opened:
        opened.set_default_timeout(PATIENCE)
        yield opened
