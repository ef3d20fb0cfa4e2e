"""LibreOffice made the files in `saved/` from `article.fodt`, by `soffice --headless --convert-to docx` and so on."""

from pathlib import Path

import pytest

from tests.formats.samples import read, text_of

SAVED = Path(__file__).parent / "saved"
ARTICLE = [
    "Heavy rain",
    "We made a mistake on the new site.",
    "They reached an agreement after heavy rain.⁴,⁵ The flat has 40 m² and emits CO2 on the 1st day."
    " He paid the tax and took a decision in the café “Œuvre”.",
    "She drew a firm conclusion from it.",
    "The council signed a lease.",
    "The mayor gave a speech.",
    "The note cites a source.",
]


def saved(name):
    return name, (SAVED / name).read_bytes()


@pytest.mark.parametrize("extension", ["docx", "odt", "fodt", "rtf"])
def test_an_article_reads_alike_in_every_word_processor_format(extension):
    assert sorted(text_of(*saved(f"article.{extension}")).split("\n\n")) == sorted(ARTICLE)


@pytest.mark.parametrize("extension", ["pdf", "epub"])
def test_a_published_article(extension):
    # LibreOffice prints deleted text into these two, and a PDF keeps the footnote's number.
    text = text_of(*saved(f"article.{extension}")).replace("didmade", "made").replace("agreement¹", "agreement")
    assert text.split() == " ".join(ARTICLE).split()


@pytest.mark.parametrize("extension", ["docx", "odt", "epub", "pdf", "rtf"])
def test_a_file_is_known_by_its_content(extension):
    name, data = saved(f"article.{extension}")
    assert text_of("download", data) == text_of(name, data)


@pytest.mark.parametrize("name", ["article.docx", "article.odt", "article.epub"])
def test_zipped_formats_keep_to_the_limit_on_a_document(name):
    assert "COLLOCANT_MAX_DOCUMENT_BYTES" in read(*saved(name), max_document_bytes=500)[-1].cause
