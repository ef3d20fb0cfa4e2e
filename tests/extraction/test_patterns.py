from tests.extraction.samples import ROLES, by_phrase, marked


def test_patterns_cover_the_table_and_more(extract):
    patterns = {it["type"]: it for it in extract(ROLES, method="patterns")["patterns"]}
    assert not patterns["V-O"]["induced"]
    assert patterns["V-O"]["pairs"] == extract(ROLES, type="V-O")["total"]
    coordination = patterns["N-Conj-N"]
    assert (coordination["induced"], coordination["frequency"], coordination["productivity"]) == (True, 2, 0)
    assert coordination["collocations"][0]["phrase"] == "peace and security"


def test_every_induced_type_can_be_asked_for(extract):
    for pattern in extract(ROLES, method="patterns")["patterns"]:
        found = extract(ROLES, type=pattern["type"].lower(), limit=5)
        assert (found["total"], found["collocations"]) == (pattern["pairs"], pattern["collocations"])


def test_a_conjunction_goes_with_the_word_that_takes_its_clause(extract):
    found = by_phrase(extract("We believe that it works. They won the game.", type=["V-Conj", "V-O"]))
    assert set(found) == {"believe that", "win the game"}
    assert marked(found["believe that"]["examples"][0]) == ["believe", "that"]
