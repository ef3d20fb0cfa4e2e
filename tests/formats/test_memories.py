import io
import re

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from collocant.errors import InvalidInputError
from collocant.formats.memories import read_line_pairs
from collocant.formats.tmx import read_tmx, write_tmx
from tests.formats.samples import cause_of, pairs_of, read

COFFEE = ("strong coffee", "café serré")


def tmx(*units, prolog=""):
    body = "\n".join(
        "<tu>" + "".join(f'<tuv xml:lang="{tag}"><seg>{text}</seg></tuv>' for tag, text in unit.items()) + "</tu>"
        for unit in units
    )
    return f'{prolog}<tmx version="1.4"><header/><body>\n{body}\n</body></tmx>'


def test_tmx_sides_are_chosen_by_language():
    memory = tmx({"FR_ca": "un", "de": "eins", "ja": "一", "EN-US": "one"}, {"en": "two\n more", "fr": "deux"})
    assert pairs_of("a.tmx", memory) == [("one", "un"), ("two more", "deux")]
    assert pairs_of("a.tmx", memory, "fr", "en") == [("un", "one"), ("deux", "two more")]
    assert read("a.tmx", memory, "en")[0].translations == {"fr": "un\ndeux", "de": "eins\n"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "windows-1252"])
def test_tmx_1_1_in_any_encoding_under_any_name(encoding):
    prolog = f'<?xml version="1.0" encoding="{encoding}"?><!DOCTYPE tmx SYSTEM "tmx11.dtd">'
    memory = tmx({"en": COFFEE[0], "fr": COFFEE[1]}, prolog=prolog).replace("xml:lang", "lang")
    assert pairs_of("export.xml", memory.encode(encoding)) == [COFFEE]


def test_tmx_codes_are_left_out():
    segment = "a <bpt>&lt;b></bpt>firm<ept>&lt;/b></ept> <hi>grip</hi><ph>{<sub>A note</sub>}</ph><!-- no -->!"
    assert pairs_of("a.tmx", tmx({"en": segment, "fr": "x"})) == [("a firm grip!", "x")]


@pytest.mark.parametrize(("lang", "to"), [("es", []), ("en", ["es"])])
def test_a_memory_in_other_languages_names_them(lang, to):
    assert "en, fr, ja" in cause_of("a.tmx", tmx({"en": "a", "fr": "b", "ja": "c"}), lang, to)


def test_a_long_memory_comes_in_aligned_parts():
    parts = read("a.tmx", tmx(*({"en": f"{n} " + "a" * 500, "fr": f"{n} " + "b" * 500} for n in range(2500))), "en")
    assert len(parts) == 3
    assert parts[1].start == len(parts[0].text) + 1
    assert all(part.text.replace("a", "b") == part.translations["fr"] for part in parts)


def test_a_cut_memory_says_where_it_breaks():
    whole = tmx({"en": "one", "fr": "un"}, {"en": "two", "fr": "deux"})
    assert pairs_of("a.tmx", whole) == [("one", "un"), ("two", "deux")]
    assert re.search(r"line 3, column \d+", cause_of("a.tmx", whole[: whole.index("deux")], "en"))


@pytest.mark.parametrize(
    "doctype", ['[<!ENTITY x SYSTEM "{text}">]', 'SYSTEM "{dtd}"', '[<!ENTITY % p SYSTEM "{dtd}"> %p;]']
)
def test_no_outside_file_is_loaded(tmp_path, doctype):
    (text := tmp_path / "a.txt").write_text("private")
    (dtd := tmp_path / "a.dtd").write_text('<!ENTITY x "private">')
    prolog = f"<!DOCTYPE tmx {doctype.format(text=text.as_uri(), dtd=dtd.as_uri())}>"
    results = read("a.tmx", tmx({"en": "a &x;", "fr": "b"}, prolog=prolog), "en")
    assert "not defined" in results[-1].cause
    assert "private" not in repr(results)


