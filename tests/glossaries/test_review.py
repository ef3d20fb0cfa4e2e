"""A translation is reviewed in the same way through the segment's route, OmegaT's call and the command."""

import csv
import io
import json
import shlex

import pytest
from click.testing import CliRunner

from collocant.checking.languagetool import server as protocol
from collocant.cli.root import root
from tests.checking.reference import SENTENCES, stocked_app
from tests.servers.process import PATIENCE

SOURCE = 'Le <g id="1">chargeur d’amorçage</g> lance les démons.'
XLIFF = """<xliff version="1.2"><file source-language="fr-FR" target-language="en-GB"><body>
<trans-unit id="a"><source>Les démons</source><target>The <g id="1">daemons</g></target></trans-unit>
<trans-unit id="b"><source>Le <g id="1">démon</g></source><target>The demon</target></trans-unit>
<trans-unit id="c"><source>Un démon</source></trans-unit>
</body></file></xliff>"""
TMX = """<tmx version="1.4"><header srclang="fr"/><body>
<tu tuid="b"><tuv xml:lang="en"><seg>The demon</seg></tuv><tuv xml:lang="fr"><seg>Le démon</seg></tuv></tu>
</body></tmx>"""
PO = """msgid ""
msgstr "Language: sv\\n"

msgid "Load the &kernel"
msgstr "Läs in kärnan"

#, fuzzy
msgid "A kernel"
msgstr "Ett skal"
"""


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    app = stocked_app(tmp_path_factory.mktemp("review"), *SENTENCES)
    glossaries = app.extensions["collocant"].glossaries
    glossaries.create("it", "fr", "en")
    glossaries.add("it", "chargeur d'amorçage", "boot manager")
    glossaries.add("it", "chargeur d'amorçage", "boot loader", status="preferred")
    glossaries.add("it", "démon", "daemon")
    glossaries.add("it", "démon", "demon", status="forbidden", note="Not <evil>.")
    glossaries.add("it", "amorçage")
    glossaries.create("swedish", "en", "sv")
    glossaries.add("swedish", "kernel", "kärna")
    return app


