import math
from collections import Counter

import pytest

from collocant.extraction.query import length_of
from collocant.ranking.measures import MEASURES
from tests.extraction.samples import ROLES, by_phrase, marked


def test_a_chain_is_found_whatever_the_order_of_its_words(extract):
    found = by_phrase(extract(ROLES, length=3, examples=4))["play an important role"]
    assert (found["lemmas"], found["type"], found["base"]) == (["play", "important", "role"], "V-A-N", "role")
    assert found["frequency"] == 4
    assert [marked(example)[1:] for example in found["examples"]] == [["important", "role"]] * 4


def test_a_preposition_completes_a_chain_without_counting(extract):
    assert by_phrase(extract(ROLES, length=3))["play an important role in"]["type"] == "V-A-N-P"
    for options in ({"method": "chains"}, {"method": "chains", "length": 2}, {"type": "v-o-p"}):
        found = by_phrase(extract(ROLES, **options))["draw attention to"]
        assert (found["lemmas"], found["frequency"]) == (["draw", "attention", "to"], 3)


@pytest.mark.parametrize("length", [3, 4, 5])
def test_length_counts_content_words_and_each_occurrence_counts_once(extract, length):
    found = extract("Local schools play a very important role in modern society.", length=length)["collocations"]
    assert {(length_of(it["type"]), it["frequency"]) for it in found} == {(length, 1)}
    assert max(Counter(tuple(it["lemmas"]) for it in found).values()) == 1


def test_a_fragment_goes_and_a_part_that_stands_alone_stays(extract):
    held = [f"They {verb} greenhouse gas emissions." for verb in ("reduce", "reduced", "must reduce", "will reduce")]
    assert "greenhouse gas emissions" not in by_phrase(extract(held, length=3))
    assert "reduce greenhouse gas emissions" in by_phrase(extract(held, length=4))
    free = [*held, "We measure greenhouse gas emissions.", "They tax greenhouse gas emissions."]
    assert by_phrase(extract(free, length=3))["greenhouse gas emissions"]["frequency"] == 6


def test_copies_of_one_sentence_make_no_fragments(extract):
    assert by_phrase(extract(["We play an important role in society."] * 5, length=3))["play an important role"]


def test_a_chain_is_scored_on_its_two_parts(extract):
    text = ["We play an important role."] * 3 + [
        "We play a minor role.",
        "We have an important role.",
        "We eat red meat.",
    ]
    found = by_phrase(extract(text, length=3, measure="dice"))["play an important role"]
    assert found["score"] == pytest.approx(2 * 3 / (4 + 4))


def test_coordinated_objects_make_no_chain(extract):
    assert extract("We promote peace and security.", length=3)["total"] == 0
    assert "promote economic and social cohesion" in by_phrase(
        extract("We promote economic and social cohesion.", length=4)
    )


def test_a_particle_is_marked_with_its_verb(extract):
    [found] = extract("They carried the difficult task out.", length=3)["collocations"]
    assert found["lemmas"] == ["carry out", "difficult", "task"]
    assert marked(found["examples"][0]) == ["carried", "out", "difficult", "task"]


@pytest.mark.parametrize(
    ("lang", "text", "kind", "phrase"),
    [
        ("fr", "Nous avons pris une décision difficile.", "V-A-N", "prendre une décision difficile"),
        ("de", "Die Schule spielt eine wichtige Rolle.", "V-A-N", "eine wichtige Rolle spielen"),
        ("de", "Wir üben Druck auf die Regierung aus.", "V-N-P", "Druck ausüben auf"),
    ],
)
def test_phrases_read_naturally(extract, lang, text, kind, phrase):
    assert list(by_phrase(extract(text, lang=lang, type=kind))) == [phrase]


@pytest.mark.parametrize("measure", MEASURES)
def test_scores_are_finite(extract, measure):
    scores = [it["score"] for it in extract(ROLES, method="chains", measure=measure, examples=0)["collocations"]]
    assert scores and all(map(math.isfinite, scores)) and scores == sorted(scores, reverse=True)


def test_a_long_enumeration_gives_a_bounded_number_of_chains(extract):
    adjectives = ", ".join(["red", "green", "large", "small", "heavy", "light", "old", "new", "cheap", "rare"] * 12)
    assert 0 < extract(f"We sell {adjectives} boxes.", length=5, limit=1)["total"] < 20_000


@pytest.mark.parametrize("options", [{}, {"length": 3}, {"method": "window"}, {"method": "patterns"}], ids=str)
def test_a_word_with_a_reflexive_pronoun_lists_its_reflexive_uses_alone(extract, options):
    text = "Le ministre se rend dans une grande ville. Le juge rend un bel hommage."

    def lemmas(word):
        found = extract(text, lang="fr", word=word, **options)["collocations"]
        return {lemma for it in found for lemma in it["lemmas"]} & {"ville", "ministre", "hommage", "juge"}

    assert lemmas("se rendre") == lemmas("rendre") - {"hommage", "juge"} != set()
    assert "hommage" in lemmas("rendre")