def test_entities_expand_within_bounds():
    entities = '<!ENTITY e0 "ha">' + "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(7))
    prolog = f"<!DOCTYPE tmx [{entities}]>"
    assert pairs_of("a.tmx", tmx({"en": "&e0;", "fr": "b"}, prolog=prolog)) == [("ha", "b")]
    assert "amplification" in cause_of("a.tmx", tmx({"en": "&e7;", "fr": "b"}, prolog=prolog))


@given(st.lists(st.fixed_dictionaries(dict.fromkeys(["en", "de"], st.text("é<>&\"' ]\n\u200f🙂", min_size=1)))))
def test_written_tmx_reads_back(units):
    assert [unit.segments for unit in read_tmx(io.BytesIO(b"".join(write_tmx(units, "en"))))] == units


def test_written_tmx_drops_what_xml_forbids():
    written = b"".join(write_tmx([{"en": "sign\x02 a lease", "fr": "signer\ud800 un bail"}], "en"))
    assert pairs_of("a.tmx", written) == [("sign a lease", "signer un bail")]


@pytest.mark.parametrize(("name", "root"), [("a.TBX", "terms"), ("a.xml", "martif"), ("a", "tbx")])
def test_a_term_base_is_not_taken_for_prose(name, root):
    assert "glossary import" in cause_of(name, f'<?xml version="1.0"?><{root}><term>heavy rain</term></{root}>')


def test_xliff_1_2():
    source = """<xliff xmlns="urn:oasis:names:tc:xliff:document:1.2">
    <file source-language="en-GB" target-language="fr-FR"><body><group>
    <trans-unit><source>strong <g>coffee</g><ph>%s</ph></source><target>café<x ctype="lb"/>serré</target></trans-unit>
    <trans-unit><source>One. Two.</source>
      <seg-source><mrk mtype="seg" mid="1">One.</mrk> <mrk mtype="seg" mid="2">Two.</mrk></seg-source>
      <target><mrk mtype="seg" mid="2">Deux<mrk mtype="x-sdl-deleted">ième</mrk>.</mrk>
        <mrk mtype="seg" mid="1"/></target>
    </trans-unit>
    <trans-unit><source>a</source><alt-trans><target>b</target></alt-trans></trans-unit>
    <trans-unit><source>a</source><target state="new">a</target></trans-unit></group>
    <group translate="no"><trans-unit><source>a</source><target>a</target></trans-unit></group>
    </body></file></xliff>"""
    assert pairs_of("a.sdlxliff", source) == [COFFEE, ("Two.", "Deux.")]


def test_xliff_2_0():
    source = """<xliff xmlns="urn:oasis:names:tc:xliff:document:2.0" srcLang="fr" trgLang="en"><file><unit>
    <originalData><data id="d">&lt;b></data></originalData>
    <segment state="initial"><source>café <pc>serré</pc></source><target>strong <ph/>coffee</target></segment>
    <ignorable><source>-</source><target>-</target></ignorable><segment><source>seul</source></segment>
    </unit></file></xliff>"""
    assert pairs_of("a.xlf", source) == [COFFEE]


CATALOGUE = """msgid ""
msgstr "Language: fr_FR\\n"

msgctxt "menu"
msgid "strong <b>coffee</b>"
msgstr ""
"café "
"serré"

msgid "a cup"
msgid_plural "cups"
msgstr[0] "une tasse"
msgstr[1] "des tasses"

#, fuzzy
msgid "tea"
msgstr "thé"

msgid "milk"
msgstr ""

#~ msgid "sugar"
#~ msgstr "sucre"
"""


@pytest.mark.parametrize("source", [CATALOGUE.encode("cp1252"), CATALOGUE.replace("fr_FR", "")], ids=["named", "not"])
def test_po(source):
    assert pairs_of("a.po", source) == [COFFEE, ("a cup", "une tasse"), ("cups", "des tasses")]


