import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from collocant.errors import InvalidInputError
from collocant.formats.entries import STATUSES, Entry
from collocant.formats.glossary_files import EXPORTS, read_glossary
from collocant.formats.language_tags import find_language_tag
from collocant.settings import Settings

SETTINGS = Settings(max_list_items=100)
TEXT = st.text() | st.lists(st.sampled_from([*"aé<&\"'#=-,;\t\n \x02", "en", "fr", "note", "sep="])).map("".join)
ENTRIES = st.builds(
    Entry,
    TEXT.map(lambda text: text + "x") | st.just("heavy rain"),
    TEXT,
    st.sampled_from(["", "v-o", "V-Adv-N"]),
    *[TEXT] * 3,
    st.sampled_from(STATUSES),
).map(Entry.cleaned)
RAIN = Entry("heavy rain", "pluie battante", note="Weather, mostly")
DECISION = Entry("take a decision", "prendre une décision")


def contents_of(name, source, lang="en", to="fr"):
    return read_glossary(name, io.BytesIO(source.encode() if isinstance(source, str) else source), lang, to, SETTINGS)


def read(*arguments, **languages):
    return [entry for _, entry in contents_of(*arguments, **languages).entries]


def left_out(*arguments, **languages):
    report = contents_of(*arguments, **languages).left_out.report()
    return [(it["kind"], it["name"], *(place["text"] for place in it["places"])) for it in report]


@pytest.mark.parametrize("export", EXPORTS.values(), ids=EXPORTS)
@settings(max_examples=200)
@given(entries=st.lists(ENTRIES, max_size=4), to=st.sampled_from(["fr", "id", "zh-Hant", "ain", None]))
def test_round_trip(export, entries, to):
    entries = entries if to else [entry._replace(translation="") for entry in entries]
    assert sorted(read(f"a{export.extension}", b"".join(export.write(entries, "en", to)), to=to)) == sorted(entries)


@pytest.mark.parametrize("export", EXPORTS.values(), ids=EXPORTS)
def test_an_export_reads_in_the_other_direction(export):
    written = b"".join(export.write([Entry("strong tea"), RAIN], "en", "fr"))
    assert read("upload", written, "fr", "en") == [Entry(RAIN.translation, RAIN.phrase, note=RAIN.note)]


def test_omegat_sees_source_target_and_comment():
    written = b"".join(EXPORTS["tsv"].write([RAIN, Entry("#1 choice", "premier choix", note="a\nb")], "en", "fr"))
    seen = [line.split("\t")[:3] for line in written.decode().split("\n") if line and not line.startswith("#")]
    assert seen == [[RAIN.phrase, RAIN.translation, RAIN.note], [" #1 choice", "premier choix", "a\u2028b"]]


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.txt", "# Mine\nheavy rain\tpluie battante\tWeather, mostly\n\ntake a decision\tprendre une décision\n"),
        ("a.txt", '# EN;FR;Note\nheavy rain;pluie battante;"Weather, mostly"\ntake a decision;prendre une décision'),
        ("a.txt", "heavy rain;pluie battante;Weather, mostly\ntake a decision;prendre une décision;\n"),
        ("a.txt", "My terms\n\nheavy rain\tpluie battante\tWeather, mostly\ntake a decision\tprendre une décision"),
        ("a.utf8", "pluie battante\theavy rain\tWeather, mostly\nprendre une décision\ttake a decision\n"),
        (
            "a.csv",
            '```csv\nSource,Target,Comment\nheavy rain,pluie battante,"Weather, mostly"\n'
            "take a decision,prendre une décision\n```",
        ),
        (
            "a.CSV",
            "Terms;;\n;;\nNotes;Français;Deutsch;EN-gb\nWeather, mostly;pluie battante;Starkregen;heavy rain\n"
            ";prendre une décision;;take a decision\n",
        ),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_tables_as_people_save_them(name, source, encoding):
    assert read(name, source.encode(encoding)) == [RAIN, DECISION]


