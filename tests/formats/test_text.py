import pytest
from hypothesis import given
from hypothesis import strategies as st

from collocant.formats import text
from tests.formats.samples import cause_of, read, text_of

SHORT = [
    "café serré",
    "Die Straße ist schön.",
    "¿Dónde está el niño?",
    "È già così.",
    "l’œuvre “x” – 5 €",
    "« Ça va ? »",
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be"])
def test_short_texts_keep_their_accents(encoding):
    assert [text.decode(sample.encode(encoding)) for sample in SHORT] == SHORT


def test_a_first_accent_far_into_the_file():
    sample = "Plain words. " * 40_000 + "Un café serré."
    assert text.decode(sample.encode()) == sample


def test_a_character_cut_by_the_end_of_the_sample():
    sample = "a" + "é" * (text.SAMPLE_BYTES // 2)
    assert text.decode(sample.encode()) == sample


def test_a_book_in_windows_1252_with_its_first_accent_at_the_end():
    book = "Plain words. " * 200_000 + "A café."
    assert text.decode(book.encode("cp1252")) == book


@pytest.mark.parametrize("opening", ["Plain words. ", "Une décision. "])
def test_a_change_of_encoding_past_the_sample_is_named(opening, monkeypatch):
    monkeypatch.setattr(text, "SAMPLE_BYTES", 1000)
    assert "Save it as UTF-8" in cause_of("a.txt", opening.encode() * 4000 + "Un café serré.".encode("cp1252"))


@pytest.mark.parametrize("name", ["A.TXT", "ep-00.en", "README", "unpacked.txt.gz"])
def test_text_under_any_name(name):
    assert text_of(name, "One.\r\n\r\nTwo.\r") == "One.\n\nTwo.\n"


def test_junk_and_empty_files_are_named():
    assert "binary" in cause_of("a.txt", bytes(range(256)) * 4)
    assert "no text" in cause_of("a.txt", " \n")


def test_a_long_file_is_cut_at_paragraph_ends():
    parts = read("a.txt", "A first line.\nA second line.\n\n" * 80_000)
    assert len(parts) == 3
    assert all(part.text.endswith("second line.\n\n") for part in parts)


@given(st.text("ab. \n", min_size=1).map("x".__add__))
def test_parts_add_up_to_the_text(sample):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(text, "PART_CHARACTERS", 8)
        parts = read("a.txt", sample)
    assert "".join(part.text for part in parts) == sample
    assert all(sample.startswith(part.text, part.start) and len(part.text) <= 8 for part in parts)


@given(st.lists(st.sampled_from(SHORT), min_size=1), st.sampled_from([b"\xe9", b"\x92", b"\x81", b"\xff"]))
def test_a_stray_byte_spoils_no_other_line(samples, stray):
    good = "\n".join(samples)
    assert text_of("a.txt", good.encode() + b"\nUn caf" + stray + b" noir.").startswith(f"{good}\nUn caf")


def test_windows_1252_is_not_mended():
    sample = "SÉCURITÉ\xa0: un café\xa0»\n„Es macht Spaß“…"
    assert text_of("a.txt", sample.encode("cp1252")) == sample
