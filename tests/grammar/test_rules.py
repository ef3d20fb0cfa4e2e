import copy
from dataclasses import replace
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from collocant.grammar.analysis import analyse
from collocant.grammar.types import TYPES
from collocant.grammar.wording import phrase_of
from collocant.languages import LANGUAGES
from tests.grammar.notation import constructions, sentence

CONSTRUCTIONS = list(constructions())


def found(parse, lang, kind, scheme=None):
    return [pair for pair in analyse(sentence(parse, lang, scheme), lang)[1] if pair.type == kind]


@pytest.mark.parametrize("case", CONSTRUCTIONS, ids=lambda case: f"{case.lang} {case.name}")
def test_a_construction_gives_its_pairs_once_and_no_others(case):
    for kind, expected in case.expected.items():
        pairs = found(case.parse, case.lang, kind)
        assert sorted(" ".join(pair.lemmas) for pair in pairs) == sorted(expected)
        assert {pair.phrase for pair in pairs} >= set(expected.values()) - {""}


def test_the_constructions_cover_every_language_and_type():
    assert {case.lang for case in CONSTRUCTIONS} == set(LANGUAGES)
    assert {kind for case in CONSTRUCTIONS for kind, pairs in case.expected.items() if pairs} == set(TYPES)


def test_a_pair_tells_how_it_was_used():
    [pair] = found("nsubjpass(the roles/pl prep(in pobj(it/PRON))) auxpass(were) played/pp", "en", "V-O")
    assert (pair.first_token, pair.second_token, pair.tokens) == (5, 1, (5, 1))
    assert (pair.passive, pair.plural, pair.article, pair.next_preposition) == (True, True, "definite", "in")


def test_a_reflexive_verb_is_told_from_the_plain_one():
    [one], [other] = found("rend obj(compte)", "fr", "V-O"), found("expl(se) rend obj(compte)", "fr", "V-O")
    assert one.lemmas == other.lemmas
    assert (one.reflexive, other.reflexive) == (False, True)


@pytest.mark.parametrize(
    ("lang", "parse", "tokens"),
    [
        ("de", "sagt oa(Konzerte/pl) svp(ab)", (0, 2, 1)),
        ("en", "shows dobj(compound(self) - respect)", (0, 1, 2, 3)),
    ],
)
def test_every_token_of_a_word_is_marked(lang, parse, tokens):
    assert [pair.tokens for pair in found(parse, lang, "V-O")] == [tokens]


@pytest.mark.parametrize(
    ("lang", "parse", "phrase"),
    [
        ("en", "brought obl(case(to) justice)", "bring to justice"),
        ("fr", "répond obl:arg(case(à) les défis/pl)", "répondre aux défis"),
        ("es", "llega obl(case(a) el poder)", "llegar al poder"),
        ("it", "esce obl(case(da) la crisi/f)", "uscire dalla crisi"),
        ("de", "kommt obl(case(zu) der Ruhe/f)", "zur Ruhe kommen"),
    ],
)
def test_treebank_sentences_have_their_contractions_restored(lang, parse, phrase):
    assert [pair.phrase for pair in found(parse, lang, "V-P-N", scheme="ud")] == [phrase]


def test_a_parse_that_came_with_the_text_is_not_repaired():
    parse = "compound(latent) heat"
    assert [pair.lemmas for pair in found(f"needs obj({parse})", "en", "A-N", "ud")] == [["latent", "heat"]]
    assert found(f"needs obj({parse})", "en", "A-N", "treebank") == []


@pytest.mark.parametrize("junk", ["%", "http://example.org/a", "3rd", "😀", "x", "Mr"])
def test_junk_is_no_member(junk):
    parsed = sentence("takes dobj(step)", "en")
    assert analyse(parsed, "en")[1]
    assert analyse(replace(parsed, words=["takes", junk], lemmas=["take", junk]), "en")[1] == []


@cache
def vocabulary(lang):
    parses = [sentence(case.parse, lang) for case in CONSTRUCTIONS if case.lang == lang]
    labels = {label for parsed in parses for label in parsed.labels} - {"ROOT"}
    return sorted(labels), sorted({pos for parsed in parses for pos in parsed.pos})


@st.composite
def misparsed(draw):
    """A construction with some of its arcs, labels and classes replaced by others of the same language."""
    case = draw(st.sampled_from(CONSTRUCTIONS))
    parsed = sentence(case.parse, case.lang)
    labels, classes = vocabulary(case.lang)
    index = st.integers(0, len(parsed.words) - 1)
    for token, head in draw(st.lists(st.tuples(index, index), max_size=6)):
        parsed.pos[token] = draw(st.sampled_from([parsed.pos[token], *classes]))
        above = head
        while above != token and parsed.heads[above] != above:
            above = parsed.heads[above]
        if above != token:
            parsed.heads[token], parsed.labels[token] = head, draw(st.sampled_from(labels))
    return case.lang, parsed


@settings(max_examples=500)
@given(misparsed())
def test_any_parse_gives_a_tree_and_sound_pairs(case):
    lang, parsed = case
    before = copy.deepcopy(parsed)
    tree, pairs = analyse(parsed, lang)
    assert parsed == before
    roots = [token for token, head in enumerate(tree.heads) if token == head]
    reached = roots[:]
    for token in reached:
        reached += tree.children[token]
    assert sorted(reached) == list(range(len(parsed.words)))
    assert len({(pair.type, pair.tokens) for pair in pairs}) == len(pairs)
    for pair in pairs:
        assert pair.first_token != pair.second_token
        assert {pair.first_token, pair.second_token} <= set(pair.tokens)
        assert all(pair.lemmas)
        assert pair.phrase == " ".join(pair.phrase.split())
        assert phrase_of(tree, pair.tokens, lang)


def test_a_list_of_any_length_shares_its_verb():
    count = 1500
    parsed = sentence("buys" + " conj(apples/pl)" * count, "en")
    parsed.heads[1:], parsed.labels[1] = range(count), "dobj"
    assert sum(pair.type == "V-O" for pair in analyse(parsed, "en")[1]) == count


def test_an_empty_sentence_has_no_pairs():
    assert analyse(sentence("", "en"), "en")[1] == []
