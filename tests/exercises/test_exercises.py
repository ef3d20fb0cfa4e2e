"""Exercises from counts alone, with the language model turned off."""

import pytest
from click.testing import CliRunner

from collocant.cli import shared
from collocant.cli.exercises import exercises as command
from collocant.cli.exercises import mark
from collocant.language_model.registry import LanguageModels
from collocant.service import Collocant
from tests.checking.reference import SENTENCES, repeated, stocked_app, store

TEXT = "It rained. They made a decision at once. We postponed a decision. It depends on you. We made a decision."


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    return stocked_app(tmp_path_factory.mktemp("reference"), "en")


@pytest.fixture
def ask(client):
    return lambda **body: client.post("/exercises", json=body).json["exercises"]


def test_a_words_collocates_go_in_the_gaps(ask):
    made = {it["phrase"]: it for it in ask(word="Decisions", type="v-o")}
    assert made.keys() == {"make a decision", "take a decision"}
    exercise = made["make a decision"]
    assert exercise["before"] + exercise["answer"] + exercise["after"] in SENTENCES["en"]
    assert exercise["hint"] == "m___" and exercise["after"].startswith(" a decision")
    assert exercise["accepted"] == [exercise["answer"]] and exercise["source"]["corpus"] == "sample-en"


def test_the_word_asked_about_is_never_the_answer(ask):
    assert {it["answer"] for it in ask(word="make", type="V-O")} == {"decision", "mistake"}


def test_a_text_gives_each_known_collocation_once_in_its_own_sentence(ask):
    made = ask(text=TEXT)
    assert sorted(it["answer"] for it in made) == ["made", "on"]
    for it in made:
        assert TEXT[it["source"]["offset"] :].startswith(it["before"] + it["answer"] + it["after"])


def test_a_glossary_falls_back_on_its_own_examples(ask, service, client):
    service.glossaries.create("course", "en")
    service.glossaries.add("course", "carry out an experiment")
    service.glossaries.add("course", "quench thirst", example="She quenched her thirst.")
    service.glossaries.add("course", "bear fruit")
    assert {it["answer"] for it in ask(glossary="course")} == {"carried out", "quenched"}
    assert [it["level"] for it in ask(glossary="course")][-1] == "hard"
    assert [it["answer"] for it in ask(glossary="course", level="hard")] == ["quenched"]
    assert "nothing in fr" in client.post("/exercises", json={"glossary": "course", "lang": "fr"}).json["message"]


def test_a_seed_repeats_its_exercises(ask):
    drawn = [ask(word="decision", seed=seed) for seed in (1, 1, 2, 3, 4, 5)]
    assert drawn[0] and drawn[0] == drawn[1] and any(other != drawn[0] for other in drawn[2:])


@pytest.mark.parametrize(
    ("body", "status"),
    [({}, 422), ({"word": "a", "text": "b"}, 422), ({"text": " "}, 422), ({"glossary": "missing"}, 404)],
)
def test_refusals(client, body, status):
    assert client.post("/exercises", json=body).status_code == status


def test_the_command_prints_questions_then_answers(service, monkeypatch):
    monkeypatch.setattr(shared, "service", lambda: service)
    result = CliRunner().invoke(command, ["--file", "-"], input="They made a decision.")
    assert result.stdout == "1. They m___ a decision.\n\nAnswers\n1. made\n"
    assert result.stderr.startswith("Found 1 collocation. A longer text would give more. The language model")
    result = CliRunner().invoke(command, ["decison"])
    assert result.exit_code == 1 and "Did you mean 'decision'?" in result.stderr


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"word": "zzzz"}, "no pair with 'zzzz'. Check its spelling"),
        ({"word": "make a decision"}, "Give one word"),
        ({"word": "match", "type": "V-O", "kind": "choice"}, "is turned off, and multiple choice needs it"),
        ({"word": "decision", "type": "V-O", "level": "hard"}, "left out 2 for being of another level"),
        ({"word": "decision", "type": "A-Adv"}, "Found no collocations"),
        ({"word": "décision", "lang": "fr"}, "No French text is stored"),
    ],
)
def test_a_short_set_says_why(client, body, cause):
    assert cause in client.post("/exercises", json=body).json["shortfall"]


