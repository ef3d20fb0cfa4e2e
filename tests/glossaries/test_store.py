import io

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from collocant.declarations.reflection import declared_fields
from collocant.errors import ConflictError, InvalidInputError, LimitError, NotFoundError
from collocant.formats.entries import Entry
from collocant.glossaries.requests import EntryChangesRequest, NewEntryRequest
from collocant.glossaries.results import EntryResult
from collocant.glossaries.store import Glossaries
from collocant.settings import Settings
from collocant.storage.database import Database


def phrases(page):
    return [entry["phrase"] for entry in page["entries"]]


def imported(glossaries, text, name="legal"):
    return glossaries.import_file(name, "a.csv", io.BytesIO(text.encode()))


def test_an_edit_changes_only_the_fields_given(glossaries):
    entry = glossaries.add("legal", " meet  a condition", type="v-o", note="Formal.\r\nCommon.", source="a.docx")
    assert (entry["phrase"], entry["type"], entry["note"]) == ("meet a condition", "V-O", "Formal.\nCommon.")
    changes = {"translation": "remplir une condition", "source": ""}
    assert glossaries.edit("legal", entry["id"], **changes) == entry | changes


def test_no_two_entries_are_the_same(glossaries):
    glossaries.add("legal", "heavy rain", translation="pluie battante")
    second = glossaries.add("legal", "heavy rain", translation="forte pluie")
    with pytest.raises(ConflictError, match="already has “heavy rain” → “pluie battante”"):
        glossaries.edit("legal", second["id"], translation="pluie battante")
    assert glossaries.entry("legal", second["id"]) == second


def test_an_entry_is_reached_only_through_its_glossary_and_its_number_is_not_reused(glossaries):
    entry = glossaries.add("legal", "heavy rain")
    glossaries.create("other", "en")
    with pytest.raises(NotFoundError):
        glossaries.remove("other", entry["id"])
    glossaries.delete("legal")
    assert glossaries.create("legal", "de")["entries"] == 0
    assert glossaries.add("legal", "starker Regen")["id"] != entry["id"]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ({"q": "DECISION prend"}, ["make up one's mind"]),
        ({"q": "%"}, ["100% sure"]),
        ({"type": "a-n"}, ["heavy rain"]),
        ({"limit": 1, "offset": 1}, ["100% sure"]),
    ],
)
def test_search(glossaries, query, expected):
    imported(glossaries, "en,fr,type\nmake up one's mind,prendre une décision,\n100% sure,,\nheavy rain,,A-N")
    page = glossaries.search("legal", **query)
    assert (phrases(page), page["total"]) == (expected, 3 if "limit" in query else 1)


def test_importing_twice_adds_nothing(glossaries):
    text = "en,fr\nheavy rain,forte pluie\nheavy rain,forte pluie\nstrong tea,thé fort"
    assert imported(glossaries, text) == {"added": 2, "duplicates": 1}
    assert imported(glossaries, text) == {"added": 0, "duplicates": 3}


@pytest.mark.parametrize("change", [lambda it: it.remove("legal", 1), lambda it: it.edit("legal", 1, note="Public")])
def test_text_that_a_program_removes_does_not_stay_readable_on_the_disk(glossaries, tmp_path, change):
    def is_on_disk():
        return any(b"takeover" in path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())

    glossaries.add("legal", "make a bid", note="The takeover is in May.")
    assert is_on_disk()
    change(glossaries)
    assert not is_on_disk()


def test_a_faulty_file_adds_nothing(glossaries, tmp_path):
    one_at_most = Settings(data_dir=tmp_path / "data", max_list_items=1)
    limited = Glossaries(one_at_most, Database(one_at_most))
    glossaries.create("one", "en")
    with pytest.raises(InvalidInputError, match="Line 3"):
        imported(glossaries, "en,fr\na,b\nc,d,e")
    with pytest.raises(LimitError, match="MAX_LIST_ITEMS"):
        imported(limited, "en,fr\na,b\nc,d")
    with pytest.raises(InvalidInputError, match="one language"):
        imported(glossaries, "strong tea\nheavy rain,forte pluie", "one")
    with pytest.raises(InvalidInputError, match="Line 3"):
        imported(glossaries, "en,fr\na,b\nc,d,e", "one")
    assert glossaries.describe("one")["to"] is None
    assert [glossary["entries"] for glossary in glossaries.list_all()["glossaries"]] == [0, 0]


