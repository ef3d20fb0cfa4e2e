"""The service that is scored, called through its public routes: at a URL, or in this process."""

import time
from collections.abc import Iterable
from itertools import islice
from typing import Any

import httpx

from collocant.api.app import create_app
from collocant.corpora.storing.shards import is_outdated
from collocant.service import Collocant
from collocant.settings import Settings
from collocant.storage.jobs import OPEN_STATES

STARTERS = ("everyday-en", "general-en", "europarl-sample")  # those that conda-forge has
_DOCUMENTS_PER_REQUEST = 40  # which come to 18 MB of Europarl at most
_PATIENCE_SECONDS = 900
_POLL_SECONDS = 0.2


class Service:
    """A running service."""

    def __init__(self, url: str, transport: httpx.BaseTransport | None = None) -> None:
        self._http = httpx.Client(base_url=url, transport=transport, timeout=_PATIENCE_SECONDS, trust_env=False)

    def get(self, path: str, **query: Any) -> Any:
        return self._complete_answer("GET", path, params=query)

    def post(self, path: str, **body: Any) -> Any:
        return self._complete_answer("POST", path, json=body)

    def delete(self, path: str) -> None:
        self._http.delete(path)

    def corpora(self) -> set[str]:
        return {corpus["name"] for corpus in self.get("/corpora", limit=1000)["corpora"]}

    def store(self, name: str, documents: Iterable[dict[str, Any]], lang: str = "en") -> None:
        """Builds a new corpus. If that fails the corpus is deleted, or the next run would score half of it."""
        self.post("/corpora", name=name, lang=lang)
        remaining = iter(documents)
        try:
            while batch := list(islice(remaining, _DOCUMENTS_PER_REQUEST)):
                self.wait_for(self.post(f"/corpora/{name}/documents", documents=batch)["id"])
        except BaseException:
            self.delete(f"/corpora/{name}")
            raise

    def wait_for(self, job_id: str) -> None:
        while (job := self.get(f"/jobs/{job_id}"))["state"] in OPEN_STATES:
            time.sleep(_POLL_SECONDS)
        if job["state"] != "done":
            raise SystemExit(f"The build of {job['corpus']} ended as {job['state']}: {job['error']}")

    def prepare_starters(self) -> None:
        if missing := set(STARTERS) - self.corpora():
            raise SystemExit(f"The service lacks {' and '.join(sorted(missing))}; `collocant corpus pull` adds them.")

    def _complete_answer(self, method: str, path: str, **request: Any) -> Any:
        """Asks again while the reply names a corpus or a model that is still being made ready."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while True:
            reply = self._http.request(method, path, **request)
            if reply.is_error:
                raise SystemExit(f"{path}: {reply.status_code} {reply.text[:300]}")
            answer = reply.json()
            if not isinstance(awaited := answer.get("building"), list) or not awaited:
                return answer
            if time.monotonic() > deadline:
                raise SystemExit(f"{path}: {', '.join(awaited)} did not become ready in {_PATIENCE_SECONDS} s.")
            time.sleep(_POLL_SECONDS)


class LocalService(Service):
    """The service in this process, on the data folder that the settings name. It never searches the web."""

    def __init__(self) -> None:
        app = create_app(Settings(providers=(), download_from="conda-forge", api_keys=(), read_keys=(), rate_limit=0))
        self.collocant: Collocant = app.extensions["collocant"]
        super().__init__("http://localhost", httpx.WSGITransport(app))

    def wait_for(self, job_id: str) -> None:
        self.collocant.finish(self.collocant.corpora.jobs.get(job_id))
        super().wait_for(job_id)

    def prepare_starters(self) -> None:
        """Pulls the starters that are missing, and indexes again what older rules have indexed."""
        corpora = self.collocant.corpora
        built = {corpus.name: corpus for corpus in corpora.catalogue.all() if corpus.revision}
        for name in STARTERS:
            if name not in built:
                self.wait_for(corpora.pull(name, starter=True).id)
        for name, corpus in built.items():
            if any(map(is_outdated, corpus.shards)):
                self.wait_for(corpora.rebuild(name).id)
