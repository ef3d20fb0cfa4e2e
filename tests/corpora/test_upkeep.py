import os
from unittest.mock import Mock

import pytest

from collocant.corpora.intake.upkeep import Upkeep
from collocant.errors import UnavailableError
from collocant.service import Collocant
from collocant.storage import downloads
from tests.corpora.ready_samples import PACKAGE, install, settings_with
from tests.servers.publishers import publishers

FROM_CONDA_FORGE = ["everyday-en", "europarl-sample", "general-en"]
FROM_PUBLISHERS = ["everyday-en", "tatoeba", "europarl-sample", "general-en"]


@pytest.fixture(autouse=True)
def site():
    with publishers() as site:
        yield site


@pytest.fixture
def service(tmp_path):
    return Collocant(settings_with(tmp_path, ["en"], starter_corpus=True), runs_own_jobs=False)


def start(service, **changes):
    """The upkeep of a server that has just started."""
    upkeep = Upkeep(service.settings.model_copy(update=changes), service.parsers, service.corpora)
    upkeep.run()
    return upkeep


def queued(service):
    return [job.corpus for job in service.corpora.jobs.unfinished()]


def work(service):
    return [service.finish(job).state for job in service.corpora.jobs.unfinished()]


def stored(service):
    return {corpus.name for corpus in service.corpora.catalogue.all()}


def phrases(service, word, **options):
    return {it["phrase"] for it in service.collocates(word, type=["V-O"], **options)["collocations"]}


def test_a_first_start_answers_and_gains_a_language_with_its_model(site, service, tmp_path):
    site.conda(PACKAGE)
    upkeep = start(service)
    assert queued(service) == FROM_CONDA_FORGE
    early = service.collocates("argument")
    assert set(early["building"]) == set(FROM_CONDA_FORGE) and "ask again" in early["words"][0]["hint"]
    assert work(service) == ["done"] * 3
    assert {phrase.split()[0] for phrase in phrases(service, "argument")} == {"make", "accept"}
    upkeep.run()
    assert queued(service) == []

    install(tmp_path, "de")
    upkeep.run()
    assert work(service) == ["done"]
    assert phrases(service, "Beschluss", lang="de") == {"einen Beschluss fassen"}
    assert phrases(service, "Frage", lang="de") == {"eine Frage stellen"}  # from a sitting that has no English
    upkeep.run()
    assert queued(service) == []


def test_the_stored_debates_gain_a_late_language_with_its_model(site, service, tmp_path):
    site.conda(PACKAGE | {"europarl_raw/dutch/ep-00-01-17.nl": "Wij namen een besluit .\n"})
    upkeep = start(service)
    work(service)
    install(tmp_path, "nl")
    upkeep.run()
    assert (queued(service), work(service)) == (["europarl-sample"], ["done"])
    assert phrases(service, "besluit", lang="nl") == {"een besluit nemen"}
    assert phrases(service, "decision") == {"take a decision"}
    start(service)
    assert queued(service) == []


def test_a_model_that_could_not_be_fetched_is_asked_for_once_per_start(site, service, monkeypatch):
    site.conda(PACKAGE)
    service.settings.model["fr"] = "fr_core_news_sm"
    monkeypatch.setattr(downloads, "fetch", fetch := Mock(side_effect=UnavailableError("No network.")))
    start(service)
    assert work(service) == ["done"] * 3
    fetch.reset_mock()
    upkeep = start(service)
    assert (work(service), fetch.call_count) == (["failed"], 1)
    upkeep.run()
    assert queued(service) == []


def test_a_general_corpus_waits_for_its_model(service, tmp_path):
    upkeep = start(service, download_from="any")
    assert queued(service) == FROM_PUBLISHERS
    install(tmp_path, "de")
    upkeep.run()
    assert queued(service) == [*FROM_PUBLISHERS, "general-de"]


def test_a_starter_that_cannot_be_had_goes_and_is_tried_at_the_next_start(site, service):
    upkeep = start(service)
    assert work(service) == ["failed"] * 3
    assert service.library.open(None, "en").building == []
    for _ in range(2):
        upkeep.run()
        assert (stored(service), queued(service)) == (set(), [])
    site.conda(PACKAGE)
    start(service)
    assert work(service) == ["done"] * 3


def test_a_deleted_starter_stays_deleted(site, service):
    site.conda(PACKAGE)
    start(service)
    service.corpora.catalogue.delete("europarl-sample")  # before it is built
    assert work(service) == ["done"] * 2
    service.corpora.catalogue.delete("everyday-en")
    assert service.finish(service.corpora.add_documents("general-en", [{"name": "a", "text": ""}])).state == "failed"
    service.corpora.catalogue.delete("general-en")
    start(service)
    assert (stored(service), queued(service)) == (set(), [])


def test_the_users_corpora_of_the_same_names_are_left_alone(service):
    own = [service.corpora.ensure(name, "fr") for name in sorted(FROM_CONDA_FORGE)]
    start(service).run()
    assert (service.corpora.catalogue.all(), queued(service)) == (own, [])


def test_an_installation_gains_a_starter_that_it_lacks(site, service):
    site.conda(PACKAGE)
    for name in ("general-en", "europarl-sample"):
        service.finish(service.corpora.pull(name, starter=True))
    start(service)
    assert (queued(service), work(service)) == (["everyday-en"], ["done"])
    assert service.corpora.catalogue.get("everyday-en").shared


def test_a_job_shows_its_download_and_can_be_cancelled_in_it(site, service, monkeypatch):
    site.conda(PACKAGE)
    jobs, shares = service.corpora.jobs, []
    advance = jobs.advance

    def cancel_while_unpacking(job_id, share):
        shares.append(share)
        if share > 0.07:
            jobs.cancel(job_id)
        advance(job_id, share)

    monkeypatch.setattr(jobs, "advance", cancel_while_unpacking)
    assert service.finish(service.corpora.pull("everyday-en")).state == "cancelled"
    assert shares == sorted(shares) and len(set(shares)) >= 3
    assert not list(service.settings.models_dir.glob("texts/framenet*"))


def test_a_restart_queues_nothing_twice(service):
    start(service)
    start(service)
    assert queued(service) == FROM_CONDA_FORGE


def test_starters_can_be_turned_off(service):
    start(service, starter_corpus=False)
    assert stored(service) == set()


def test_only_abandoned_uploads_are_cleared(service):
    service.corpora.ensure("mine", "en")
    waiting = service.corpora.add_documents("mine", [{"name": "a", "text": "It rained."}]).id
    for name in ("abandoned", "arriving"):
        (service.corpora.uploads / name).mkdir()
    for name in ("abandoned", waiting):
        os.utime(service.corpora.uploads / name, (0, 0))
    start(service, starter_corpus=False)
    assert {path.name for path in service.corpora.uploads.iterdir()} == {"arriving", waiting}