def test_with_no_translation_asked_for_untranslated_segments_are_read_too():
    job = """<xliff><file source-language="en" target-language="fr"><body>
    <trans-unit><source>heavy rain</source></trans-unit>
    <trans-unit><source>strong tea</source><target state="new">strong tea</target></trans-unit>
    <trans-unit><source>deep sleep</source><target/></trans-unit>
    <trans-unit translate="no"><source>code</source></trans-unit></body></file></xliff>"""
    [document] = read("a.xlf", job)
    assert (document.text, document.translations) == ("heavy rain\nstrong tea\ndeep sleep", {})
    assert "no translated segment" in cause_of("a.xlf", job, "en", ["fr"])
    [document] = read("a.po", CATALOGUE)
    assert document.text.split("\n") == ["strong coffee", "a cup", "cups", "tea", "milk"]
    assert document.translations["fr"].split("\n") == ["café serré", "une tasse", "des tasses", "", ""]


def test_a_broken_catalogue_is_located():
    assert "line 10" in cause_of("a.po", CATALOGUE.replace('msgid "a cup"', "a cup"))


def test_a_catalogue_is_never_taken_for_a_path(tmp_path):
    (path := tmp_path / "a.po").write_text(CATALOGUE, encoding="utf-8")
    assert "broken" in cause_of("b.po", str(path))


@pytest.mark.parametrize(
    "source",
    [
        'en,fr\nstrong coffee,café serré\n"Yes, it rains.","Oui, il pleut."',
        "sep=;\r\nMy memory;;\r\n;;\r\nID;Français;English (UK)\r\n1;café serré;strong coffee\r\n;;\r\n"
        "2;Oui, il pleut.;Yes, it rains.;;\r\n",
        "source_en|Target (fr-CA)\nstrong coffee|café serré\nsource_en|Target (fr-CA)\nYes, it rains.|Oui, il pleut.",
        "Target text\tSource text\ncafé serré\tstrong coffee\nOui, il pleut.\tYes, it rains.",
        "A title\nstrong coffee\tcafé serré\nYes, it rains.\tOui, il pleut.",
        "café serré\tstrong coffee\nOui, il pleut.\tYes, it rains.",
    ],
)
def test_tables_as_people_save_them(source):
    assert pairs_of("a.csv", source) == [COFFEE, ("Yes, it rains.", "Oui, il pleut.")]


def test_a_quotation_mark_in_a_corpus_file_swallows_no_line():
    assert pairs_of("a.tsv", 'en\tfr\n"Hello.\tSalut.\nBye."\tAdieu.') == [('"Hello.', "Salut."), ('Bye."', "Adieu.")]
    assert pairs_of("a.tsv", 'en\tfr\n"Say ""hi"",\nJo"\tSalut') == [('Say "hi", Jo', "Salut")]


@pytest.mark.parametrize(
    ("source", "cause"),
    [("en,fr\nYes, it is.,Oui.", "Line 2 has 3 cells"), ('en,fr\na,b\n"c,d\ne,f', "line 3"), ("a,b\nc,d", "No header")],
)
def test_ambiguous_tables_name_the_cause(source, cause):
    assert cause in cause_of("a.csv", source, "en")


def test_line_pairs():
    def pair(source, target):
        return list(read_line_pairs("a", io.BytesIO(source.encode()), io.BytesIO(target.encode("utf-16")), "en", "fr"))

    [document] = pair("one\u2028more\n\ntwo\nthree\n\n", "un\r\nseul\r\n\r\ntrois")
    assert (document.text, document.translations) == ("one more\n\ntwo\nthree", {"fr": "un\nseul\n\ntrois"})
    with pytest.raises(InvalidInputError, match="en has 2 lines and fr has 1"):
        pair("one\ntwo", "un")


