"""The service's parts, wired together. HTTP, the command line and Python programs all call these."""

from collections.abc import Callable
from contextlib import suppress
from copy import copy
from functools import cached_property

from collocant.checking.checker import Checker
from collocant.checking.languagetool.server import LanguageTool
from collocant.checking.review import Reviewer
from collocant.corpora.intake.runner import Runner
from collocant.corpora.intake.store import Corpora
from collocant.corpora.intake.tidying import Tidier
from collocant.corpora.reading.excerpts import Excerpts
from collocant.corpora.reading.library import Library
from collocant.exercises.teacher import Teacher
from collocant.extraction.extractor import Extractor
from collocant.glossaries.store import Glossaries
from collocant.language_model.registry import LanguageModels
from collocant.lookup.collocates import Lookup
from collocant.lookup.profiles import Profiles
from collocant.mining.miner import Miner
from collocant.parsing.parsers import Parsers
from collocant.settings import Settings
from collocant.storage.cache import open_cache
from collocant.storage.database import Database
from collocant.storage.jobs import OPEN_STATES, Job
from collocant.terms.terminologist import GlossaryAccess, Terminologist
from collocant.translation.aligner import Aligner
from collocant.translation.translator import Translator

_POLL_SECONDS = 0.05


class Collocant:
    """Keep one for the life of a program; threads may share it. Settings come from `COLLOCANT_*` unless given."""

    def __init__(self, settings: Settings | None = None, *, runs_own_jobs: bool = True) -> None:
        self.settings = settings = settings or Settings()
        self.parsers = Parsers(settings)
        self.language_models = LanguageModels(settings, in_background=not runs_own_jobs)
        self.database = Database(settings)
        self.cache = open_cache(settings)
        self.miner = Miner(settings, self.parsers, self.cache)
        self.aligner = Aligner(settings)
        self.corpora = Corpora(settings, self.database, runs_own_jobs=runs_own_jobs)
        self.library = Library(settings, self.corpora.catalogue)
        self.glossaries = Glossaries(settings, self.database, has_upkeep=not runs_own_jobs)
        self._wire_uses()

    def _wire_uses(self) -> None:
        settings = self.settings
        self.excerpts = Excerpts(self.corpora.catalogue, self.library)
        self.extractor = Extractor(settings, self.parsers, self.library, self.glossaries, self.corpora.catalogue)
        self.lookup = Lookup(settings, self.library, self.miner, self.parsers, self.language_models, self.cache)
        self.profiles = Profiles(self.library)
        self.checker = Checker(settings, self.parsers, self.library, self.glossaries, self.language_models)
        self.reviewer = Reviewer(settings, self.parsers, self.glossaries, self.checker)
        self.languagetool = LanguageTool(settings, self.checker, self.reviewer)
        self.translator = Translator(
            settings, self.parsers, self.library, self.glossaries, self.miner, self.reviewer.segment
        )
        self.teacher = Teacher(
            settings, self.parsers, self.library, self.glossaries, self.language_models, self.lookup.scored_pairs
        )
        glossaries = GlossaryAccess(self.glossaries, self.glossaries.create, self.glossaries.add)
        self.terminologist = Terminologist(
            self.corpora.catalogue, self.library, self.language_models, self.translator.phrases, glossaries
        )
        # The commonest operations, under short names.
        self.extract, self.translate = self.extractor.extract, self.translator.translate
        self.collocates, self.align, self.check = self.lookup.collocates, self.aligner.align, self.checker.check
        self.terms = self.terminologist.terms

    @cached_property
    def for_readers(self) -> "Collocant":
        """The same service, which knows of no corpus or glossary that is not shared.

        Its uses are objects of their own, so nothing that one remembers of a private text can reach a reader.
        """
        restricted = copy(self)
        restricted.corpora = Corpora(self.settings, self.database, shared_only=True)
        restricted.library = self.library.over(restricted.corpora.catalogue)
        restricted.glossaries = Glossaries(self.settings, self.database, shared_only=True)
        restricted._wire_uses()
        return restricted

    def finish(self, job: Job, on_progress: Callable[[float], object] = lambda _: None) -> Job:
        """Runs a job from `corpora` in this process, and gives it back once it has ended. Ctrl-C cancels it."""
        runner = Runner(self.settings, self.parsers, self.corpora, self.lookup.write_dictionary)
        try:
            runner.start_for(job)
            while (job := self.corpora.jobs.get(job.id)).state in OPEN_STATES:
                on_progress(job.progress)
                if runner.job_ended.wait(_POLL_SECONDS):
                    runner.job_ended.clear()
        except KeyboardInterrupt:
            self.corpora.jobs.cancel(job.id)
            raise
        finally:
            runner.stop()
        with suppress(OSError):  # The job has taken effect all the same, and the next tidying makes up for this one.
            Tidier(self.settings, self.parsers, self.corpora.catalogue, self.library).run()
        return job
