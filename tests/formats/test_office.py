import io
from concurrent.futures import ThreadPoolExecutor

import docx
import pytest

from tests.formats.samples import SCAN, cause_of, pdf, read, text_of, zipped

WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def test_docx_paragraphs_and_tables_in_order():
    document = docx.Document()
    document.add_paragraph("Heavy ra").add_run("in\tfell.").bold = True
    document.add_table(1, 2).cell(0, 1).text = "Café serré"
    document.add_paragraph("The end.")
    document.save(saved := io.BytesIO())
    assert text_of("a.DOCX", saved.getvalue()) == "Heavy rain fell.\n\nCafé serré\n\nThe end."


def test_docx_tracked_changes_text_boxes_and_footnotes():
    box = "<w:p><w:r><w:t>A box.</w:t></w:r></w:p>"
    body = f"""<w:p><w:r><w:t>We </w:t></w:r><w:del><w:r><w:delText>did</w:delText></w:r></w:del>
    <w:r><Choice>{box}</Choice><Fallback>{box}</Fallback><w:instrText>PAGE</w:instrText></w:r>
    <w:ins><w:r><w:t>made it.</w:t></w:r></w:ins></w:p>"""
    parts = {
        "word/footnotes.xml": f"<w:footnotes {WORD}><w:p><w:r><w:t>A note.</w:t></w:r></w:p></w:footnotes>",
        "word/document.xml": f"<w:document {WORD}><w:body>{body}</w:body></w:document>",
    }
    assert text_of("a.docx", zipped(parts)) == "We made it.\n\nA box.\n\nA note."


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


@pytest.mark.parametrize(
    ("between", "shown"),
    [
        ("<w:r><w:ptab/></w:r>", " "),
        ("<w:r><w:cr/></w:r>", " "),
        (run("no", "<w:vanish/>") + run(" "), " "),
        (run(" cold ", '<w:vanish w:val="0"/>'), " cold "),
        (run("no", '<w:rStyle w:val="Secret"/>') + run(" "), " "),
        (run("12", '<w:rStyle w:val="Mark"/>') + run(" "), "¹² "),
        (run(" ") + f"<w:moveFrom>{run('no')}</w:moveFrom><w:del><w:r><w:tab/></w:r></w:del>", " "),
        (run(" ") + "<w:pPr><w:rPr><w:del/></w:rPr></w:pPr></w:p><w:p>", " "),
    ],
)
def test_docx_reads_as_it_shows(between, shown):
    styles = """<w:style w:styleId="Hidden"><w:rPr><w:vanish/></w:rPr></w:style>
    <w:style w:styleId="Secret"><w:basedOn w:val="Hidden"/></w:style>
    <w:style w:styleId="Mark"><w:rPr><w:vertAlign w:val="superscript"/></w:rPr></w:style>"""
    parts = {
        "word/styles.xml": f"<w:styles {WORD}>{styles}</w:styles>",
        "word/document.xml": f"<w:document {WORD}><w:p>{run('heavy')}{between}{run('rain')}</w:p></w:document>",
    }
    assert text_of("a.docx", zipped(parts)) == f"heavy{shown}rain"


def test_other_office_files_say_what_to_do():
    assert "Save it as" in cause_of("a.xlsx", zipped({"[Content_Types].xml": "<Types/>"}))
    assert "damaged" in cause_of("a.docx", "Not a zip file.")


def test_rtf_also_under_the_name_that_word_gives_it():
    source = r"{\rtf1\ansi\ansicpg1252{\fonttbl{\f0 Arial;}}Un caf\'e9 {\b serr\u233?}.\par Oui \u-10179?\u-8638?\par}"
    assert text_of("a.doc", source) == "Un café serré.\n\nOui 🙂"


@pytest.mark.parametrize(
    ("source", "text"),
    [
        (r"We {\deleted did}{\revised made} it\v  not\v0 .", "We made it."),
        (r"We {\deleted\b did\par so}made\deleted  no\plain  it.", "We made it."),
        (r'See {\field{\*\fldinst{HYPERLINK "http://a.org/"}}{\fldrslt{\ul our site}}}.', "See our site."),
        (r"la 1{\super \u232?re} fois, 4 m\super 2\nosupersub  et", "la 1ère fois, 4 m² et"),
        (r"A rule{\super\chftn{\footnote\pard{\super\chftn} A {\b note}.}} holds.", "A rule holds.\n\nA note."),
        (r"yes | no\line maybe\cell never\cell\row", "yes | no maybe\n\nnever"),
    ],
)
def test_rtf_reads_as_it_shows(source, text):
    assert text_of("a.rtf", rf"{{\rtf1\ansi {source}}}") == text


