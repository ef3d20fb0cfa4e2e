"""`backups/` holds the same model-written corpus and glossary in each stored format. Never rewrite one; add another."""

import json
import sqlite3
import tarfile
from contextlib import closing
from pathlib import Path

import pytest

from collocant import Collocant
from collocant.corpora.intake.runner import Runner
from collocant.corpora.intake.upkeep import Upkeep
from collocant.corpora.storing.shards import is_outdated
from collocant.operation.backup import restore
from collocant.storage.database import CATALOGUE_FILE
from tests.texts import frequencies

BACKUPS = sorted(Path(__file__).with_name("backups").iterdir())
ENTRY = {
    "phrase": "heavy rain",
    "translation": "fortes pluies",
    "type": "A-N",
    "note": "Usually plural in French.",
    "example": "Heavy rain flooded the valley.",
    "source": "météo.txt",
}


@pytest.mark.parametrize("backup", BACKUPS, ids=lambda path: path.name)
def test_what_was_stored_opens_whole(backup, service, client):
    restore(service.settings, service.database, backup)
    assert service.finish(service.corpora.rebuild("notes")).state == "done"

    def text(document, lang):
        return client.get(f"/corpora/notes/documents/{document}?lang={lang}").json["text"]

    assert text("météo.txt", "en") == "Heavy rain flooded the valley.\r\n\r\nThe café closed."
    assert text("roles.txt", "fr").endswith("Les parents jouent aussi un rôle.")
    assert frequencies(service.collocates("role", type="V-O")) == {"play role": 3}
    assert service.translate("play a role", "fr")["translations"][0]["phrase"] == "jouer un rôle"
    assert client.get("/glossaries/terms/entries").json["entries"] == [{"id": 1, **ENTRY, "status": "admitted"}]


def test_a_released_corpus_answers_and_changes_before_it_is_indexed_again(service, monkeypatch):
    def answers():
        lines = service.profiles.concordance(word="rain")["total"]
        return frequencies(service.collocates("role", type="V-O")), lines

    monkeypatch.setattr("collocant.corpora.intake.build.TINY_SHARD", 0)  # or new text would take the old shard in
    restore(service.settings, service.database, BACKUPS[0])
    assert answers() == ({"play role": 3}, 1)
    service.finish(service.corpora.add_documents("notes", [{"name": "b", "text": "Rain plays a role."}]))
    assert answers() == ({"play role": 4}, 2)
    assert any(map(is_outdated, service.corpora.catalogue.get("notes").shards))
    service.corpora.remove_documents("notes", ["météo.txt"])
    Runner(service.settings, service.parsers, service.corpora)._drain()
    assert answers() == ({"play role": 4}, 1)
    Upkeep(service.settings, service.parsers, service.corpora).run()
    assert [service.finish(job).state for job in service.corpora.jobs.unfinished()] == ["done"]
    assert not any(map(is_outdated, service.corpora.catalogue.get("notes").shards))
    assert answers() == ({"play role": 4}, 1)


def test_a_released_corpus_is_private_and_knows_its_texts_again(service):
    restore(service.settings, service.database, BACKUPS[0])
    assert service.for_readers.corpora.catalogue.all() == []
    text = "Heavy rain flooded the valley. The café closed."
    german = {"de": "Starker Regen überflutete das Tal. Das Café schloss."}
    job = service.finish(service.corpora.add_documents("notes", [{"name": "b", "text": text, "translations": german}]))
    assert job.report["replaced"] == ["météo.txt"]


def test_the_migration_shares_only_downloaded_text_and_forgets_deleted_corpora(settings):
    with tarfile.open(BACKUPS[0]) as archive:
        settings.data_dir.mkdir()
        (settings.data_dir / CATALOGUE_FILE).write_bytes(archive.extractfile(CATALOGUE_FILE).read())
    pull, upload = {"ready": "general-en"}, {"documents": "uploads/1"}
    histories = {"starter": [pull], "pulled": [pull, {"reparse": True}], "starter-and-memo": [pull, upload]}
    with closing(sqlite3.connect(settings.data_dir / CATALOGUE_FILE)) as released, released:
        for name in histories:
            released.execute("INSERT INTO corpora VALUES (?, ?, 'en', ?, 0, '[]')", (name, name, "starter" in name))
        for name, requests in (histories | {"zebra": [{"remove": ["zebra.txt"]}]}).items():
            for request in map(json.dumps, requests):
                row = "NULL, ?, ?, ?, 0, 'done', 1, NULL, '{}', 1, NULL, 0"
                released.execute(f"INSERT INTO jobs VALUES ({row})", (name + request, name, request))
        released.execute("UPDATE jobs SET id = number")
    assert {it.name for it in Collocant(settings).for_readers.corpora.catalogue.all()} == {"starter", "pulled"}
    assert not [path for path in settings.data_dir.glob("catalogue*") if b"zebra" in path.read_bytes()]
