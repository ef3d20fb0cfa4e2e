from hypothesis import given
from hypothesis import strategies as st

from collocant.corpora.storing import segments
from collocant.corpora.storing.parts import Part, Text
from collocant.parsing.sentence import Sentence

words = st.text(min_size=1, max_size=4)


@st.composite
def texts(draw, lang):
    text, sentences = draw(st.text(max_size=3)), []
    for tokens in draw(st.lists(st.lists(words, max_size=4), max_size=3)):
        own, starts, ends = "", [], []
        for token in tokens:
            own += draw(st.sampled_from(["", " ", "\r\n"]))
            starts.append(len(own))
            ends.append(len(own := own + token))
        strings = [[draw(st.just(token) | words) for token in tokens] for _ in range(6)]
        heads = [draw(st.integers(0, len(tokens) - 1)) for _ in tokens]
        sentences.append(Sentence(own, len(text), "ud", starts, ends, *strings[:5], heads, strings[5]))
        text += own + draw(st.text(max_size=2))
    anchors = [] if lang == "en" else [(number, number + 1) for number in range(len(sentences))]
    return Text(lang, text, draw(st.integers(0, 2**40)), "model", sentences, anchors)


parts = st.builds(Part, words, st.tuples(texts("en"), texts("fr")).map(list), st.booleans())


@given(st.lists(parts, min_size=1, max_size=3))
def test_parts_come_back_as_they_were_stored(tmp_path_factory, stored):
    path = tmp_path_factory.getbasetemp() / "segment.parquet"
    path.write_bytes(segments.encode(stored))
    assert list(segments.read_parts(path)) == stored
