import pytest

from collocant.grammar.pair import Pair
from collocant.lookup.snippets import index_snippets
from collocant.mining.evidence import Occurrence
from collocant.ranking.index import LemmaPair
from collocant.ranking.pool import Pool
from collocant.words.collocations import stored_pairs


def pool_of(*lemma_pairs):
    pairs = [Pair(*lemma_pair, 0, 1, (0, 1), " ".join(filter(None, lemma_pair[1:4]))) for lemma_pair in lemma_pairs]
    return Pool([index_snippets([Occurrence(it, it.phrase, [(0, 1), (1, 2)], {}, True) for it in pairs])])


@pytest.mark.parametrize(
    ("lang", "typed", "lemma_pair"),
    [
        ("en", "closed because of the rain", LemmaPair("V-P-N", "close", "because of", "rain")),
        ("en", "according to reports", LemmaPair("P-N", "according to", "", "report")),
        ("en", "run out of", LemmaPair("V-P", "run", "", "out of")),
        ("es", "actuar frente al problema", LemmaPair("V-P-N", "actuar", "frente a", "problema")),
        ("es", "gracias a la ayuda", LemmaPair("P-N", "gracias a", "", "ayuda")),
        ("es", "pasar a través del bosque", LemmaPair("V-P-N", "pasar", "a través de", "bosque")),
        ("fr", "aller jusqu’au bout", LemmaPair("V-P-N", "aller", "jusqu'à", "bout")),
        ("it", "grazie all'aiuto", LemmaPair("P-N", "grazie a", "", "aiuto")),
    ],
)
def test_a_preposition_may_be_typed_as_several_words(lang, typed, lemma_pair):
    assert [hit.lemma_pair for hit in stored_pairs(typed, lang, pool_of(lemma_pair))] == [lemma_pair]


def test_such_words_may_also_stand_for_themselves():
    pairs = [LemmaPair("V-O", "hacer", "", "frente"), LemmaPair("V-P-N", "hacer", "a", "problema")]
    assert {hit.lemma_pair for hit in stored_pairs("hacer frente al problema", "es", pool_of(*pairs))} == set(pairs)


def test_a_part_of_such_a_preposition_does_not_find_it():
    assert not stored_pairs("close of rain", "en", pool_of(LemmaPair("V-P-N", "close", "because of", "rain")))
