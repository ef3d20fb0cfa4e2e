"""The checker with the real language models, beside a reference that knows next to nothing of these sentences."""

import pytest

from collocant.api.app import create_app
from collocant.checking.languagetool.server import PICKY_CONFIDENCE
from collocant.checking.results import edited
from collocant.language_model.model import LanguageModel
from collocant.settings import Settings
from tests.checking.reference import repeated, store
from tests.checking.test_checker import corrected
from tests.contract import checked_client

pytestmark = pytest.mark.long


@pytest.fixture(scope="module")
def app(app):
    return create_app(Settings(data_dir=app.extensions["collocant"].settings.data_dir, language_models=True))


@pytest.fixture(scope="module")
def service(app):
    return app.extensions["collocant"]


@pytest.mark.parametrize(
    ("lang", "written", "meant"),
    [
        ("en", "I want to make a shower before dinner.", "I want to take a shower before dinner."),
        ("en", "You must pay attention on the road signs.", "You must pay attention to the road signs."),
        ("en", "We discussed about the problem for hours.", "We discussed the problem for hours."),
        ("en", "Could you make me a favour?", "Could you do me a favour?"),
        ("en", "He insisted in paying the bill.", "He insisted on paying the bill."),
        ("en", "It depends the weather.", "It depends on the weather."),
        ("en", "He did a serious spelling mistake.", "He made a serious spelling mistake."),
        ("fr", "Le prix dépend sur la taille de la chambre.", "Le prix dépend de la taille de la chambre."),
    ],
)
def test_slips_are_mended(service, lang, written, meant):
    assert corrected(service, written, lang) == meant


def test_a_picky_check_mends_a_slip_that_is_less_sure(service):
    mended = corrected(service, "She is very good in chess.", min_confidence=PICKY_CONFIDENCE)
    assert mended == "She is very good at chess."


@pytest.mark.parametrize(
    "text",
    ["I made a cake.", "She comes from a big family.", "He has been ill since late last year.", "We sold the piano."],
)
def test_right_sentences_are_left_alone(service, text):
    assert corrected(service, text) == text


def test_what_only_the_model_suggests_has_no_count_or_example(app):
    report = (
        checked_client(app).post("/check", json={"text": "I want to make a shower before dinner.", "lang": "en"}).json
    )
    [match] = report["matches"]
    best = match["suggestions"][0]
    assert (best["phrase"], best["attested"], best["frequency"], best["example"]) == ("take a shower", False, 0, None)
    assert "The language model suggests “take a shower”" in match["message"] and "corpus" not in match["message"]
    assert report["language_model"] == "FacebookAI/roberta-base"


def test_only_a_changed_sentence_is_read_again(service, monkeypatch):
    first = service.check("The road is long. We did a decision.", lang="en")
    read, given = [], LanguageModel._input
    monkeypatch.setattr(LanguageModel, "_input", lambda self, place: read.append(place.text) or given(self, place))
    again = service.check("The narrow road is long. We did a decision.", lang="en")
    assert read and not any("decision" in text for text in read)
    assert [it["start"] for it in again["matches"]] == [it["start"] + len("narrow ") for it in first["matches"]] != []


def test_a_fields_own_corpus_vouches_for_its_phrases(service):
    text = "The trainees did a decision at the end of the exercise."
    assert corrected(service, text, corpus="sample-en") != text
    store(service, "field", "en", repeated({"Each team will do a decision.": 3}))
    try:
        assert corrected(service, text, corpus="field") == text
    finally:
        service.corpora.delete("field")


def test_alternatives_fit_the_whole_sentence(service):
    def offered(text, word):
        found = service.checker.alternatives(text, text.index(word), lang="en")["alternatives"]
        return [edited(text, it["edits"]) for it in found]

    assert "She did part in the debate." not in offered("She took part in the debate.", "took")
    assert "They made a strong case." not in offered("They made a strong case.", "strong")
    assert "They made the final decision." in offered("They took the final decision.", "took")
