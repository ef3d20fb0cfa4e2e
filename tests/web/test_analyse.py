import io

import docx
import pytest
from playwright.sync_api import expect

from tests.web.samples import MARKUP

pytestmark = pytest.mark.long


def analyse(tab, text):
    tab.open("?view=analyse&lang=en")
    tab.textbox("Your text").fill(text)
    tab.button("Analyse").click()


def test_distant_pairs_are_marked_and_listed(tab):
    analyse(tab, f"🙂🙂 The role that schools must play is vital. {MARKUP}\n\nHeavy rain fell. 🙂 Heavy rain fell.")
    tab.find(".prose mark").filter(has_text="role").click()
    expect(tab.find(".prose .current")).to_have_text(["role", "play"])
    expect(tab.find(".prose")).to_contain_text(MARKUP)
    expect(tab.find("main :is(img, b)")).to_have_count(0)

    tab.button("heavy rain").click()
    expect(tab.find(".prose .selected")).to_have_text(["Heavy", "rain"] * 2)
    tab.button("Next occurrence").click()
    expect(tab.find(".prose .selected").last).to_contain_class("current")
    tab.audit()


def test_the_list_sorts_filters_and_exports(tab):
    analyse(tab, "Young teachers play a role. Heavy rain flooded the valley.")
    tab.combobox("Type").select_option("adjective + noun")
    tab.button("Collocation").click()
    expect(tab.find("td .phrase")).to_have_text(["heavy rain", "young teachers"])
    exported = tab.downloaded("Export as CSV")
    assert "heavy rain" in exported and "V-O" not in exported
    assert "teachers" not in tab.address()

    tab.page.go_back()
    expect(tab.button("play a role")).to_be_visible()
    tab.page.go_back()
    expect(tab.textbox("Your text")).to_have_value("Young teachers play a role. Heavy rain flooded the valley.")


def test_a_hint_applies_with_one_click_and_can_be_undone(tab):
    analyse(tab, "🙂🙂 Good news! The council did a decision.")
    expect(tab.find(".prose .doubtful")).to_have_text("did")
    tab.audit()
    tab.button("Use made").click()
    expect(tab.find(".prose")).to_have_text("🙂🙂 Good news! The council made a decision.")
    expect(tab.find("main")).to_contain_text("Nothing unusual was found.")
    tab.button("Undo").click()
    expect(tab.find(".prose .doubtful")).to_have_text("did")


def test_another_word_replaces_the_chosen_one(tab):
    analyse(tab, "🙂 It was late. They did a decision.")
    tab.button("do a decision").click()
    tab.find(".occurrence").get_by_role("button", name="Use made").click()
    expect(tab.find(".prose")).to_have_text("🙂 It was late. They made a decision.")


def test_a_file_fills_the_box(tab):
    tab.open("?view=analyse")
    tab.drop({"page.html": "<p>Heavy rain flooded the valley.</p>"})
    expect(tab.textbox("Your text")).to_have_value("Heavy rain flooded the valley.")

    document, saved = docx.Document(), io.BytesIO()
    document.add_paragraph("A strong wind followed the storm.")
    document.save(saved)
    tab.find("[type=file]").set_input_files({"name": "a.docx", "mimeType": "", "buffer": saved.getvalue()})
    expect(tab.textbox("Your text")).to_have_value("A strong wind followed the storm.")
    tab.button("Undo").click()
    tab.button("Analyse").click()
    expect(tab.button("heavy rain")).to_be_visible()


def test_a_long_text_turns_to_the_page_of_the_chosen_collocation(tab):
    analyse(tab, "Schools play a role.\n" * 800 + "Heavy rain fell.")
    tab.button("heavy rain").click()
    expect(tab.find(".prose .current").first).to_be_in_viewport()
    expect(tab.find(".page .pager")).to_have_text("2 of 2")


def test_a_copied_link_carries_the_text_past_the_server(new_tab):
    tab, colleague = new_tab(permissions=["clipboard-read", "clipboard-write"]), new_tab()
    analyse(tab, "Heavy rain & wind #1 came.")
    tab.button("Copy a link").click()
    expect(tab.find(".notice")).to_contain_text("Copied")
    shared = tab.page.evaluate("navigator.clipboard.readText()")
    assert "rain" not in shared.partition("#")[0]
    colleague.page.goto(shared)
    expect(colleague.find(".prose")).to_have_text("Heavy rain & wind #1 came.")