@pytest.mark.parametrize(
    ("segment", "text"),
    [
        ('heavy<ph type="lb"/>rain', "heavy rain"),
        ("heavy<ph>&lt;br/&gt;</ph>rain", "heavy rain"),
        (r"heavy<ut>\tab </ut>rain", "heavy rain"),
        ('heavy<ph x="1"/>rain', "heavy rain"),
        ('an agree<ph x="1"/>ment<ph x="2"/>, then', "an agreement, then"),
        ("<bpt>&lt;b></bpt>R<ept>&lt;/b></ept>ain", "Rain"),
        ("rain<bpt>&lt;sup></bpt>4<ept>&lt;/sup></ept>", "rain⁴"),
        ("&lt;t0>heavy&lt;/t0>&lt;br1/>rain", "heavy rain"),
        ('&lt;a href="/a">caf&amp;eacute;&lt;/a>&amp;nbsp;noir', "café noir"),
        ("&amp;lt;b&amp;gt;heavy&amp;lt;/b&amp;gt; rain", "heavy rain"),
        ("x &lt; y &amp; R&amp;D: press &lt;Enter> for %s", "x < y & R&D: press <Enter> for %s"),
        ("heavy\x0brain\x02 and&#x1F; wind&#11;now", "heavy rain and wind now"),
    ],
)
def test_a_segment_reads_as_it_shows(segment, text):
    assert pairs_of("a.tmx", tmx({"en": segment, "fr": "x"})) == [(text, "x")]


def test_xliff_2_0_keeps_a_break_apart_from_its_code():
    source = """<xliff srcLang="en" trgLang="fr"><unit><originalData><data id="d">&lt;br/></data></originalData>
    <segment><source>some<ph dataRef="d"/>thing</source><target>a<ph equiv=" "/>voir</target></segment>
    </unit></xliff>"""
    assert pairs_of("a.xlf", source) == [("some thing", "a voir")]


@pytest.mark.parametrize("encoding", ["iso-8859-15", "macintosh", "utf-8"])
def test_a_declared_charset_is_followed(encoding):
    header = f'msgid ""\nmsgstr "Content-Type: text/plain; charset={encoding}\\n"\n\n'
    catalogue = header + 'msgid "a work"\nmsgstr "une œuvre à 5 €"'
    memory = tmx({"en": "a work", "fr": "une œuvre à 5 €"}, prolog=f'<?xml version="1.0" encoding="{encoding}"?>')
    for name, source in (("a.po", catalogue), ("a.tmx", memory)):
        assert pairs_of(name, source.encode(encoding)) == [("a work", "une œuvre à 5 €")]


@pytest.mark.parametrize(
    ("name", "source", "note"),
    [
        ("a.po", CATALOGUE, "2 segments have no finished translation, and were left out."),
        ("a.csv", "en,fr\ntea,thé\nmilk,\n,\n", "1 segment has no finished translation, and was left out."),
        ("a.tmx", tmx({"en": "tea", "fr": "thé"}, {"en": "milk", "fr": ""}), "1 segment has no finished translation."),
    ],
)
def test_untranslated_segments_are_counted(name, source, note):
    assert read(name, source, "en", ["fr"])[-1].notes == [note]
    [document] = read(name, source, "en")
    assert "milk" in document.text
    assert document.notes == []


def test_a_workbook_is_a_memory():
    book = openpyxl.Workbook()
    book.active.append(["Fill in the next sheet."])
    sheet = book.create_sheet()
    for row in (
        ["Drinks"],
        [],
        ["No.", "Français", "English"],
        [1, COFFEE[1], "strong <b>coffee</b>"],
        [2, None, "tea"],
    ):
        sheet.append(row)
    book.save(saved := io.BytesIO())
    assert pairs_of("a.xlsx", saved.getvalue()) == [COFFEE]
    assert "COLLOCANT_MAX_DOCUMENT_BYTES" in cause_of("a.xlsx", saved.getvalue(), max_document_bytes=500)