def test_even_a_full_set_says_that_no_model_judged_it(client):
    reply = client.post("/exercises", json={"word": "decision", "limit": 1}).json
    assert reply["shortfall"] == "The language model is turned off, so gaps are chosen from counts alone."


def test_a_collocation_falls_back_on_its_next_sentence(ask):
    given_away = "They made a decision, and we made it known. " * 5
    assert [it["after"] for it in ask(text=f"{given_away}We made a decision.")] == [" a decision."]


def test_with_no_corpus_a_glossary_still_gives_gaps_but_no_choices(settings):
    service = Collocant(settings)
    service.glossaries.create("course", "en")
    service.glossaries.add("course", "lodge a complaint", example="She lodged a complaint.")
    counts = [len(service.teacher.exercises(glossary="course", kind=kind)["exercises"]) for kind in ("gap", "choice")]
    assert counts == [1, 0]


def test_a_word_is_practised_in_one_part_of_speech(ask):
    assert ask(word="decision", pos="noun") and not ask(word="decision", pos="verb")


@pytest.mark.parametrize(
    ("text", "level"),
    [
        ("They made a decision.", "easy"),
        ("Zbigniew Kowalczyk made a decision.", "easy"),
        ("They made a decision about the new house when the children came home from school.", "medium"),
        ("They made a decision about the quince.", "hard"),
    ],
)
def test_the_level_covers_the_whole_sentence(ask, text, level):
    assert [it["level"] for it in ask(text=text, type="V-O")] == [level]


def test_stored_sentences_are_fit_for_a_classroom(settings):
    service = Collocant(settings)
    unfit = [
        "The bastard made a decision.",
        "They made a decision (see above).",
        "they made a decision.",
        "Making a decision in time",
        "They made a decision in the livingi room.",
    ]
    store(service, "own", "en", repeated(dict.fromkeys([*unfit, "We made a decision."], 2) | {"He ate a pie.": 80}))
    sets = [service.teacher.exercises(word="decision", seed=seed)["exercises"] for seed in range(8)]
    assert {it["before"] for made in sets for it in made} == {"We "}


def test_a_long_stored_sentence_is_cut_to_its_clause(settings):
    service = Collocant(settings)
    long = (
        "The council made a decision about the old bridge, but the people of the town were not asked about it at all."
    )
    store(service, "own", "en", repeated({long: 5, "He ate a pie.": 80}))
    [made] = service.teacher.exercises(word="decision", type="V-O")["exercises"]
    assert made["shortened"] and made["after"] == " a decision about the old bridge."


def test_a_misspelt_word_gets_its_correction_as_data(client):
    corrections = [client.post("/exercises", json={"word": it}).json["did_you_mean"] for it in ("decison", "decision")]
    assert corrections == [["decision"], []]


def test_a_model_that_is_on_its_way_is_named(service, client, monkeypatch):
    monkeypatch.setattr(LanguageModels, "building", lambda *_: ["some-model"])
    monkeypatch.setattr(LanguageModels, "status", lambda *_: {"state": "building"})
    reply = client.post("/exercises", json={"word": "decision"}).json
    assert reply["exercises"] and reply["building"] == ["some-model"] and "not ready yet" in reply["shortfall"]


@pytest.mark.parametrize(
    ("given", "verdict"),
    [
        (" MADE. ", "right"),
        ("took", "unsure"),
        ("ate", "wrong"),
        ("mdae", "wrong"),
        ("?", "wrong"),
        ("a " * 9, "wrong"),
    ],
)
def test_counts_alone_never_pass_another_word(client, given, verdict):
    body = {"before": "They ", "answer": "made", "after": " a decision.", "given": given, "lang": "en"}
    assert client.post("/exercises/mark", json=body).json["verdict"] == verdict


def test_the_marking_command_takes_the_answer_in_brackets(service, monkeypatch):
    monkeypatch.setattr(shared, "service", lambda: service)
    assert CliRunner().invoke(mark, ["They [made] a decision.", "Made"]).stdout == "right\n"
    assert "square brackets" in str(CliRunner().invoke(mark, ["They made a decision.", "made"]).exception)