def test_a_bilingual_file_translates_the_entries_of_a_glossary_in_one_language(glossaries):
    glossaries.create("one", "en")
    rain = glossaries.add("one", "heavy rain", note="Much rain\nat once.")
    glossaries.add("one", "strong tea", note="Mine.")
    text = (
        "en,fr,note\nheavy rain,forte pluie,Much rain at once.\nheavy rain,pluie battante\nstrong tea,thé fort,Theirs."
    )
    assert imported(glossaries, text, "one") == {"added": 2, "duplicates": 1, "completed": 1, "to": "fr"}
    first, *others = glossaries.search("one")["entries"]
    assert first == rain | {"translation": "forte pluie"}
    assert [(it["translation"], it["note"]) for it in others] == [
        ("", "Mine."),
        ("pluie battante", ""),
        ("thé fort", "Theirs."),
    ]


def test_a_duplicate_fills_gaps_and_what_clashes_is_reported(glossaries):
    tea = glossaries.add("legal", "strong tea", note="Not formal.")
    text = """en,note,example,source
        heavy rain,Weather.
        heavy rain,Common.,Heavy rain fell.,Diary
        heavy rain,,We had heavy rain.
        strong tea,formal.,I like strong tea."""
    report = imported(glossaries, text)
    assert (report["added"], report["duplicates"], report["completed"]) == (1, 3, 1)
    assert [(it["reason"], it["places"]) for it in report["left_out"]] == [
        (
            "The file has this entry earlier, with another example.",
            [{"line": 4, "text": "heavy rain: We had heavy rain."}],
        ),
        ("The glossary has this entry with another note, which stays.", [{"line": 5, "text": "strong tea: formal."}]),
    ]
    completed, rain = glossaries.search("legal")["entries"]
    assert completed == tea | {"example": "I like strong tea."}
    assert (rain["note"], rain["example"], rain["source"]) == ("Weather.\nCommon.", "Heavy rain fell.", "Diary")


def _cells(letter):
    return st.sampled_from(["", f"{letter}1", f"{letter}2"])


FILES = st.lists(st.tuples(*map(_cells, "ptnesdx")).filter(lambda row: row[0]), min_size=1, max_size=5)


@settings(max_examples=60, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(files=st.lists(FILES, min_size=2, max_size=2))
def test_every_cell_is_stored_or_reported_and_nothing_stored_is_lost(glossaries, files):
    def stored():
        entries = glossaries.search("legal")["entries"]
        return {(entry["phrase"], word) for entry in entries for value in entry.values() for word in str(value).split()}

    glossaries.delete("legal")
    glossaries.create("legal", "en", "fr")
    for rows in files:
        before = stored()
        report = imported(glossaries, "\n".join(["en,fr,note,example,source,de,owner", *map(",".join, rows)]))
        omissions = report.get("left_out", [])
        reported = {(place["line"], place["text"].split()[-1]) for it in omissions for place in it["places"]}
        after, counts = stored(), {it["name"]: it["count"] for it in omissions}
        assert before <= after
        for line, row in enumerate(rows, 2):
            for cell in filter(None, row[:5]):
                lines = [number for number, other in enumerate(rows, 2) if other[:2] == row[:2]]
                assert (row[0], cell) in after or any((number, cell) in reported for number in lines), line
        assert [counts.get(name, 0) for name in ("de", "owner")] == [sum(bool(row[n]) for row in rows) for n in (5, 6)]


def test_an_import_gives_a_status_to_an_entry_that_is_only_admitted(glossaries):
    glossaries.add("legal", "library", "librairie")
    glossaries.add("legal", "library", "bibliothèque", status="preferred")
    glossaries.add("legal", "kernel")
    report = imported(
        glossaries, "en,fr,status\nlibrary,librairie,deprecated\nlibrary,bibliothèque,forbidden\nkernel,cœur,forbidden"
    )
    assert (report["completed"], report["left_out"][0]["places"][0]["text"]) == (1, "library: forbidden")
    forbidden = glossaries.search("legal", status="forbidden")["entries"]
    assert [(entry["id"], entry["translation"]) for entry in forbidden] == [(1, "librairie"), (4, "cœur")]


@pytest.mark.parametrize("declaration", [NewEntryRequest, EntryChangesRequest, EntryResult])
def test_requests_and_replies_have_just_the_fields_of_an_entry(declaration):
    assert declared_fields(declaration).keys() - {"glossary", "id", "entry_id", "expected"} == set(Entry._fields)
