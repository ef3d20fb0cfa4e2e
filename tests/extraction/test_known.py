from tests.extraction.samples import ROLES, by_phrase, marked


def test_a_known_collocation_is_marked_and_pairs_as_one_word(extract):
    found = by_phrase(extract(ROLES, known=["took place", "human rights"]))
    assert {phrase for phrase, it in found.items() if it["known"]} == {"take place", "human rights"}
    vote, violate = found["the vote takes place"], found["violate human rights"]
    assert (vote["lemmas"], vote["type"]) == (["vote", "take place"], "S-V")
    assert (violate["lemmas"], violate["base"]) == (["violate", "human right"], "human right")
    assert marked(vote["examples"][0]) == ["vote", "took", "place"]
    assert "the vote takes" not in found


def test_longer_known_collocations_are_listed_among_the_pairs(extract):
    found = by_phrase(extract(ROLES, known=["play an important role", "draw attention to"]))
    assert (found["play an important role"]["known"], found["play an important role"]["frequency"]) == (True, 4)
    assert found["draw attention to"]["known"]
    assert "important role" not in found


def test_word_finds_the_pairs_of_a_known_collocation_that_holds_it(extract):
    assert "the vote takes place" in by_phrase(extract(ROLES, known="take place", word="places"))


def test_nouns_in_another_order_are_another_phrase(extract):
    found = extract("They bought a house boat.", known=["boat house"])["collocations"]
    assert ["buy", "boat"] in [it["lemmas"] for it in found]
    assert not any(it["known"] for it in found)


def test_a_phrase_that_is_absent_changes_nothing(extract):
    plain, found = (
        extract(ROLES)["collocations"],
        extract(ROLES, known=["kick the bucket", "?", "rain"])["collocations"],
    )
    assert found == [it | {"known": False} for it in plain]


def test_a_glossary_supplies_known_phrases(extract, service, client):
    service.glossaries.create("house", "en")
    service.glossaries.add("house", "draw attention")
    assert [it["phrase"] for it in extract(ROLES, glossary="house")["collocations"] if it["known"]] == [
        "draw attention"
    ]
    assert client.post("/extract", json={"text": ROLES, "glossary": "nobody's"}).status_code == 404
    assert client.post("/extract", json={"text": "Il pleut.", "lang": "fr", "glossary": "house"}).status_code == 422


def test_other_methods_mark_what_is_known(extract):
    for options in ({"length": 3}, {"method": "window"}, {"method": "chunks", "cutoff": 0, "subchunks": True}):
        found = extract(ROLES, known=["play an important role", "human rights"], limit=1000, **options)
        known = {it["phrase"] for it in found["collocations"] if it["known"]}
        assert known and known <= {"play an important role", "human rights"}