def test_tbx_3_pairs_each_term_with_each_translation():
    source = """<tbx xmlns="urn:iso:std:iso:30042:ed-2"><text><body><conceptEntry>
    <descripGrp><descrip type="definition">Much rain.</descrip></descripGrp>
    <langSec xml:lang="de"><note>Not ours.</note><termSec><term>Starkregen</term></termSec></langSec>
    <langSec xml:lang="fr-FR"><termSec><term>pluie battante</term></termSec>
      <termSec><term>lourde pluie</term>
        <termNote type="administrativeStatus">deprecatedTerm-admn-sts</termNote></termSec>
    </langSec>
    <langSec xml:lang="EN"><termSec><term>heavy <hi>rain</hi></term><descrip type="context">It fell.</descrip></termSec>
      <termSec><term>downpour</term></termSec></langSec>
    </conceptEntry></body></text></tbx>"""
    assert read("a.xml", source) == [
        Entry("heavy rain", "pluie battante", note="Much rain.", example="It fell."),
        Entry("heavy rain", "lourde pluie", note="Much rain.", example="It fell.", status="forbidden"),
        Entry("downpour", "pluie battante", note="Much rain."),
        Entry("downpour", "lourde pluie", note="Much rain.", status="forbidden"),
    ]
    assert left_out("a.xml", source) == [("language", "de", "Starkregen")]
    for languages in (("es", "fr"), ("en", "es")):
        with pytest.raises(InvalidInputError, match=r"no term in es.*de, en, fr"):
            read("a.tbx", source, *languages)


@pytest.mark.parametrize(
    ("name", "source", "cause"),
    [
        ("a.csv", "en,fr\n,b", "no term in en"),
        ("a.csv", "en,fr\na,b\n\n" + "c" * 301, "Line 4: The phrase is longer"),
        ("a.csv", "de,fr\na,b", "no column “en”"),
        ("a.csv", "FR\npluie battante", "no column “en”"),
        ("a.csv", "en,de\na,b", "no column “fr”"),
        ("a.csv", "a,b,c,d", "Line 1 has 4 cells"),
        ("a.txt", "a" * 301, "longer than 300"),
        ("a.tbx", "<martif>\n<text>", "line 2"),
        ("a.tmx", '<?xml version="1.0"?><tmx/>', "not a TBX"),
        ("a.tbx", "<html/>", "not a TBX"),
        ("a.csv", "", "empty"),
        ("a.xlsx", b"PK\x03\x04" + bytes(range(256)), "damaged"),
    ],
)
def test_faults_are_located(name, source, cause):
    with pytest.raises(InvalidInputError, match=cause):
        read(name, source)


def test_columns_of_one_kind_lose_nothing():
    source = (
        "en,fr,fr,comment,definition\nheavy rain,forte pluie,pluie battante,Weather,Much rain\nstrong tea,,thé fort,,\n"
    )
    assert read("a.csv", source) == [
        Entry("heavy rain", "forte pluie", note="Weather\nMuch rain"),
        Entry("heavy rain", "pluie battante", note="Weather\nMuch rain"),
        Entry("strong tea", "thé fort"),
    ]


@pytest.mark.parametrize("header", ["phrase,translation,source", "Term,Target,Source", "en,fr,source"])
def test_a_column_of_sources_is_no_column_of_phrases(header):
    entries = read("a.csv", f"{header}\nheavy rain,forte pluie,Le Monde")
    assert entries == [Entry("heavy rain", "forte pluie", source="Le Monde")]


@pytest.mark.parametrize("export", EXPORTS.values(), ids=EXPORTS)
@pytest.mark.parametrize("to", ["fr", "sv", "id", "no", "fil", "zh-Hant"])
def test_an_export_tells_its_second_language(export, to):
    contents = contents_of(f"a{export.extension}", b"".join(export.write([RAIN], "en", to)), to=None)
    assert (contents.to, contents.entries[0][1], contents.left_out.report()) == (to, RAIN, [])


@pytest.mark.parametrize(
    ("header", "to"),
    [
        ("ID,English,Swedish,POS", "sv"),
        ("No.,en-GB,pl_PL,Label", "pl"),
        ("Nr,Term (English),Chinese (Traditional),Client", "zh-Hant"),
        ("#,source_en,target_nb,Owner", "nb"),
        ("Key,English,Scottish Gaelic,Domain", "gd"),
    ],
)
def test_a_header_tells_the_second_language_from_other_columns(header, to):
    source = f"{header}\n1,heavy rain,regn,other"
    assert contents_of("a.csv", source, to=None).to == to
    assert read("a.csv", source, to=None) == read("a.csv", source, to=to) == [Entry("heavy rain", "regn")]
    first, *_, last = header.split(",")
    assert left_out("a.csv", source, to=to) == [("column", first, "1"), ("column", last, "other")]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("en,fr,de\nheavy rain,forte pluie,Starkregen", "translations in de, fr"),
        ("Source,Target\nheavy rain,forte pluie", "Line 2 has the translation 'forte pluie'"),
        ("heavy rain,forte pluie", "Line 1 has the translation"),
        ("English,Svenska\nheavy rain,kraftigt regn", "“Svenska” is no known language"),
        ("sv,pl\nkraftigt regn,ulewny deszcz", "no column “en”"),
    ],
)
def test_a_second_language_is_never_guessed(source, cause):
    with pytest.raises(InvalidInputError, match=cause):
        read("a.csv", source, to=None)


