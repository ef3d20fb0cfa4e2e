def pairs(ranking):
    return {(it["type"], *it["lemmas"]) for it in ranking["collocations"]}


def test_pairs_are_ordered_and_need_no_relation(extract):
    assert pairs(extract("Dogs chase small cats.", method="window")) == {
        ("N-V", "dog", "chase"),
        ("N-A", "dog", "small"),
        ("N-N", "dog", "cat"),
        ("V-N", "chase", "cat"),
        ("A-N", "small", "cat"),
    }


def test_at_most_four_content_words_stand_between(extract):
    assert ("V-N", "buy", "car") in pairs(extract("We bought a big old red wooden car.", method="window"))
    assert ("V-N", "buy", "car") not in pairs(extract("We bought a nice big old red wooden car.", method="window"))


def test_no_pair_crosses_punctuation_or_sentences(extract):
    assert pairs(extract(["When we eat, dogs", "Cats"], method="window")) == set()


def test_n_a_is_a_type_of_its_own(extract):
    assert pairs(extract("Dogs chase small cats.", method="window", type="n-a")) == {("N-A", "dog", "small")}
