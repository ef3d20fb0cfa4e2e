"""Exercises and marking with the real English language model, over a small reference."""

import re

import pytest

from collocant.lang.en.everyday import PLAIN_WORDS
from collocant.service import Collocant
from collocant.settings import Settings
from tests.checking.reference import SENTENCES, repeated, store

pytestmark = pytest.mark.long

OTHER_VERBS = ["wear a coat", "build a bridge", "drink the milk", "paint a wall", "catch a bus", "wash the car"]


@pytest.fixture(scope="module")
def teacher(tmp_path_factory):
    service = Collocant(Settings(data_dir=tmp_path_factory.mktemp("data"), build_processes=1, language_models=True))
    more = {f"We must {phrase} today.": 10 for phrase in OTHER_VERBS} | {"She took out a tissue and blew her nose.": 1}
    store(service, "sample", "en", repeated(SENTENCES["en"] | more))
    return service.teacher


def test_options_are_wrong_words_in_the_answers_form_and_the_seed_repeats_them(teacher):
    made = teacher.exercises(text="We must make a decision soon.", kind="choice", limit=1)
    [exercise] = made["exercises"]
    wrong = set(exercise["choices"]) - {"make"}
    assert len(wrong) == 3 and wrong <= set(PLAIN_WORDS["V"].split()) - {"take", "give", "get", "have"}
    assert "shortfall" not in made
    assert teacher.exercises(text="We must make a decision soon.", kind="choice", limit=1) == made


def test_an_item_with_too_few_sure_options_is_left_out(teacher):
    made = teacher.exercises(text="The result depends on the weather.", kind="choice", choices=6)
    assert not made["exercises"] and "options that are surely wrong" in made["shortfall"]


def test_with_no_corpus_at_all_a_noun_still_gives_choices(tmp_path):
    teacher = Collocant(Settings(data_dir=tmp_path, language_models=True)).teacher
    made = teacher.exercises(word="exam", kind="choice", limit=3)["exercises"]
    assert [len(set(it["choices"])) for it in made] == [4, 4, 4]


def test_a_sentence_must_call_for_its_answer(teacher):
    made = teacher.exercises(text="We must paint a wall today. We must make a decision soon.", type="V-O")
    assert [it["accepted"] for it in made["exercises"]] == [["make", "take"]]
    assert "1 for want of a sentence that calls for the word" in made["shortfall"]


def test_the_model_vouches_for_a_pair_that_was_seen_once(teacher):
    made = teacher.exercises(word="nose")["exercises"]
    assert [(it["answer"], it["frequency"]) for it in made if it["attested"]] == [("blew", 1)]


def test_a_noun_that_no_corpus_has_is_practised_in_patterns(teacher):
    made = teacher.exercises(word="exam", kind="choice")["exercises"]
    assert {"take", "pass"} <= {it["answer"] for it in made}
    assert not any(it["attested"] or it["source"] or it["frequency"] for it in made)
    for it in made:
        assert set(it["choices"]) & {other["answer"] for other in made} == {it["answer"]}


def test_a_named_corpus_gives_its_own_sentences_alone(teacher):
    assert not teacher.exercises(word="exam", corpus="sample")["exercises"]


def test_a_misspelt_word_gets_its_correction_and_no_exercise(teacher):
    made = teacher.exercises(word="decison")
    assert (made["exercises"], made["did_you_mean"]) == ([], ["decision"])


@pytest.mark.parametrize(
    ("sentence", "given", "passes"),
    [
        ("We have to take some very [difficult] decisions.", "Tough", True),
        ("There has been no [final] decision.", "formal", True),
        ("Would the Commissioner please [draw] his attention to this?", "pay", False),
        ("This money is [available] now.", "more", False),
        ("He [brushes] his teeth twice a day.", "brush", False),
    ],
)
def test_a_typed_answer_is_judged_in_its_sentence(teacher, sentence, given, passes):
    before, answer, after = re.split(r"[][]", sentence)
    assert (teacher.mark(before=before, answer=answer, after=after, given=given)["verdict"] == "right") == passes