@pytest.fixture
def qa(service, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in {"job.xlf": XLIFF, "memory.tmx": TMX, "app.po": PO}.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    environment = {"COLLOCANT_DATA_DIR": str(service.settings.data_dir)}
    return lambda line: CliRunner().invoke(root, ["qa", *shlex.split(line)], env=environment)


def segment(client, **body):
    return client.post("/translate/segment", json={"text": SOURCE, "lang": "fr", "to": "en", **body})


def marked(text, spans):
    return [text[start:end] for start, end in spans]


def test_a_segment_lists_its_entries_with_their_places(client):
    reply = segment(client).json
    loader, daemon = reply["collocations"]
    assert marked(SOURCE, loader["occurrences"][0]) == ["chargeur", "d’", "amorçage"]
    assert [(it["phrase"], it["status"]) for it in loader["translations"]] == [
        ("boot loader", "preferred"),
        ("boot manager", "admitted"),
    ]
    assert (daemon["phrase"], daemon["glossary"], daemon["forbidden"]) == ("démon", "it", ["demon"])
    assert "issues" not in reply


def test_an_entry_with_no_translation_is_listed_too(client):
    [found] = segment(client, text="L’amorçage échoue.", target="It fails.").json["collocations"]
    assert (found["phrase"], found["translations"]) == ("amorçage", [])


def test_a_target_gets_its_issues(client):
    target = "The boot loader starts <b>demons</b>. We did a decision."
    forbidden, missing, wording = segment(client, target=target).json["issues"]
    assert marked(target, forbidden["target_spans"]) == ["demons"]
    assert forbidden["message"] == "“demon” is forbidden for “démon”. Use “daemon”."
    assert (missing["kind"], marked(SOURCE, missing["source_spans"])) == ("missing", ["démons"])
    assert (marked(target, wording["target_spans"]), wording["suggestions"][0]) == (["did"], "made")
    assert segment(client, target="The boot manager starts the daemons.").json["issues"] == []
    assert segment(client, target="x" * 10_001).status_code == 413


def test_a_forbidden_rendering_is_not_offered_from_a_corpus(client):
    texts = {"source": ["Il a pris une décision."] * 3, "target": ["He took a decision."] * 3}

    def offered():
        body = {"collocation": "prendre une décision", "lang": "fr", "to": "en", **texts}
        return [it["phrase"] for it in client.post("/translate", json=body).json["translations"]]

    assert offered() == ["take a decision"]
    ban = {"phrase": "prendre une décision", "translation": "take a decision", "status": "forbidden"}
    client.post("/glossaries/it/entries", json=ban)
    assert offered() == []


def test_omegat_gets_the_issues_of_the_segment_that_it_sends(client, monkeypatch):
    monkeypatch.setattr(protocol, "SECONDS", PATIENCE)
    form = {"text": "<t0>The</t0> 🙂 demons", "language": "en-GB", "srctext": "<t0>Les</t0> démons"}
    missing, forbidden = client.post("/v2/check", data=form | {"motherTongue": "fr-FR"}).json["matches"]
    assert (missing["offset"], missing["length"], missing["rule"]["id"]) == (4, 3, "COLLOCANT_MISSING_TERM")
    assert (forbidden["offset"], forbidden["length"]) == (16, 6)
    assert forbidden["message"].endswith("Use “daemon”. Not ‹evil>.")
    switched_off = form | {"motherTongue": "fr", "disabledCategories": "TERMINOLOGY"}
    assert client.post("/v2/check", data=switched_off).json["matches"] == []


def test_omegat_may_translate_into_a_language_that_only_a_glossary_has(client):
    assert {"name": "Swedish", "code": "sv", "longCode": "sv"} in client.get("/v2/languages").json
    form = {"text": "Ett skal", "language": "sv-SE", "srctext": "A kernel", "motherTongue": "en-US"}
    [match] = client.post("/v2/check", data=form).json["matches"]
    assert "“kärna”" in match["message"]
    assert client.post("/v2/check", data=form | {"language": "fi"}).status_code == 400


@pytest.mark.parametrize("name", ["job.xlf", "memory.tmx"])
def test_the_command_names_each_unit_that_has_an_issue(qa, name):
    result = qa(f"{name} --format jsonl")
    listed = [(it["unit"], it["kind"], it["phrase"]) for it in map(json.loads, result.stdout.splitlines())]
    assert (result.exit_code, listed) == (1, [("b", "forbidden", "demon"), ("b", "missing", "daemon")])


def test_a_clean_file_passes_and_says_what_was_checked(qa):
    result = qa("app.po")
    assert (result.exit_code, result.stdout) == (0, "")
    assert "1 segment from en into sv, against the glossary “swedish”" in result.stderr
    assert "not checked: 1" in result.stderr


def test_a_file_that_cannot_be_checked_fails_and_the_others_are_still_checked(qa, tmp_path):
    (tmp_path / "broken.xlf").write_text(XLIFF[:200], encoding="utf-8")
    result = qa(". --format csv --no-wording")
    assert (result.exit_code, "broken.xlf: The XML breaks" in result.stderr) == (2, True)
    rows = csv.DictReader(io.StringIO(result.stdout.removeprefix("\ufeff")))
    assert [row["file"] for row in rows] == ["job.xlf"] * 2 + ["memory.tmx"] * 2


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("job.xlf --glossary swedish", "is not for fr and en"),
        ("job.xlf --to de", "no translated segment into de"),
        ("finnish.po", "nothing to check against"),
    ],
)
def test_a_check_of_nothing_does_not_pass(qa, tmp_path, line, cause):
    (tmp_path / "finnish.po").write_text(PO.replace("sv", "fi"), encoding="utf-8")
    result = qa(line)
    assert (result.exit_code, cause in result.stderr) == (2, True)
