import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from collocant.alignment.affinity import weigh_words
from collocant.alignment.sketches import BUCKETS, NOUN, Lemmas, Words, add_to_sketches
from collocant.ranking.columns import encode
from collocant.translation.parallel.vocabulary import parts_of_compounds, stems_of, vocabulary_of

LINKS = 20_000


def lemmas(*link_sets):
    sketches = np.zeros((len(link_sets), BUCKETS), np.uint8)
    for number, links in enumerate(link_sets):
        add_to_sketches(sketches, np.full(len(links), number), np.sort(links))
    counts = np.array([len(links) for links in link_sets], float)
    return Lemmas(sketches, counts, np.full(len(counts), -1), np.full((2, len(counts)), -1))


@given(st.integers(0, 1000), st.integers(20, 2000), st.floats(0, 1))
def test_sketches_estimate_how_many_links_two_words_share(seed, size, overlap):
    links, shared = np.random.default_rng(seed).permutation(LINKS), round(size * overlap)
    one, other = lemmas(links[:size]), lemmas(links[size - shared : 2 * size - shared])
    word = Words(np.array([0, 1]), np.array([0]), np.array([NOUN]))
    claims, _ = weigh_words(one, other, LINKS, word, word, np.array([0]), np.zeros((1, 1)))
    assert claims.item() == pytest.approx(max(shared / size - size / LINKS, 0), abs=0.15)


def test_compounds_are_split_into_words_of_the_text():
    words = ["Arbeit", "Markt", "Arbeitsmarkt", "Marktplatz", "rôle-clé", "rôle", "clé", "market", "supermarket"]
    last, first = parts_of_compounds(words, np.ones(len(words)), "de")
    split = {word: (words[first[n]], words[last[n]]) for n, word in enumerate(words) if last[n] >= 0}
    assert split == {"Arbeitsmarkt": ("Arbeit", "Markt"), "rôle-clé": ("rôle", "clé")}


@pytest.mark.parametrize(("lang", "last"), [("nl", 1), ("en", -1)])
def test_words_in_lower_case_are_split_only_where_compounds_are_written_as_one(lang, last):
    assert parts_of_compounds(["arbeid", "markt", "arbeidsmarkt"], np.ones(3), lang)[0, 2] == last


def test_a_preposition_is_no_part_of_a_compound():
    tokens = encode([("aus", "ADP"), *((noun, "NOUN") for noun in ("Druck", "Ausdruck", "Luft", "Luftdruck"))])
    vocabulary = vocabulary_of([(tokens, np.array([0]), np.array([5]))], "de")
    assert vocabulary.parts[0].tolist() == [-1, -1, -1, -1, 1]


def test_cognates_share_a_stem():
    kultur, culture, colour, short = stems_of(["Kultur", "culture", "colour", "à"])
    assert kultur == culture != colour and short < 0
