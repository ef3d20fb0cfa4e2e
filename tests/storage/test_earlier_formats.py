"""`backups/` holds the same model-written corpus and glossary in each stored format. Never rewrite one; add another."""

from pathlib import Path

import pytest

from collocant.operation.backup import restore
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
    assert client.get("/glossaries/terms/entries").json["entries"] == [{"id": 1, **ENTRY}]
