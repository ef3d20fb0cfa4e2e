import pytest
from playwright.sync_api import expect

from tests.web.samples import MARKUP

pytestmark = pytest.mark.long


def test_entries_are_added_edited_found_and_exported(tab, server):
    tab.open("?view=glossary")
    tab.textbox("Name").fill("House style")
    tab.combobox("Translations in").fill("French")
    tab.button("Create").click()
    tab.button("Add an entry").click()
    for name, value in {"Phrase": "meet a condition", "Translation": "remplir une condition", "Note": MARKUP}.items():
        tab.textbox(name).fill(value)
    tab.audit()
    tab.answer("Save")
    expect(tab.find(".remark")).to_have_text(MARKUP)

    tab.button("Edit meet a condition").click()
    tab.textbox("Note").clear()
    tab.combobox("Status").select_option("Preferred")
    tab.textbox("Translation").fill("satisfaire à une condition")
    tab.press("Enter")
    expect(tab.cell("satisfaire à une condition preferred")).to_be_visible()
    expect(tab.find(".remark")).to_have_count(0)

    tab.drop({"terms.csv": "en,fr\nheavy rain,forte pluie\n"})
    expect(tab.find("tbody tr")).to_have_count(2)
    assert "heavy rain\tforte pluie" in tab.downloaded("OmegaT")
    assert "<term>satisfaire à une condition</term>" in tab.downloaded("TBX")
    tab.searchbox("Search the entries").fill("pluie")
    tab.press("Enter")
    expect(tab.find("tbody a")).to_have_text(["heavy rain"])
    tab.audit()

    tab.button("Delete heavy rain").click()
    tab.button("Undo").click()
    expect(tab.cell("forte pluie")).to_be_visible()
    tab.button("Delete the glossary").click()
    tab.answer("Delete")
    expect(tab.heading("Nothing is approved yet")).to_be_visible()


def test_a_refused_entry_keeps_what_was_typed(tab, server):
    server.post("/glossaries", {"name": "mine", "lang": "en"})
    server.post("/glossaries/mine/entries", {"phrase": "heavy rain"})
    tab.allow_refusal(409)
    tab.open("?view=glossary&name=mine")
    tab.button("Add an entry").click()
    tab.textbox("Note").fill("A long note.")
    tab.textbox("Phrase").fill("heavy rain")
    tab.press("Enter")
    expect(tab.alert()).to_contain_text("already has this phrase")
    expect(tab.textbox("Note")).to_have_value("A long note.")


def test_approvals_go_to_the_chosen_glossary_and_can_be_undone(tab, server):
    for name in ("first", "second"):
        server.post("/glossaries", {"name": name, "lang": "en"})
    tab.open("?view=glossary&name=second")
    tab.button("Send my approvals here").click()
    tab.open("?q=rain")
    tab.button("Approve heavy rain").click()
    expect(tab.find(".notice")).to_contain_text("Added “heavy rain” to second.")
    tab.button("Undo").click()
    expect(tab.button("Approve heavy rain")).to_be_visible()
    assert server.get("/glossaries/second").json()["entries"] == 0

    tab.button("Approve heavy rain").click()
    expect(tab.button("Approved heavy rain")).to_be_visible()
    tab.page.reload()
    tab.button("Approved heavy rain").click()
    expect(tab.find(".notice")).to_contain_text("already in second")


def open_editors(new_tab, server):
    """Two visitors who have opened the same entry."""
    server.post("/glossaries", {"name": "team", "lang": "en", "to": "fr"})
    server.post("/glossaries/team/entries", {"phrase": "heavy rain", "translation": "pluie lourde"})
    tabs = new_tab(), new_tab()
    for tab in tabs:
        tab.open("?view=glossary&name=team")
        tab.button("Edit heavy rain").click()
    return tabs


def save(tab, **fields):
    for name, value in fields.items():
        tab.textbox(name).fill(value)
    tab.answer("Save")


def stored(server):
    return [(it["translation"], it["note"]) for it in server.get("/glossaries/team/entries").json()["entries"]]