def test_a_list_of_phrases_keeps_its_commas():
    assert read("a.txt", "first come, first served\nheavy rain") == [
        Entry("first come, first served"),
        Entry("heavy rain"),
    ]


@pytest.mark.parametrize("order", [1, -1])
def test_the_words_tell_which_column_is_in_a_language_that_is_not_served(order):
    pairs = [("take a decision", "fatta ett beslut"), ("meet a condition", "uppfylla ett villkor")]
    source = "\n".join("\t".join(pair[::order]) for pair in pairs)
    assert read("a.txt", source, to="sv") == [Entry(*pair) for pair in pairs]


def test_short_words_are_not_taken_for_the_codes_of_languages():
    assert len(read("a.csv", "heavy rain,lluvia intensa\nmy,mi\nso,así", to="es")) == 3


@pytest.mark.parametrize(
    ("to", "encoding", "translation"),
    [("pl", "cp1250", "podjąć decyzję"), ("ru", "cp1251", "принять решение"), ("ja", "cp932", "決定を下す")],
)
def test_a_table_may_be_in_the_code_page_of_its_second_language(to, encoding, translation):
    source = f"en;{to}\ntake a decision;{translation}\n".encode(encoding)
    assert read("a.csv", source, to=to) == read("a.csv", source, to=None) == [Entry("take a decision", translation)]


def test_comments_and_surplus_cells_are_reported():
    source = "# -*- coding: utf-8 -*-\nen\tfr\t\ttype\ttype\n#1 choice\tpremier choix\nheavy rain\t\tx\tA-N\tN-N\n"
    assert left_out("a.txt", source) == [
        ("row", "", "#1 choice | premier choix"),
        ("field", "type", "N-N"),
        ("column", "number 3", "x"),
    ]


def test_tbx_reports_the_concepts_and_fields_that_no_entry_holds():
    source = """<martif><text><body><termEntry><descrip type="subjectField">Weather</descrip>
      <langSet xml:lang="en"><descripGrp><descrip type="definition">Much rain
          at once.</descrip><admin type="source">A dictionary</admin></descripGrp>
        <tig><term>heavy rain</term><descrip type="context">It fell.</descrip></tig></langSet>
      <langSet xml:lang="hu-HU"><ntig><termGrp><term>zápor</term></termGrp>
        <descrip type="context">Esett.</descrip></ntig></langSet></termEntry>
      <termEntry><langSet xml:lang="de"><tig><term>Hagel</term></tig></langSet></termEntry></body></text></martif>"""
    assert read("a.tbx", source, to=None) == [
        Entry("heavy rain", "zápor", note="Much rain at once.", example="It fell.")
    ]
    assert left_out("a.tbx", source, to=None) == [
        ("field", "context", "Esett."),
        ("field", "subjectField", "Weather"),
        ("field", "source", "A dictionary"),
        ("concept", "", "Hagel"),
    ]


@pytest.mark.parametrize(
    ("tag", "spellings"),
    [
        ("fr", ["fr_CA", "Français", "fre", "French (Canada)"]),
        ("sv", ["SV-se", "swe", " swedish "]),
        ("el", ["Greek", "el-GR"]),
        ("he", ["iw", "Hebrew"]),
        ("nb", ["Norwegian Bokmål", "nb_NO"]),
        ("zh", ["zh-CN", "zh-Hans", "Chinese (Simplified)"]),
        ("sr-Latn", ["sr-latn-RS", "Serbian (Latin)"]),
        (None, ["", "und", "x-mine", "xx", "Elvish", 'sv"><', "sv\0-" * 30]),
    ],
)
def test_a_language_has_one_tag_however_it_is_written(tag, spellings):
    assert {find_language_tag(spelling) for spelling in spellings} == {tag}


@given(st.text() | st.from_regex(r"[a-z]{1,4}([-_][a-z0-9]{1,5}){0,3}", fullmatch=True))
def test_a_tag_that_is_found_is_its_own_standard_form(given_text):
    if tag := find_language_tag(given_text):
        assert find_language_tag(tag) == tag
        assert tag.replace("-", "").isalpha()
