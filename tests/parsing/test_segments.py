import textwrap
from itertools import chain
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from collocant.parsing.segments import MAX_SENTENCE, paragraphs, split_sentences

TEXTS = Path(__file__).parent / "texts"


def sentences(text, lang="en"):
    return [text[start:end] for start, end in split_sentences(text, lang)]


@pytest.mark.parametrize(
    ("lang", "marked"),
    [
        ("en", "Dr. Smith came. |He saw J. K. Rowling, e.g. on p. 3 of the book! |Did you?"),
        ("en", 'She said: "Go home. |Now." |Then she left.'),
        ("en", '"Why?" she asked. |It cost 3.5 million in the U.S. |The rest was free.'),
        ("en", "It rained.[1] |We left (at last.) |Good! |😀 Very good."),
        ("en", "the debate is closed . |we shall vote tomorrow ."),
        ("en", "Heavy rain hits the northern coast\n|Schools play a role."),
        ("en", "What we stand for\n|The party plays a role."),
        ("en", "TAKING ACTION\r\n|heavy rain is expected."),
        ("en", "We must:\n|- take action\n|- pay attention\n|1. keep a promise\n|• make progress"),
        ("en", "heavy rain\n|strong coffee\n|broad daylight"),
        ("en", "We reached an agreement with them\n|Schools play a key role in this\n|Prices rose sharply"),
        ("en", "The committee reached\nan agreement with Mr.\nSmith."),
        ("en", "no stop here\n\n|nor here"),
        ("en", "This hotel is a real gem. |We loved it."),
        ("it", "Il libro è mio. |Domani piove."),
        ("de", "Es kostet gem. Vertrag 3 Mio. Euro."),
        ("fr", "M. Dupont est là. |« Viens ! » dit-il. |« Non. » |Il part."),
        ("es", "Llegó la Sra. Ruiz. |¿Qué dijo? |¡Nada!"),
        ("it", "Il treno è partito. \n|La stazione è vuota."),
        ("de", "Am 3. Mai kam er, z. B. im 19. Jahrhundert. |Es war 1990. |Dann ging er."),
        ("de", "Sie traf eine wichtige\nEntscheidung für uns."),
    ],
)
def test_sentences_end_at_the_bars(lang, marked):
    assert sentences(marked.replace("|", ""), lang) == [piece.strip() for piece in marked.split("|")]


@pytest.mark.parametrize("lang", ["en", "fr", "de", "es"])
@pytest.mark.parametrize("width", [40, 72, 100])
def test_wrapping_changes_no_sentence(lang, width):
    lines = (TEXTS / f"{lang}.txt").read_text("utf-8").splitlines()
    wrapped = "\r\n".join(textwrap.wrap(" ".join(lines), width, break_on_hyphens=False))
    assert [" ".join(sentence.split()) for sentence in sentences(wrapped, lang)] == lines
    assert len(paragraphs("\n".join(lines))) == len(lines)


@pytest.mark.parametrize("text", ["word " * 3000, "x" * 9000, "one, two; " * 900], ids=["words", "letters", "clauses"])
def test_an_endless_sentence_is_cut(text):
    pieces = sentences(text)
    assert max(map(len, pieces)) <= MAX_SENTENCE
    assert "".join("".join(pieces).split()) == "".join(text.split())


@given(st.text(st.sampled_from('aB1 .!"»)-\n\r\t\xa0\u2029😀') | st.characters()), st.sampled_from(["en", "de"]))
def test_sentences_are_trimmed_and_hold_all_of_the_text_in_order(text, lang):
    pieces = sentences(text, lang)
    assert all(piece and piece == piece.strip() for piece in pieces)
    assert "".join("".join(pieces).split()) == "".join(text.split())
    assert {*chain(*paragraphs(text, lang))} <= {*chain(*split_sentences(text, lang))}
