import pytest
from simplemma.strategies.dictionaries import DefaultDictionaryFactory

from collocant.parsing import derived_files
from collocant.parsing.compiled import code_folder
from collocant.parsing.lexicons import lexicon
from collocant.service import Collocant
from collocant.settings import Settings

open_afresh = lexicon.__wrapped__


@pytest.fixture(autouse=True)
def _no_folder_chosen(monkeypatch):
    monkeypatch.setattr(derived_files, "_chosen", [])


def test_lexicons_and_code_are_kept_in_the_data_folder_that_a_program_names(tmp_path, monkeypatch):
    monkeypatch.delenv("COLLOCANT_MODELS_DIR")
    monkeypatch.setenv("COLLOCANT_DATA_DIR", str(tmp_path / "default"))
    Collocant(Settings(data_dir=tmp_path / "named"))
    open_afresh("en")
    assert len(list(tmp_path.glob("named/models/lexicons/en-*.arrays"))) == 1
    assert code_folder() == tmp_path / "named" / "models" / "engine"
    assert not (tmp_path / "default").exists()


def test_a_kept_lexicon_gives_all_of_simplemmas_lemmas(tmp_path, monkeypatch):
    monkeypatch.setenv("COLLOCANT_MODELS_DIR", str(tmp_path))
    open_afresh("fr")
    monkeypatch.delattr("collocant.parsing.lexicons._pack")
    kept, entries = open_afresh("fr"), DefaultDictionaryFactory().get_dictionary("fr").items()
    assert [form for form, lemma in entries if form.isprintable() and kept.lemma(form) != lemma] == []


def test_a_lexicon_that_cannot_be_kept_still_works(tmp_path, monkeypatch):
    (tmp_path / "lexicons").touch()
    monkeypatch.setenv("COLLOCANT_MODELS_DIR", str(tmp_path))
    assert open_afresh("en").lemma("mice") == "mouse"


@pytest.mark.parametrize("form", ["", "mic ", "zzqx", "mice\tmouse", "\nmice", "\ud800"])
def test_anything_else_has_no_lemma(form):
    assert lexicon("en").lemma(form) == ""
