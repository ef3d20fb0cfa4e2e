"""The exports, imported by Anki's own library."""

import csv
import html
import re
import tempfile
from contextlib import closing

import pytest
from anki.collection import Collection, ImportAnkiPackageRequest, ImportCsvRequest
from anki.lang import set_lang
from hypothesis import given
from hypothesis import strategies as st

from collocant.exercises.anki import anki_notes, anki_package
from collocant.formats.text import one_line
from tests.checking.reference import stocked_app


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    return stocked_app(tmp_path_factory.mktemp("reference"), "en")


def exported(client, path, form):
    path.write_bytes(client.post("/exercises", json={"text": "They made a decision.", "format": form}).data)
    return str(path)


def new_collection(folder, language="en"):
    set_lang(language)
    return closing(Collection(str(folder / "collection.anki2")))


def shown(side):
    """The text that a side of a card displays."""
    return html.unescape(re.sub(r"<style>.*?</style>|<[^>]*>", "", side, flags=re.DOTALL))


def set_of(before, after):
    exercise = {"before": before, "answer": "a}}", "after": after, "hint": "::", "accepted": ["a}}"], "source": {}}
    return {"exercises": [exercise | {"phrase": "<b>", "type": "V-O", "level": "easy"}], "lang": "en"}


@pytest.mark.parametrize("language", ["en", "de", "fr", "es"])
def test_a_package_hides_the_answer_in_any_language_of_anki(client, tmp_path, language):
    with new_collection(tmp_path, language) as collection:
        assert bool(collection.models.by_name("Cloze")) == (language == "en")
        for _ in range(2):  # The second import adds nothing.
            package = exported(client, tmp_path / "set.apkg", "apkg")
            collection.import_anki_package(ImportAnkiPackageRequest(package_path=package))
        [card] = map(collection.get_card, collection.find_cards(""))
        assert shown(card.question()) == "They [m___] a decision."
        assert shown(card.answer()) == "They made a decision.make a decision"
        assert collection.decks.name(card.did) == "Collocant::English" and "easy" in card.note().tags


def test_users_text_stays_text_on_the_card_and_is_left_in_no_file(tmp_path, monkeypatch):
    before, after = "<img src=x> R&D {{c2::x}} [sound:a.mp3] \\(x\\) ", " {{Notes}} [latex]x[/latex]\ud800"
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    (tmp_path / "set.apkg").write_bytes(anki_package(set_of(before, after)))
    assert not list(temporary.iterdir())
    with new_collection(tmp_path) as collection:
        collection.import_anki_package(ImportAnkiPackageRequest(package_path=str(tmp_path / "set.apkg")))
        [card] = map(collection.get_card, collection.find_cards(""))
        assert shown(card.question()) == f"{before}[::]{after[:-1]}?" and not card.question_av_tags()


def test_the_text_file_imports_into_an_english_anki(client, tmp_path):
    path = exported(client, tmp_path / "set.txt", "anki")
    with new_collection(tmp_path) as collection:
        collection.import_csv(ImportCsvRequest(path=path, metadata=collection.get_csv_metadata(path, None)))
        [card] = map(collection.get_card, collection.find_cards("tag:V-O"))
        assert shown(card.question()) == "They [m___] a decision."


@given(*[st.text('#"<>&{}:[\\c1 \t\nx')] * 2)
def test_any_sentence_stays_text_in_one_note_with_one_cloze(before, after):
    lines = anki_notes(set_of(before, after)).decode().split("\n")
    [(front, back, _)] = csv.reader((line for line in lines if line and not line.startswith("#")), delimiter="\t")
    start, answer, _, end = re.fullmatch(r"([^{<[]*)\{\{c1::([^:}]*)::([^:}]*)\}\}([^{<[]*)", front).groups()
    assert html.unescape(start + answer + end) == one_line(f"{before}a}}}}{after}") and back == "&lt;b&gt;"