def test_edits_of_different_fields_both_last(new_tab, server):
    first, second = open_editors(new_tab, server)
    save(first, Translation="forte pluie")
    expect(first.cell("forte pluie")).to_be_visible()
    save(second, Note="Weather.")
    expect(second.dialog()).to_have_count(0)
    assert stored(server) == [("forte pluie", "Weather.")]


def test_a_clashing_edit_shows_the_present_value_and_replaces_it_only_when_saved_again(new_tab, server):
    first, second = open_editors(new_tab, server)
    save(first, Translation="forte pluie", Note="Weather.")
    expect(first.cell("forte pluie")).to_be_visible()
    second.allow_refusal(409)
    save(second, Translation="pluie battante")
    expect(second.alert()).to_contain_text("translation is now “forte pluie”")
    assert stored(server) == [("forte pluie", "Weather.")]
    second.answer("Save")
    expect(second.dialog()).to_have_count(0)
    assert stored(server) == [("pluie battante", "Weather.")]


def test_an_edit_of_an_entry_that_was_deleted_meanwhile_can_still_be_saved(new_tab, server):
    first, second = open_editors(new_tab, server)
    first.answer("Cancel")
    first.button("Delete heavy rain").click()
    expect(first.button("Undo")).to_be_visible()
    second.allow_refusal(404)
    save(second, Note="Weather.")
    expect(second.alert()).to_contain_text("has deleted this entry")
    second.answer("Save")
    expect(second.dialog()).to_have_count(0)
    assert stored(server) == [("pluie lourde", "Weather.")]


def test_deleting_from_an_old_page_and_undoing_keep_a_correction(new_tab, server):
    first, second = open_editors(new_tab, server)
    second.answer("Cancel")
    save(first, Translation="forte pluie")
    expect(first.cell("forte pluie")).to_be_visible()
    second.allow_refusal(409)
    second.button("Delete heavy rain").click()
    expect(second.find(".notice")).to_contain_text("translation is now “forte pluie”")
    second.button("Delete heavy rain").click()
    second.button("Undo").click()
    expect(second.cell("forte pluie")).to_be_visible()
    assert stored(server) == [("forte pluie", "")]


def test_undoing_an_approval_keeps_an_entry_that_someone_has_worked_on(new_tab, server):
    server.post("/glossaries", {"name": "team", "lang": "en"})
    first, second = new_tab(), new_tab()
    first.open("?q=rain")
    first.button("Approve heavy rain").click()
    expect(first.button("Undo")).to_be_visible()
    second.open("?view=glossary&name=team")
    second.button("Edit heavy rain").click()
    save(second, Note="Weather.")
    expect(second.find(".remark")).to_be_visible()
    first.allow_refusal(409)
    first.button("Undo").click()
    expect(first.find(".notice")).to_contain_text("note is now “Weather.”")
    assert stored(server) == [("", "Weather.")]


def test_a_glossary_is_shared_gains_a_language_and_tells_what_an_import_left_out(tab, server):
    server.post("/glossaries", {"name": "team", "lang": "en"})
    tab.open("?view=glossary&name=team")
    tab.checkbox("Shared with readers").click()
    expect(tab.find("main")).to_contain_text("0 entries · shared")
    tab.allow_refusal(422)
    table = {
        "terms.csv": f"en,sv,da,Owner\nheavy rain,kraftigt regn,kraftig regn,{MARKUP.replace(',', ' ')}\n,starkt te\n"
    }
    tab.drop(table)
    expect(tab.find(".notice")).to_contain_text("translations in Danish, Swedish")
    tab.button("Add a second language").click()
    tab.combobox("Translations in").fill("Swedish")
    tab.answer("Save")
    expect(tab.find("main")).to_contain_text("English to Swedish")
    tab.drop(table)
    expect(tab.cell("kraftigt regn")).to_be_visible()
    expect(tab.find("summary")).to_contain_text(
        ["The language Danish", "The column “Owner”", "1 row. There is no phrase"]
    )
    tab.find("summary").last.click()
    expect(tab.find("details[open]")).to_contain_text("Line 3: starkt te")
    tab.audit()
    tab.checkbox("Shared with readers").click()
    expect(tab.find("main")).not_to_contain_text("· shared")
    assert server.get("/glossaries/team").json()["shared"] is False
