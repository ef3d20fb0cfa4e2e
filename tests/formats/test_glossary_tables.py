"""Headers, statuses and workbooks, as people make them."""

import io

import openpyxl
import pytest

from collocant.errors import InvalidInputError
from collocant.formats.entries import Entry
from collocant.formats.glossary_files import EXPORTS
from collocant.formats.sheets import read_sheet
from tests.formats.test_glossary_files import contents_of, left_out, read

ROWS = [
    ("boot loader", "chargeur d'amorçage", "Not the boot manager."),
    ("file system", "système de fichiers", ""),
    ("install a package", "installer un paquet", "Said of one package only."),
]
ENTRIES = [Entry(phrase, translation, note=note) for phrase, translation, note in ROWS]


def table(*rows):
    return "\n".join(row if isinstance(row, str) else ";".join(row) for row in rows)


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "hidden" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "header",
    [
        "English term;French equivalent;explanation",
        "Source term (EN);Target term (FR);Usage notes",
        "SourceTerm;TargetTerm;translator_comments",
        "US English;Canadian French;Notes for the reviewer",
        "Term EN;Term FR;Comment EN",
        "term;translation;definition",
        "Term;Terme;Note",
        "Term;Rendu;Remarks",
        "English;Proposition du client;Remarque",
        "Terme en anglais;Traduction française;Remarques",
        "Langue de départ;Langue d'arrivée;Commentaire de l'auteur",
        "Término en inglés;Traducción;Observaciones",
        "Termine inglese;Traduzione francese;Commento",
        "Englischer Begriff;Französische Übersetzung;Anmerkung",
        "Ausgangssprache;Zielsprache;Erläuterung",
        "Termo em inglês;Tradução;Observações",
        "Engelse term;Franse vertaling;Toelichting",
        "BRONTERM;DOELTERM;OPMERKING",
    ],
)
def test_headings_in_all_the_languages(header):
    assert read("a.csv", table(header, *ROWS)) == ENTRIES
    numbered = ((str(number), *row) for number, row in enumerate(ROWS, 1))
    assert read("a.csv", table("Glossary", f"N°;{header}", *numbered)) == ENTRIES


@pytest.mark.parametrize("header", ["Terme;Traduction;Note", "Français;Translation;Note", "Terme;Anglais;Note"])
def test_a_table_may_run_the_other_way(header):
    assert read("a.csv", table(header, *((second, first, note) for first, second, note in ROWS))) == ENTRIES


@pytest.mark.parametrize(
    "row", [("term", "délai", "context"), ("word", "mot", "French"), ("source", "source", "note"), ("no", "non", "")]
)
@pytest.mark.parametrize("position", [0, 1, 3])
def test_an_entry_is_not_taken_for_a_header(row, position):
    rows = [*ROWS[:position], row, *ROWS[position:]]
    assert read("a.csv", table(*rows)) == [Entry(phrase, translation, note=note) for phrase, translation, note in rows]


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 0, 1), (2, 1, 0), (1, 0, 2)])
@pytest.mark.parametrize(
    "notes",
    [
        ["Not the boot manager.", "", "Said of one package only."],
        ["Jamais en anglais.", "Au pluriel, selon le client.", "Se dit d'un seul paquet."],
        ["computing", "computing", "computing"],
        ["informatique", "informatique", "administration"],
    ],
)
def test_with_no_header_the_words_tell_the_columns(order, notes):
    rows = [(phrase, translation, note) for (phrase, translation, _), note in zip(ROWS, notes, strict=True)]
    contents = contents_of("a.txt", "\n".join("\t".join(row[place] for place in order) for row in rows))
    assert [entry[:2] + entry[3:4] for _, entry in contents.entries] == rows
    assert bool(contents.guesses) == (order != (0, 1, 2))


def test_short_notes_are_told_by_their_capitals():
    rows = [("Weather", "forte pluie", "heavy rain"), ("Not fort", "café serré", "strong coffee")]
    rows.append(("Formal", "prendre une décision", "make a decision"))
    assert read("a.csv", table(*rows)) == [Entry(phrase, other, note=note) for note, other, phrase in rows]


def test_borrowed_words_do_not_pass_the_translations_off_as_notes():
    rows = [("desktop", "Desktop", "nicht übersetzen"), ("shell script", "Shell-Skript", "mit einem Bindestrich")]
    assert [entry[:2] for entry in read("a.csv", table(*rows), to="de")] == [row[:2] for row in rows]


def test_with_no_header_row_numbers_are_passed_over():
    assert read("a.csv", table(*((f"{number}.", *row) for number, row in enumerate(ROWS, 1)))) == ENTRIES


