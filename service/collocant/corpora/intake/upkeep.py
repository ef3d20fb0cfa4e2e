"""Jobs that nobody has to ask for: starter corpora, indexes under new rules, and text whose model has arrived."""

from contextlib import suppress

from collocant.corpora.intake.ready import STARTERS
from collocant.corpora.intake.ready.table import DEBATES, Ready, lacking_debates
from collocant.corpora.intake.store import Corpora
from collocant.corpora.intake.tasks import Request
from collocant.corpora.storing.catalogue import Corpus
from collocant.corpora.storing.shards import is_outdated
from collocant.errors import ConflictError
from collocant.parsing.parsers import Parsers
from collocant.settings import Settings


class Upkeep:
    """Each thing is tried once per start, so that a download that fails is not tried over and over."""

    def __init__(self, settings: Settings, parsers: Parsers, corpora: Corpora) -> None:
        self._settings, self._parsers, self._corpora = settings, parsers, corpora
        self._tried: set[tuple[object, ...]] = set()

    def run(self) -> None:
        unfinished = self._corpora.jobs.unfinished()
        for corpus in self._corpora.catalogue.all():
            if all(job.corpus != corpus.name for job in unfinished):
                self._look_after(corpus)
        self.queue_starters()
        self._corpora.catalogue.clear_retired()

    def queue_starters(self) -> None:
        for starter in STARTERS.values() if self._settings.starter_corpus else ():
            if self._can_build(starter) and self._first_time(starter.name) and not self._was_pulled(starter.name):
                self._start(starter)

    def _look_after(self, corpus: Corpus) -> None:
        if corpus.starter and not corpus.revision:
            self._corpora.delete_if_empty(corpus.name)  # it could not be had; its job says why
            return
        lacking = lacking_debates(corpus, self._settings)
        if lacking and self._first_time(corpus.id, lacking):
            self._corpora.pull(corpus.name, starter=True)
            return
        unparsed = {lang for shard in corpus.shards for lang, models in shard["models"].items() if "" in models}
        # A model whose download failed is asked for once more, and one that has arrived since is a new occasion.
        ready = frozenset((lang, self._has_model(lang)) for lang in unparsed if self._can_have_model(lang))
        if (ready or any(map(is_outdated, corpus.shards))) and self._first_time(corpus.id, corpus.revision, ready):
            self._corpora.jobs.submit(corpus.name, dict(Request(reparse=bool(ready))), background=True)

    def _can_build(self, starter: Ready) -> bool:
        """Only English and the default language are worth fetching a model for."""
        if self._settings.download_from == "conda-forge" and not starter.on_conda_forge:
            return False
        if starter.lang in (DEBATES.lang, self._settings.default_lang):
            return self._can_have_model(starter.lang)
        return self._has_model(starter.lang)

    def _was_pulled(self, name: str) -> bool:
        """A starter that was pulled is there or under way, or else the user has cancelled or deleted it."""
        _, total = self._corpora.jobs.page(name, 0, 0)
        earlier, _ = self._corpora.jobs.page(name, total, 0)
        return any("ready" in job.request and job.state != "failed" for job in earlier)

    def _start(self, starter: Ready) -> None:
        with suppress(ConflictError):  # the name is the user's own
            if self._corpora.ensure(starter.name, starter.lang, starter=True).starter:
                self._corpora.pull(starter.name, starter=True)

    def _can_have_model(self, lang: str) -> bool:
        return self._parsers.status(lang)["state"] != "not installed"

    def _has_model(self, lang: str) -> bool:
        return self._parsers.status(lang)["state"] in ("installed", "loaded")

    def _first_time(self, *what: object) -> bool:
        is_new = what not in self._tried
        self._tried.add(what)
        return is_new
