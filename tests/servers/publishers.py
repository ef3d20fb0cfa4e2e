"""Leipzig, OPUS, NLTK and a conda channel on one loopback server, holding whatever small archives a test writes."""

import hashlib
import io
import json
import tarfile
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from unittest.mock import patch

from collocant.corpora.intake.ready import leipzig, nltk_data, opus
from collocant.storage.downloads import CondaPackage
from tests.formats.samples import zipped


def tarred(files, compression="gz"):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode=f"w:{compression}") as archive:
        for name, content in files.items():
            data = content.encode() if isinstance(content, str) else content
            member = tarfile.TarInfo(name)
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return buffer.getvalue()


class Publishers:
    def __init__(self):
        self.files = {}  # by path, without the query
        self.asked = []

    def leipzig(self, name, sentences):
        numbered = "".join(f"{number}\t{sentence}\n" for number, sentence in enumerate(sentences, 1))
        members = {f"{name}/{name}-words.txt": "1\tthe\t9\n", f"{name}/{name}-sentences.txt": numbered}
        self.files[f"/leipzig/{name}.tar.gz"] = tarred(members)

    def opus(self, corpus, file, content):
        path = f"/opus/OPUS-{corpus}/v8/{file}"
        self.files[path] = content
        listed = [{"version": "v8", "url": path}, {"version": "v1", "url": f"/opus/OPUS-{corpus}/v1/mono/en.tok.gz"}]
        self.files["/opusapi/"] = json.dumps({"corpora": listed}).encode()

    def nltk_zip(self, name, files):
        self.files[f"/nltk/{name}.zip"] = archive = zipped(files)
        nltk_data.CHECKSUMS[name] = hashlib.sha256(archive).hexdigest()

    def conda(self, files):
        name = "nltk_data-1-0.tar.bz2"
        archive = tarred({f"lib/nltk_data/corpora/{path}": content for path, content in files.items()}, "bz2")
        record = {"name": "nltk_data", "version": "1", "build": "0", "build_number": 0, "subdir": "noarch"}
        record |= {"depends": [], "sha256": hashlib.sha256(archive).hexdigest()}
        self.files[f"/conda/noarch/{name}"] = archive
        self.files["/conda/noarch/repodata.json"] = json.dumps({"packages": {name: record}}).encode()


@contextmanager
def publishers():
    """While it is open, every address of a ready corpus leads here."""
    site = Publishers()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            site.asked.append(self.path)
            content = site.files.get(self.path.partition("?")[0])
            self.send_response(404 if content is None else 200)
            self.send_header("Content-Length", str(len(content or b"")))
            self.end_headers()
            if self.command == "GET":
                self.wfile.write(content or b"")

        do_HEAD = do_GET  # noqa: N815

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            with (
                patch.multiple(leipzig, DOWNLOADS=f"{url}/leipzig"),
                patch.multiple(opus, API=f"{url}/opusapi/", DOWNLOADS=f"{url}/opus"),
                patch.multiple(nltk_data, ZIPS=f"{url}/nltk", PACKAGE=CondaPackage("nltk_data", f"{url}/conda")),
                patch.dict(nltk_data.CHECKSUMS),
            ):
                yield site
        finally:
            server.shutdown()