@pytest.mark.parametrize(
    ("heading", "cell", "status"),
    [
        ("Status", "Preferred", "preferred"),
        ("Status", "approved", "admitted"),
        ("Status", "deprecatedTerm-admn-sts", "forbidden"),
        ("Term status", "Do not use", "forbidden"),
        ("Statut", "à éviter", "forbidden"),
        ("Statut", "non validée", None),
        ("Estado", "Obsoleta", "forbidden"),
        ("Stato", "bozza", None),
        ("Status", "nicht empfohlen", "forbidden"),
        ("Situação", "preferido", "preferred"),
        ("Status", "verouderd", "forbidden"),
        ("Status FR", "superseded", "forbidden"),
        ("fuzzy", "True", None),
        ("fuzzy", "False", "admitted"),
        ("Deprecated", "x", "forbidden"),
        ("Forbidden?", "no", "admitted"),
        ("Approved", "no", None),
        ("Flags", "fuzzy", None),
    ],
)
def test_a_rows_status(heading, cell, status):
    source = f"en;fr;{heading}\nlibrary;librairie;{cell}"
    assert [entry.status for entry in read("a.csv", source)] == ([status] if status else [])
    assert status or left_out("a.csv", source) == [("row", "", f"library | librairie | {cell}")]


def test_what_no_entry_can_hold_is_named():
    source = "en;fr;Status;Type\nlibrary;bibliothèque;level 2;noun"
    assert read("a.csv", source) == [Entry("library", "bibliothèque")]
    assert sorted(left_out("a.csv", source)) == [("field", "Status", "level 2"), ("field", "type", "noun")]


@pytest.mark.parametrize(
    "source",
    [
        "English;Preferred translation;Do not use\nlibrary;bibliothèque;librairie",
        "Terme;Traduction privilégiée;Traduction à éviter\nlibrary;bibliothèque;librairie",
        "en;status;fr;status;fr;status\nlibrary;approved;bibliothèque;preferred;librairie;deprecated",
    ],
)
def test_each_column_of_translations_may_have_its_status(source):
    assert read("a.csv", source) == [
        Entry("library", "bibliothèque", status="preferred"),
        Entry("library", "librairie", status="forbidden"),
    ]


def test_omegat_is_not_given_a_forbidden_translation():
    written = b"".join(EXPORTS["tsv"].write([Entry("library", "librairie", status="forbidden")], "en", "fr"))
    assert all(line.startswith(b"#") for line in written.splitlines())


def test_a_concepts_renderings_share_one_term_entry():
    entries = [
        Entry("library", "bibliothèque", status="preferred"),
        Entry("kernel", "noyau"),
        Entry("library", "librairie", note="A bookshop.", status="forbidden"),
    ]
    written = b"".join(EXPORTS["tbx"].write(entries, "en", "fr")).decode()
    assert (written.count("<termEntry"), written.count("<term>library")) == (2, 1)
    assert '<term>librairie</term><termNote type="administrativeStatus">deprecatedTerm-admn-sts' in written
    backwards = read("a.tbx", written, "fr", "en")
    assert [(it.phrase, it.translation, it.status) for it in backwards[:2]] == [
        ("bibliothèque", "library", "admitted"),
        ("librairie", "", "forbidden"),
    ]


def test_a_workbooks_sheets_of_terms_are_read_and_the_others_named():
    header = ["No", "English", "Français", "Note"]
    file = workbook(
        about=[["Ask the client first."]],
        system=[["Terms"], [], header, *([number, *row] for number, row in enumerate(ROWS))],
        codes=[header, [1, 404, "#N/A", "line_x000D_\nbreak"]],
        german=[["English", "Deutsch"], ["kernel", "Kern"]],
        hidden=[header, [1, "library", "librairie"]],
    )
    assert read("upload", file) == [*ENTRIES, Entry("404", note="line\nbreak")]
    assert {name for kind, name, *_ in left_out("a.xlsx", file) if kind == "sheet"} == {"about", "german", "hidden"}


def test_a_workbook_needs_no_header_and_its_faults_name_the_sheet():
    assert read("a.xlsx", workbook(terms=[[], *([None, *row] for row in ROWS)])) == ENTRIES
    with pytest.raises(InvalidInputError, match="Sheet “terms”: Line 2: The phrase is longer"):
        read("a.xlsx", workbook(terms=[["en", "fr"], ["a" * 301, "b"]]))


def test_a_workbook_may_be_a_memory():
    header, row = ["ID", "Texte anglais", "Texte français", "Commentaire FR"], [7, "It rained.", "Il a plu.", "Bien."]
    file = io.BytesIO(workbook(about=[["Sent in May"]], first=[header, row], second=[header, row]))
    assert list(read_sheet(file, [])) == [{"en": "It rained.", "fr": "Il a plu."}] * 2
