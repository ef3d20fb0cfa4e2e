import gc
import weakref

import pytest

from tests.texts import DEBATE, DOCUMENTS, frequencies, marked_words


@pytest.fixture
def get(client, store):
    store("own", DOCUMENTS)
    return lambda path, **query: client.get(path, query_string=query).json


@pytest.mark.parametrize("word", ["argument", "ARGUMENTS", " Arguments "])
def test_any_form_of_a_word_finds_its_collocates(get, word):
    reply = get("/collocates", word=word, type="V-O")
    assert [(it["collocate"], it["frequency"]) for it in reply["collocations"]] == [("present", 3), ("reject", 1)]
    assert [(it["name"], it["status"], it["contexts"]) for it in reply["sources"]] == [("own", "ok", 4)]


def test_a_verb_with_its_reflexive_pronoun_gives_only_the_reflexive_pairs(client, store):
    text = "La délégation se rend à la réunion. Le président rend un avis. Le conseil prend une décision."
    store("own", [{"name": "a", "text": text}], lang="fr")

    def collocates(word):
        reply = client.get("/collocates", query_string={"word": word, "lang": "fr"}).json
        return {it["collocate"] for it in reply["collocations"]}, reply["words"][0]["hint"]

    reflexive, _ = collocates("se rendre")
    assert {"délégation", "réunion"} <= reflexive and not reflexive & {"président", "avis"}
    assert collocates("rendre")[0] >= reflexive | {"avis"}
    nothing, hint = collocates("se prendre")
    assert not nothing and "reflexive" in hint
    listed = client.get("/corpora/own/collocations?word=se+rendre").json["collocations"]
    assert listed and "avis" not in {lemma for it in listed for lemma in it["lemmas"]}
    lines = client.get("/concordance?word=se+rendre&lang=fr").json["lines"]
    assert [line["text"] for line in lines] == ["La délégation se rend à la réunion."]


def test_a_concordance_finds_set_phrases_with_their_small_words(client, store):
    text = "Il y a au moins deux livres. Il a d'abord lu, c'est-à-dire travaillé. Il part aujourd'hui à moins de dix."
    store("own", [{"name": "a", "text": text}], lang="fr")
    for phrase in ("Il y a", "au moins", "au", "d'abord", "c'est-à-dire", "aujourd'hui"):
        [line] = client.get("/concordance", query_string={"collocation": phrase, "lang": "fr"}).json["lines"]
        assert line["text"][line["spans"][0][0] : line["spans"][-1][1]] == phrase


def test_several_words_in_one_call(get):
    reply = get("/collocates", word=["rain", "roles"], type="A-N", limit=1)
    assert [(it["word"], it["collocate"]) for it in reply["collocations"]] == [
        ("rain", "heavy"),
        ("roles", "important"),
    ]


def test_the_reference_adds_corpora_up_with_the_users_own_first(get, store, service):
    service.corpora.catalogue.create("a-starter", "en", starter=True)
    store("a-starter", [{"name": "b", "text": "We expect heavy rain in the hills tonight."}])
    [found] = get("/collocates", word="rain", type="A-N", examples=5)["collocations"]
    assert found["frequency"] == 3
    assert [example["source"]["corpus"] for example in found["examples"]] == ["own", "own", "a-starter"]


def test_examples_come_best_first_without_near_duplicates(client, store):
    best = "The council made a decision after a short debate."
    lines = ["made a decision (see 4.2, 4.3 & 5.1)", best, best.replace("short", "long"), "So we made a decision."]
    store("own", [{"name": "a", "text": "\n\n".join(lines)}])
    [found] = client.get("/collocates?word=decision&type=V-O&examples=9").json["collocations"]
    assert [example["text"] for example in found["examples"]] == [best, lines[3], lines[0]]


def test_an_unknown_word_gets_suggestions_and_a_prefix_completions(get):
    assert get("/collocates", word="arguemnt")["words"][0]["did_you_mean"] == ["argument"]
    assert get("/collocates", word="rain", type="A-Adv")["words"][0]["did_you_mean"] == []
    assert [it["lemma"] for it in get("/complete", prefix="RÓ")["words"]] == ["role"]


def test_a_sketch_has_each_relation_apart(get):
    relations = {it["title"]: frequencies(it) for it in get("/sketch", word="storms")["relations"]}
    assert relations == {
        "verbs with storm as object": {"follow storm": 1},
        "verbs with storm as subject": {"storm destroy": 1},
        "adjectives describing storm": {"powerful storm": 1},
    }


def test_a_concordance_is_paged_and_has_context(get):
    reply = get("/concordance", collocation="presented the argument", limit=1, offset=1)
    [line] = reply["lines"]
    assert (reply["total"], marked_words(line)) == (3, ["presented", "arguments"])
    assert DEBATE[line["source"]["offset"] :].startswith(line["text"])
    assert line["before"] == "Her rivals rejected the argument at once."


