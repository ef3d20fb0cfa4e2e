"""Counting, pooling and paging, held against a plain count of the same pairs."""

from collections import Counter
from itertools import repeat

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from collocant.grammar.pair import Pair
from collocant.ranking.columns import encode, offsets
from collocant.ranking.counting import count
from collocant.ranking.index import LemmaPair, keys_of
from collocant.ranking.occurrences import join, tabulate_pairs
from collocant.ranking.pool import Pool
from collocant.ranking.selection import Selection, describe, select

lemmas = st.sampled_from(["a", "ab", "b", "é", "carry out"])
lemma_pairs = st.builds(
    LemmaPair, st.sampled_from(["V-O", "V-P-N"]), lemmas, st.sampled_from(["", "to"]), lemmas, st.booleans()
)
texts = st.lists(lemma_pairs, max_size=30)


def tabulated(found, phrases=None):
    phrases = phrases or [f"{lemma_pair.first} the {lemma_pair.second}s" for lemma_pair in found]
    pairs = [[Pair(*lemma_pair, 0, 1, (0, 1), phrase)] for lemma_pair, phrase in zip(found, phrases, strict=True)]
    forms = encode(repeat(("w", "w", "X", ""), 2 * len(found)))
    return tabulate_pairs(pairs, forms, offsets([2] * len(found)), np.zeros(len(found), np.uint8))


def pool_of(*parts):
    return Pool([count(tabulated(part), None) for part in parts])


def listed(pool, **selection):
    return describe(select(pool.candidates(), Selection(**selection)), pool, 0)


def plain_table(lemma_pair, found):
    same_type = [other for other in found if other.type == lemma_pair.type]
    first = sum((other.first, other.reflexive) == (lemma_pair.first, lemma_pair.reflexive) for other in same_type)
    second = sum(
        (other.preposition, other.second) == (lemma_pair.preposition, lemma_pair.second) for other in same_type
    )
    return [found.count(lemma_pair), first, second, len(same_type)]


@given(st.lists(texts, max_size=3), st.none() | lemmas, st.sampled_from([(), ("V-O",)]))
def test_candidates_carry_the_tables_of_a_plain_count(parts, lemma, types):
    found, pool = [lemma_pair for part in parts for lemma_pair in part], pool_of(*parts)
    candidates = pool.candidates(types, lemma)
    tables = list(
        zip((hit.lemma_pair for hit in pool.hits(candidates.keys)), np.array(candidates.table).T.tolist(), strict=True)
    )
    wanted = {it for it in found if (not types or it.type in types) and lemma in (None, it.first, it.second)}
    assert sorted(tables) == sorted((lemma_pair, plain_table(lemma_pair, found)) for lemma_pair in wanted)


@given(st.lists(texts, max_size=3), texts)
def test_a_pool_gives_its_counts_for_pairs_from_elsewhere(parts, asked):
    found = [lemma_pair for part in parts for lemma_pair in part]
    assert np.array(pool_of(*parts).table(keys_of(asked))).T.tolist() == [
        plain_table(lemma_pair, found) for lemma_pair in asked
    ]


@given(texts, texts)
def test_the_list_is_the_same_however_the_text_is_split_or_ordered(one, other):
    joined = Pool([count(join([tabulated(one), tabulated(other)]), None)])
    assert listed(pool_of(one, other)) == listed(pool_of(other + one)) == listed(joined)


@given(texts, st.integers(0, 5), st.integers(0, 5), st.integers(1, 5), st.integers(1, 12), st.integers(1, 3))
def test_a_page_is_a_slice_of_the_filtered_list(found, limit, offset, min_rank, max_rank, min_frequency):
    pool = pool_of(found)
    frequent = [it for it in listed(pool) if it["frequency"] >= min_frequency][min_rank - 1 : max_rank]
    bounds = {"min_rank": min_rank, "max_rank": max_rank, "min_frequency": min_frequency}
    assert listed(pool, limit=limit, offset=offset, **bounds) == frequent[offset : offset + limit]
    assert select(pool.candidates(), Selection(limit=limit, **bounds)).total == len(frequent)


@given(st.lists(st.sampled_from(["play a role", "play roles", "play the role"]), min_size=1))
def test_the_phrase_is_the_commonest_wording_and_on_a_tie_the_shortest(phrases):
    index = count(tabulated([LemmaPair("V-O", "play", "", "role")] * len(phrases), phrases), None)
    uses = Counter(phrases)
    assert listed(Pool([index]))[0]["phrase"] == min(uses, key=lambda phrase: (-uses[phrase], len(phrase)))


def test_usage_is_read_by_name():
    plain = Pair("V-O", "pay", "", "rent", False, 0, 1, (0, 1), "pay rent")
    passive = plain._replace(passive=True, next_preposition="to")
    forms = encode(repeat(("w", "w", "X", ""), 6))
    index = count(tabulate_pairs([[passive], [plain], [passive]], forms, offsets([2] * 3), np.zeros(3, np.uint8)), None)
    assert {(it.passive, it.next_preposition): n for it, n in index.usage_counts(0).items()} == {
        (True, "to"): 2,
        (False, ""): 1,
    }
    assert Counter(map(index.usage_at, index.occurrences(0))) == index.usage_counts(0)
