from functools import cache
from pathlib import Path

import hypothesis
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from collocant.parsing import loading, models
from collocant.parsing.parsers import Parsers
from collocant.parsing.pipeline import StockPipeline
from collocant.parsing.segments import split_sentences
from collocant.settings import Settings

TEXTS = Path(__file__).parent / "texts"
LANGS = ["en", "fr", "de", "es"]
COLUMNS = ["starts", "ends", "words", "lemmas", "pos", "tags", "features", "heads", "labels"]

# The engine is imported only once a parser has said where compiled code goes.
pytestmark = pytest.mark.usefixtures("english")


def lines(lang):
    return (TEXTS / f"{lang}.txt").read_text("utf-8").splitlines()


@cache
def stock(lang):
    return loading.load_spacy(models.locate(Settings(), lang))


@cache
def fast(lang):
    from collocant.parsing.engine.pipeline import FastPipeline

    return FastPipeline(stock(lang))


@pytest.mark.parametrize("lang", LANGS)
def test_agrees_with_spacy(lang):
    prose = (TEXTS / "prose" / f"{lang}.txt").read_text("utf-8")
    sentences = lines(lang) + [prose[start:end] for start, end in split_sentences(prose, lang)]
    ours, theirs = fast(lang)(sentences), StockPipeline(stock(lang))(sentences)
    shares = {name: loading.agreement(ours, theirs, column) for column, name in enumerate(COLUMNS)}
    assert min(shares.values()) >= 0.995, shares


@pytest.mark.parametrize("lang", LANGS)
def test_the_published_pipelines_pass_the_check(parsers, lang):
    parsers.get(lang)
    assert parsers.status(lang)["engine"] == "fast"


@pytest.mark.parametrize("lang", LANGS)
@given(st.lists(st.sampled_from([*"(\"«¿.,;:!?)»'-/%$5 ", "l'", "'s", "...", "word", "Été", "km", "can", "Mr", "co"])))
def test_tokenises_as_spacy_does(lang, pieces):
    sentence = " ".join("".join(pieces[:12]).split())
    assert fast(lang)([sentence])[0][2] == [token.text for token in stock(lang).tokenizer(sentence)]


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_a_curly_apostrophe_is_read_as_a_straight_one(lang):
    sentence = "L'accord qu'elle signe aujourd'hui (jusqu'à l'aube), the mayor's plan, isn't John's."
    assert fast(lang)([sentence.replace("'", "’")]) == fast(lang)([sentence])


def test_an_exception_may_hold_a_space():
    assert fast("es")(["Vive en (EE. UU.), dice."])[0][2] == ["Vive", "en", "(", "EE. UU.", ")", ",", "dice", "."]
    assert [token.text for token in stock("es").tokenizer("(EE. UU.)")] == ["(", "EE. UU.", ")"]


@pytest.mark.parametrize("lang", ["en", "fr"])
@hypothesis.settings(max_examples=10)
@given(order=st.permutations(range(17)), cut=st.integers(1, 16))
def test_results_depend_on_neither_batch_nor_history(lang, order, cut):
    sentences = [lines(lang)[index] for index in order]
    together = fast(lang)(sentences)
    fast(lang)._start_tables()
    assert fast(lang)(sentences[cut:]) == together[cut:]
    assert fast(lang)(sentences[:1]) == together[:1]


def test_tables_start_afresh_under_endless_new_words(monkeypatch):
    monkeypatch.setattr("collocant.parsing.engine.pipeline.MAX_WORDS", 500)
    before, strings = fast("en")(lines("en")), len(stock("en").vocab.strings)
    for batch in range(6):
        fast("en")([" ".join(f"zork{batch}x{n}" for n in range(300))])
        assert len(fast("en")._tokenizer.words) <= 800
    assert len(stock("en").vocab.strings) == strings
    assert fast("en")(lines("en")) == before


def test_spacy_itself_keeps_no_new_words():
    pipeline, vocab = StockPipeline(stock("en")), stock("en").vocab
    pipeline(["The blorks glimmed."])
    assert "blorks" not in vocab.strings
    assert not stock("en").get_pipe("lemmatizer").cache


def test_byte_products_are_exact_on_any_processor():
    from collocant.parsing.engine import products

    random = np.random.default_rng(0)
    matrix = random.choice([-1, 1], (288, 96)) * random.uniform(0.9, 1, (288, 96))
    rows = np.concatenate([np.full((1, 288), 255, np.uint8), random.integers(1, 256, (9, 288), np.uint8)])
    product, scales = products.quantized(matrix)
    assert (product(rows) == (rows.astype(int) - products.ZERO) @ np.rint(matrix / scales)).all()


def parse_with(settings):
    parsers = Parsers(settings)
    (sentence,) = parsers.get("en").parse_sentences(["Schools play a role."])
    assert sentence.labels == ["nsubj", "ROOT", "det", "dobj", "punct"]
    return parsers.status("en")["engine"], Parsers(settings).status("en")["engine"]


def test_another_architecture_runs_through_spacy(tmp_path):
    nlp = loading.load_spacy(models.locate(Settings(), "en"))
    nlp.add_pipe("sentencizer")
    nlp.to_disk(tmp_path / "mine")
    assert parse_with(Settings(models_dir=tmp_path, model={"en": "mine"})) == ("spacy", "spacy")


def test_a_failed_agreement_check_falls_back_to_spacy(tmp_path, monkeypatch):
    settings = Settings(models_dir=tmp_path, model={"en": str(models.locate(Settings(), "en"))})
    assert Parsers(settings).status("en")["engine"] is None
    assert parse_with(settings) == ("fast", "fast")
    monkeypatch.setattr("collocant.parsing.engine.network.Encoder.__call__", lambda _, vectors, bounds: vectors)
    assert parse_with(settings) == ("spacy", "spacy")
