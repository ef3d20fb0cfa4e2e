"""Leipzig, OPUS, NLTK and a conda channel on one loopback server, holding whatever small archives a test writes."""

import hashlib
import io
import json
import tarfile
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from unittest.mock import patch
from urllib.parse import parse_qsl, urlsplit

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
        self._at_opus = []

    def leipzig(self, name, sentences):
        numbered = "".join(f"{number}\t{sentence}\n" for number, sentence in enumerate(sentences, 1))
        members = {f"{name}/{name}-words.txt": "1\tthe\t9\n", f"{name}/{name}-sentences.txt": numbered}
        self.files[f"/leipzig/{name}.tar.gz"] = tarred(members)

    def opus(self, corpus, file, content, version="v8"):
        """Beside the file, OPUS lists one that is tokenised."""
        self.files[f"/opus/OPUS-{corpus}/{version}/{file}"] = content
        preprocessing, name = file.split("/")
        source, _, target = name.split(".")[0].partition("-")
        row = {"corpus": corpus, "preprocessing": preprocessing, "source": source, "target": target}
        for its_version, its_file in ((version, file), ("v1", f"mono/{source}.tok.gz")):
            self._at_opus.append(row | {"version": its_version, "url": f"/opus/OPUS-{corpus}/{its_version}/{its_file}"})

    def tatoeba(self, lang, rows):
        """A row is an English sentence and its translation."""
        pair = "-".join(sorted(["en", lang]))
        sides = zip(("en", lang), zip(*rows, strict=True), strict=True)
        members = {f"Tatoeba.{pair}.{code}": "\n".join([*lines, ""]) for code, lines in sides}
        members |= {"README": "", "LICENSE": "", f"Tatoeba.{pair}.xml": "<cesAlign/>"}
        self.opus("Tatoeba", f"moses/{pair}.txt.zip", zipped(members), "v2023-04-12")

    def answer(self, address):
        path, query = urlsplit(address).path, dict(parse_qsl(urlsplit(address).query))
        if path != "/opusapi/" or path in self.files:
            return self.files.get(path)
        query.pop("version", None)
        return json.dumps({"corpora": [row for row in self._at_opus if query.items() <= row.items()]}).encode()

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
            content = site.answer(self.path)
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