def test_context_stops_at_the_end_of_a_document(get):
    assert get("/concordance", word="flooded")["lines"][0]["before"] == ""


def test_a_concordance_of_a_chain_needs_every_word(get):
    lines = get("/concordance", collocation="play an important role")["lines"]
    assert [marked_words(line) for line in lines] == [["play", "important", "role"]] * 2
    assert get("/concordance", collocation="play a heavy role")["total"] == 0


@pytest.mark.parametrize(
    ("query", "marks"),
    [
        ({"word": "heavy rains"}, [["Heavy", "rain"], ["heavy", "rain"]]),
        ({"collocation": "arguments on Monday"}, [["arguments", "on", "Monday"]]),
        ({"word": "valley . The"}, []),
        ({"word": "wind", "type": "A-N"}, [["strong", "wind"], ["powerful", "wind"]]),
    ],
    ids=str,
)
def test_a_concordance_takes_a_phrase_any_run_of_words_or_a_words_pairs(get, query, marks):
    assert list(map(marked_words, get("/concordance", **query)["lines"])) == marks


def test_an_empty_answer_says_what_to_try(get):
    [phrase], [name], [known] = (
        get("/collocates", word=word, type="V-Adv")["words"] for word in ("played a role in", "Zanzibar", "rain")
    )
    assert phrase["did_you_mean"] == ["play", "role"] and "is a phrase" in phrase["hint"]
    assert "Names" in name["hint"] and "`type`" in known["hint"]
    assert get("/sketch", word="rain")["hint"] is None
    assert get("/concordance", word="argumnet")["did_you_mean"] == ["argument"]
    misspelt = get("/concordance", collocation="played the rolle")
    assert misspelt["did_you_mean"] == ["played the role", "play", "role"]
    assert "different words" in get("/difference", word="storm", other="storms")["message"]


def test_a_usage_profile(get):
    usage = get("/usage", lemmas=["present", "argument"], type="V-O")
    assert (usage["frequency"], usage["passive"], usage["plural"]) == (3, 1 / 3, 1 / 3)
    assert [(it["value"], it["frequency"]) for it in usage["articles"]] == [("indefinite", 2), ("possessive", 1)]
    assert get("/usage", collocation="heavy rain")["passive"] is None
    assert get("/usage", collocation="heavy role")["code"] == 404


def test_a_difference_runs_from_one_words_collocates_to_the_others(get):
    [relation] = get("/difference", word="strong", other="powerful")["relations"]
    compared = [(it["collocate"], it["frequencies"]) for it in relation["collocates"]]
    assert compared == [("argument", [2, 0]), ("wind", [1, 1]), ("storm", [0, 1])]
    assert "Did you mean 'powerful'?" in get("/difference", word="strong", other="powerfl")["message"]


def test_similar_words_share_collocates(get, store):
    drinks = " ".join(f"She drinks hot {it}. He pours the {it}." for it in ("tea", "coffee"))
    store("drinks", [{"name": "a", "text": drinks}])
    assert [it["lemma"] for it in get("/similar", word="Teas")["similar"]] == ["coffee"]


def test_key_collocations_are_those_the_other_corpus_lacks(get, store):
    store("debates", DOCUMENTS[:1])
    usual, named = (
        get("/corpora/own/key-collocations", **query) for query in ({}, {"type": "P-N", "min_frequency": 1})
    )
    assert named["total"] and usual["total"] and "P-N" not in {it["type"] for it in usual["collocations"]}
    reply = get("/corpora/own/key-collocations", type="A-N")
    assert (reply["against"], reply["collocations"][0]["lemmas"]) == (["debates"], ["heavy", "rain"])
    assert [it["reference_frequency"] for it in reply["collocations"]] == [0, 2, 2]


def test_a_former_reference_is_let_go(store, service):
    store("one", DOCUMENTS[:1])
    former = weakref.ref(service.library.open(None, "en").view)
    store("other", DOCUMENTS[1:])
    assert len(service.library.open(None, "en").view.corpora) == 2
    gc.collect()
    assert former() is None


def test_an_open_revision_stays_readable_after_a_build_retires_it(store, service):
    store("own", DOCUMENTS[:1])
    [shard_index] = service.library.open("own", None).view.shard_indexes
    store("own", DOCUMENTS[1:])
    assert not shard_index.path.exists()
    assert ("arguments", "argument") in {form[:2] for form in shard_index.forms}


def test_a_phrase_that_opens_with_its_reflexive_pronoun_has_no_subject(client, store):
    text = "Die Frage stellt sich heute. Die Frage stellt sich oft. Wir müssen uns die Frage stellen."
    store("own", [{"name": "a", "text": text}], lang="de")
    for typed, kind in {"sich die Frage stellen": "V-O", "die Frage stellt sich": "S-V"}.items():
        assert client.get("/usage", query_string={"collocation": typed, "lang": "de"}).json["type"] == kind