def test_pdf_lines_become_paragraphs():
    page = [
        "Summary",
        "The well-known committee at the café has taken a deci-",
        "sion that all of the members will regret, as is now well-",
        "known.",
        "A second paragraph starts here and goes on for a while",
        "1",
    ]
    assert text_of("a.pdf", pdf(page, ["over the page."])).split("\n\n") == [
        "Summary",
        "The well-known committee at the café has taken a decision that all of the members will regret, as is now"
        " well-known.",
        "A second paragraph starts here and goes on for a while over the page.",
    ]


def test_pdf_running_heads_are_left_out():
    pages = [["Annual report", f"It rained in {town}.", f"Page {n} of 3"] for n, town in enumerate(["A", "B", "C"])]
    assert text_of("a.pdf", pdf(*pages)) == "It rained in A. It rained in B. It rained in C."


def drawn(*lines):
    """Draws lines, each given as its height, its size and its operators."""
    return " ".join(f"BT /F1 {size} Tf 50 {height} Td {operators} ET" for height, size, operators in lines)


def test_pdf_heads_of_two_lines_that_are_drawn_last():
    body = ["The council reached", "an agreement and the", "mayor gave a speech."]
    pages = [
        drawn((700, 10, f"({line}) Tj"), (770, 10, "(Law Review) Tj"), (758, 10, f"(Volume 3, page {number}) Tj"))
        for number, line in enumerate(body, 41)
    ]
    assert text_of("a.pdf", pdf(*pages)) == " ".join(body)


def test_pdf_headings_and_footnotes_stay_out_of_sentences():
    first = drawn(
        (730, 16, "(Results) Tj"),
        (700, 10, "(iPads were sold in great numbers to) Tj"),
        (688, 10, "(the schools, which reached a firm) Tj"),
        (100, 8, "(1 See the annual report.) Tj"),
    )
    assert text_of("a.pdf", pdf(first, ["agreement with all of the parents."])).split("\n\n") == [
        "Results",
        "iPads were sold in great numbers to the schools, which reached a firm agreement with all of the parents.",
        "See the annual report.",
    ]


@pytest.mark.parametrize(
    ("operators", "text"),
    [
        ("[(une d) -110 (´) 445 (ecision s) -110 (´) 445 (ev) -110 (`) 445 (ere)] TJ", "une décision sévère"),
        ("[(fran) -80 (¸) 415 (cais)] TJ", "français"),
        ("[(franc) 415 (¸) -80 (ais)] TJ", "français"),
        ("(l´eau) Tj", "l´eau"),
        ("(heavy rain.) Tj /F1 7 Tf 4 Ts (4,5) Tj /F1 10 Tf 0 Ts ( It cost 3.4) Tj", "heavy rain.⁴,⁵ It cost 3.4"),
        ("(pure H) Tj /F1 7 Tf -2 Ts (2) Tj /F1 10 Tf 0 Ts (O) Tj", "pure H2O"),
    ],
)
def test_pdf_accents_and_superscripts(operators, text):
    assert text_of("a.pdf", pdf(drawn((700, 10, operators)))) == text


def test_pdf_pages_without_text_are_named():
    stamped, outlined = f"q {SCAN} Q " + drawn((20, 8, "(Scanned copy) Tj")), "9 9 m 20 20 l S " * 200
    [document] = read("a.pdf", pdf(["A cover."], SCAN, stamped, outlined, [], ["An index."], SCAN))
    assert document.notes[0].startswith("Pages 2-4, 7 have no text")
    assert read("a.pdf", pdf(["A cover."], []))[0].notes == []


def test_pdfs_without_text():
    assert "scan" in cause_of("a.pdf", pdf([]))
    assert "damaged" in cause_of("a.pdf", b"%PDF-1.4 and no more")


def test_pdfs_from_many_threads():
    texts = [f"Text number {number}." for number in range(40)]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda text: text_of("a.pdf", pdf([text])), texts)) == texts
