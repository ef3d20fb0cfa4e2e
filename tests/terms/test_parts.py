from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from collocant.languages import LANGUAGES
from collocant.ranking.columns import encode
from collocant.terms.acronyms import initials_used
from collocant.terms.candidates import run_keys
from collocant.terms.groups import commonest, leading
from collocant.terms.language import term_words

ROWS = st.lists(st.tuples(st.integers(0, 4), st.integers(0, 5)), max_size=30)


def columns(rows):
    return np.array(rows, np.int64).reshape(-1, 2).T


@given(ROWS)
def test_commonest_agrees_with_a_counter(rows):
    counts = Counter(rows)
    for group, (value, times) in enumerate(zip(*commonest(*columns(rows), 5), strict=True)):
        assert times == counts[group, value] == max((n for (it, _), n in counts.items() if it == group), default=0)
        assert (value < 0) == (times == 0)


@given(ROWS, st.integers(1, 3))
def test_leading_agrees_with_sorting(rows, most):
    expected = [row for group in range(5) for row in sorted(it for it in rows if it[0] == group)[:most]]
    assert [rows[it] for it in leading(*columns(rows), most)] == expected


@given(st.lists(st.text("abé", max_size=3), min_size=1, max_size=9))
def test_stretches_share_a_key_just_when_they_have_the_same_letters(stems):
    spelt = {
        ("".join(stems[start : start + length]), key)
        for length, keys in enumerate(run_keys(encode(stems)), 1)
        for start, key in enumerate(keys.tolist())
    }
    assert len(spelt) == len({letters for letters, _ in spelt}) == len({key for _, key in spelt})


@pytest.mark.parametrize(
    ("acronym", "phrase", "stands_for"),
    [
        ("LVM", "Logical Volume Manager", True),
        ("ECG", "electrocardiogram", True),
        ("OMS", "Organisation mondiale de la santé", True),
        ("LVM", "Volume Manager", False),
        ("LVM", "Logical Manager of Volts", False),
        ("DNS", "DNS server", False),
    ],
)
def test_what_an_acronym_may_stand_for(acronym, phrase, stands_for):
    assert bool(initials_used(acronym, phrase.split())) == stands_for


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_language_says_what_its_terms_are_made_of(lang):
    assert all(term_words(lang))
