import json
import shlex

import pytest
from click.testing import CliRunner

from collocant.cli.glossary import glossary


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda line: CliRunner().invoke(glossary, shlex.split(line), env={"COLLOCANT_DATA_DIR": str(tmp_path)})


def test_a_glossary_from_creation_to_deletion(run):
    run("create legal --lang en --to fr")
    added = run("add legal 'heavy rain' 'forte pluie' --type a-n").output
    assert added == "Added “heavy rain” → “forte pluie”, with the id 1.\n"
    run("edit legal 1 --note Weather")
    assert "forte pluie" in run("search legal weather").output
    assert 'xml:lang="fr"' in run("export legal").stdout
    run("export legal terms.txt")
    run("remove legal 1")
    assert run("import legal terms.txt").output.startswith("Added 1 ")
    [entry] = json.loads(run("search legal --format json").stdout)
    assert (entry["id"], entry["type"], entry["note"]) == (2, "A-N", "Weather")
    assert "legal" in run("list").output
    run("delete legal --yes")
    assert json.loads(run("list --format json").stdout) == []


def test_an_export_replaces_a_file_only_when_told_to(run, tmp_path):
    run("create style --lang de")
    (path := tmp_path / "terms.csv").write_text("mine")
    assert "--force" in run("export style terms.csv").output
    assert path.read_text() == "mine"
    run("export style terms.csv --force")
    assert path.read_text(encoding="utf-8-sig").startswith('"de",')


def test_an_import_says_what_it_left_out(run, tmp_path):
    run("create style --lang en")
    (tmp_path / "terms.csv").write_text("My terms\nEnglish,Swedish,Owner\nheavy rain,kraftigt regn,Desk\n,starkt te\n")
    assert run("import style terms.csv").output.splitlines() == [
        "Added 1 entries; 0 were there already.",
        "The glossary now has a second language: sv.",
        "Left out 1 row. Rows above the table are taken for titles.",
        "  line 1: My terms",
        "Left out the column “Owner” (1 time). Its heading is no known language or field.",
        "  line 3: Desk",
        "Left out 1 row. There is no phrase in en.",
        "  line 4: starkt te",
    ]


def test_an_update_changes_only_what_is_given(run):
    def state():
        [listed] = json.loads(run("list --format json").stdout)
        return listed["to"], listed["shared"]

    run("create style --lang en --shared")
    run("update style --to Japanese")
    assert state() == ("ja", True)
    run("unshare style")
    assert state() == ("ja", False)
    run("share style")
    assert state() == ("ja", True)


@pytest.mark.parametrize("command", ["remove memo 1", "edit memo 1 --note Public", "delete memo --yes"])
def test_text_that_is_removed_does_not_stay_readable_on_the_disk(run, tmp_path, command):
    def is_on_disk():
        return any(b"takeover" in path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())

    run("create memo --lang en")
    run("add memo 'make a bid' --note 'The takeover is in May.'")
    assert is_on_disk()
    assert run(command).exit_code == 0
    assert not is_on_disk()
