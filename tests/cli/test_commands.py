import csv
import errno
import json
import tarfile

import pytest
from click.testing import CliRunner

from collocant import Collocant
from collocant.cli.root import root
from tests.texts import DEBATE, WEATHER, frequencies


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLLOCANT_DATA_DIR", str(tmp_path / "data"))
    (tmp_path / "texts/old").mkdir(parents=True)
    (tmp_path / "texts/debate.txt").write_text(DEBATE)
    (tmp_path / "texts/old/weather.md").write_text(WEATHER)

    def invoke(line, status=0, **options):
        result = CliRunner().invoke(root, line.split(), catch_exceptions=False, **options)
        assert result.exit_code == status, result.output
        return result

    return invoke


def test_extract_gives_the_same_list_in_each_format_and_as_python_does(run):
    expected = frequencies(Collocant().extract([DEBATE, WEATHER], type="A-N"))
    assert frequencies(json.loads(run("extract texts --type a-n --format json").stdout)) == expected
    rows = csv.DictReader(run("extract texts --type a-n --format csv").stdout.lstrip("\ufeff").splitlines())
    assert {row["lemmas"]: int(row["frequency"]) for row in rows} == expected
    assert "heavy rain" in run("extract - --type a-n", input=WEATHER).stdout


def test_an_empty_file_is_passed_over_and_a_foreign_one_is_named(run, tmp_path):
    expected = run("extract texts --format json").stdout
    (tmp_path / "texts/empty.txt").touch()
    assert run("extract texts --format json").stdout == expected
    assert frequencies(Collocant().extractor.extract_files("texts")) == frequencies(json.loads(expected))
    assert "No file holds any text" in run("extract texts/empty.txt", 1).stderr
    (tmp_path / "texts/pluie.txt").write_text("La pluie a détruit le vieux pont de la ville. " * 4, encoding="utf-8")
    for line in ("extract texts", "extract texts --lang en"):
        assert "pluie.txt is in fr" in run(line, 1).stderr


def test_a_tilde_in_a_folder_setting_is_the_home_folder(run, tmp_path):
    run("corpus list", env={"HOME": str(tmp_path / "home"), "COLLOCANT_DATA_DIR": "~/words"})
    assert (tmp_path / "home/words/catalogue.sqlite").exists()


@pytest.mark.long
def test_many_files_on_several_processes_rank_as_on_one(run, monkeypatch):
    alone = run("extract texts --format json").stdout
    monkeypatch.setattr("collocant.corpora.storing.batches.BATCH_CHARACTERS", 1)
    assert run("extract texts --format json", env={"COLLOCANT_BUILD_PROCESSES": "2"}).stdout == alone


def test_a_terminal_gets_no_control_characters(run):
    assert "\x1b" not in run("extract -", input=f"Heavy \x1b[2J rain fell. {WEATHER * 9}", color=True).stdout


def test_errors_are_one_line(run):
    assert run("extract texts --measure magic", 1).stderr.startswith("Error: measure: Unknown measure 'magic'.")
    assert "COLLOCANT_WORKERS" in run("corpus list", 1, env={"COLLOCANT_WORKERS": "many"}).stderr
    assert "COLLOCANT_API_KEYS" in run("serve --host 0.0.0.0", 1).stderr


def test_a_corpus_from_start_to_end(run):
    assert "Added 1 documents" in run("corpus add own texts --exclude old").stdout
    assert "already has this text" in run("corpus add own texts").stderr
    assert "texts/old/weather.md" in run("corpus documents own").stdout
    assert "heavy rain" in run("collocates rain").stdout
    run("corpus remove own texts/old/weather.md")
    assert "heavy rain" not in run("collocates rain").stdout
    run("corpus delete own --yes")
    assert json.loads(run("corpus list --format json").stdout) == []


def test_a_file_replaces_an_unrelated_namesake_only_on_request(run, tmp_path):
    run("corpus add own texts/debate.txt")
    (tmp_path / "texts/debate.txt").write_text(WEATHER)
    assert "stored as texts/debate.txt (2)" in run("corpus add own texts/debate.txt").stderr
    (tmp_path / "texts/debate.txt").write_text("We pay rent.")
    result = run("corpus add own texts/debate.txt --replace")
    assert "replaced texts/debate.txt" in result.stderr and "own has 2" in result.stdout


def test_a_corpus_is_shared_and_unshared(run):
    steps = {"add own texts --shared": True, "unshare own": False, "add own texts": False, "share own": True}
    for line, shared in steps.items():
        run(f"corpus {line}")
        assert json.loads(run("corpus list --format json").stdout)[0]["shared"] is shared
    assert run("corpus list").stdout.split()[-1] == "yes"


def test_a_document_is_removed_by_the_path_that_added_it(run):
    run("corpus add own ./texts/debate.txt")
    assert "own has 0" in run("corpus remove own ./texts/debate.txt").stdout


def test_a_failed_first_add_leaves_no_corpus(run, tmp_path):
    (tmp_path / "bad.pdf").write_bytes(b"%PDF-1.7 broken")
    assert "bad.pdf" in run("corpus add own bad.pdf", 1).stderr
    assert json.loads(run("corpus list --format json").stdout) == []


def test_a_backup_restores_corpora_and_glossaries(run, tmp_path):
    run("corpus add own texts")
    (tmp_path / "terms.csv").write_text("en,fr\nheavy rain,fortes pluies\n")
    run("glossary create terms --lang en --to fr")
    run("glossary import terms terms.csv")
    asked = "collocates rain --format json", "glossary export terms"
    before = [run(line).stdout for line in asked]
    run("backup all.tar")
    assert "already" in run("restore all.tar", 1).stderr
    elsewhere = {"COLLOCANT_DATA_DIR": str(tmp_path / "elsewhere")}
    (tmp_path / "cut.tar").write_bytes((tmp_path / "all.tar").read_bytes()[: tarfile.BLOCKSIZE * 8])
    assert "not a whole" in run("restore cut.tar", 1, env=elsewhere).stderr
    run("restore all.tar", env=elsewhere)
    assert [run(line, env=elsewhere).stdout for line in asked] == before


def test_a_backup_needs_no_hard_links(run, tmp_path, monkeypatch):
    def no_links(*_):
        raise OSError(errno.EPERM, "Operation not permitted")

    run("corpus add own texts")
    monkeypatch.setattr("os.link", no_links)
    run("backup all.tar")
    elsewhere = {"COLLOCANT_DATA_DIR": str(tmp_path / "elsewhere")}
    run("restore all.tar", env=elsewhere)
    assert "heavy rain" in run("collocates rain", env=elsewhere).stdout


def test_the_doctor_finds_damage_and_a_missing_redis(run, tmp_path):
    run("corpus add own texts")
    assert "2 documents" in run("doctor").stdout
    assert "redis does not answer" in run("doctor", 1, env={"COLLOCANT_REDIS_URL": "redis://127.0.0.1:9"}).stdout
    next((tmp_path / "data").rglob("*.parquet")).write_bytes(b"")
    assert "damaged" in run("doctor", 1).stdout
